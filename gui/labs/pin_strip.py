"""The pins, below the headline: what sets each apart, and how it did. A click on one removes it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from engine.declarations.panels import PIN_STRIP
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture

_ROW = 28
_SIZE = 15
_CROSS = 20  # the room for it


class Chip(NamedTuple):
    wordings: Sequence[str]  # the fullest first
    number: int | None = None  # of the pin; None for the present scene


class PinStrip(Picture):
    removed = Signal(int)

    stands_alone = False

    def __init__(self) -> None:
        super().__init__(PIN_STRIP, height=_ROW)
        self.chips: Sequence[Chip] = ()
        self.setToolTip("Click a pin to remove it")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_chips(self, chips: Sequence[Chip]) -> None:
        if chips != self.chips:
            self.chips = chips
            self.setAccessibleDescription("; ".join(chip.wordings[0] for chip in chips))
            self.fit_to_size()
            self.update()
        self.setVisible(bool(chips))

    def fit_to_size(self) -> None:
        """It depends on the number of chips and not on their words, or the stage would jump during a run."""
        rows = math.ceil(len(self.chips) / self._columns()) or 1
        self.take_height(rows * _ROW)

    def places(self) -> list[QRectF]:
        columns = self._columns()
        width = self.width() / columns
        cells = (divmod(index, columns) for index in range(len(self.chips)))
        height = theme.px(_ROW)
        return [QRectF(x * width + 1, y * height + 1, width - theme.px(6), height - theme.px(4)) for y, x in cells]

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours
        for chip, place in zip(self.chips, self.places(), strict=True):
            colour = colours.accent if chip.number is None else colours.ghost(chip.number)
            painting.box(painter, place, colours.card, theme.px(6), painting.pen(colour))
            room = place.adjusted(theme.px(8), 0, -theme.px(_CROSS), 0)
            words = next((each for each in chip.wordings if painting.fits(each, room.width(), bold=True)), "")
            painting.text(painter, room, words, _SIZE, colour, painting.LEFT, bold=True)
            if chip.number is not None and not theme.is_exporting:
                centre = QPointF(place.right() - theme.px(_CROSS / 2), place.center().y())
                painting.cross(painter, centre, theme.px(3.5), painting.pen(colours.muted, 1.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for chip, place in zip(self.chips, self.places(), strict=True):
            if chip.number is not None and place.contains(event.position()):
                self.removed.emit(chip.number)
                return

    def _columns(self) -> int:
        return 2 if self.width() >= theme.px(600) else 1
