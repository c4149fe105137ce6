"""How the point canvas looks: its grid, points and handles."""

import math
from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import SupportsFloat

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.geometry.points import Coordinates, Labeling
from engine.text.decimals import round_step, shown
from engine.text.words import letter, listed
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.viewport import Viewport

_MOST_NAMED = 52


def grid_step(view: Viewport) -> Decimal:
    return round_step(theme.px(30) / view.scale)


def point_radius(count: int) -> float:
    return theme.px(16 if count <= 12 else max(4.5, 56 / math.sqrt(count)))


def draw_grid(painter: QPainter, view: Viewport) -> None:
    """Lines are numbered along the left and the top."""
    if view.is_flat:
        _draw_number_line(painter, view)
        return
    step = grid_step(view)
    rect = view.rect
    left, top = view.to_plane(rect.topLeft())
    right, bottom = view.to_plane(rect.bottomRight())
    for axis, low, high in ((0, left, right), (1, bottom, top)):
        numbers = range(math.ceil(low / float(step)), math.floor(high / float(step)) + 1)
        widest = max((painting.tag_rect(shown(n * step), 12).width() for n in (*numbers[:2], *numbers[-2:])), default=0)
        every = 2 * math.ceil(widest / (2 * float(step) * view.scale) + 0.01) if axis == 0 else 2
        for n in numbers:
            pixel = view.to_pixel((n * step, n * step))
            x = round(pixel.x())
            y = round(pixel.y())
            rule = (x, 0, 1, round(rect.height())) if axis == 0 else (0, y, round(rect.width()), 1)
            painter.fillRect(*rule, QColor(theme.colours.grid if n else theme.colours.outline))
            if n % every == 0:
                words = shown(n * step)
                room = painting.tag_rect(words, 12)
                room.translate(*((x, 2) if axis == 0 else (0, y)))
                if rect.contains(room) and (x if axis == 0 else y) > theme.px(24):
                    painting.text(painter, room, words, 12, theme.colours.muted)


def _draw_number_line(painter: QPainter, view: Viewport) -> None:
    step = grid_step(view)
    rect = view.rect
    y = view.rect.center().y()
    (low,) = view.to_plane(rect.topLeft())
    (high,) = view.to_plane(rect.topRight())
    stroke = painting.pen(theme.colours.muted, 2)
    free = rect.left()
    painting.line(painter, QPointF(rect.left(), y), QPointF(rect.right(), y), stroke)
    for n in range(math.ceil(low / float(step)), math.floor(high / float(step)) + 1):
        mark = view.to_pixel((n * step,))
        reach = QPointF(0, theme.px(6))
        painting.line(painter, mark - reach, mark + reach, stroke)
        room = painting.tag_rect(shown(n * step), 14)
        room.moveCenter(mark + QPointF(0, theme.px(38)))
        if free < room.left() and room.right() < rect.right():
            painting.text(painter, room, shown(n * step), 14, theme.colours.muted)
            free = room.right()


def draw_hint(painter: QPainter, area: QRectF, hint: str, exported: str = "") -> None:
    """An exported picture cannot be clicked, so it has other words, or none."""
    hint = exported if theme.is_exporting else hint
    if not hint:
        return
    room = painting.tag_rect(hint, 13)
    room.setWidth(min(room.width(), area.width() - 8))
    room.moveCenter(QPointF(area.center().x(), area.bottom() - theme.px(16)))
    painting.tag(painter, room, hint, 13, theme.colours.muted)


def draw_points(
    painter: QPainter, view: Viewport, points: Sequence[tuple[SupportsFloat, ...]], labeling: Labeling
) -> None:
    """Points in one place are drawn one inside the other, under a joint name."""
    stacks: dict[tuple[SupportsFloat, ...], list[int]] = defaultdict(list)
    for index, point in enumerate(points):
        stacks[point].append(index)
    radius = point_radius(len(points))
    edge = painting.pen(theme.colours.card, 1.5) if len(points) <= 200 else None
    centres = [view.to_pixel(at) for at in stacks]
    for centre, stack in zip(centres, stacks.values(), strict=True):
        if not painting.inset(view.rect, -2 * radius).contains(centre):
            continue
        for depth, index in reversed(list(enumerate(stack[:-4:-1]))):
            painting.marker(painter, centre, radius * (1 + 0.4 * depth), labeling[index], edge)
    if len(points) <= _MOST_NAMED:
        size = 18 if len(points) <= 12 else 13
        taken = [painting.around(centre, radius) for centre in centres]
        for centre, stack in zip(centres, stacks.values(), strict=True):
            name = listed(map(letter, stack), 3)
            room = _room_for_name(painting.tag_rect(name, size, bold=True), centre, taken, radius, view.rect)
            painting.tag(painter, painting.inset(room, theme.px(2)), name, size, theme.colours.text, bold=True)
            taken.append(room)


def _room_for_name(room: QRectF, centre: QPointF, taken: list[QRectF], radius: float, area: QRectF) -> QRectF:
    """Above or below, facing outwards; or wherever it covers no point and no other name."""
    outward = 1 if centre.y() > area.center().y() + 1 else -1
    across = radius * 1.3 + room.width() / 2
    down = radius * 1.4 + room.height() * 0.55
    offsets = (0, outward * down), (0, -outward * down), (-across, 0), (across, 0)
    places = [room.translated(centre + QPointF(*offset) - room.center()) for offset in offsets]
    visible = area.adjusted(0, 0, 0, -theme.px(24))  # the hint is along the bottom
    free = (p for p in places if visible.contains(p) and not any(map(p.intersects, taken)))
    return next(free, places[0])


def draw_handle(painter: QPainter, centre: QPointF) -> None:
    painting.disc(painter, centre, theme.px(10), theme.colours.card, painting.pen(theme.colours.accent, 3))
    painting.disc(painter, centre, theme.px(3), theme.colours.accent)


def draw_selection(painter: QPainter, view: Viewport, centre: QPointF, at: Coordinates, radius: float) -> None:
    """A ring, and the exact decimals that verdicts are about."""
    if view.rect.contains(centre):
        painting.disc(painter, centre, radius + theme.px(7), None, painting.pen(theme.colours.accent, 2))
        words = shown(at[0]) if view.is_flat else f"({', '.join(map(shown, at))})"
        draw_callout(painter, view.rect, centre, -radius - theme.px(12), words, theme.colours.accent, view.is_flat)


def draw_callout(
    painter: QPainter, area: QRectF, at: QPointF, gap: float, words: str, colour: str, below: bool
) -> None:
    """Words beside a spot, or on a number line below it. A negative gap prefers the left."""
    room = painting.tag_rect(words, 16, bold=True)
    room.moveCenter(
        at + (QPointF(0, theme.px(64)) if below else QPointF(gap + math.copysign(room.width() / 2, gap), 0))
    )
    if room.right() > area.right():
        room.moveRight(area.right() if below else at.x() - abs(gap))
    if room.left() < area.left():
        room.moveLeft(area.left() if below else at.x() + abs(gap))
    painting.tag(painter, room, words, 16, colour, bold=True)
