"""Where w·x = 0 on the canvas: a line, or a curve if the features are quadratic."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from engine.perceptron.trace import MarginBand, WeightsTrace, bias_of, boundary
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.viewport import Viewport


class DrawnBoundary:
    def __init__(self, view: Viewport, trace: WeightsTrace, weights: Sequence[float]) -> None:
        self._view = view
        self._line = None if trace.is_quadratic else boundary(weights)
        self._curve = trace.curve(weights) if trace.is_quadratic else None
        self._everywhere = 0.0 if trace.is_quadratic else bias_of(weights)  # w·x, if there is no line
        self._plus = QPainterPath()
        if self._curve:
            self._plus = figures.outline(view, self._curve)
        elif self._line:
            self._plus = figures.side_of(view, self._line.normal, self._line.offset)

    def shade(self, painter: QPainter) -> None:
        if self._line or self._curve:
            figures.shade(painter, self._view, self._plus)
        elif self._everywhere != 0:
            painter.fillRect(self._view.rect, QColor(theme.colours.tint(self._everywhere > 0)))

    def draw(self, painter: QPainter, stroke: QPen) -> None:
        if self._line:
            figures.draw_line(painter, self._view, self._line.normal, self._line.offset, stroke)
        else:
            painter.strokePath(self._plus, stroke)

    def spot_for_name(self, room: QRectF) -> QPointF | None:
        inside = painting.inset(room, theme.px(20))
        if self._line:
            return next(filter(inside.contains, spots_along(self._view, self._line)), None)
        return figures.spot_on_boundary(self._view, self._curve, inside) if self._curve else None


def spots_along(view: Viewport, band: MarginBand) -> list[QPointF]:
    """Those furthest from the middle of the canvas come first."""
    line = figures.line_of(view, band.normal, band.offset)
    middle = view.rect.center()
    spots = [line.pointAt(n / 40) for n in range(41)]
    return sorted(spots, key=lambda spot: -QLineF(spot, middle).length())
