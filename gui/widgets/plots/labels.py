"""Labels on a plot's curves, kept clear of each other."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.style import painting
from gui.style.theme import theme

_SIZE = 15
_LIST_SIZE = 14  # in the margin and the legend
_PITCH = 18  # from one label in the margin to the next


class Label(NamedTuple):
    x: float
    y: float
    words: str
    colour: str
    bold: bool = True
    above: bool = False  # for a line that runs on past the label
    in_margin: bool = False  # for one of many curves that end at the right edge


Anchored = tuple[Label, QPointF]  # with the pixel that it is about


def draw_labels(painter: QPainter, room: QRectF, labels: Sequence[Anchored]) -> None:
    in_margin = [(label, anchor) for label, anchor in labels if label.in_margin]
    taken = _draw_in_margin(painter, room, in_margin)
    for label, anchor in labels:
        if not label.in_margin:
            places = _places_for(label, anchor, room)
            place = painting.first_free(places, room, taken, otherwise=places[-1])
            painting.tag(painter, place, label.words, _SIZE, label.colour, label.bold)
            taken.append(place)


def draw_legend(painter: QPainter, room: QRectF, entries: Sequence[tuple[str, str]]) -> None:
    """Down the right, from a third of the way."""
    right = room.right() - theme.px(8)
    top = room.top() + room.height() * 0.28
    for index, (words, colour) in enumerate(entries):
        row = painting.tag_rect(words, _LIST_SIZE, bold=True)
        row.moveTopRight(QPointF(right, top + index * row.height()))
        painting.tag(painter, row, words, _LIST_SIZE, colour, bold=True)


def _draw_in_margin(painter: QPainter, room: QRectF, labels: list[Anchored]) -> list[QRectF]:
    """Each with a line to its anchor. Returns the rows that they took."""
    from_the_top = sorted(labels, key=_anchor_height)
    heights = _spread([anchor.y() for _, anchor in from_the_top], room)
    rows = []
    for (label, anchor), y in zip(from_the_top, heights, strict=True):
        left = anchor.x() + theme.px(14)
        row = QRectF(left, y - theme.px(_PITCH / 2), room.right() - left, theme.px(_PITCH))
        painting.line(painter, anchor, QPointF(left - theme.px(2), y), painting.pen(label.colour))
        painting.text(painter, row, label.words, _LIST_SIZE, label.colour, painting.LEFT, label.bold)
        rows.append(row)
    return rows


def _anchor_height(anchored: Anchored) -> float:
    _, anchor = anchored
    return anchor.y()


def _spread(heights: list[float], room: QRectF) -> list[float]:
    """Push crowded labels down, then back up if they ran off the bottom."""
    pitch = theme.px(_PITCH)
    pushed_down = []
    next_row = room.top() + pitch / 2
    for y in heights:
        pushed_down.append(max(y, next_row))
        next_row = pushed_down[-1] + pitch
    spread = []
    for index, y in enumerate(pushed_down):
        rows_to_bottom = len(heights) - 0.6 - index
        spread.append(min(y, room.bottom() - pitch * rows_to_bottom))
    return spread


def _places_for(label: Label, anchor: QPointF, room: QRectF) -> list[QRectF]:
    """The best first: to the right of the anchor, then above or below it."""
    gap = theme.px(5)
    tag = painting.tag_rect(label.words, _SIZE, label.bold)
    tag.setWidth(min(tag.width(), room.width() - gap))
    height = tag.height()
    y = anchor.y()

    right_end = min(anchor.x(), room.right())
    left = max(room.left() + gap, right_end - tag.width())
    stacked = [tag.translated(left, top) for top in (y - height - gap, y + gap, y - 2 * height - gap)]
    if label.above:
        return stacked
    beside = [tag.translated(anchor.x() + gap, y - height * lift) for lift in (0.5, 1, 1.55, -0.55)]
    return beside + stacked
