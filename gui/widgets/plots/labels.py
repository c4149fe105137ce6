"""Labels on a plot's curves, kept clear of each other."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.style import painting
from gui.style.theme import theme

_SIZE = 15


class Label(NamedTuple):
    x: float
    y: float
    words: str
    colour: str
    bold: bool = True
    above: bool = False  # for a line that runs on past the label
    in_margin: bool = False  # for one of many curves that end at the right edge


def draw_labels(painter: QPainter, room: QRectF, labels: Sequence[tuple[Label, QPointF]]) -> None:
    taken: list[QRectF] = []
    listed = sorted((each for each in labels if each[0].in_margin), key=lambda each: each[1].y())
    for (label, anchor), y in zip(listed, _spread([anchor.y() for _, anchor in listed], room), strict=True):
        left = anchor.x() + theme.px(14)
        taken.append(QRectF(left, y - theme.px(9), room.right() - left, theme.px(18)))
        painting.line(painter, anchor, QPointF(left - theme.px(2), y), painting.pen(label.colour))
        painting.text(painter, taken[-1], label.words, 14, label.colour, painting.LEFT, label.bold)
    for label, anchor in labels:
        if not label.in_margin:
            taken.append(_place(label, anchor, room, taken))
            painting.tag(painter, taken[-1], label.words, _SIZE, label.colour, label.bold)


def draw_legend(painter: QPainter, room: QRectF, entries: Sequence[tuple[str, str]]) -> None:
    """Down the right, from a third of the way."""
    for index, (words, colour) in enumerate(entries):
        row = painting.tag_rect(words, 14, bold=True)
        row.moveTopRight(QPointF(room.right() - theme.px(8), room.top() + room.height() * 0.28 + index * row.height()))
        painting.tag(painter, row, words, 14, colour, bold=True)


def _spread(heights: list[float], room: QRectF) -> list[float]:
    """Push crowded labels down, then back up if they ran off the bottom."""
    pitch = theme.px(18)
    spread = list[float]()
    for y in heights:
        spread.append(max(y, spread[-1] + pitch if spread else room.top() + pitch / 2))
    return [min(y, room.bottom() - pitch * (len(spread) - 0.6 - i)) for i, y in enumerate(spread)]


def _place(label: Label, anchor: QPointF, room: QRectF, taken: list[QRectF]) -> QRectF:
    """Beside the anchor if there is room, else above or below it, clear of the other labels."""
    size = painting.tag_rect(label.words, _SIZE, label.bold)
    gap = theme.px(5)
    size.setWidth(min(size.width(), room.width() - gap))
    width = size.width()
    height = size.height()
    back = max(room.left() + gap, min(anchor.x(), room.right()) - width)
    beside = [(anchor.x() + gap, anchor.y() - height * part) for part in (0.5, 1, 1.55, -0.55)]
    stacked = [(back, anchor.y() - height - gap), (back, anchor.y() + gap), (back, anchor.y() - 2 * height - gap)]
    places = [size.translated(x, y) for x, y in (stacked if label.above else beside + stacked)]
    free = (p for p in places if room.contains(p) and not any(p.intersects(other) for other in taken))
    return next(free, places[-1])
