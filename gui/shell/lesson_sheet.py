"""A lesson for printing: as a sheet of problems, or with their solutions."""

from contextlib import ExitStack

from PySide6.QtCore import QSize

from engine.core.jobs import Job, share
from engine.course.lesson import Lesson
from engine.course.printing import PaperSize, PrintedPart, printed_steps, title_on_paper
from gui.course.text.passage import Passage, preparing
from gui.export.drawing import Figure
from gui.export.printed_pages import PrintedPages, printing
from gui.export.understudy import understudy
from gui.style.theme import theme

_TYPE_SIZE = 14  # in pixels, at 96 to the inch
_TITLE_SIZE = 24
_FIGURE = QSize(440, 240)
_LAYOUT = QSize(660, 360)  # from which a figure is scaled down
_GAP = 8
_BETWEEN_STEPS = 18


def lesson_sheet(lesson: Lesson, has_solutions: bool, paper: PaperSize) -> Job[bytes]:
    steps = yield from share(printed_steps(lesson, has_solutions), 0, 0)
    pages = PrintedPages(paper, title_on_paper(lesson, has_solutions))
    with pages.open():
        for index, parts in enumerate(steps):
            yield from share(_print_step(parts, lesson, pages), index / len(steps), 0)
    return pages.content


def _print_step(parts: list[PrintedPart], lesson: Lesson, pages: PrintedPages) -> Job[None]:
    """It starts a new page if it would otherwise be cut."""
    passages = []
    figures = []
    with ExitStack() as labs:
        for part in parts:
            passage = Passage()
            passage.say(part.text, part.quotes, lesson.pictures)
            yield from preparing(passage.formulas)
            passages.append(passage)
            figures.append((yield from _figure(part, labs)))

        with printing():
            sizes = [_TITLE_SIZE if part.is_title else _TYPE_SIZE for part in parts]
            heights = [each.lay_out(pages.width, size) + _GAP for each, size in zip(passages, sizes, strict=True)]
            pages.keep_together(sum(heights) + sum(_FIGURE.height() + _GAP for figure in figures if figure))
            for passage, figure in zip(passages, figures, strict=True):
                pages.add_text(passage.breaks(), passage.draw_part)
                pages.skip(_GAP)
                if figure:
                    pages.add_figure(figure, _FIGURE)
                    pages.skip(_GAP)
    pages.skip(_BETWEEN_STEPS)


def _figure(part: PrintedPart, labs: ExitStack) -> Job[Figure | None]:
    """Without the panels that a question covers, and so none at all if it covers each."""
    if part.figure is None:
        return None
    copy = labs.enter_context(understudy(part.figure))
    lab = copy.lab
    lab.lend_sidebar().hide()
    lab.become_figure(has_headline=False, border=0)
    lab.conceal(part.is_concealed)
    yield from copy.appear(_LAYOUT * theme.scale)
    uncovered = lab.uncovered_panels()
    if not uncovered:
        return None
    lab.feature(*uncovered[:2])
    yield from copy.settled(0)
    with printing():
        lab.show_restaged()
    return Figure([lab.stage], lab.scene.ink, border=2)
