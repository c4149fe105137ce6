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
        self._formula = CachedDrawing()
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
        if self.numbers:
            room = self._draw_below_formula(painter, room, bound)
        if typesetting.are_ready(_formula_of(bound)) or theme.is_exporting:
            self._formula.draw(painter, area, (bound, room), lambda inner: _draw_formula(inner, room, bound))

    def _draw_below_formula(self, painter: QPainter, room: QRectF, bound: type[Bound]) -> QRectF:
        """The numbers, and then the conditions. Returns the room that is left above."""
        lines = self.numbers.split("\n")
        row_height = theme.px(_NUMBERS_ROW)
        spare = room.height() - len(lines) * row_height
        wanted = painting.paragraph_height(bound.conditions, _CONDITIONS_SIZE, room.width() - theme.px(16))
        height = min(wanted, max(spare - theme.px(_LEAST_FOR_FORMULA), spare / 3))
        foot = QRectF(room.left() + theme.px(8), room.bottom() - height, room.width() - theme.px(16), height)
        painting.paragraph(painter, foot, bound.conditions, _CONDITIONS_SIZE, theme.colours.muted)

        above = QRectF(room.left(), room.top(), room.width(), spare - height - theme.px(4))
        for index, words in enumerate(["?"] if self._is_concealed else lines):
            row = QRectF(room.left(), above.bottom() + index * row_height, room.width(), row_height)
            painting.text(painter, row, words, _NUMBERS_SIZE, theme.colours.accent, bold=True)
        return above


def _formula_of(bound: type[Bound]) -> list[tuple[str, bool]]:
    return [(bound.statement(), False)]


def _draw_formula(painter: QPainter, room: QRectF, bound: type[Bound]) -> None:
    formula = typesetting.typeset(bound.statement(), theme.colours.text)
    if formula:
        formula.draw(painter, room, theme.px(32))
