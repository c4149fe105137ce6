"""A whole lesson as one PDF. A step with an answer has two pages: as it asks, and with the answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.attempt import Attempt
from engine.course.lesson import Lesson
from engine.formats.scenes import Snapshot
from gui.course.stage import scene_of
from gui.course.step_screen import StepScreen
from gui.export.drawing import Figure
from gui.export.faults import stopping_at_faults
from gui.export.pictures import Paper, PdfPages
from gui.labs.building import build_lab
from gui.labs.lab import AnyLab
from gui.session.tasks import TaskRunner
from gui.style.theme import DESIGN_SIZE, theme

_LAYOUT = QSize(1120, 630)  # smaller than the page, for larger type


def lesson_slides(lesson: Lesson) -> Job[bytes]:
    pages = PdfPages(Paper(DESIGN_SIZE, theme.colours.page))
    refusals: list[str] = []
    with _off_screen(refusals.append) as screen, pages.open() as add_page:
        for at in range(len(lesson.steps)):
            done = at / len(lesson.steps)
            for attempt, start in _views(Attempt(lesson, at).with_all_text()):
                with stopping_at_faults():
                    screen.enter(attempt, start, attempt.hides_verdict, control_ids=())
                yield from _settled(screen, done)
                if refusals:
                    raise InputError(f"Step {at + 1}: {refusals[0]}")
                if attempt.is_settled:
                    screen.page.scroll_to_newest()
                yield from _screenfuls(screen, add_page, done)
    return pages.content


def _views(attempt: Attempt) -> Iterator[tuple[Attempt, Snapshot]]:
    step = attempt.step
    for clicks in range(attempt.clicks):
        earlier = attempt._replace(clicks=clicks)
        if earlier.unfolds_next:  # only the lit line of a proof gives its reason
            yield earlier, Snapshot(earlier.unfolding(scene_of(step)), step.cursor)
    scene = attempt.unfolding(scene_of(step))
    yield attempt, Snapshot(scene, step.cursor)
    end = attempt.revealed_round or step.cursor
    if step.task and step.task.solution:
        shown = step.task.solution.staged_like(scene)
        yield attempt.shown()._replace(checked=shown), Snapshot(shown, end)
    elif step.question:
        yield attempt.shown(), Snapshot(scene, end)
    elif end != step.cursor:
        yield attempt, Snapshot(scene, end)


def _screenfuls(screen: StepScreen, add_page: Callable[[Figure], None], done: float) -> Job[None]:
    """A long text goes on over more pages."""
    while True:
        add_page(Figure([screen], screen.lab.scene.ink, border=0))
        yield done
        if not screen.page.scroll_on(1):
            return


def _settled(screen: StepScreen, done: float) -> Job[None]:
    for _ in range(2):  # laying out may start more work
        QApplication.sendPostedEvents()
        yield done
        while screen.busy:
            yield done


@contextmanager
def _off_screen(refuse: Callable[[str], None]) -> Iterator[StepScreen]:
    def build(snapshot: Snapshot) -> AnyLab:
        lab = build_lab(snapshot, None, refuse)
        lab.tuck_controls(True)
        lab.stage.has_controls = False
        return lab

    screen = StepScreen(build)
    screen.stage.refused.connect(refuse)
    screen.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    screen.page.has_controls = False
    screen.reader.turning.hide()
    screen.resize(_LAYOUT * theme.scale)
    screen.show()
    try:
        yield screen
    finally:
        screen.hide()
        for tasks in screen.findChildren(TaskRunner):
            tasks.cancel()
        screen.deleteLater()
