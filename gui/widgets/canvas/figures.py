"""Hypotheses, drawn the same way on the canvas and in the gallery. The painter must be clipped to the view."""

import cmath
import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import assert_never

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen, QPolygonF

from engine.core.arrays import Floats
from engine.geometry.shapes import (
    Box,
    ClosedCurve,
    Contours,
    Cutout,
    Disc,
    Extent,
    HalfSpace,
    Hypothesis,
    Patch,
    Polygon,
    Stripes,
)
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.viewport import Viewport

FAR = 20_000  # pixels; Qt cannot draw shapes much larger
_OVERHANG = 16  # pixels beyond the view
_MOST_EDGED_STRIPES = 12
_ANGLE_SLACK = 1e-6  # so that rounding cannot turn no bend at all into a full turn


def draw(
    painter: QPainter, view: Viewport, hypothesis: Hypothesis, stroke: QPen, between: Callable[[], None] | None = None
) -> None:
    """Both sides shaded, then anything that goes `between`, then the boundary."""
    region = outline(view, hypothesis)
    if is_too_fine(view, hypothesis):
        region = QPainterPath()
        painter.fillRect(view.rect.toRect(), QColor(theme.colours.idle))
    else:
        shade(painter, view, region)
    if between:
        between()
    if not _is_crowded(view, region):
        _stroke(painter, hypothesis, region, stroke)


def is_too_fine(view: Viewport, hypothesis: Hypothesis) -> bool:
    return hypothesis.is_too_fine(_extent(view))


def _is_crowded(view: Viewport, region: QPainterPath) -> bool:
    """The edges of many stripes would hide their colours."""
    return view.is_flat and region.elementCount() > 5 * min(_MOST_EDGED_STRIPES, view.rect.width() / 14)


def draw_graph(painter: QPainter, view: Viewport, hypothesis: Hypothesis) -> None:
    """Over a number line, the function whose sign gives the labels."""
    graph = None if is_too_fine(view, hypothesis) else hypothesis.graph(_extent(view))
    if graph is None:
        return
    middle = view.rect.center()
    across = middle.x() + (graph[:, 0] - view.x) * view.scale
    down = middle.y() - graph[:, 1] * view.rect.height() * 0.36
    corners = list(map(QPointF, across.tolist(), down.tolist()))
    painter.setPen(painting.pen(theme.colours.accent, 3 if len(corners) < view.rect.width() / 2 else 1))
    painter.drawLines(list(map(QLineF, corners, corners[1:])))  # far quicker than one long line


def draw_boundary(painter: QPainter, view: Viewport, hypothesis: Hypothesis, stroke: QPen) -> None:
    _stroke(painter, hypothesis, outline(view, hypothesis), stroke)


def spot_on_boundary(view: Viewport, hypothesis: Hypothesis, room: QRectF) -> QPointF | None:
    """The highest of some that are in this room."""
    path = outline(view, hypothesis)
    spots = [] if path.isEmpty() else [path.pointAtPercent(n / 200) for n in range(200)]
    return min(filter(room.contains, spots), key=QPointF.y, default=None)


def _stroke(painter: QPainter, hypothesis: Hypothesis, region: QPainterPath, stroke: QPen) -> None:
    if isinstance(hypothesis, HalfSpace):  # of its outline, only the first edge is in view
        corners = region.toFillPolygon()
        painting.line(painter, corners.at(0), corners.at(1), stroke)
    else:
        painter.strokePath(region, stroke)


def shade(painter: QPainter, view: Viewport, plus: QPainterPath) -> None:
    painter.fillRect(view.rect.toRect(), QColor(theme.colours.minus_tint))
    painting.fill(painter, plus, QColor(theme.colours.plus_tint))


def side_of(view: Viewport, normal: tuple[float, ...], offset: float) -> QPainterPath:
    """The side of a line that its normal points to, far enough to cover the view."""
    edge = line_of(view, normal, offset)
    beyond = _in_pixels(normal) * (edge.length() + _OVERHANG)
    path = QPainterPath()
    path.addPolygon(QPolygonF([edge.p1(), edge.p2(), edge.p2() + beyond, edge.p1() + beyond, edge.p1()]))
    return path


def draw_line(painter: QPainter, view: Viewport, normal: tuple[float, ...], offset: float, stroke: QPen) -> None:
    edge = line_of(view, normal, offset)
    painting.line(painter, edge.p1(), edge.p2(), stroke)


def line_of(view: Viewport, normal: tuple[float, ...], offset: float) -> QLineF:
    """In pixels: enough of the line to cross the view."""
    nx, ny = _in_plane(normal)
    reach = math.hypot(view.rect.width(), view.rect.height()) / 2 + _OVERHANG
    from_centre = (offset - nx * view.x - ny * view.y) * view.scale
    foot = view.rect.center() + _in_pixels(normal) * _limited(from_centre, reach)
    half = QPointF(ny, nx) * reach
    return QLineF(foot - half, foot + half)


