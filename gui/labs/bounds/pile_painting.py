"""Coins piled up by their share of heads, over the exact chances."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from engine.bounds.coins.piles import Pile
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.plots.ticks import round_ticks

_LARGEST_DOT = 24  # across
_SMALLEST_DOT = 5
_MOST_DOTS = 2000
_FILLED = 0.86  # of a column's width


@dataclass(frozen=True)
class PileLayout:
    """Where all is, within a frame whose foot is the axis."""

    pile: Pile
    frame: QRectF
    tail_ends: tuple[float, float]  # as shares; infinite where no tail is shown
    may_have_dots: bool = True

    @cached_property
    def edges(self) -> list[float]:
        return [self.x_of(share) for share in self.pile.columns.edges.tolist()]

    @cached_property
    def _ends(self) -> tuple[float, float]:
        edges = self.pile.columns.edges
        return float(edges[0]), float(edges[-1])

    def x_of(self, share: float) -> float:
        start, end = self._ends
        along = min(1, max(0, (share - start) / (end - start)))
        return self.frame.left() + along * self.frame.width()

    @cached_property
    def dots(self) -> tuple[int, float] | None:
        """How many stand in a row, and their size. None where they would be too small, and bars take their place."""
        pile = self.pile
        if not (self.may_have_dots and pile.columns.are_single_counts and pile.total <= _MOST_DOTS):
            return None
        width = (self.edges[1] - self.edges[0]) * _FILLED
        sizes = {
            abreast: min(width / abreast, self.frame.height() / math.ceil(pile.top / abreast), theme.px(_LARGEST_DOT))
            for abreast in range(1, 20)
        }
        abreast = max(sizes, key=sizes.__getitem__)
        return (abreast, sizes[abreast]) if sizes[abreast] >= theme.px(_SMALLEST_DOT) else None

    @cached_property
    def coin_height(self) -> float:
        """What each coin adds to its column."""
        if self.dots is None:
            return self.frame.height() / self.pile.top
        abreast, size = self.dots
        return size / abreast

    @cached_property
    def is_enlarged(self) -> bool:
        """Beside a few coins the exact chances would be too flat to see, so they get a scale of their own."""
        return self.pile.top * self.coin_height < self.frame.height() / 2

    @cached_property
    def exact_heights(self) -> list[float]:
        chances = self.pile.chances
        scale = self.frame.height() / chances.max() if self.is_enlarged else self.pile.total * self.coin_height
        return (chances * scale).tolist()

    def column(self, index: int, height: float) -> QRectF:
        left, right = self.edges[index : index + 2]
        return QRectF(left, self.frame.bottom() - height, right - left, height)

    def stack(self, index: int) -> QRectF:
        """The room of a column's coins."""
        count = int(self.pile.counts[index])
        if self.dots is None:
            return self.column(index, max(theme.px(2), count * self.coin_height) if count else 0)
        abreast, size = self.dots
        return self.column(index, math.ceil(count / abreast) * size)

    @cached_property
    def stacks(self) -> dict[int, QRectF]:
        """Of the columns that hold any."""
        return {index: self.stack(index) for index, count in enumerate(self.pile.counts.tolist()) if count}

    def dot(self, index: int, number: int) -> QPointF:
        abreast, size = self.dots or (1, 0)
        row, place = divmod(number, abreast)
        middle = (self.edges[index] + self.edges[index + 1]) / 2
        return QPointF(middle + (place - (abreast - 1) / 2) * size, self.frame.bottom() - (row + 0.5) * size)

    @cached_property
    def zones(self) -> tuple[QRectF, QRectF, QRectF]:
        """The low tail, the middle and the high tail."""
        frame = self.frame
        xs = [frame.left(), *map(self.x_of, self.tail_ends), frame.right()]
        low, middle, high = (QRectF(left, frame.top(), right - left, frame.height()) for left, right in pairwise(xs))
        return low, middle, high


def draw_pile(painter: QPainter, layout: PileLayout, top: float, has_exact: bool) -> None:
    """The shading of the tails reaches up to `top`."""
    _shade_tails(painter, layout, top)
    _draw_coins(painter, layout)
    if has_exact:
        _draw_exact(painter, layout)
    frame = layout.frame
    painting.line(painter, frame.bottomLeft(), frame.bottomRight(), painting.pen(theme.colours.outline, 1.5))


def _shade_tails(painter: QPainter, layout: PileLayout, top: float) -> None:
    low, _, high = layout.zones
    for zone in (low, high):
        painting.box(painter, QRectF(QPointF(zone.left(), top), zone.bottomRight()), theme.colours.wrong_tint, 0)


def _draw_exact(painter: QPainter, layout: PileLayout) -> None:
    corners = [layout.frame.bottomLeft()]
    for index, height in enumerate(layout.exact_heights):
        column = layout.column(index, height)
        corners += [column.topLeft(), column.topRight()]
    outline = QPainterPath()
    outline.addPolygon(QPolygonF([*corners, layout.frame.bottomRight()]))
    painter.strokePath(outline, painting.pen(theme.colours.text, 2))


def _draw_coins(painter: QPainter, layout: PileLayout) -> None:
    if layout.dots is None:
        _draw_bars(painter, layout)
        return
    _, size = layout.dots
    _, middle, _ = layout.zones
    for index, stack in layout.stacks.items():
        is_in_tail = not middle.left() < stack.center().x() < middle.right()
        colour = theme.colours.wrong if is_in_tail else theme.colours.accent
        for number in range(layout.pile.counts[index]):
            painting.disc(painter, layout.dot(index, number), size * 0.45, colour)


def _draw_bars(painter: QPainter, layout: PileLayout) -> None:
    colours = theme.colours
    for zone, colour in zip(layout.zones, (colours.wrong, colours.accent, colours.wrong), strict=True):
        fill = painting.mixed(colour, colours.card, 0.25)
        for stack in filter(zone.intersects, layout.stacks.values()):
            painter.fillRect(stack.intersected(zone), fill)


def draw_axis(painter: QPainter, layout: PileLayout, name: str) -> None:
    """Below the frame."""
    frame = layout.frame
    edges = layout.pile.columns.edges
    most = max(2, min(10, int(frame.width() / theme.px(64))))
    for share, words in round_ticks(max(0, edges[0]), min(1, edges[-1]), most, is_whole=False):
        room = painting.tag_rect(words, 14)
        room.moveCenter(QPointF(layout.x_of(share), frame.bottom() + theme.px(13)))
        painting.text(painter, room, words, 14, theme.colours.muted)
    foot = QRectF(frame.left(), frame.bottom() + theme.px(24), frame.width(), theme.px(19))
    painting.text(painter, foot, name, 14, theme.colours.muted)
