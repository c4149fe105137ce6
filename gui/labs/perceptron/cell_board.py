"""A board with cells to press, by mouse or by keyboard."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from engine.declarations.panels import Panel
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.canvas_painting import draw_hint
from gui.widgets.canvas.gestures import ARROWS
from gui.widgets.cards.card import Card

_PRESSING_KEYS = (Qt.Key.Key_A, Qt.Key.Key_F, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_KEY_HINT = "Keys: arrows move · A presses · Esc leaves"
_SIDEWAYS = 4  # how much further a cell seems, for lying off the direction of an arrow key


class BoardCell(NamedTuple):
    name: str
    box: QRectF
    press: Callable[[], None]


class CellBoard(Card):
    """The arrow keys stay with the playback until A has put a cursor on the board."""

    edited = Signal(object)  # a change to the scene
    played = Signal(object)  # one that is a move in a game

    least_size = QSize(290, 220)
    most_magnified = 1.5

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._cursor: QPointF | None = None  # near the cell that the keyboard is on

    def lay_out_cells(self) -> list[BoardCell]:
        raise NotImplementedError

    def cells(self) -> list[BoardCell]:
        with theme.magnified(self.magnification):
            return self.lay_out_cells()

    def draw_cursor(self, painter: QPainter, area: QRectF, hint: str) -> None:
        """And the hint, if there is anything to press."""
        cell = self._current(self.lay_out_cells()) if self._cursor is not None else None
        if cell and self.hasFocus() and not theme.is_exporting:
            painting.box(painter, cell.box, None, theme.px(5), painting.pen(theme.colours.text, 3))
        draw_hint(painter, area, self.tool_hint or (_KEY_HINT if cell else hint))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._cursor = None
        cell = self._cell_at(event.position())
        if cell and event.button() == Qt.MouseButton.LeftButton:
            cell.press()
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._cell_at(event.position()):
            self.mousePressEvent(event)
        else:
            self.doubled.emit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        is_on_cell = self._cell_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if is_on_cell else Qt.CursorShape.ArrowCursor)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        cells = self.cells()
        cell = self._current(cells)
        if cell and key in _PRESSING_KEYS:
            cell.press()
        elif cells and key in _PRESSING_KEYS:
            self._cursor = cells[0].box.center()
        elif cell and key in ARROWS:
            self._cursor = _next_along(cell, cells, ARROWS[key]).box.center()
        elif cell and key == Qt.Key.Key_Escape:
            self._cursor = None
        else:
            event.ignore()
        self.update()

    def _current(self, cells: list[BoardCell]) -> BoardCell | None:
        cursor = self._cursor
        if cursor is None:
            return None
        return min(cells, key=lambda cell: QLineF(cell.box.center(), cursor).length(), default=None)

    def _cell_at(self, pixel: QPointF) -> BoardCell | None:
        return next((cell for cell in self.cells() if cell.box.contains(pixel)), None)


def _next_along(start: BoardCell, cells: list[BoardCell], direction: tuple[int, int]) -> BoardCell:
    right, up = direction

    def ahead(cell: BoardCell) -> float:
        return QPointF.dotProduct(cell.box.center() - start.box.center(), QPointF(right, -up))

    def distance(cell: BoardCell) -> float:
        return ahead(cell) + _SIDEWAYS * abs(
            QPointF.dotProduct(cell.box.center() - start.box.center(), QPointF(up, right))
        )

    return min((cell for cell in cells if ahead(cell) > 1), key=distance, default=start)
