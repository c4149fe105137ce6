"""One pile of coins, with its tails and some of its coins named."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.coins.piles import Pile
from engine.bounds.coins.view import EXACT_LAYER, TAIL_LAYER
from engine.declarations.panels import Panel
from gui.labs.bounds import pile_painting
from gui.labs.bounds.pile_painting import PileLayout
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

AXIS_HEIGHT = 38
NO_TAILS = (-math.inf, math.inf)
_SIZE = 16
_LINE = 21


class PileShow(NamedTuple):
    pile: Pile
    title: str
    axis_name: str
    each: str  # what a dot stands for
    tail_ends: tuple[float, float]
    tail_labels: tuple[str, str]
    marks: Sequence[tuple[str, float]]  # a name, and a share of heads


class PilePicture(Card):
    least_size = QSize(330, 190)
    usual_size = QSize(700, 380)

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.shown: PileShow | None = None

    def show_pile(self, shown: PileShow) -> None:
        self.shown = shown
        self.setAccessibleDescription(" ".join([shown.title, *shown.tail_labels]))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        shown = self.shown
        if shown is None:
            return
        room = self.draw_title(painter, area, shown.title)
        lines_above = max(1, *(len(label.splitlines()) for label in shown.tail_labels))
        headroom = theme.px(lines_above * _LINE + 6)
        frame = room.adjusted(theme.px(6), headroom, -theme.px(6), -theme.px(AXIS_HEIGHT))
        layout = PileLayout(shown.pile, frame, shown.tail_ends if self.shows(TAIL_LAYER) else NO_TAILS)
        pile_painting.draw_pile(painter, layout, room.top(), self.shows(EXACT_LAYER))
        pile_painting.draw_axis(painter, layout, self._key(shown, layout))

        above_axis = QRectF(room.topLeft(), QPointF(room.right(), frame.bottom()))
        taken = list(layout.stacks.values())
        if self.shows(TAIL_LAYER):
            taken += self._name_tails(painter, above_axis, shown.tail_labels)
        rings = {name: _ring(painter, layout, share) for name, share in shown.marks}
        taken += rings.values()
        for name, ring in rings.items():
            taken.append(_name_above(painter, above_axis, taken, name, QPointF(ring.center().x(), ring.top())))

    def _key(self, shown: PileShow, layout: PileLayout) -> str:
        """As much of it as fits."""
        parts = [shown.axis_name]
        if layout.dots:
            parts.append(f"each dot is a {shown.each}")
        if self.shows(EXACT_LAYER):
            parts.append("outline: the exact chances, enlarged" if layout.is_enlarged else "outline: the exact chances")
        while len(parts) > 1 and not painting.fits(" · ".join(parts), layout.frame.width()):
            del parts[1]
        return " · ".join(parts)

    def _name_tails(self, painter: QPainter, room: QRectF, labels: tuple[str, str]) -> list[QRectF]:
        """In the top corners. Returns the places that they took."""
        places = []
        for label, is_low in zip(labels, (True, False), strict=True):
            lines = label.splitlines()[: 1 if self.is_concealed else None]
            place = _room_for(lines)
            place.setWidth(min(place.width(), room.width() / 2 - theme.px(10)))
            place.moveTo(room.left() + theme.px(10), room.top() + theme.px(2))
            if not is_low:
                place.moveRight(room.right() - theme.px(10))
            _draw_lines(painter, place, lines, theme.colours.wrong)
            places.append(place)
        return places


def _ring(painter: QPainter, layout: PileLayout, share: float) -> QRectF:
    """Round the last coin of its column, or on the column's top. Returns the room that it took."""
    index = layout.pile.columns.index_of(share)
    count = int(layout.pile.counts[index])
    if layout.dots and count:
        centre = layout.dot(index, count - 1)
        radius = layout.dots[1] * 0.55
    else:
        centre = QPointF(layout.x_of(share), layout.stack(index).top() - theme.px(7))
        radius = theme.px(6)
    painting.disc(painter, centre, radius, None, painting.pen(theme.colours.text, 3))
    return painting.around(centre, radius)


def _name_above(painter: QPainter, room: QRectF, taken: list[QRectF], name: str, at: QPointF) -> QRectF:
    """As low as there is room for it, with a line down to the spot. With no room, it is left out."""
    lines = name.splitlines()
    lowest = _room_for(lines)
    lowest.moveCenter(at)
    lowest.moveBottom(at.y() - theme.px(6))
    rises = range(0, int(room.height()), round(theme.px(4)))
    shifts = [share * lowest.width() for share in (0, -0.4, 0.4, -0.8, 0.8, -1.3, 1.3)]
    places = (painting.kept_inside(lowest.translated(shift, -rise), room) for shift in shifts for rise in rises)
    place = painting.first_free(places, room, taken, otherwise=QRectF())
    if not place.isEmpty():
        nearest = painting.kept_inside(QRectF(at, at), place).topLeft()
        painting.line(painter, at, nearest, painting.pen(theme.colours.text, 1.5))
        painting.box(painter, place, painting.faded(theme.colours.card, 0.85), theme.px(4))
        _draw_lines(painter, place, lines, theme.colours.text)
    return place


def _room_for(lines: list[str]) -> QRectF:
    width = max((painting.tag_rect(words, _SIZE, bold=True).width() for words in lines), default=0)
    return QRectF(0, 0, width, len(lines) * theme.px(_LINE))


def _draw_lines(painter: QPainter, place: QRectF, lines: list[str], colour: str) -> None:
    for index, words in enumerate(lines):
        row = QRectF(place.left(), place.top() + index * theme.px(_LINE), place.width(), theme.px(_LINE))
        painting.text(painter, row, words, _SIZE, colour, bold=True)
