"""A decision tree, and its code. In both, the newest split is marked."""

import math
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QHideEvent, QPainter

from engine.bounds.trees.decision_trees import CodePart, CodeWord, Route, Split
from engine.bounds.trees.growing import GrownTree
from engine.bounds.trees.layout import TreeLayout
from engine.bounds.trees.view import CODE, TREE
from engine.text.words import attribute_name, counted
from gui.style import painting
from gui.style.theme import font, theme
from gui.widgets.cards.card import Card
from gui.widgets.cards.reading_pace import ReadingPace

_ROOT: Route = ()
_NOT_GROWN = GrownTree(False, None)
_MANY_BRANCHES = 30  # of each kind
_LARGEST_TYPE = 22
_BIT_WIDTH = 0.68  # of the type's size
_LINE_HEIGHT = 1.25


class TreePicture(Card):
    def __init__(self) -> None:
        super().__init__(TREE)
        self._grown = _NOT_GROWN
        self._title = ""

    def show_tree(self, grown: GrownTree, title: str) -> None:
        self._grown = grown
        self._title = title
        self.setAccessibleDescription(title)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, self._title)
        if self._grown.newest is not None:
            room = _draw_footnote(painter, room)
        layout = TreeLayout(self._grown.tree)
        grid = _TreeGrid(layout, room)
        _draw_branches(painter, grid)
        for route, node in layout.nodes.items():
            if isinstance(node, Split):
                _draw_split(painter, grid, route, node, is_newest=route == self._grown.newest)
            else:
                _draw_leaf(painter, grid, route, node)


class _TreeGrid:
    """A tree's rows and columns, in pixels."""

    def __init__(self, layout: TreeLayout, room: QRectF) -> None:
        self._layout = layout
        self._left = room.left()
        self._top = room.top()
        self._column_width = room.width() / layout.width
        self._row_height = room.height() / layout.height
        self.radius = min(theme.px(15), self._column_width * 0.48, self._row_height * 0.45)
        self.is_roomy = min(self._column_width, self._row_height) > theme.px(40)
        self.spots = {route: self._spot(route) for route in layout.nodes}

    def _spot(self, route: Route) -> QPointF:
        column = self._layout.columns[route]
        row = len(route)
        return QPointF(self._left + (column + 0.5) * self._column_width, self._top + (row + 0.5) * self._row_height)

    def has_room_for_name(self, route: Route) -> bool:
        is_high_enough = self._row_height > theme.px(16)
        return is_high_enough and self._layout.elbow_room(route) * self._column_width > theme.px(21)


def _draw_footnote(painter: QPainter, room: QRectF) -> QRectF:
    """Returns the room that is left above."""
    foot = QRectF(room.left(), room.bottom() - theme.px(12), room.width(), theme.px(18))
    painting.text(painter, foot, "Filled: the newest split.", 13, theme.colours.muted)
    return QRectF(room.topLeft(), foot.topRight())


def _draw_branches(painter: QPainter, grid: _TreeGrid) -> None:
    """From each node's parent down to it. Those from the root say which kind of line means yes."""
    for is_yes in (False, True):
        routes = [route for route in grid.spots if route != _ROOT and route[-1] == is_yes]
        branches = [QLineF(grid.spots[route[:-1]], grid.spots[route]) for route in routes]
        stroke = painting.pen(theme.colours.outline, 2, dashed=not is_yes)
        if len(routes) > _MANY_BRANCHES and not theme.is_exporting:
            stroke = painting.pen(theme.colours.muted, 1 / theme.scale, dashed=not is_yes)  # a hairline is far quicker
        painter.setPen(stroke)
        painter.drawLines(branches)
        if grid.is_roomy and branches:
            tag = painting.tag_rect("yes", 14)
            tag.moveCenter((grid.spots[_ROOT] + grid.spots[(is_yes,)]) / 2)
            painting.tag(painter, tag, "yes" if is_yes else "no", 14, theme.colours.muted)


def _draw_leaf(painter: QPainter, grid: _TreeGrid, route: Route, label: bool) -> None:
    radius = grid.radius * 0.85
    if grid.is_roomy or theme.is_exporting:
        painting.marker(painter, grid.spots[route], radius, label)
        return
    stamp = painting.marker_stamp(round(radius, 1), label, painter.device().devicePixelRatioF())
    stamp.put(painter, grid.spots[route])


def _draw_split(painter: QPainter, grid: _TreeGrid, route: Route, split: Split, is_newest: bool) -> None:
    colours = theme.colours
    size = 16 if grid.is_roomy else 12
    if grid.has_room_for_name(route):
        name = attribute_name(split.attribute, dimensions=2)  # any number but 1 gives x₁, x₂, …
        frame = painting.tag_rect(name, size, bold=True)
    else:
        name = ""
        frame = QRectF(0, 0, 2 * grid.radius, 2 * grid.radius)
    frame.moveCenter(grid.spots[route])
    fill = colours.accent if is_newest else colours.card
    edge = colours.accent if is_newest else colours.outline
    ink = colours.on_colour if is_newest else colours.text
    if grid.is_roomy:
        painting.box(painter, frame, fill, theme.px(5), painting.pen(edge))
    else:  # round corners are slow, and a large tree has many
        painter.fillRect(frame.toRect(), QColor(edge))
        painter.fillRect(painting.inset(frame, theme.px(1)).toRect(), QColor(fill))
    if name:
        painting.text(painter, frame, name, size, ink, bold=True)


