"""A plot's axes and grid, and the way from its values to pixels."""

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem
from shiboken6 import isValid

from gui.style import painting
from gui.style.theme import theme
from gui.widgets.plots.ticks import Ticks

_TICK_SIZE = 13


class PlotAxes:
    def __init__(self, item: pg.PlotItem, has_grid: bool) -> None:
        self._item = item
        self._has_grid = has_grid
        self._left = item.getAxis("left")
        self._bottom = item.getAxis("bottom")
        self._left_ticks: Ticks = []
        self._bottom_ticks: Ticks = []
        self._grid = pg.PlotCurveItem(connect="pairs", antialias=False)
        item.hideButtons()
        item.disableAutoRange()
        item.addItem(self._grid, ignoreBounds=True)
        for axis in (self._left, self._bottom):
            axis.geometryChanged.connect(self._cache_afresh)

    def set_range(self, start: float, end: float, low: float, high: float) -> None:
        margin = (high - low) * 0.02  # so that a curve along the edge keeps its full width
        self._item.setRange(xRange=(start, end), yRange=(low - margin, high + margin), padding=0)

    def set_ticks(self, bottom: Ticks, left: Ticks) -> None:
        self._bottom_ticks = bottom
        self._left_ticks = left
        self._bottom.setTicks([bottom])
        self._left.setTicks([left])
        widest = max((painting.tag_rect(words, _TICK_SIZE).width() for _, words in left), default=0)
        self._left.setWidth(max(widest + theme.px(4), theme.px(40)))

    def rule_grid(self, start: float, end: float) -> None:
        """A line across from each tick on the left."""
        if self._has_grid:
            heights = [float(value) for value, _ in self._left_ticks]
            self._grid.setData(np.tile([start, end], len(heights)), np.repeat(heights, 2))

    def restyle(self) -> None:
        colours = theme.colours
        gap = round(theme.px(6))
        for axis in (self._left, self._bottom):
            axis.setPen(colours.card)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=theme.font(_TICK_SIZE), tickLength=0, hideOverlappingLabels=100, tickTextOffset=gap)
        self._bottom.setHeight(theme.px(23))
        self._grid.setPen(colours.grid)

    def frame(self) -> QRectF:
        """The pixels between the axes."""
        return self._item.getViewBox().sceneBoundingRect()

    def to_pixel(self, x: float, y: float) -> QPointF:
        return self._item.getViewBox().mapViewToScene(QPointF(x, y))

    def to_path(self, xs: ArrayLike, ys: ArrayLike) -> QPainterPath:
        """In pixels."""
        path = pg.arrayToQPath(np.asarray(xs, float), np.asarray(ys, float))
        to_pixels = self._item.getViewBox().childGroup.sceneTransform()
        return to_pixels.map(path)

    def draw_as_vectors(self, painter: QPainter) -> None:
        frame = self.frame()
        colours = theme.colours
        gap = theme.px(6)
        for value, words in self._bottom_ticks:
            x = self.to_pixel(value, 0).x()
            room = QRectF(x - theme.px(50), frame.bottom() + gap, theme.px(100), theme.px(17))
            painting.text(painter, room, words, _TICK_SIZE, colours.muted)
        for value, words in self._left_ticks:
            y = self.to_pixel(0, value).y()
            room = QRectF(0, y - theme.px(9), frame.left() - gap, theme.px(18))
            painting.text(painter, room, words, _TICK_SIZE, colours.muted, painting.RIGHT)
            if self._has_grid:
                painting.line(painter, QPointF(frame.left(), y), QPointF(frame.right(), y), painting.pen(colours.grid))

    def _cache_afresh(self) -> None:
        """Axes rarely change and are slow to draw. Qt keeps stale pixels when a cached item is resized."""
        for axis in filter(isValid, (self._left, self._bottom)):  # a plot is laid out once more as it is destroyed
            axis.setCacheMode(QGraphicsItem.CacheMode.NoCache)
            axis.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
