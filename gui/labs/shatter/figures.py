"""Hypotheses and evidence, drawn the same way on the canvas and in the gallery."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from engine.shattering.evidence import HullsMeet
from engine.shattering.half_spaces import HalfSpace
from engine.shattering.hypothesis import Hypothesis
from engine.shattering.points import Coordinates
from gui import painting
from gui.theme import theme
from gui.widgets.canvas_painting import draw_callout, point_radius
from gui.widgets.viewport import Viewport


def draw_regions(painter: QPainter, view: Viewport, hypothesis: Hypothesis) -> None:
    """Both sides shaded. The painter must be clipped to the view."""
    assert isinstance(hypothesis, HalfSpace)
    edge, towards_plus = _boundary(view, hypothesis)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # the boundary covers the jagged edge
    painter.fillRect(view.rect, QColor(theme.colours.minus_tint))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.colours.plus_tint))
    far = towards_plus * edge.length()
    painter.drawConvexPolygon(QPolygonF([edge.p1(), edge.p2(), edge.p2() + far, edge.p1() + far]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_boundary(painter: QPainter, view: Viewport, hypothesis: Hypothesis, width: float) -> None:
    assert isinstance(hypothesis, HalfSpace)
    edge, _ = _boundary(view, hypothesis)
    painting.line(painter, edge.p1(), edge.p2(), painting.pen(theme.colours.text, width))


def draw_margin(painter: QPainter, view: Viewport, hypothesis: Hypothesis) -> None:
    if isinstance(hypothesis, HalfSpace) and hypothesis.margin is not None:
        for side in (-1, 1):
            edge, _ = _boundary(view, hypothesis, side * hypothesis.margin)
            painting.line(painter, edge.p1(), edge.p2(), painting.pen(theme.colours.muted, 1.5, dashed=True))


def is_on_boundary(view: Viewport, hypothesis: Hypothesis, pixel: QPointF) -> bool:
    assert isinstance(hypothesis, HalfSpace)
    edge, normal = _boundary(view, hypothesis)
    return abs(QPointF.dotProduct(pixel - edge.p1(), normal)) <= theme.px(9)


def draw_hulls(painter: QPainter, view: Viewport, evidence: HullsMeet, places: Sequence[Coordinates]) -> None:
    for members, positive in ((evidence.plus, True), (evidence.minus, False)):
        colour = theme.colours.label(positive)
        painter.setPen(painting.pen(colour, 4))
        painter.setBrush(painting.faded(colour, 0.12))
        corners = QPolygonF([view.to_pixel(places[i]) for i in members])
        if len(members) > 2:
            painter.drawPolygon(corners)
        else:
            painter.drawPolyline(corners)


def draw_conflict(painter: QPainter, view: Viewport, evidence: HullsMeet, points: int) -> None:
    centre, colour = view.to_pixel(evidence.where), theme.colours.wrong
    is_a_point = 1 in (len(evidence.plus), len(evidence.minus))
    radius = point_radius(points) * 1.4 + theme.px(3) if is_a_point else theme.px(15)
    if view.rect.contains(centre):
        painting.disc(
            painter, centre, radius, None if is_a_point else painting.faded(colour, 0.15), painting.pen(colour, 3)
        )
        draw_callout(painter, view.rect, centre, radius + theme.px(6), "in both hulls", colour)


def draw_mistake(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A ring with a cross on its shoulder."""
    colours, ring = theme.colours, radius + theme.px(5)
    painting.disc(painter, centre, ring, None, painting.pen(colours.wrong, 3))
    badge, size = centre + QPointF(ring, -ring) * 0.8, max(radius * 0.55, theme.px(5))
    painting.disc(painter, badge, size, colours.wrong)
    painting.cross(painter, badge, size * 0.42, painting.pen(colours.on_colour, 2))


def _boundary(view: Viewport, half_plane: HalfSpace, shift: float = 0) -> tuple[QLineF, QPointF]:
    """In pixels: enough of the line to cross the view, and the unit normal towards +."""
    (nx, ny), offset = half_plane.unit_form()
    reach = math.hypot(view.rect.width(), view.rect.height()) / 2 + 8
    distance = (offset + shift - nx * view.x - ny * view.y) * view.scale
    normal, along = QPointF(nx, -ny), QPointF(ny, nx)
    foot = view.rect.center() + normal * max(-reach, min(distance, reach))
    return QLineF(foot - along * reach, foot + along * reach), normal
