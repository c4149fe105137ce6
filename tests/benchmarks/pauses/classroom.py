"""What a class sees: the examples, the lessons, and changes of look."""

from collections.abc import Iterator
from functools import partial

from engine.course.identity import known_course
from engine.course.practice.kinds import KINDS
from engine.formats.examples import examples
from engine.subjects import SUBJECTS
from gui.shell.lesson_sheet import lesson_sheet
from gui.shell.tabs import LESSONS, TABS
from tests.benchmarks.pauses.meter import Meter, Row
from tests.homework import write_class
from tests.lessons import HOMEWORK, STUDENTS_COPY, written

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
            if step.seen:
                meter.watch(f"{case}, in the lab", lessons.guide.see_in_lab, _PATIENCE)


def practice_and_homework(meter: Meter) -> None:
    window = meter.window
    meter.prepare(partial(window.show_tab, LESSONS))
    lessons = window.lessons
    meter.watch("the first problem", partial(lessons.practise, "all"), _PATIENCE)
    for number in range(2, len(KINDS) + 1):
        meter.watch(f"problem {number}", partial(lessons.turn, 1), _PATIENCE)
    lesson = written(HOMEWORK.read_text("utf-8"))
    meter.watch("opening homework", partial(window.files.open, STUDENTS_COPY), _PATIENCE)
    lessons.homework.work.student = "1"
    for at in range(len(lesson.steps)):
        meter.watch(f"homework, step {at + 1}", partial(lessons.go_to, at), _PATIENCE)
    meter.prepare(partial(write_class, lesson, meter.folder / "class", 300))
    meter.watch("marking 300", partial(lessons.mark, lesson, meter.folder / "class"), patience=10)
    solutions = lesson_sheet(lesson.lesson, has_solutions=True, paper="a4")
    meter.watch("printing", partial(window.exporter.start, "PDF", solutions, meter.folder / "a.pdf"), patience=10)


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
    yield Row("Practice, homework and marking", TARGET, practice_and_homework)
    yield Row("Theme, zoom and F5, after a tour", TARGET, changes_of_look)
    yield Row("Recording a GIF", TARGET, animations)
    yield Row("Autosave", TARGET, autosaves)
