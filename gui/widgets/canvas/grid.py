"""The numbered grid of the plane, or the number line."""

import math
from decimal import Decimal

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.text.decimals import round_step, shown
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.viewport import Viewport

_NUMBER_SIZE = 12
_CORNER = 24  # is left empty, where the numbers along the top would meet those along the left


def grid_step(view: Viewport) -> Decimal:
    return round_step(theme.px(30) / view.scale)


def numbered_strips(view: Viewport) -> list[QRectF]:
    """Where its numbers are, apart from those along the top."""
    rect = view.rect
    if view.is_flat:
        return [QRectF(rect.left(), rect.center().y() + theme.px(30), rect.width(), theme.px(16))]
    step = grid_step(view)
    _, top = view.to_plane(rect.topLeft())
    _, bottom = view.to_plane(rect.bottomRight())
    multiples = _multiples_between(bottom, top, step)
    return [QRectF(0, 0, _widest_number(multiples, step) - theme.px(5), rect.height())]


def draw_grid(painter: QPainter, view: Viewport) -> None:
    """Lines are numbered along the left and the top."""
    step = grid_step(view)
    if view.is_flat:
        _draw_number_line(painter, view, step)
    else:
        _draw_upright_lines(painter, view, step)
        _draw_level_lines(painter, view, step)


def _draw_upright_lines(painter: QPainter, view: Viewport, step: Decimal) -> None:
    left, _ = view.to_plane(view.rect.topLeft())
    right, _ = view.to_plane(view.rect.bottomRight())
    multiples = _multiples_between(left, right, step)
    numbered_every = _lines_to_a_number(view, multiples, step)
    height = round(view.rect.height())
    for n in multiples:
        x = round(view.to_pixel((n * step, 0)).x())
        painter.fillRect(x, 0, 1, height, _line_colour(n))
        if n % numbered_every == 0 and x > theme.px(_CORNER):
            _draw_number(painter, view, n * step, x, 2)


def _draw_level_lines(painter: QPainter, view: Viewport, step: Decimal) -> None:
    _, top = view.to_plane(view.rect.topLeft())
    _, bottom = view.to_plane(view.rect.bottomRight())
    width = round(view.rect.width())
    for n in _multiples_between(bottom, top, step):
        y = round(view.to_pixel((0, n * step)).y())
        painter.fillRect(0, y, width, 1, _line_colour(n))
        if n % 2 == 0 and y > theme.px(_CORNER):
            _draw_number(painter, view, n * step, 0, y)


def _draw_number_line(painter: QPainter, view: Viewport, step: Decimal) -> None:
    rect = view.rect
    y = rect.center().y()
    (low,) = view.to_plane(rect.topLeft())
    (high,) = view.to_plane(rect.topRight())
    stroke = painting.pen(theme.colours.muted, 2)
    painting.line(painter, QPointF(rect.left(), y), QPointF(rect.right(), y), stroke)
    half_tick = QPointF(0, theme.px(6))
    free_from = rect.left()
    for n in _multiples_between(low, high, step):
        tick = view.to_pixel((n * step,))
        painting.line(painter, tick - half_tick, tick + half_tick, stroke)
        words = shown(n * step)
        room = painting.tag_rect(words, 14)
        room.moveCenter(tick + QPointF(0, theme.px(38)))
        if free_from < room.left() and room.right() < rect.right():
            painting.text(painter, room, words, 14, theme.colours.muted)
            free_from = room.right()


def _multiples_between(low: float, high: float, step: Decimal) -> range:
    """Each n for which n · step is in the range."""
    first = math.ceil(low / float(step))
    last = math.floor(high / float(step))
    return range(first, last + 1)


def _lines_to_a_number(view: Viewport, multiples: range, step: Decimal) -> int:
    """Even, and enough to keep the widest numbers apart."""
    two_squares = 2 * float(step) * view.scale
    return 2 * math.ceil(_widest_number(multiples, step) / two_squares + 0.01)


def _widest_number(multiples: range, step: Decimal) -> float:
    ends = [*multiples[:2], *multiples[-2:]]
    return max((painting.tag_rect(shown(n * step), _NUMBER_SIZE).width() for n in ends), default=0)


def _line_colour(n: int) -> QColor:
    is_axis = n == 0
    return QColor(theme.colours.outline if is_axis else theme.colours.grid)


def _draw_number(painter: QPainter, view: Viewport, value: Decimal, left: int, top: int) -> None:
    words = shown(value)
    room = painting.tag_rect(words, _NUMBER_SIZE).translated(left, top)
    above_hint = view.rect.adjusted(0, 0, 0, -theme.px(24))
    if above_hint.contains(room):
        painting.text(painter, room, words, _NUMBER_SIZE, theme.colours.muted)
