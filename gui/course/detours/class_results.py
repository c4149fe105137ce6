"""How a class did on each question: a bar, and the commonest wrong answers."""

from collections.abc import Mapping, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QScrollArea

from engine.course.homework.results import QuestionResult
from engine.course.quoting import Quotes
from engine.declarations.panels import CLASS_RESULTS
from gui.course.text.passage import Passage, preparing
from gui.session.tasks import TaskRunner
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.controls.boxes import stretch
from gui.widgets.controls.inputs import named

_TYPE_SIZE = 16
_MARGIN = 14
_SCROLL_BAR = 10
_BAR_WIDTH = 300
_BAR_HEIGHT = 14
_LEAST_HEIGHT = 38  # of a bar and its words


class ClassResults(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        named(self, "By question", "sheet")
        stretch(self)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rows = _ResultRows()
        self.setWidget(self.rows)
        self.tasks = TaskRunner(self)
        theme.changed.connect(self._fit)

    def show_results(self, results: Sequence[QuestionResult], pictures: Mapping[str, str]) -> None:
        self.rows.show_results(results, pictures)
        self._fit()
        formulas = [latex for passage in self.rows.passages for latex in passage.formulas]
        self.tasks.start_later(preparing(formulas), lambda _: self._fit())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        width = self.width() - round(theme.px(_SCROLL_BAR))
        self.rows.resize(width, max(ceil(self.rows.fit(width)), self.height()))
        self.rows.update()


class _ResultRows(Picture):
    def __init__(self) -> None:
        super().__init__(CLASS_RESULTS)
        self.passages: list[Passage] = []
        self._results: Sequence[QuestionResult] = ()
        self._tops: list[float] = []

    def show_results(self, results: Sequence[QuestionResult], pictures: Mapping[str, str]) -> None:
        self._results = results
        self.passages = [Passage() for _ in results]
        words = []
        for number, (passage, result) in enumerate(zip(self.passages, results, strict=True), start=1):
            passage.say(result.as_markdown(number), Quotes({}, {}), pictures)
            words += [passage.words, result.counts_in_words]
        self.setAccessibleDescription("\n".join(words))

    def fit(self, width: float) -> float:
        """Returns its height."""
        room = max(width - theme.px(_BAR_WIDTH + 3 * _MARGIN), 100)
        top = theme.px(_MARGIN)
        self._tops = []
        for passage in self.passages:
            self._tops.append(top)
            top += max(passage.lay_out(room, round(theme.px(_TYPE_SIZE))), theme.px(_LEAST_HEIGHT)) + theme.px(_MARGIN)
        return top

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for result, passage, top in zip(self._results, self.passages, self._tops, strict=True):
            bar = QRectF(theme.px(_MARGIN), top + theme.px(3), theme.px(_BAR_WIDTH), theme.px(_BAR_HEIGHT))
            _draw_bar(painter, bar, result)
            passage.draw(painter, QPointF(bar.right() + theme.px(_MARGIN), top))


def _draw_bar(painter: QPainter, bar: QRectF, result: QuestionResult) -> None:
    """Its parts are in the order of the words below it."""
    colours = theme.colours
    parts = [(result.right, colours.target), (result.wrong, colours.wrong), (result.blank, colours.border)]
    each = bar.width() / max(1, sum(count for count, _ in parts))
    left = bar.left()
    for count, colour in parts:
        painting.box(painter, QRectF(left, bar.top(), count * each, bar.height()), colour, 0)
        left += count * each
    below = QRectF(bar.left(), bar.bottom(), bar.width(), theme.px(22))
    painting.text(painter, below, result.counts_in_words, 14, colours.muted, painting.LEFT)
