"""The mistake tree, from left to right: a point at each fork, and a hypothesis at each end."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.perceptron.modes.finite.table import hypothesis_name
from engine.perceptron.modes.finite.trace import ClassTrace
from engine.perceptron.panels import TREE
from engine.text.words import sign
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_LEAST_FOR_WORDS = 17  # between neighbours on a level


class MistakeTreePicture(Card):
    least_size = QSize(290, 220)
    usual_size = QSize(560, 360)

    def __init__(self) -> None:
        super().__init__(TREE)
        self._trace: ClassTrace | None = None
        self.path: list[int] = []
        self.here: tuple[int, int] | None = None  # a level and a place; none once the game has left the tree

    def show_round(self, trace: ClassTrace, t: int) -> None:
        self._trace = trace
        self.path = trace.path_in_tree(t)
        self.here = (t, self.path[t]) if 0 < t < len(self.path) else None
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, TREE.title, "up: the label is + · down: it is −")
        if self._trace is None:
            return
        tree = self._trace.analysis.tree
        depth = len(tree.levels)
        step = (room.width() - theme.px(56)) / max(1, depth)

        def centre(level: int, place: int) -> QPointF:
            return QPointF(
                room.left() + theme.px(28) + level * step, room.bottom() - (place + 0.5) * room.height() / 2**level
            )

        for level in range(1, depth + 1):
            for place in range(2**level):
                is_taken = level < len(self.path) and self.path[level] == place
                _draw_branch(painter, centre(level - 1, place // 2), centre(level, place), bool(place % 2), is_taken)
        names = [[self._name_of(self._trace, point) for point in level] for level in tree.levels]
        for level, words in enumerate([*names, list(map(hypothesis_name, tree.leaves))]):
            for place, each in enumerate(words):
                is_here = (level, place) == self.here
                size = min(theme.px(34), room.height() / 2**level)
                _draw_node(painter, centre(level, place), size, each, level == depth, is_here)

    def _name_of(self, trace: ClassTrace, point: int) -> str:
        name = trace.names[point]
        return name if painting.fits(name, theme.px(50), bold=True) else str(point + 1)


def _draw_branch(painter: QPainter, start: QPointF, end: QPointF, label: bool, is_taken: bool) -> None:
    colour = theme.colours.label(label)
    painting.line(painter, start, end, painting.pen(colour, 7 if is_taken else 2.5))
    if abs(end.y() - start.y()) > theme.px(_LEAST_FOR_WORDS) and end.x() - start.x() > theme.px(70):
        beside = (start + end) / 2 + QPointF(0, theme.px(-13 if label else 13))
        painting.text(painter, painting.around(beside, theme.px(10)), sign(label), 18, colour, bold=True)


def _draw_node(painter: QPainter, centre: QPointF, height: float, words: str, is_leaf: bool, is_here: bool) -> None:
    colours = theme.colours
    if height < theme.px(_LEAST_FOR_WORDS):
        painting.disc(painter, centre, min(theme.px(5), height / 2), colours.accent if is_here else colours.text)
        return
    size = min(17, height / theme.px(1.45))
    box = painting.tag_rect(words, size, bold=True)
    box.setSize(box.size().expandedTo(painting.around(centre, height / 2 - 1).size()))
    box.setWidth(min(box.width(), theme.px(56)))
    box.moveCenter(centre)
    fill = colours.accent if is_here else colours.card
    edge = None if is_leaf else painting.pen(colours.text, 2)
    painting.box(painter, box, fill, height / 2, edge)
    painting.text(painter, box, words, size, colours.on_colour if is_here else colours.text, bold=not is_leaf)
