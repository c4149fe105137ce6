"""How points and handles look, and the words beside them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import SupportsFloat

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from engine.declarations.proofs.figures import CanvasLights
from engine.geometry.points import Coordinates, Labeling
from engine.text.decimals import shown
from engine.text.words import letter, listed
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.tags import DOWN, LEFT, UP, Tags
from gui.widgets.canvas.viewport import Viewport

HANDLE_RADIUS = 10

_BETWEEN_HINTS = " · "
_FEW = 12  # points; up to this many are drawn at full size
_MOST_NAMED = 52
_MOST_OUTLINED = 200
_MOST_IN_ONE_PLACE = 3  # that are drawn

_Pile = tuple[QPointF, list[int]]  # a pixel, and the points that are there


def point_radius(count: int) -> float:
    if count <= _FEW:
        return theme.px(16)
    return theme.px(max(4.5, 56 / math.sqrt(count)))


def draw_hint(painter: QPainter, area: QRectF, hint: str, exported: str = "") -> None:
    """An exported picture cannot be clicked, so it has other words, or none. A narrow one has the first few."""
    parts = (exported if theme.is_exporting else hint).split(_BETWEEN_HINTS)
    width = area.width() - 8
    while parts and not painting.fits(_BETWEEN_HINTS.join(parts), width):
        parts.pop()
    words = _BETWEEN_HINTS.join(parts)
    if not words:
        return
    room = painting.tag_rect(words, 13)
    room.setWidth(min(room.width(), width))
    room.moveCenter(QPointF(area.center().x(), area.bottom() - theme.px(16)))
    painting.tag(painter, room, words, 13, theme.colours.muted)


def tags_for(painter: QPainter, area: QRectF, pixels: Sequence[QPointF]) -> Tags:
    """They keep off the grid's numbers and the hint and, unless there is a crowd, off these points."""
    room = area.adjusted(theme.px(4), theme.px(20), -theme.px(4), -theme.px(26))
    if len(pixels) > _MOST_NAMED:
        return Tags(painter, room)
    radius = point_radius(len(pixels))
    return Tags(painter, room, [painting.around(pixel, radius) for pixel in pixels])


def draw_points(
    painter: QPainter, view: Viewport, points: Sequence[tuple[SupportsFloat, ...]], labeling: Labeling
) -> None:
    """Points in one place are drawn one inside the other."""
    _draw_markers(painter, view.rect, _piles(view, points), labeling, len(points))


def draw_names(tags: Tags, view: Viewport, points: Sequence[tuple[SupportsFloat, ...]]) -> None:
    """Above or below, facing outwards. Points on one pixel get a joint name."""
    if len(points) > _MOST_NAMED:
        return
    size = 18 if len(points) <= _FEW else 13
    clearance = point_radius(len(points)) * 1.4 + 1
    indices_at: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index, pixel in enumerate(map(view.to_pixel, points)):
        if view.rect.contains(pixel):
            indices_at[round(pixel.x()), round(pixel.y())].append(index)
    for indices in indices_at.values():
        centre = view.to_pixel(points[indices[0]])
        is_in_lower_half = centre.y() > view.rect.center().y() + 1
        name = listed(map(letter, indices), 3)
        tags.put(name, size, theme.colours.text, centre, clearance, DOWN if is_in_lower_half else UP)


def _piles(view: Viewport, points: Sequence[tuple[SupportsFloat, ...]]) -> list[_Pile]:
    indices_at: dict[tuple[SupportsFloat, ...], list[int]] = defaultdict(list)
    for index, point in enumerate(points):
        indices_at[point].append(index)
    return [(view.to_pixel(at), indices) for at, indices in indices_at.items()]


def _draw_markers(painter: QPainter, area: QRectF, piles: list[_Pile], labeling: Labeling, count: int) -> None:
    radius = point_radius(count)
    edge = painting.pen(theme.colours.card, 1.5) if count <= _MOST_OUTLINED else None
    outline = edge.widthF() if edge else 0
    is_stamped = not theme.is_exporting  # an export gets shapes
    ratio = painter.device().devicePixelRatioF()
    stamps = {label: painting.marker_stamp(radius, label, ratio, outline) for label in (False, True) if is_stamped}
    in_sight = painting.inset(area, -2 * radius)
    for centre, indices in piles:
        if not in_sight.contains(centre):
            continue
        if is_stamped and len(indices) == 1:
            stamps[labeling[indices[0]]].put(painter, centre)
        else:
            _draw_pile(painter, centre, radius, [labeling[index] for index in indices], edge)


def _draw_pile(painter: QPainter, centre: QPointF, radius: float, labels: list[bool], edge: QPen | None) -> None:
    drawn = labels[-_MOST_IN_ONE_PLACE:]
    for order, label in enumerate(drawn):
        on_top_of_it = len(drawn) - 1 - order
        painting.marker(painter, centre, radius * (1 + 0.4 * on_top_of_it), label, edge)


def draw_handle(painter: QPainter, centre: QPointF) -> None:
    painting.disc(painter, centre, theme.px(HANDLE_RADIUS), theme.colours.card, painting.pen(theme.colours.accent, 3))
    painting.disc(painter, centre, theme.px(3), theme.colours.accent)


def draw_selection(
    painter: QPainter, tags: Tags, view: Viewport, centre: QPointF, at: Coordinates, radius: float
) -> None:
    """A ring, and the exact decimals that verdicts are about."""
    if not view.rect.contains(centre):
        return
    colour = theme.colours.accent
    painting.disc(painter, centre, radius + theme.px(7), None, painting.pen(colour, 2))
    words = shown(at[0]) if view.is_flat else f"({', '.join(map(shown, at))})"
    tags.put(words, 16, colour, centre, radius + theme.px(12), DOWN if view.is_flat else LEFT)


def draw_lights(painter: QPainter, tags: Tags, pixels: Sequence[QPointF], lights: CanvasLights) -> None:
    """They may still be about a point that has just been removed."""
    colours = theme.colours
    radius = point_radius(len(pixels)) if pixels else 0
    for index in lights.culprits:
        if index < len(pixels):
            painting.disc(painter, pixels[index], radius + theme.px(9), None, painting.pen(colours.wrong, 3))
    for index, note in lights.notes.items():
        if index < len(pixels):
            tags.put(note, 16, colours.accent, pixels[index], radius + theme.px(4), DOWN)
