"""How points and handles look, and the words beside them."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import SupportsFloat

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.geometry.points import Coordinates, Labeling
from engine.text.decimals import shown
from engine.text.words import letter, listed
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.viewport import Viewport

HANDLE_RADIUS = 10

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
    """An exported picture cannot be clicked, so it has other words, or none."""
    words = exported if theme.is_exporting else hint
    if not words:
        return
    room = painting.tag_rect(words, 13)
    room.setWidth(min(room.width(), area.width() - 8))
    room.moveCenter(QPointF(area.center().x(), area.bottom() - theme.px(16)))
    painting.tag(painter, room, words, 13, theme.colours.muted)


def draw_points(
    painter: QPainter, view: Viewport, points: Sequence[tuple[SupportsFloat, ...]], labeling: Labeling
) -> None:
    """Points in one place are drawn one inside the other, under a joint name."""
    indices_at: dict[tuple[SupportsFloat, ...], list[int]] = defaultdict(list)
    for index, point in enumerate(points):
        indices_at[point].append(index)
    piles = [(view.to_pixel(at), indices) for at, indices in indices_at.items()]
    _draw_markers(painter, view.rect, piles, labeling, len(points))
    if len(points) <= _MOST_NAMED:
        _draw_names(painter, view.rect, piles, len(points))


def _draw_markers(painter: QPainter, area: QRectF, piles: list[_Pile], labeling: Labeling, count: int) -> None:
    radius = point_radius(count)
    edge = painting.pen(theme.colours.card, 1.5) if count <= _MOST_OUTLINED else None
    in_sight = painting.inset(area, -2 * radius)
    for centre, indices in piles:
        if in_sight.contains(centre):
            drawn = indices[-_MOST_IN_ONE_PLACE:]
            for order, index in enumerate(drawn):
                on_top_of_it = len(drawn) - 1 - order
                painting.marker(painter, centre, radius * (1 + 0.4 * on_top_of_it), labeling[index], edge)


def _draw_names(painter: QPainter, area: QRectF, piles: list[_Pile], count: int) -> None:
    """Each where it covers no point and no other name."""
    radius = point_radius(count)
    size = 18 if count <= _FEW else 13
    above_hint = area.adjusted(0, 0, 0, -theme.px(24))
    taken = [painting.around(centre, radius) for centre, _ in piles]
    for centre, indices in piles:
        name = listed(map(letter, indices), 3)
        places = _places_for_name(painting.tag_rect(name, size, bold=True), centre, radius, area)
        place = painting.first_free(places, above_hint, taken, otherwise=places[0])
        painting.tag(painter, painting.inset(place, theme.px(2)), name, size, theme.colours.text, bold=True)
        taken.append(place)


def _places_for_name(tag: QRectF, centre: QPointF, radius: float, area: QRectF) -> list[QRectF]:
    """The best first: above or below, facing outwards; then inwards, left and right."""
    down = QPointF(0, radius * 1.4 + tag.height() * 0.55)
    right = QPointF(radius * 1.3 + tag.width() / 2, 0)
    is_in_lower_half = centre.y() > area.center().y() + 1
    outwards = down if is_in_lower_half else -down
    return [tag.translated(centre + offset - tag.center()) for offset in (outwards, -outwards, -right, right)]


def draw_handle(painter: QPainter, centre: QPointF) -> None:
    painting.disc(painter, centre, theme.px(HANDLE_RADIUS), theme.colours.card, painting.pen(theme.colours.accent, 3))
    painting.disc(painter, centre, theme.px(3), theme.colours.accent)


def draw_selection(painter: QPainter, view: Viewport, centre: QPointF, at: Coordinates, radius: float) -> None:
    """A ring, and the exact decimals that verdicts are about."""
    if not view.rect.contains(centre):
        return
    colour = theme.colours.accent
    painting.disc(painter, centre, radius + theme.px(7), None, painting.pen(colour, 2))
    words = shown(at[0]) if view.is_flat else f"({', '.join(map(shown, at))})"
    draw_callout(painter, view.rect, centre, -radius - theme.px(12), words, colour, below=view.is_flat)


def draw_callout(
    painter: QPainter, area: QRectF, at: QPointF, gap: float, words: str, colour: str, below: bool
) -> None:
    """Words beside a spot, or on a number line below it. A negative gap prefers the left."""
    room = painting.tag_rect(words, 16, bold=True)
    if below:
        _move_below(room, at, area)
    else:
        _move_beside(room, at, gap, area)
    painting.tag(painter, room, words, 16, colour, bold=True)


def _move_below(room: QRectF, at: QPointF, area: QRectF) -> None:
    """At an edge, it slides along."""
    room.moveCenter(at + QPointF(0, theme.px(64)))
    if room.right() > area.right():
        room.moveRight(area.right())
    if room.left() < area.left():
        room.moveLeft(area.left())


def _move_beside(room: QRectF, at: QPointF, gap: float, area: QRectF) -> None:
    """At an edge, it changes sides."""
    to_its_centre = gap + math.copysign(room.width() / 2, gap)
    room.moveCenter(at + QPointF(to_its_centre, 0))
    if room.right() > area.right():
        room.moveRight(at.x() - abs(gap))
    if room.left() < area.left():
        room.moveLeft(at.x() + abs(gap))
