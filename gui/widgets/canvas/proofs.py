"""Evidence and mistakes, drawn on the points."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import assert_never

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from engine.geometry.evidence import BothWays, Clash, Evidence, HullsMeet, NoAttributeSplits, Trapped
from engine.text.words import attribute_name, letter
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.tags import DOWN, RIGHT, Tags
from gui.widgets.canvas.viewport import Place, Viewport

_ROWS_IN_A_COLUMN = 13


def draw_beneath(painter: QPainter, view: Viewport, evidence: Evidence, places: Sequence[Place]) -> None:
    match evidence:
        case HullsMeet():
            _draw_hulls(painter, evidence, [view.to_pixel(at) for at in places], 4)
        case Trapped():
            shape = figures.outline(view, evidence.example)
            painting.fill(painter, shape, painting.faded(theme.colours.plus, 0.12))
            painter.strokePath(shape, painting.pen(theme.colours.plus, 4))
        case NoAttributeSplits(conflicts=[only]):
            draw_beneath(painter, view, only, places)
        case NoAttributeSplits():
            _draw_shadows(painter, view, evidence, places)
        case Clash():
            for start, end, positive in evidence.segments:
                stroke = painting.pen(theme.colours.label(positive), 4)
                painting.line(painter, view.to_pixel(start), view.to_pixel(end), stroke)
        case BothWays():
            pass  # all of it is above the points
        case _:
            assert_never(evidence)


def draw_above(painter: QPainter, tags: Tags, view: Viewport, evidence: Evidence, places: Sequence[Place]) -> None:
    radius = ring_radius(len(places))
    match evidence:
        case HullsMeet():
            draw_meeting(painter, tags, view.rect, evidence, view.to_pixel(evidence.where), radius)
        case Trapped():
            words = "cannot be left out" if len(evidence.minus) == 1 else "one of these gets in"
            for index in evidence.minus:
                _ring(painter, tags, view.rect, view.to_pixel(places[index]), radius, words, view.is_flat)
        case NoAttributeSplits(conflicts=[only]):
            draw_above(painter, tags, view, only, places)
        case NoAttributeSplits():
            pass  # all of it is beneath the points
        case Clash() | BothWays():
            draw_members(painter, evidence, [view.to_pixel(at) for at in places], 3)
        case _:
            assert_never(evidence)


def draw_members(painter: QPainter, evidence: Evidence, pixels: Sequence[QPointF], width: float) -> None:
    """Which points it is about. This needs only their pixels, so it suits any projection."""
    match evidence:
        case HullsMeet():
            _draw_hulls(painter, evidence, pixels, width)
        case Trapped() | Clash() | BothWays():
            stroke = painting.pen(theme.colours.wrong, width)
            is_minus_enough = isinstance(evidence, Clash) and not evidence.rings_plus
            for index in evidence.minus if is_minus_enough else (*evidence.plus, *evidence.minus):
                painting.disc(painter, pixels[index], ring_radius(len(pixels)), None, stroke)
        case NoAttributeSplits():
            for conflict in evidence.conflicts:
                _draw_hulls(painter, conflict, pixels, width)
        case _:
            assert_never(evidence)


def ring_radius(count: int) -> float:
    """Around one of this many points."""
    return point_radius(count) * 1.4 + theme.px(3)


def _draw_hulls(painter: QPainter, evidence: HullsMeet, pixels: Sequence[QPointF], width: float) -> None:
    _draw_hull(painter, [pixels[i] for i in evidence.plus], theme.colours.plus, width)
    _draw_hull(painter, [pixels[i] for i in evidence.minus], theme.colours.minus, width)


def _draw_hull(painter: QPainter, corners: list[QPointF], colour: str, width: float) -> None:
    """A triangle is filled. Any other has a line between each two corners, and thin ones if they are many."""
    if len(corners) == 3:
        painter.setPen(painting.pen(colour, width))
        painter.setBrush(painting.faded(colour, 0.12))
        painter.drawPolygon(QPolygonF(corners))
    else:
        stroke = painting.pen(colour, width if len(corners) < 5 else 1.5)
        for start, end in combinations(corners, 2):
            painting.line(painter, start, end, stroke)


def draw_meeting(
    painter: QPainter, tags: Tags, area: QRectF, evidence: HullsMeet, centre: QPointF, point_ring: float
) -> None:
    is_a_point = len(evidence.plus) == 1 or len(evidence.minus) == 1
    radius = point_ring if is_a_point else theme.px(15)
    _ring(painter, tags, area, centre, radius, "in both hulls", is_flat=len(evidence.where) == 1)


def draw_mistake(painter: QPainter, centre: QPointF, radius: float) -> None:
    """A ring with a cross on its shoulder."""
    colours = theme.colours
    ring = radius + theme.px(5)
    painting.disc(painter, centre, ring, None, painting.pen(colours.wrong, 3))
    badge = centre + QPointF(ring, -ring) * 0.8
    size = max(radius * 0.55, theme.px(5))
    painting.disc(painter, badge, size, colours.wrong)
    painting.cross(painter, badge, size * 0.42, painting.pen(colours.on_colour, 2))


def draw_attribute_rows(painter: QPainter, room: QRectF, evidence: NoAttributeSplits, places: Sequence[Place]) -> None:
    """For each attribute, the order of the two or three points that no threshold can split."""
    count = len(evidence.conflicts)
    columns = math.ceil(count / _ROWS_IN_A_COLUMN)
    rows = math.ceil(count / columns)
    width = room.width() / columns
    height = min(room.height() / rows, theme.px(80))
    for axis, conflict in enumerate(evidence.conflicts):
        column, row = divmod(axis, rows)
        cell = QRectF(room.left() + column * width, room.top() + row * height, width, height)
        painting.text(painter, cell, attribute_name(axis, count), 15, theme.colours.text, painting.LEFT, bold=True)
        _draw_order(painter, cell, conflict, _in_order(conflict, places, axis))


def _draw_order(painter: QPainter, cell: QRectF, conflict: HullsMeet, members: list[int]) -> None:
    """Evenly spaced, as only the order matters. A tie is two that touch."""
    left = cell.left() + theme.px(32)
    right = cell.right() - theme.px(8)
    y = cell.center().y()
    painting.line(painter, QPointF(left, y), QPointF(right, y), painting.pen(theme.colours.outline))
    radius = min(cell.height() / 3, cell.width() / 22, theme.px(13))
    is_tie = len(members) == 2
    spacing = (right - left) / 3.2
    offsets = (-radius, radius) if is_tie else (-spacing, 0, spacing)
    for index, offset in zip(members, offsets, strict=True):
        x = (left + right) / 2 + offset
        painting.marker(painter, QPointF(x, y), radius, index in conflict.plus)
        name = letter(index)
        room = painting.tag_rect(name, 13, bold=True)
        aside = radius + room.width() / 2
        is_left_of_tie = is_tie and offset < 0
        room.moveCenter(QPointF(x - aside if is_left_of_tie else x + aside, y))
        painting.tag(painter, room, name, 13, theme.colours.text, bold=True)


def _draw_shadows(painter: QPainter, view: Viewport, evidence: NoAttributeSplits, places: Sequence[Place]) -> None:
    """Each attribute's conflict, dropped onto a rail along that axis."""
    rails = painting.inset(view.rect, theme.px(44))
    for axis, conflict in enumerate(evidence.conflicts):
        members = _in_order(conflict, places, axis)
        pixels = [view.to_pixel(places[i]) for i in members]
        if axis == 0:
            feet = [QPointF(pixel.x(), rails.bottom()) for pixel in pixels]
            aside = QPointF(0, theme.px(9))
        else:
            feet = [QPointF(rails.left(), pixel.y()) for pixel in pixels]
            aside = QPointF(theme.px(9), 0)
        is_tie = len(members) == 2
        markers = [feet[0] - aside, feet[1] + aside] if is_tie else feet  # so that both of a tie show
        painting.line(painter, feet[0], feet[-1], painting.pen(theme.colours.wrong, 4))
        for index, pixel, foot, marker in zip(members, pixels, feet, markers, strict=True):
            positive = index in conflict.plus
            painting.line(painter, pixel, foot, painting.pen(theme.colours.label(positive), 1.5, dashed=True))
            painting.marker(painter, marker, theme.px(9), positive)


def _in_order(conflict: HullsMeet, places: Sequence[Place], axis: int) -> list[int]:
    return sorted((*conflict.plus, *conflict.minus), key=lambda i: float(places[i][axis]))


def _ring(
    painter: QPainter, tags: Tags, area: QRectF, centre: QPointF, radius: float, words: str, is_flat: bool
) -> None:
    if area.contains(centre):
        painting.disc(painter, centre, radius, None, painting.pen(theme.colours.wrong, 3))
        tags.put(words, 16, theme.colours.wrong, centre, radius + theme.px(6), DOWN if is_flat else RIGHT)
