"""The part of a plot that changes in every frame. pyqtgraph draws its curves."""

from collections.abc import Callable, Sequence
from weakref import WeakMethod

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QWidget

from gui.style import painting
from gui.style.theme import theme
from gui.widgets.plots.axes import PlotAxes
from gui.widgets.plots.series import Series

Drawing = Callable[[QPainter], None]


class _Curve(pg.PlotCurveItem):  # type: ignore[misc]
    extent = QRectF()
    line = Series((), (), "")
    stroke: QPen | None = None

    def viewTransformChanged(self) -> None:
        """pyqtgraph would work out the extent again."""

    def informViewBoundsChanged(self) -> None:
        """The axes never follow it."""

    def boundingRect(self) -> QRectF:
        """That of the axes. The whole plot is repainted anyway, and the curve's own is slow to work out."""
        return self.extent


class CurveView(pg.GraphicsView):  # type: ignore[misc]
    def __init__(self, card: QWidget, beneath: Drawing, above: Drawing) -> None:
        """Those two are methods of the card, and draw in its pixels."""
        super().__init__(card)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setCacheMode(self.CacheModeFlag.CacheNone)
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)  # every curve changes in every frame
        self.viewport().setAutoFillBackground(False)  # the background is drawn anyway
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._beneath = WeakMethod(beneath)
        self._above = WeakMethod(above)
        self._box = pg.ViewBox(enableMenu=False)
        self._box.disableAutoRange()
        self._box.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
        self.addItem(self._box)
        self._extent = QRectF()
        self._curves: list[_Curve] = []

    def fit(self, axes: PlotAxes, room: QRectF) -> None:
        self.setGeometry(room.toRect())
        self._box.setGeometry(axes.frame.translated(-self.pos()))
        self._box.setRange(xRange=axes.x_range, yRange=axes.y_range, padding=0)
        self._extent = self._box.viewRect()

    def show_lines(self, lines: Sequence[Series]) -> None:
        """The curves are used again from frame to frame, and any that are left over are hidden."""
        while len(self._curves) < len(lines):
            self._curves.append(_Curve(antialias=True))
            self._box.addItem(self._curves[-1], ignoreBounds=True)
        for curve, line in zip(self._curves, lines, strict=False):
            self._show_line(curve, line)
        for index, curve in enumerate(self._curves):
            curve.setVisible(index < len(lines))
        self.scene().update()  # so that labels and curves share one repaint

    def drawBackground(self, painter: QPainter, exposed: QRectF) -> None:
        painter.fillRect(exposed, QColor(theme.colours.card))
        self._draw_on_card(painter, self._beneath())

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        self._draw_on_card(painter, self._above())

    def _draw_on_card(self, painter: QPainter, draw: Drawing | None) -> None:
        if draw:
            painter.save()
            painter.translate(-self.pos())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            with painting.reporting_errors():
                draw(painter)
            painter.restore()

    def _show_line(self, curve: _Curve, line: Series) -> None:
        if curve.extent != self._extent:
            curve.prepareGeometryChange()
            curve.extent = self._extent
        stroke = line.stroke()
        stroke.setCosmetic(True)  # such a pen counts the display’s own pixels
        stroke.setWidthF(stroke.widthF() * self.devicePixelRatioF())
        is_in_same_place = _are_same(line.xs, curve.line.xs) and _are_same(line.ys, curve.line.ys)
        if is_in_same_place and stroke == curve.stroke:
            return
        curve.line = line
        curve.stroke = QPen(stroke)

        # Segments are the only quick way to draw a thick noisy line, but they spoil dashes.
        if line.style == "dashed":
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
            curve.setSegmentedLineMode("off")
        else:
            stroke.setCapStyle(Qt.PenCapStyle.SquareCap)
            curve.setSegmentedLineMode("on")
        curve.setData(np.asarray(line.xs, float), np.asarray(line.ys, float), pen=stroke)


def _are_same(values: object, earlier: object) -> bool:
    """Lists hold the few ends of straight lines. Arrays are long, and are not worth comparing."""
    if isinstance(values, list) and isinstance(earlier, list):
        return values == earlier
    return values is earlier