class _CodeKey(NamedTuple):
    """One entry in the legend."""

    meaning: str
    colour: int  # in the theme's series
    share_of_width: float


_LEGEND: dict[CodePart, _CodeKey] = {
    "shape": _CodeKey("1 = split", colour=4, share_of_width=0.28),
    "labels": _CodeKey("1 = plus", colour=0, share_of_width=0.28),
    "attributes": _CodeKey("x₁ is number 0", colour=2, share_of_width=0.44),
}


class CodePicture(Card):
    most_magnified = 2.4

    def __init__(self) -> None:
        super().__init__(CODE, height=150)
        self._grown = _NOT_GROWN
        self._words: list[CodeWord] = []
        self._title = ""
        self._pace = ReadingPace(self)

    def show_code(self, grown: GrownTree, words: list[CodeWord], title: str) -> None:
        self._grown = grown
        self._words = words
        self._title = title
        self.setAccessibleDescription("".join(word.bits for word in words))
        self._pace.update()

    def hideEvent(self, event: QHideEvent) -> None:
        self._pace.stop()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        has_boxes = self._grown.newest is not None
        room = self.draw_title(painter, area, self._title, "boxed: the newest split" if has_boxes else "")
        if not self._words:
            return
        room = _draw_legend(painter, room)
        size, cells = _largest_type_that_fits(self._words, room)
        painter.setFont(font(size, bold=True))
        _draw_words(painter, list(zip(self._words, cells, strict=False)), self._grown)
        if len(cells) < len(self._words):
            left_out = sum(len(word.bits) for word in self._words[len(cells) :])
            last_line = QRectF(room.left(), cells[-1].bottom(), room.width(), cells[-1].height())
            painter.setPen(painting.pen(theme.colours.muted))
            painter.drawText(last_line, painting.LEFT, f"and {counted(left_out, 'more bit')}")


def _draw_legend(painter: QPainter, room: QRectF) -> QRectF:
    """Returns the room that is left above."""
    top = room.bottom() - theme.px(16)
    left = room.left()
    is_wide = room.width() >= theme.px(370)
    for part, key in _LEGEND.items():
        place = QRectF(left, top, room.width() * key.share_of_width, theme.px(18))
        ink = theme.colours.nth(key.colour)
        words = f"{part}: {key.meaning}" if is_wide else part
        painting.text(painter, place, words, 13, ink, painting.LEFT, bold=True)
        left = place.right()
    return QRectF(room.topLeft(), QPointF(room.right(), top))


def _draw_words(painter: QPainter, placed: list[tuple[CodeWord, QRectF]], grown: GrownTree) -> None:
    colours = theme.colours
    pixels = painter.font().pixelSize()
    for word, cell in placed:
        if grown.is_new(word.route):
            painting.box(painter, cell, colours.accent_tint, 0, painting.pen(colours.accent))
    for part, in_part in groupby(placed, key=lambda each: each[0].part):
        painter.setPen(painting.pen(colours.nth(_LEGEND[part].colour)))
        for word, cell in in_part:
            painting.stamp_text(painter, cell, word.bits, pixels, bold=True)


def _largest_type_that_fits(words: list[CodeWord], room: QRectF) -> tuple[int, list[QRectF]]:
    """In pixels, with the words' cells. If even the smallest is too large, the last line is left free."""
    bits = sum(len(word.bits) for word in words)
    with_no_gaps = math.sqrt(max(0, room.width() * room.height()) / (bits * _BIT_WIDTH * _LINE_HEIGHT))
    largest = int(min(theme.px(_LARGEST_TYPE), with_no_gaps))
    for size in range(max(largest, theme.smallest_type), theme.smallest_type - 1, -1):
        cells = _cells(words, room, size)
        if cells[-1].bottom() <= room.bottom():
            return size, cells
    return size, [cell for cell in cells if cell.bottom() + cell.height() <= room.bottom()] or cells[:1]


def _cells(words: list[CodeWord], room: QRectF, size: int) -> list[QRectF]:
    """Left to right, and wrapped."""
    bit_width = size * _BIT_WIDTH
    line_height = size * _LINE_HEIGHT
    cells = []
    x = room.left()
    y = room.top()
    previous = words[0]
    for word in words:
        x += _gap_between(previous, word, bit_width)
        width = bit_width * len(word.bits)
        if x + width > room.right():
            x = room.left()
            y += line_height
        cells.append(QRectF(x, y, width, line_height))
        x += width
        previous = word
    return cells


def _gap_between(previous: CodeWord, word: CodeWord, bit_width: float) -> float:
    gap = 0.0
    if word.part != previous.part:
        gap += bit_width
    if word.part == "attributes":
        gap += bit_width / 2
    return gap
