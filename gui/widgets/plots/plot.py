"""A live pyqtgraph plot, with labels on its curves."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple
from weakref import WeakMethod

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsItem, QVBoxLayout

from engine.declarations.panels import Panel
from engine.text.words import rounded
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.plots.curves import Ticks, round_ticks
from gui.widgets.plots.labels import Label, draw_labels, draw_legend

__all__ = ["Label", "Plot", "Series", "Style", "Trail"]

Style = Literal["solid", "thin", "dashed", "dots", "squares", "area"]
_PAINTED_OVER = ("dots", "squares", "area")


class Series(NamedTuple):
    xs: ArrayLike
    ys: ArrayLike
    colour: str
    style: Style = "solid"


class Trail(NamedTuple):
    """A curve with its name at its end."""

    name: str
    xs: ArrayLike
    ys: ArrayLike
    colour: str
    style: Style = "solid"


class _View(pg.PlotWidget):  # type: ignore[misc]
    """Dots, labels and shaded areas are painted over the scene."""

    def __init__(self, overlay: Callable[[QPainter], None]) -> None:
        super().__init__(enableMenu=False)
        self._overlay = WeakMethod(overlay)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if overlay := self._overlay():
            with painting.reporting_errors():
                overlay(painter)


class Plot(Card):
    def __init__(self, panel: Panel, across: str = "round", grid: bool = True, margin: float = 30) -> None:
        """`margin` is the room for labels to the right of the curves."""
        super().__init__(panel)
        self._across = self._usual_across = across
        self._margin = margin
        self.series: Sequence[Series] = ()
        self.labels: Sequence[Label] = ()
        self.legend: Sequence[tuple[str, str]] = ()  # words and colours, for curves that run together
        self.view = _View(self._draw_overlay)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.view.setAccessibleName(panel.title)
        self._item = self.view.getPlotItem()
        self._item.hideButtons()
        self._item.disableAutoRange()
        for side in ("left", "bottom"):
            self._item.getAxis(side).geometryChanged.connect(self._cache_axes)
        self._has_grid = grid
        self._grid = self._add_curve(connect="pairs", antialias=False)
        self._curves: list[pg.PlotCurveItem] = []
        self._axes: tuple[object, ...] = ()
        self._ticks: tuple[Ticks, Ticks] = [], []
        self._remark = ""
        self._top = 1.0
        self._layout = QVBoxLayout(self)
        self._layout.addWidget(self.view)
        self.restyle()

    def show_series(self, series: Sequence[Series], labels: Sequence[Label]) -> None:
        self.series = series
        lines = [each for each in series if each.style not in _PAINTED_OVER]
        self._curves += [self._add_curve(antialias=True) for _ in lines[len(self._curves) :]]
        for curve, line in zip(self._curves, lines, strict=False):
            stroke = _stroke(line)
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap if line.style == "dashed" else Qt.PenCapStyle.SquareCap)
            stroke.setCosmetic(True)
            stroke.setWidthF(
                stroke.widthF() * self.devicePixelRatioF()
            )  # a cosmetic pen counts the display’s own pixels
            # Segments are the only quick way to draw a thick noisy line, but they spoil dashes.
            curve.setSegmentedLineMode("off" if line.style == "dashed" else "on")
            curve.setData(np.asarray(line.xs, float), np.asarray(line.ys, float), pen=stroke)
        for index, curve in enumerate(self._curves):
            curve.setVisible(index < len(lines))
        self.labels = labels
        self.setAccessibleDescription("; ".join([*(label.words for label in labels), *dict(self.legend)]))
        self._item.update()  # through the scene, so that labels and curves share one repaint

    def show_trails(
        self, trails: Sequence[Trail], with_values: bool = True, extra: Sequence[tuple[Series, Label | None]] = ()
    ) -> None:
        labels = []
        for name, xs, ys, colour, _ in trails:
            x = float(np.asarray(xs)[-1])
            y = float(np.asarray(ys)[-1])
            words = f"{name}: {rounded(y)}" if with_values else name
            labels.append(Label(x, min(y, self._top), words + (" ↑" if y > self._top else ""), colour, in_margin=True))
        self.show_series(
            [*(s for s, _ in extra), *(Series(*trail[1:]) for trail in trails)],
            [*labels, *(label for _, label in extra if label)],
        )

    def show_nothing(self) -> None:
        self.set_axes(1, 0, 1, [], (0, [], ""))
        self.show_series([], [])

    def set_title(self, title: str, remark: str = "") -> None:
        if (title, remark) != (self.accessibleName(), self._remark):
            self.setAccessibleName(title)
            self._remark = remark
            self.setToolTip(remark)
            self.update()

    def set_axes(
        self, end: float, low: float, high: float, ticks: Ticks, across: tuple[float, Ticks, str] | None = None
    ) -> None:
        """`across` gives the start, ticks and name of a horizontal axis that does not count from 0."""
        if (end, low, high, ticks, across) == self._axes:
            return
        self._axes = (end, low, high, ticks, across)
        self._top = high
        start, bottom_ticks, name = across or (0, round_ticks(0, end, 6 if end <= 30 else 3), self._usual_across)
        if name != self._across:
            self._across = name
            self.update()
        margin = (high - low) * 0.02  # so that a curve along the edge keeps its full width
        self._item.setRange(xRange=(start, end), yRange=(low - margin, high + margin), padding=0)
        self._ticks = bottom_ticks, ticks
        self._item.getAxis("bottom").setTicks([bottom_ticks])
        self._item.getAxis("left").setTicks([ticks])
        widest = max((painting.tag_rect(words, 13).width() for _, words in ticks), default=0)
        self._item.getAxis("left").setWidth(max(widest + theme.px(4), theme.px(40)))
        if self._has_grid:
            self._grid.setData(np.tile([start, end], len(ticks)), np.repeat([float(value) for value, _ in ticks], 2))

    def restyle(self) -> None:
        super().restyle()
        colours = theme.colours
        pad = round(theme.px(6))
        self._layout.setContentsMargins(pad, round(theme.px(32)), pad, round(theme.px(20)))
        self._item.layout.setContentsMargins(0, theme.px(10), theme.px(self._margin), 0)
        self.view.setBackground(colours.card)
        for side in ("left", "bottom"):
            axis = self._item.getAxis(side)
            axis.setPen(colours.card)
            axis.setTextPen(colours.muted)
            axis.setStyle(tickFont=theme.font(13), tickLength=0, hideOverlappingLabels=100, tickTextOffset=pad)
        self._item.getAxis("bottom").setHeight(theme.px(23))
        self._axes = ()
        self._grid.setPen(colours.grid)

    def draw(self, painter: QPainter, area: QRectF) -> None:
        title = self.accessibleName()
        colour = theme.colours.muted
        room = self.draw_title(painter, area, title)
        beside = room.left() + painting.tag_rect(title, 15, bold=True).width()
        row = QRectF(beside, theme.px(9), room.right() - beside, theme.px(24))
        if painting.tag_rect(self._remark, 12).width() <= row.width():
            painting.text(painter, row, self._remark, 13, colour, painting.RIGHT)
        foot = QRectF(
            theme.px(20), area.bottom() - theme.px(21), area.width() - theme.px(self._margin - 10), theme.px(17)
        )
        painting.text(painter, foot, self._across, 13, colour)
        if theme.is_exporting:
            painter.translate(self.view.pos())
            self._draw_as_vectors(painter)
            painter.translate(-self.view.pos())

    def draw_marks(self, painter: QPainter) -> None:
        """For export: whatever a kind of plot has put in the scene itself."""

    def outline(self, xs: ArrayLike, ys: ArrayLike) -> QPainterPath:
        """In the view's pixels."""
        path = pg.arrayToQPath(np.asarray(xs, float), np.asarray(ys, float))
        return self._item.getViewBox().childGroup.sceneTransform().map(path)

    def _pixel(self, x: float, y: float) -> QPointF:
        return self._item.getViewBox().mapViewToScene(QPointF(x, y))

    def _draw_overlay(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for series in self.series:
            if series.style == "area":
                painter.fillPath(self.outline(series.xs, series.ys), painting.faded(series.colour, 0.22))
            elif series.style in _PAINTED_OVER:
                for x, y in np.transpose([series.xs, series.ys]).tolist():
                    spot = painting.around(self._pixel(x, y), theme.px(4.5))
                    painting.box(painter, spot, series.colour, theme.px(4.5) * (series.style == "dots"))
        room = self._item.getViewBox().sceneBoundingRect().adjusted(0, -theme.px(10), 0, 0)
        room.setRight(self.view.width() - 2)
        draw_legend(painter, room, self.legend)
        draw_labels(painter, room, [(label, self._pixel(label.x, label.y)) for label in self.labels])

    def _draw_as_vectors(self, painter: QPainter) -> None:
        """pyqtgraph draws in the data's units, and other programs misread the widths of such lines."""
        box = self._item.getViewBox().sceneBoundingRect()
        colours = theme.colours
        gap = theme.px(6)
        for x, words in self._ticks[0]:
            room = QRectF(self._pixel(x, 0).x() - theme.px(50), box.bottom() + gap, theme.px(100), theme.px(17))
            painting.text(painter, room, words, 13, colours.muted)
        for value, words in self._ticks[1]:
            y = self._pixel(0, value).y()
            room = QRectF(0, y - theme.px(9), box.left() - gap, theme.px(18))
            painting.text(painter, room, words, 13, colours.muted, painting.RIGHT)
            if self._has_grid:
                painting.line(painter, QPointF(box.left(), y), QPointF(box.right(), y), painting.pen(colours.grid))
        painter.setClipRect(box)
        self.draw_marks(painter)
        for series in self.series:
            if series.style not in _PAINTED_OVER:
                painter.strokePath(self.outline(series.xs, series.ys), _stroke(series))
        painter.setClipping(False)  # in an SVG file, restoring a saved clip has no effect
        self._draw_overlay(painter)

    def _cache_axes(self) -> None:
        """Axes rarely change and are slow to draw. Qt keeps stale pixels when a cached item is resized."""
        for side in ("left", "bottom"):
            for mode in (QGraphicsItem.CacheMode.NoCache, QGraphicsItem.CacheMode.DeviceCoordinateCache):
                self._item.getAxis(side).setCacheMode(mode)

    def _add_curve(self, **options: object) -> pg.PlotCurveItem:
        curve = pg.PlotCurveItem(**options)
        self._item.addItem(curve, ignoreBounds=True)
        return curve


def _stroke(series: Series) -> QPen:
    return painting.pen(series.colour, 1.5 if series.style == "thin" else 3, dashed=series.style == "dashed")
