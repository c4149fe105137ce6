"""A live pyqtgraph plot against the round, with labels on its curves."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QVBoxLayout

from engine.arrays import Floats
from engine.decimals import round_step
from engine.words import rounded
from gui import painting
from gui.theme import theme
from gui.widgets.card import Card

Ticks = list[tuple[float, str]]

_LABEL_SIZE = 15
_BINS = 120


class Label(NamedTuple):
    x: float
    y: float
    words: str
    colour: str
    bold: bool = True
    above: bool = False  # for a line that runs on past the label


def horizon(t: int, length: int) -> int:
    """The end of the round axis. It grows in steps, as rescaling in every frame is slow and hard to read."""
    return length if length <= 30 else min(length, int(round_step(max(20, t))))


def round_ticks(low: float, high: float, most: int = 4) -> Ticks:
    """At whole numbers, within the range."""
    step = float(round_step(max(1, (high - low) / most)))
    return [(n * step, rounded(n * step)) for n in range(int(np.ceil(low / step)), int(high // step) + 1)]


def staircase(values: Floats) -> tuple[Floats, Floats]:
    """The corners of a curve that holds each value until the next."""
    jumps = np.flatnonzero(np.diff(values)) + 1
    xs = np.concatenate([[0.0], jumps.repeat(2), [len(values) - 1]])
    return xs, values[np.concatenate([[0], jumps])].repeat(2)


def thinned(values: Floats, end: int) -> tuple[Floats, Floats]:
    """Few enough points to draw quickly on an axis up to `end`, keeping every peak and trough."""
    width = end // _BINS
    if width < 3:
        return np.arange(len(values), dtype=float), values
    bins = values[: len(values) // width * width].reshape(-1, width)
    extremes = np.sort([bins.argmin(axis=1), bins.argmax(axis=1)], axis=0) + np.arange(len(bins)) * width
    kept = np.concatenate([[0], extremes.T.ravel(), [len(values) - 1]])
    return kept.astype(float), values[kept]


class _View(pg.PlotWidget):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.labels: Sequence[Label] = ()

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        view = self.getPlotItem().getViewBox()
        room = view.sceneBoundingRect().adjusted(0, -theme.px(10), theme.px(20), 0)
        taken: list[QRectF] = []
        for label in self.labels:
            rect = _place(label, view.mapViewToScene(QPointF(label.x, label.y)), room, taken)
            painting.tag(painter, rect, label.words, _LABEL_SIZE, label.colour, label.bold)
            taken.append(rect)


def _place(label: Label, anchor: QPointF, room: QRectF, taken: list[QRectF]) -> QRectF:
    """Beside the anchor if there is room, else above or below it, clear of the other labels."""
    size, gap = painting.tag_rect(label.words, _LABEL_SIZE, label.bold), theme.px(5)
    size.setWidth(min(size.width(), room.width() - gap))
    width, height = size.width(), size.height()
    back = max(room.left() + gap, min(anchor.x(), room.right()) - width)
    beside = [(anchor.x() + gap, anchor.y() - height * part) for part in (0.5, 1, 1.55, -0.55)]
    stacked = [(back, anchor.y() - height - gap), (back, anchor.y() + gap), (back, anchor.y() - 2 * height - gap)]
    places = [size.translated(x, y) for x, y in (stacked if label.above else beside + stacked)]
    free = (p for p in places if room.contains(p) and not any(p.intersects(other) for other in taken))
    return next(free, places[-1])


class Plot(Card):
    def __init__(self, title: str, grid: bool = True) -> None:
        super().__init__(title)
        self.view = _View()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.view.setAccessibleName(title)
        self._item = self.view.getPlotItem()
        self._item.hideButtons()
        self._item.disableAutoRange()
        for side in ("left", "bottom"):
            self._item.getAxis(side).geometryChanged.connect(self._cache_axes)
        self._has_grid = grid
        self._grid = self._add_curve(connect="pairs", antialias=False)
        self._curves: list[tuple[pg.PlotCurveItem, bool]] = []
        self._axes: tuple[object, ...] = ()
        self._remark = ""
        self._layout = QVBoxLayout(self)
        self._layout.addWidget(self.view)
        self.restyle()

    def curve(self, is_bound: bool = False) -> pg.PlotCurveItem:
        curve = self._add_curve(antialias=True)
        # Segments are the only quick way to draw a thick noisy line, but they spoil dashes.
        curve.setSegmentedLineMode("off" if is_bound else "on")
        self._curves.append((curve, is_bound))
        self._style_curves()
        return curve

    def set_title(self, title: str, remark: str = "") -> None:
        if (title, remark) != (self.accessibleName(), self._remark):
            self.setAccessibleName(title)
            self._remark = remark
            self.setToolTip(remark)
            self.update()

    def set_axes(self, end: int, low: float, high: float, ticks: Ticks) -> None:
        if (end, low, high, ticks) == self._axes:
            return
        self._axes = end, low, high, ticks
        margin = (high - low) * 0.02  # so that a curve along the edge keeps its full width
        self._item.setRange(xRange=(0, end), yRange=(low - margin, high + margin), padding=0)
        self._item.getAxis("bottom").setTicks([round_ticks(0, end, 6 if end <= 30 else 4)])
        self._item.getAxis("left").setTicks([ticks])
        widest = max(painting.tag_rect(words, 13).width() for _, words in ticks)
        self._item.getAxis("left").setWidth(max(widest + theme.px(4), theme.px(40)))
        if self._has_grid:
            self._grid.setData(np.tile([0, end], len(ticks)), np.repeat([value for value, _ in ticks], 2))

    def set_labels(self, labels: Sequence[Label]) -> None:
        if labels != self.view.labels:
            self.view.labels = labels
            self.setAccessibleDescription("; ".join(label.words for label in labels))
            self._item.update()  # through the scene, so that labels and curves share one repaint

    def restyle(self) -> None:
        super().restyle()
        colours, pad = theme.colours, round(theme.px(6))
        self._layout.setContentsMargins(pad, round(theme.px(32)), pad, round(theme.px(20)))
        self._item.layout.setContentsMargins(0, theme.px(10), theme.px(30), 0)
        self.view.setBackground(colours.card)
        for side in ("left", "bottom"):
            axis = self._item.getAxis(side)
            axis.setPen(colours.card)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=theme.font(13), tickLength=0, hideOverlappingLabels=100, tickTextOffset=pad)
        self._item.getAxis("bottom").setHeight(theme.px(23))
        self._axes = ()
        self._grid.setPen(colours.grid)
        self._style_curves()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        title, colour = self.accessibleName(), theme.colours.muted
        room = self.draw_title(painter, area, title)
        beside = room.left() + painting.tag_rect(title, 15, bold=True).width()
        row = QRectF(beside, theme.px(9), room.right() - beside, theme.px(24))
        if painting.tag_rect(self._remark, 12).width() <= row.width():
            painting.text(painter, row, self._remark, 13, colour, painting.RIGHT)
        foot = QRectF(theme.px(20), area.bottom() - theme.px(21), area.width() - theme.px(20), theme.px(17))
        painting.text(painter, foot, "round", 13, colour)

    def _cache_axes(self) -> None:
        """Axes rarely change and are slow to draw. Qt keeps stale pixels when a cached item is resized."""
        for side in ("left", "bottom"):
            for mode in (QGraphicsItem.CacheMode.NoCache, QGraphicsItem.CacheMode.DeviceCoordinateCache):
                self._item.getAxis(side).setCacheMode(mode)

    def _add_curve(self, **options: object) -> pg.PlotCurveItem:
        curve = pg.PlotCurveItem(**options)
        self._item.addItem(curve, ignoreBounds=True)
        return curve

    def _style_curves(self) -> None:
        for curve, is_bound in self._curves:
            stroke = painting.pen(theme.colours.muted if is_bound else theme.colours.accent, 3, dashed=is_bound)
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap if is_bound else Qt.PenCapStyle.SquareCap)
            stroke.setCosmetic(True)
            curve.setPen(stroke)
