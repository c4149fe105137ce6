"""How the point canvas looks: its grid, points and handles."""

import math
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.decimals import round_step, shown
from engine.shattering.points import Coordinates
from engine.shattering.scene import Point
from engine.words import letter, listed
from gui import painting
from gui.theme import theme
from gui.widgets.viewport import Viewport

_MOST_NAMED = 52


def grid_step(view: Viewport) -> Decimal:
    return round_step(theme.px(30) / view.scale)


def point_radius(count: int) -> float:
    return theme.px(16 if count <= 12 else max(4.5, 56 / math.sqrt(count)))


def draw_grid(painter: QPainter, view: Viewport) -> None:
    """Lines are numbered along the left and the top."""
    step, rect = grid_step(view), view.rect
    (left, top), (right, bottom) = view.to_plane(rect.topLeft()), view.to_plane(rect.bottomRight())
    for axis, low, high in ((0, left, right), (1, bottom, top)):
        numbers = range(math.ceil(low / float(step)), math.floor(high / float(step)) + 1)
        widest = max((painting.tag_rect(shown(n * step), 12).width() for n in (*numbers[:2], *numbers[-2:])), default=0)
        every = 2 * math.ceil(widest / (2 * float(step) * view.scale) + 0.01) if axis == 0 else 2
        for n in numbers:
            pixel = view.to_pixel((n * step, n * step))
            x, y = round(pixel.x()), round(pixel.y())
            rule = (x, 0, 1, round(rect.height())) if axis == 0 else (0, y, round(rect.width()), 1)
            painter.fillRect(*rule, QColor(theme.colours.grid if n else theme.colours.outline))
            if n % every == 0:
                words = shown(n * step)
                room = painting.tag_rect(words, 12)
                room.translate(*((x, 2) if axis == 0 else (0, y)))
                if rect.contains(room) and (x if axis == 0 else y) > theme.px(24):
                    painting.text(painter, room, words, 12, theme.colours.muted)


def draw_points(painter: QPainter, view: Viewport, points: Sequence[Point]) -> None:
    """Points in one place are drawn one inside the other, under a joint name."""
    stacks: dict[Coordinates, list[int]] = defaultdict(list)
    for index, point in enumerate(points):
        stacks[point.at].append(index)
    radius, edge = point_radius(len(points)), painting.pen(theme.colours.card, 1.5)
    centres = [view.to_pixel(at) for at in stacks]
    for centre, stack in zip(centres, stacks.values(), strict=True):
        if not painting.inset(view.rect, -2 * radius).contains(centre):
            continue
        for depth, index in reversed(list(enumerate(stack[:-4:-1]))):
            painting.marker(painter, centre, radius * (1 + 0.4 * depth), points[index].positive, edge)
        if len(points) <= _MOST_NAMED:
            name, size = listed(map(letter, stack), 3), 18 if len(points) <= 12 else 13
            room = _room_for_name(painting.tag_rect(name, size, bold=True), centre, centres, radius, view.rect)
            painting.text(painter, room, name, size, theme.colours.text, bold=True)


def _room_for_name(room: QRectF, centre: QPointF, centres: list[QPointF], radius: float, area: QRectF) -> QRectF:
    """Above or below, facing away from the crowd; or wherever it covers no other point."""
    outward = 1 if centre.y() * len(centres) > sum(other.y() for other in centres) + 1 else -1
    across, down = radius * 1.3 + room.width() / 2, radius * 1.4 + room.height() * 0.55
    offsets = (0, outward * down), (0, -outward * down), (-across, 0), (across, 0)
    places = [room.translated(centre + QPointF(*offset) - room.center()) for offset in offsets]
    visible = area.adjusted(0, 0, 0, -theme.px(24))  # the hint is along the bottom
    free = (p for p in places if visible.contains(p) and not any(map(painting.inset(p, -radius).contains, centres)))
    return next(free, places[0])


def draw_handle(painter: QPainter, centre: QPointF) -> None:
    painting.disc(painter, centre, theme.px(10), theme.colours.card, painting.pen(theme.colours.accent, 3))
    painting.disc(painter, centre, theme.px(3), theme.colours.accent)


def draw_selection(painter: QPainter, view: Viewport, at: Coordinates, radius: float) -> None:
    """A ring, and the exact decimals that verdicts are about."""
    centre = view.to_pixel(at)
    if view.rect.contains(centre):
        painting.disc(painter, centre, radius + theme.px(7), None, painting.pen(theme.colours.accent, 2))
        words = f"({', '.join(map(shown, at))})"
        draw_callout(painter, view.rect, centre, radius + theme.px(12), words, theme.colours.accent)


def draw_callout(painter: QPainter, area: QRectF, at: QPointF, gap: float, words: str, colour: str | QColor) -> None:
    """Words to the right of a spot, or to its left near the edge."""
    room = painting.tag_rect(words, 16, bold=True)
    room.moveCenter(at + QPointF(gap + room.width() / 2, 0))
    if room.right() > area.right():
        room.moveRight(at.x() - gap)
    painting.tag(painter, room, words, 16, colour, bold=True)