def draw_band(painter: QPainter, view: Viewport, normal: tuple[float, ...], offset: float, half_width: float) -> None:
    near = line_of(view, normal, offset - half_width)
    far = line_of(view, normal, offset + half_width)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(painting.faded(theme.colours.target, 0.16))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # too faint to look jagged, and far quicker
    painter.drawPolygon(QPolygonF([near.p1(), near.p2(), far.p2(), far.p1()]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_margin(painter: QPainter, view: Viewport, hypothesis: Hypothesis) -> None:
    if isinstance(hypothesis, HalfSpace) and hypothesis.margin is not None:
        normal, offset = hypothesis.unit_form()
        stroke = painting.pen(theme.colours.target, 2, dashed=True)
        draw_line(painter, view, normal, offset - hypothesis.margin, stroke)
        draw_line(painter, view, normal, offset + hypothesis.margin, stroke)


def is_on_boundary(view: Viewport, hypothesis: Hypothesis, pixel: QPointF) -> bool:
    return _thickened(outline(view, hypothesis), theme.px(9)).contains(pixel)


def outline(view: Viewport, hypothesis: Hypothesis) -> QPainterPath:
    """The + region in pixels, cut off somewhere outside the view."""
    return _together(view, hypothesis.region(_extent(view)))


def _together(view: Viewport, patches: Sequence[Patch]) -> QPainterPath:
    paths = [_patch(view, patch) for patch in patches]
    return reduce(QPainterPath.united, paths) if paths else QPainterPath()


def _extent(view: Viewport) -> Extent:
    """A little more than the view, so that an edge along which a shape is cut off does not show."""
    across = (view.rect.width() / 2 + _OVERHANG) / view.scale
    up = (view.rect.height() / 2 + _OVERHANG) / view.scale
    return Extent(view.x - across, view.x + across, view.y - up, view.y + up, 1 / view.scale)


def _patch(view: Viewport, patch: Patch) -> QPainterPath:
    match patch:
        case HalfSpace():
            normal, offset = patch.unit_form()
            return side_of(view, normal, offset)
        case Box():
            return _box(view, patch)
        case Disc():
            return _disc(view, patch)
        case Polygon():
            corners = [_near(view.to_pixel(corner)) for corner in patch.corners]
            return _rounded_polygon(corners, min(patch.clearance * view.scale, FAR))
        case ClosedCurve():
            return _closed_path([_near(view.to_pixel(point)) for point in patch.points])
        case Contours():
            return _loops(view, patch.loops)
        case Stripes():
            return _stripes(view, patch.ends)
        case Cutout():
            return _cutout(view, patch)
        case _:
            assert_never(patch)


def _loops(view: Viewport, loops: Sequence[Floats]) -> QPainterPath:
    path = QPainterPath()
    for loop in loops:
        path.addPolygon(QPolygonF([QPointF(x, y) for x, y in view.to_pixels(loop).tolist()]))
    return path


def _stripes(view: Viewport, ends: Sequence[tuple[float, float]]) -> QPainterPath:
    around = _around(view)
    path = QPainterPath()
    for pair in ends:
        left, right = (_near(view.to_pixel((end,))).x() for end in pair)
        path.addRect(QRectF(left, around.top(), right - left, around.height()))
    return path


def _cutout(view: Viewport, cutout: Cutout) -> QPainterPath:
    """The holes lie within the whole, so a path that has both is filled between them."""
    path = QPainterPath()
    if cutout.whole is None:
        path.addRect(_around(view))
    else:
        path.addPath(_together(view, cutout.whole))
    path.addPath(_together(view, cutout.holes))
    return path


def _around(view: Viewport) -> QRectF:
    return painting.inset(view.rect, -_OVERHANG)


def _in_plane(normal: tuple[float, ...]) -> tuple[float, float]:
    """On a number line, a normal has only its first part."""
    if len(normal) == 1:
        return normal[0], 0.0
    return normal[0], normal[1]


def _in_pixels(normal: tuple[float, ...]) -> QPointF:
    right, up = _in_plane(normal)
    return QPointF(right, -up)


def _box(view: Viewport, box: Box) -> QPainterPath:
    low = _near(view.to_pixel(box.low))
    high = _near(view.to_pixel(box.high))
    rect = QRectF(low, high).normalized()
    if view.is_flat:
        rect.adjust(0, -view.rect.height(), 0, view.rect.height())
    path = QPainterPath()
    path.addRect(rect)
    return path


def _disc(view: Viewport, disc: Disc) -> QPainterPath:
    radius = math.sqrt(disc.radius_squared) * view.scale
    if radius >= FAR:  # a rim this wide is straight across the view
        normal, offset = disc.tangent_near((view.x, view.y))
        return side_of(view, normal, offset)
    path = QPainterPath()
    path.addEllipse(_near(view.to_pixel(disc.centre), 3 * FAR), radius, radius)
    return path


def _rounded_polygon(corners: list[QPointF], pad: float) -> QPainterPath:
    """A convex polygon with its edges pushed out by `pad`, and joined by arcs of just enough straight pieces."""
    as_numbers = [complex(corner.x(), corner.y()) for corner in corners]
    distinct = list(dict.fromkeys(as_numbers))
    following = distinct[1:] + distinct[:1]
    outward_angles = [cmath.phase((end - start) * 1j) for start, end in zip(distinct, following, strict=True)]
    rim = []
    for i, corner in enumerate(distinct):
        arriving = outward_angles[i - 1]
        leaving = outward_angles[i]
        is_alone = len(distinct) == 1
        bend = math.tau if is_alone else (arriving - leaving + _ANGLE_SLACK) % math.tau
        rim += _arc(corner, pad, arriving, bend)
    return _closed_path([QPointF(point.real, point.imag) for point in rim])


def _arc(centre: complex, radius: float, start_angle: float, bend: float) -> list[complex]:
    pieces = max(1, math.ceil(bend * math.sqrt(radius) / 2.2))
    angles = [start_angle - bend * piece / pieces for piece in range(pieces + 1)]
    return [centre + cmath.rect(radius, angle) for angle in angles]


def _closed_path(pixels: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(pixels))
    path.closeSubpath()
    return path


def _thickened(path: QPainterPath, radius: float) -> QPainterPath:
    stroker = QPainterPathStroker(QPen(Qt.GlobalColor.black, 2 * radius))
    return stroker.createStroke(path)


def _near(pixel: QPointF, limit: int = FAR) -> QPointF:
    return QPointF(_limited(pixel.x(), limit), _limited(pixel.y(), limit))


def _limited(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))
