"""Hypotheses, drawn the same way on the canvas and in the gallery. The painter must be clipped to the view."""

import cmath
import math
from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF

from engine.geometry.shapes import Box, Disc, HalfSpace, Hypothesis, Polygon
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.viewport import Viewport

FAR = 20_000  # pixels; Qt cannot draw shapes much larger


def draw(
    painter: QPainter, view: Viewport, hypothesis: Hypothesis, stroke: QPen, between: Callable[[], None] | None = None
) -> None:
    """Both sides shaded, then anything that goes `between`, then the boundary."""
    region = outline(view, hypothesis)
    shade(painter, view, region)
    if between:
        between()
    if isinstance(hypothesis, HalfSpace):  # of its outline, only the first edge is in view
        corners = region.toFillPolygon()
        painting.line(painter, corners.at(0), corners.at(1), stroke)
    else:
        painter.strokePath(region, stroke)


def shade(painter: QPainter, view: Viewport, plus: QPainterPath) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the boundary covers the jagged edge
    painter.fillRect(view.rect, QColor(theme.colours.minus_tint))
    painter.fillPath(plus, QColor(theme.colours.plus_tint))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def side_of(view: Viewport, normal: tuple[float, ...], offset: float) -> QPainterPath:
    return _side(*_line(view, normal, offset))


def draw_line(painter: QPainter, view: Viewport, normal: tuple[float, ...], offset: float, stroke: QPen) -> None:
    edge = line_of(view, normal, offset)
    painting.line(painter, edge.p1(), edge.p2(), stroke)


def line_of(view: Viewport, normal: tuple[float, ...], offset: float) -> QLineF:
    return _line(view, normal, offset)[0]


def draw_band(painter: QPainter, view: Viewport, normal: tuple[float, ...], offset: float, half_width: float) -> None:
    near, far = (line_of(view, normal, offset + side * half_width) for side in (-1, 1))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(painting.faded(theme.colours.nth(2), 0.16))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # too faint to look jagged, and far quicker
    painter.drawPolygon(QPolygonF([near.p1(), near.p2(), far.p2(), far.p1()]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_margin(painter: QPainter, view: Viewport, hypothesis: Hypothesis) -> None:
    if isinstance(hypothesis, HalfSpace) and hypothesis.margin is not None:
        normal, offset = hypothesis.unit_form()
        for side in (-1, 1):
            draw_line(
                painter, view, normal, offset + side * hypothesis.margin, painting.pen(theme.colours.nth(2), 2, True)
            )


def is_on_boundary(view: Viewport, hypothesis: Hypothesis, pixel: QPointF) -> bool:
    return _thickened(outline(view, hypothesis), theme.px(9)).contains(pixel)


def outline(view: Viewport, hypothesis: Hypothesis) -> QPainterPath:
    """The + region in pixels, cut off somewhere outside the view."""
    path = QPainterPath()
    match hypothesis:
        case HalfSpace():
            return side_of(view, *hypothesis.unit_form())
        case Box(low, high):
            rect = QRectF(_near(view.to_pixel(low)), _near(view.to_pixel(high))).normalized()
            path.addRect(rect.adjusted(0, -view.rect.height(), 0, view.rect.height()) if view.is_flat else rect)
        case Disc():
            return _disc(view, hypothesis)
        case Polygon(corners, clearance):
            return _rounded_polygon(
                [_near(view.to_pixel(corner)) for corner in corners], min(clearance * view.scale, FAR)
            )
    return path


def _line(view: Viewport, normal: tuple[float, ...], offset: float) -> tuple[QLineF, QPointF]:
    """In pixels: enough of the line to cross the view, and the unit normal towards +."""
    nx, ny = (*normal, 0.0)[:2]
    reach = math.hypot(view.rect.width(), view.rect.height()) / 2 + 16
    distance = (offset - nx * view.x - ny * view.y) * view.scale
    across = QPointF(nx, -ny)
    along = QPointF(ny, nx)
    foot = view.rect.center() + across * max(-reach, min(distance, reach))
    return QLineF(foot - along * reach, foot + along * reach), across


def _side(edge: QLineF, towards: QPointF) -> QPainterPath:
    path = QPainterPath()
    far = towards * (edge.length() + 16)
    path.addPolygon(QPolygonF([edge.p1(), edge.p2(), edge.p2() + far, edge.p1() + far, edge.p1()]))
    return path


def _disc(view: Viewport, disc: Disc) -> QPainterPath:
    radius = math.sqrt(disc.radius_squared)
    path = QPainterPath()
    if radius * view.scale < FAR:
        path.addEllipse(_near(view.to_pixel(disc.centre), 3), radius * view.scale, radius * view.scale)
        return path
    # A rim this wide is straight across the view.
    return side_of(view, *disc.tangent_near((view.x, view.y)))


def _rounded_polygon(corners: list[QPointF], pad: float) -> QPainterPath:
    """A convex polygon with its edges pushed out by `pad`, and joined by arcs of just enough straight pieces."""
    spots = list(dict.fromkeys(complex(corner.x(), corner.y()) for corner in corners))
    normals = [cmath.phase((spots[(i + 1) % len(spots)] - spot) * 1j) for i, spot in enumerate(spots)]
    rim = []
    for spot, before, after in zip(spots, [normals[-1], *normals], normals, strict=False):
        bend = (before - after + 1e-6) % math.tau if len(spots) > 1 else math.tau
        pieces = max(1, math.ceil(bend * math.sqrt(pad) / 2.2))
        rim += [spot + cmath.rect(pad, before - bend * piece / pieces) for piece in range(pieces + 1)]
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in rim]))
    path.closeSubpath()
    return path


def _thickened(path: QPainterPath, radius: float) -> QPainterPath:
    return QPainterPathStroker(QPen(Qt.GlobalColor.black, 2 * radius)).createStroke(path)


def _near(pixel: QPointF, times: int = 1) -> QPointF:
    limit = times * FAR
    return QPointF(max(-limit, min(pixel.x(), limit)), max(-limit, min(pixel.y(), limit)))
