"""A bound as it must always appear: typeset, and with its source."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from engine.bounds.formulas import Bound
from gui.style import painting, typesetting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.cards.layer import Layer


class BoundCard(Card):
    def __init__(self, height: float | None) -> None:
        super().__init__("The bound", height)
        self.bound: Bound | None = None
        self.numbers = self._remark = ""
        self._formula = Layer()
        self._is_concealed = False

    def show_bound(self, bound: Bound, numbers: str = "", remark: str = "") -> None:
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
        if (bound := self.bound) is None:
            return
        room = self.draw_title(painter, area, f"{bound.title}: {self._remark or bound.source}")
        colours = theme.colours
        if self.numbers:
            part = room.height() / 10
            for line, words in enumerate(["?"] if self._is_concealed else self.numbers.split("\n")):
                row = QRectF(room.left(), room.top() + (4.5 + 1.1 * line) * part, room.width(), part)
                painting.text(painter, row, words, 20, colours.accent, bold=True)
            painting.paragraph(painter, room.adjusted(0, 7 * part, 0, 0), bound.conditions, 16, colours.muted)
            room.setHeight(4.5 * part)
        if typesetting.is_loaded() or theme.is_exporting:
            self._formula.draw(painter, area, bound, lambda inner: self._draw_formula(inner, room))
        else:
            QTimer.singleShot(30, self, lambda: typesetting.load(self.update))  # the rest of the window appears first

    def _draw_formula(self, painter: QPainter, room: QRectF) -> None:
        if self.bound and (formula := typesetting.typeset(self.bound.statement, theme.colours.text)):
            formula.draw(painter, room, theme.px(26))
