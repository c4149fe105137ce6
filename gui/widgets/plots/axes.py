"""A plot's axes and grid, and the way from its values to the pixels of its card."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.core.arrays import Floats
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.plots.ticks import Ticks

CURVES_SHARE = 0.75  # of the card's width, at the least
_TICK_SIZE = 13
_ABOVE = 42  # the title
_BELOW = 43  # the ticks, and the name of the axis
_LEAST_LEFT = 40
_LEAST_RIGHT = 12


class AxisRanges(NamedTuple):
    start: float = 0
    end: float = 1
    low: float = 0
    high: float = 1
    bottom_ticks: Ticks = ()
    left_ticks: Ticks = ()
    name: str = ""  # of the horizontal axis


class PlotAxes:
    def __init__(self, ranges: AxisRanges, card: QRectF, margin: float) -> None:
        """`margin` is the room that labels would like to the right of the curves."""
        self.ranges = ranges
        self._card = card
        spare = int(card.width() * (1 - CURVES_SHARE))
        widest = max((painting.tag_rect(words, _TICK_SIZE).width() for _, words in ranges.left_ticks), default=0)
        left = round(min(max(widest + theme.px(4), theme.px(_LEAST_LEFT)), spare - theme.px(_LEAST_RIGHT) / 2))
        right = round(min(theme.px(max(margin, _LEAST_RIGHT)), spare - left))
        self.frame = card.adjusted(left, round(theme.px(_ABOVE)), -right, -round(theme.px(_BELOW)))

        overhang = (ranges.high - ranges.low) * 0.02  # so that a curve along the edge keeps its full width
        self.x_range = (ranges.start, ranges.end)
        self.y_range = (ranges.low - overhang, ranges.high + overhang)
        self._across = self.frame.width() / ((ranges.end - ranges.start) or 1)
        self._up = self.frame.height() / ((self.y_range[1] - self.y_range[0]) or 1)

    def to_pixel(self, x: float, y: float) -> QPointF:
        left = self.frame.left() + (x - self.x_range[0]) * self._across
        return QPointF(left, self.frame.bottom() - (y - self.y_range[0]) * self._up)

    def to_pixels(self, xs: ArrayLike, ys: ArrayLike) -> tuple[Floats, Floats]:
        lefts = self.frame.left() + (np.asarray(xs, float) - self.x_range[0]) * self._across
        return lefts, self.frame.bottom() - (np.asarray(ys, float) - self.y_range[0]) * self._up

    def to_path(self, xs: ArrayLike, ys: ArrayLike) -> QPainterPath:
        return pg.arrayToQPath(*self.to_pixels(xs, ys))

    def frame_up_to(self, x: float) -> QRectF:
        past = QRectF(self.frame)
        past.setRight(self.to_pixel(x, 0).x())
        return past

    def draw_grid(self, painter: QPainter) -> None:
        """A line across from each tick on the left."""
        for value, _ in self.ranges.left_ticks:
            y = round(self.to_pixel(0, value).y())
            painter.fillRect(QRectF(self.frame.left(), y, self.frame.width(), 1), QColor(theme.colours.grid))

    def draw_words(self, painter: QPainter) -> None:
        frame = self.frame
        along_bottom = [self._below(value, words) for value, words in self.ranges.bottom_ticks]
        up_left = [self._beside(value) for value, _ in self.ranges.left_ticks]
        _draw_ticks(painter, self.ranges.bottom_ticks, along_bottom, painting.CENTRE)
        _draw_ticks(painter, self.ranges.left_ticks, up_left, painting.RIGHT)
        foot = QRectF(frame.left(), self._card.bottom() - theme.px(21), frame.width(), theme.px(17))
        painting.text(painter, foot, self.ranges.name, _TICK_SIZE, theme.colours.muted)

    def _below(self, value: float, words: str) -> QRectF:
        room = painting.tag_rect(words, _TICK_SIZE)
        room.moveCenter(QPointF(self.to_pixel(value, 0).x(), self.frame.bottom() + theme.px(13)))
        return painting.kept_inside(room, self._card)

    def _beside(self, value: float) -> QRectF:
        y = self.to_pixel(0, value).y()
        return QRectF(2, y - theme.px(7), self.frame.left() - theme.px(5) - 2, theme.px(14))


def _draw_ticks(painter: QPainter, ticks: Ticks, rooms: list[QRectF], align: Qt.AlignmentFlag) -> None:
    """Every one, or else every second, or third, as it takes to keep them apart."""
    for stride in range(1, len(ticks) + 1):
        if not any(room.intersects(following) for room, following in pairwise(rooms[::stride])):
            for (_, words), room in zip(ticks[::stride], rooms[::stride], strict=True):
                painting.text(painter, room, words, _TICK_SIZE, theme.colours.muted, align)
            return
