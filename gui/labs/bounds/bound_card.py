"""A bound as it must always appear: typeset, and with its source."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from engine.bounds.formulas.bound import Bound
from engine.declarations.panels import Panel
from gui.style import painting, typesetting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.cards.layer import Layer

_FORMULA_TENTHS = 4.5  # of the height, if there are numbers too
_CONDITIONS_FROM_TENTH = 7


class BoundCard(Card):
    def __init__(self, panel: Panel, height: float | None = 104) -> None:
        super().__init__(panel, height)
        self.bound: type[Bound] | None = None
        self.numbers = ""
        self._remark = ""
        self._formula = Layer()
        self._is_concealed = False

    def show_bound(self, bound: type[Bound], numbers: str = "", remark: str = "") -> None:
        """With `numbers`, its conditions are shown too."""
        if (bound, numbers, remark) != (self.bound, self.numbers, self._remark):
            self.bound = bound
            self.numbers = numbers
            self._remark = remark
            self.setAccessibleDescription(f"{bound.title}: {bound.source}. {numbers} {bound.conditions}")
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
        if self.numbers:
            tenth = room.height() / 10
            self._draw_numbers(painter, room, tenth)
            foot = room.adjusted(0, _CONDITIONS_FROM_TENTH * tenth, 0, 0)
            painting.paragraph(painter, foot, bound.conditions, 16, theme.colours.muted)
            room.setHeight(_FORMULA_TENTHS * tenth)
        if typesetting.is_loaded() or theme.is_exporting:
            self._formula.draw(painter, area, bound, lambda inner: _draw_formula(inner, room, bound))
        else:
            QTimer.singleShot(30, self, lambda: typesetting.load(self.update))  # the rest of the window appears first

    def _draw_numbers(self, painter: QPainter, room: QRectF, tenth: float) -> None:
        lines = ["?"] if self._is_concealed else self.numbers.split("\n")
        for index, words in enumerate(lines):
            top = room.top() + (_FORMULA_TENTHS + 1.1 * index) * tenth
            row = QRectF(room.left(), top, room.width(), tenth)
            painting.text(painter, row, words, 20, theme.colours.accent, bold=True)


def _draw_formula(painter: QPainter, room: QRectF, bound: type[Bound]) -> None:
    formula = typesetting.typeset(bound.statement(), theme.colours.text)
    if formula:
        formula.draw(painter, room, theme.px(26))
