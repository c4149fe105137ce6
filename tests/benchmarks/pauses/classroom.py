"""What a class sees: the examples, the lessons, and changes of look."""

from collections.abc import Iterator
from functools import partial

from engine.course.identity import known_course
from engine.formats.examples import examples
from engine.subjects import SUBJECTS
from gui.shell.tabs import LESSONS, TABS
from tests.benchmarks.pauses.meter import Meter, Row

TARGET = 40

_PATIENCE = 0.4  # seconds; after that, a long job only repeats itself


def first_visits(meter: Meter) -> None:
    meter.prepare(meter.window.workspace.prepare_lessons)  # as while idle, which has its own rows
    for tab in TABS[1:]:
        meter.watch(tab, partial(meter.window.show_tab, tab))


def every_example(lab: str, meter: Meter) -> None:
    meter.prepare(partial(meter.window.show_tab, lab))
    for example in examples(lab):
        case = f"“{example.title[:36]}”"
        meter.watch(case, partial(meter.window.lab.load, example.scene), 5 * _PATIENCE)
        meter.watch_tabs(case, _PATIENCE)


def every_step(meter: Meter) -> None:
    meter.prepare(partial(meter.window.show_tab, LESSONS))
    lessons = meter.window.lessons
    for number, known in enumerate(known_course(), start=1):
        for at, step in enumerate(known.lesson.steps):
            case = f"lesson {number}, step {at + 1}"
            meter.watch(case, partial(lessons.follow, known, at), 5 * _PATIENCE)
            if step.challenge:
                meter.watch(f"{case}, its answer", lessons.guide.give_up, _PATIENCE)


def tour(meter: Meter) -> None:
    """Builds every lab, for itself and for the lessons, and every tab of each."""
    window = meter.window
    for lab in SUBJECTS:
        meter.prepare(partial(window.show_tab, lab))
        meter.watch_tabs(lab, 0)
    meter.prepare(partial(window.show_tab, LESSONS))
    for known in known_course():
        meter.prepare(partial(window.lessons.follow, known, 0))
    meter.pauses.clear()


def changes_of_look(meter: Meter) -> None:
    window = meter.window
    changes = {
        "dark": window.toggle_theme,
        "light": window.toggle_theme,
        "zoom in": partial(window.zoom, 1),
        "zoom back": partial(window.zoom, 0),
        "F5": window.presenter.start,
        "Esc": window.presenter.stop,
    }
    tour(meter)
    for tab in reversed(TABS):
        meter.watch(f"going to {tab}", partial(window.show_tab, tab), _PATIENCE)
        for name, change in changes.items():
            meter.watch(f"{name}, in {tab}", change, _PATIENCE)


def animations(meter: Meter) -> None:
    window = meter.window
    for lab in SUBJECTS:
        meter.prepare(partial(window.show_tab, lab))
        meter.watch(lab, partial(window.exporter.record, meter.folder / "run.gif"), patience=3)
        window.exporter.tasks.cancel()


def autosaves(meter: Meter) -> None:
    for lab in SUBJECTS:
        largest = max(examples(lab), key=lambda example: len(repr(example.scene)))
        meter.prepare(partial(meter.window.show_scene, largest.scene))
        meter.watch_autosave(lab)


def rows() -> Iterator[Row]:
    yield Row("The first visit to each tab", TARGET, first_visits)
    for lab in SUBJECTS:
        yield Row(f"Examples and their tabs, {lab}", TARGET, partial(every_example, lab))
    yield Row("Every step of every lesson", TARGET, every_step)
    yield Row("Theme, zoom and F5, after a tour", TARGET, changes_of_look)
    yield Row("Recording a GIF", TARGET, animations)
    yield Row("Autosave", TARGET, autosaves)
