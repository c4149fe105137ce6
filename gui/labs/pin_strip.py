"""The pins, below the headline: what sets each apart, and how it did."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from engine.declarations.panels import PIN_STRIP
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture

_ROW = 28
_SIZE = 15
_CROSS = 24  # the room for it


class Chip(NamedTuple):
    wordings: Sequence[str]  # the fullest first
    number: int | None = None  # of the pin; None for the present scene


class PinStrip(Picture):
    removed = Signal(int)

    stands_alone = False

    def __init__(self) -> None:
        super().__init__(PIN_STRIP, height=_ROW)
        self.chips: Sequence[Chip] = ()
        self.setToolTip("Its × removes a pin, and Shift+K removes them all")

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
        """From the left, so that they do not look like the titles of the panels below."""
        columns = self._columns()
        gap = theme.px(6)
        places: list[QRectF] = []
        for index, chip in enumerate(self.chips):
            row, column = divmod(index, columns)
            wanted = painting.tag_rect(chip.wordings[0], _SIZE, bold=True).width() + theme.px(_CROSS + 4)
            width = min(wanted, self.width() / columns - gap)
            left = places[-1].right() + gap if column else 1
            places.append(QRectF(left, row * theme.px(_ROW) + 1, width, theme.px(_ROW - 4)))
        return places

    def cross_in(self, place: QRectF) -> QRectF:
        return QRectF(place.right() - theme.px(_CROSS), place.top(), theme.px(_CROSS), place.height())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours = theme.colours
        for chip, place in zip(self.chips, self.places(), strict=True):
            colour = colours.accent if chip.number is None else colours.ghost(chip.number)
            painting.box(painter, place, colours.card, theme.px(6), painting.pen(colour))
            room = place.adjusted(theme.px(8), 0, -theme.px(_CROSS), 0)
            words = next((each for each in chip.wordings if painting.fits(each, room.width(), bold=True)), "")
            painting.text(painter, room, words, _SIZE, colour, painting.LEFT, bold=True)
            if chip.number is not None and not theme.is_exporting:
                painting.cross(painter, self.cross_in(place).center(), theme.px(4), painting.pen(colours.muted, 1.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for chip, place in zip(self.chips, self.places(), strict=True):
            if chip.number is not None and self.cross_in(place).contains(event.position()):
                self.removed.emit(chip.number)
                return

    def _columns(self) -> int:
        return 2 if self.width() >= theme.px(600) else 1
