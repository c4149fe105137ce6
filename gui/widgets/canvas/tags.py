"""Words on a canvas. Each goes near what it names, and clear of the points and of the words before it."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from gui.style import painting
from gui.style.theme import theme

UP = 90  # degrees, anticlockwise from the right
DOWN = 270
LEFT = 180
RIGHT = 0
_TURNS = (0, 180, 90, -90, 45, -45, 135, -135)  # from the side that is preferred
_FURTHER = (0, 14, 30, 50, 75, 105, 140)  # past the first of these, a line leads to the tag


class Tags:
    def __init__(self, painter: QPainter, room: QRectF, taken: Iterable[QRectF] = ()) -> None:
        self._painter = painter
        self.room = room
        self.taken = list(taken)

    def put(self, words: str, size: float, colour: str, at: QPointF, clearance: float, side: float) -> None:
        """In bold, at least `clearance` from the spot, and on that side of it if there is room."""
        tag = painting.tag_rect(words, size, bold=True)
        tag.setWidth(min(tag.width(), self.room.width()))
        for further in _FURTHER:
            for place in _around(tag, at, clearance + theme.px(further), side):
                if self.is_free(place):
                    if further:
                        self._lead(at, clearance, place, colour)
                    self.put_at(place, words, size, colour)
                    return

    def put_at(self, place: QRectF, words: str, size: float, colour: str) -> None:
        painting.tag(self._painter, place, words, size, colour, bold=True)
        self.taken.append(painting.inset(place, theme.px(2)))

    def is_free(self, place: QRectF) -> bool:
        return self.room.contains(place) and not any(map(place.intersects, self.taken))

    def _lead(self, at: QPointF, clearance: float, place: QRectF, colour: str) -> None:
        line = QLineF(at, painting.kept_inside(QRectF(at, at), place).topLeft())
        if line.length() > clearance:
            start = line.pointAt(clearance * 0.7 / line.length())
            painting.line(self._painter, start, line.p2(), painting.pen(colour))


def _around(tag: QRectF, at: QPointF, clearance: float, side: float) -> Iterator[QRectF]:
    for turn in _TURNS:
        direction = QLineF.fromPolar(1, side + turn).p2()
        to_edge = 1 / max(abs(direction.x()) / tag.width(), abs(direction.y()) / tag.height()) / 2
        yield tag.translated(at + direction * (clearance + to_edge) - tag.center())
