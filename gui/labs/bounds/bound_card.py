"""A bound as it must always appear: typeset, and with its source."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.formulas.bound import Bound
from engine.declarations.panels import Panel
from gui.session.tasks import TaskRunner
from gui.style import painting, typesetting
from gui.style.theme import theme
from gui.widgets.cards.cache import CachedDrawing
from gui.widgets.cards.card import Card

_NUMBERS_SIZE = 20
_NUMBERS_ROW = 30
_CONDITIONS_SIZE = 16
_LEAST_FOR_FORMULA = 76  # in height; the conditions shrink first


class BoundCard(Card):
    least_size = QSize(290, 230)
    usual_size = QSize(520, 250)
    most_magnified = 2.4

    def __init__(self, panel: Panel, height: float | None = 116) -> None:
        super().__init__(panel, height)
        if height:  # then it holds only a formula, which must not get tiny
            self.least_size = QSize(360, 0)
        self.bound: type[Bound] | None = None
        self.numbers = ""
        self._remark = ""
        self._words = CachedDrawing()
        self._is_concealed = False
        self._tasks = TaskRunner(self)

    def show_bound(self, bound: type[Bound], numbers: str = "", remark: str = "") -> None:
        """With `numbers`, its conditions are shown too."""
        if (bound, numbers, remark) != (self.bound, self.numbers, self._remark):
            self.bound = bound
            self.numbers = numbers
            self._remark = remark
            self.setAccessibleDescription(f"{bound.title}: {bound.source}. {numbers} {bound.conditions}")
            if not typesetting.are_ready(_formula_of(bound)):
                self._tasks.start_later(typesetting.preparing(_formula_of(bound)), lambda _: self.update())
            self.update()

    def conceal(self, wanted: bool) -> None:
        if wanted != self._is_concealed:
            self._is_concealed = wanted
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        bound = self.bound
        if bound is None:
            return
        room = self.draw_title(painter, area, f"{bound.title}: {self._remark or bound.source}")
        room.adjust(-theme.px(8), 0, theme.px(8), 0)  # formulas are wide
        foot = QRectF()
        if self.numbers:
            room, foot = self._draw_numbers(painter, room, bound)
        is_typeset = typesetting.are_ready(_formula_of(bound)) or theme.is_exporting

        def draw_words(inner: QPainter) -> None:
            if not foot.isEmpty():
                painting.paragraph(inner, foot, bound.conditions, _CONDITIONS_SIZE, theme.colours.muted)
            if is_typeset:
                _draw_formula(inner, room, bound)

        self._words.draw(painter, area, (bound, room, is_typeset), draw_words)

    def _draw_numbers(self, painter: QPainter, room: QRectF, bound: type[Bound]) -> tuple[QRectF, QRectF]:
        """Returns the room above them for the formula, and that below for the conditions."""
        lines = self.numbers.split("\n")
        row_height = theme.px(_NUMBERS_ROW)
        spare = room.height() - len(lines) * row_height
        foot = room.adjusted(theme.px(8), 0, -theme.px(8), 0)
        wanted = painting.paragraph_height(bound.conditions, _CONDITIONS_SIZE, foot.width())
        foot.setTop(foot.bottom() - min(wanted, max(spare - theme.px(_LEAST_FOR_FORMULA), spare / 3)))

        above = QRectF(room.left(), room.top(), room.width(), spare - foot.height() - theme.px(4))
        for index, words in enumerate(["?"] if self._is_concealed else lines):
            row = QRectF(room.left(), above.bottom() + index * row_height, room.width(), row_height)
            painting.text(painter, row, words, _NUMBERS_SIZE, theme.colours.accent, bold=True)
        return above, foot


def _formula_of(bound: type[Bound]) -> list[tuple[str, bool]]:
    return [(bound.statement(), False)]


def _draw_formula(painter: QPainter, room: QRectF, bound: type[Bound]) -> None:
    formula = typesetting.typeset(bound.statement(), theme.colours.text)
    if formula:
        formula.draw(painter, room, theme.px(32))
