"""Labels on a plot's curves, kept clear of each other."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.style import painting
from gui.style.theme import theme
from gui.widgets.plots.rows import LabelRows, PixelCurve

_SIZE = 15
_END_SIZES = (14, 12)  # the smaller is for when there are too many to fit


class Label(NamedTuple):
    x: float
    y: float
    words: str
    colour: str
    bold: bool = True
    above: bool = False  # for a line that runs on past the label
    at_end: bool = False  # of one of many curves, which end one above the other


Anchored = tuple[Label, QPointF]  # with the pixel that it is about


def draw_labels(painter: QPainter, room: QRectF, labels: Sequence[Anchored], curves: Sequence[PixelCurve]) -> None:
    """They lie over the plot, wherever they cover the least of its curves."""
    at_ends = [(label, anchor) for label, anchor in labels if label.at_end]
    taken = _draw_at_ends(painter, room, at_ends, curves) if at_ends else []
    for label, anchor in labels:
        if not label.at_end:
            place = _free_place(_places_for(label, anchor, room), room, taken)
            painting.tag(painter, place, label.words, _SIZE, label.colour, label.bold)
            taken.append(place)


def _draw_at_ends(
    painter: QPainter, room: QRectF, labels: list[Anchored], curves: Sequence[PixelCurve]
) -> list[QRectF]:
    """In the order of their curves, each with a line to its anchor. Returns the places that they took."""
    for size in _END_SIZES:
        height = theme.px(size * 1.28)
        rows = LabelRows(room, height)
        if rows.capacity >= len(labels):
            break
    from_the_top = sorted(labels[-rows.capacity :], key=lambda anchored: anchored[1].y())

    places = []
    for label, anchor in from_the_top:
        width = min(painting.tag_rect(label.words, size, label.bold).width(), room.width())
        places.append(painting.kept_inside(QRectF(anchor.x() + theme.px(8), room.top(), width, height), room))
    heights = rows.heights_for(places, [anchor.y() for _, anchor in from_the_top], curves)

    for (label, anchor), place, y in zip(from_the_top, places, heights, strict=True):
        place.moveTop(y - height / 2)
        nearest = painting.kept_inside(QRectF(anchor, anchor), painting.inset(place, theme.px(2))).topLeft()
        painting.line(painter, anchor, nearest, painting.pen(label.colour))
    for (label, _), place in zip(from_the_top, places, strict=True):
        painting.tag(painter, place, label.words, size, label.colour, label.bold)
    return places


def _free_place(wanted: list[QRectF], room: QRectF, taken: list[QRectF]) -> QRectF:
    """If none of those that are wanted is free, the nearest above or below the first."""
    first = painting.kept_inside(wanted[0], room)
    shifts = (sign * n * first.height() / 4 for n in range(1, 40) for sign in (-1, 1))
    others = (first.translated(0, shift) for shift in shifts)
    return painting.first_free(chain(wanted, [first], others), room, taken, otherwise=first)


def _places_for(label: Label, anchor: QPointF, room: QRectF) -> list[QRectF]:
    """The best first: to the right of the anchor, then above or below it."""
    gap = theme.px(5)
    tag = painting.tag_rect(label.words, _SIZE, label.bold)
    tag.setWidth(min(tag.width(), room.width() - gap))
    if not painting.fits(label.words, tag.width(), label.bold):
        tag.setHeight(tag.height() * 1.5)  # for two lines
    height = tag.height()
    y = anchor.y()

    right_end = min(anchor.x(), room.right())
    left = max(room.left() + gap, right_end - tag.width())
    stacked = [tag.translated(left, top) for top in (y - height - gap, y + gap, y - 2 * height - gap)]
    if label.above:
        return stacked
    beside = [tag.translated(anchor.x() + gap, y - height * lift) for lift in (0.5, 1, 1.55, -0.55)]
    return beside + stacked
