"""Points as rows of 0s and 1s, under the formula that labels them."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QWheelEvent

from engine.declarations.panels import EVIDENCE_LAYER
from engine.geometry.evidence import NoAttributeSplits
from engine.geometry.shapes import Hypothesis
from engine.shattering import panels
from engine.shattering.classes.bits import attributes_in, bit_name, written
from engine.shattering.scene import ShatterScene
from engine.shattering.verdict import Verdict
from engine.text.words import letter
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import proofs
from gui.widgets.canvas.canvas_painting import draw_hint
from gui.widgets.canvas.gestures import ARROWS
from gui.widgets.cards.card import Card

_MOUSE_HINT = "Click a bit or a label to flip it · right-click removes a row · click a heading to use it"
_KEY_HINT = "Keys: arrows move · F flips · A adds · Del removes"
_HEADINGS = -1  # the row above the first point
_LARGEST_CELL = 56
_LEAST_ROW = 24
_WHEEL_NOTCH = 120


class GridCell(NamedTuple):
    row: int  # the one past the last point adds another
    column: int  # the one past the last attribute holds the labels


class BitGrid(Card):
    added = Signal()
    removed = Signal(int)
    flipped = Signal(int)
    bit_flipped = Signal(int, int)  # the point, the attribute
    attribute_clicked = Signal(int)

    least_size = QSize(290, 200)
    most_magnified = 1.5

    def __init__(self) -> None:
        super().__init__(panels.BIT_GRID)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleDescription(_KEY_HINT)
        self.hint = ""  # in place of the usual one
        self._scene = ShatterScene()
        self._verdict = Verdict()
        self._cursor: GridCell | None = None  # while the keyboard is in use
        self._first_row = 0

    def show_verdict(self, scene: ShatterScene, verdict: Verdict) -> None:
        has_grown = len(scene.points) == len(self._scene.points) + 1
        self._scene = scene
        self._verdict = verdict
        if self._cursor:
            self._put_cursor(*self._cursor)
        if has_grown:
            self._bring_into_view(len(scene.points))
        self.update()

    @property
    def formula(self) -> Hypothesis | None:
        """The one on show."""
        is_wanted = self._scene.is_by_hand or (self._scene.points and self.shows(panels.HYPOTHESIS_LAYER))
        return self._verdict.hypothesis if is_wanted else None

    # Where things are

    def cells(self) -> dict[GridCell, QRectF]:
        """Of the rows in view."""
        with theme.magnified(self.magnification):
            return self._cells()

    def _cells(self) -> dict[GridCell, QRectF]:
        room = QRectF(self.rect()).adjusted(theme.px(44), theme.px(46), -theme.px(14), -theme.px(32))
        columns = self._scene.dimensions + 1
        rows = len(self._scene.points) + 1
        shown = min(rows, max(1, int(room.height() / theme.px(_LEAST_ROW)) - 1))
        first = max(0, min(self._first_row, rows - shown))
        height = min(room.height() / (shown + 1), theme.px(_LARGEST_CELL))
        label_width = theme.px(52)
        width = min((room.width() - label_width) / (columns - 1), theme.px(_LARGEST_CELL + 12))
        left = room.center().x() - (width * (columns - 1) + label_width) / 2
        cells = {}
        for line, row in enumerate([_HEADINGS, *range(first, first + shown)]):
            for column in range(columns):
                size = label_width if column == columns - 1 else width
                cells[GridCell(row, column)] = QRectF(left + column * width, room.top() + line * height, size, height)
        return cells

    def _rows_in_view(self) -> list[int]:
        return sorted({cell.row for cell in self.cells()} - {_HEADINGS})

    def _bring_into_view(self, row: int) -> None:
        in_view = self._rows_in_view()
        self._first_row = max(min(in_view[0], row), row - len(in_view) + 1, 0)

    # Drawing

    def draw(self, painter: QPainter, area: QRectF) -> None:
        scene = self._scene
        cells = self._cells()
        used = attributes_in(self.formula)
        rows = sorted({cell.row for cell in cells} - {_HEADINGS})
        self._draw_formula(painter, area)
        for axis in range(scene.dimensions):
            self._draw_heading(painter, cells[GridCell(_HEADINGS, axis)], axis, used.get(axis))
        painting.text(painter, cells[GridCell(_HEADINGS, scene.dimensions)], "label", 15, theme.colours.muted)
        for row in rows:
            boxes = [cells[GridCell(row, column)] for column in range(scene.dimensions + 1)]
            if row < len(scene.points):
                self._draw_point(painter, row, boxes, used)
            elif not self.hint:  # or the game has fixed the points
                _draw_new_row(painter, boxes[0].united(boxes[-1]))
        if self._cursor in cells and self.hasFocus() and not theme.is_exporting:
            painting.box(painter, cells[self._cursor], None, theme.px(6), painting.pen(theme.colours.accent, 3))

        hint = self.tool_hint or self.hint or (_KEY_HINT if self._cursor else _MOUSE_HINT)
        part = ""
        if len(rows) <= len(scene.points):
            part = f"Rows {letter(rows[0])} to {letter(min(rows[-1], len(scene.points) - 1))} of {len(scene.points):,}"
            hint = f"{part}: scroll for more · {hint}"
        draw_hint(painter, area, hint, exported=part)

    def _draw_formula(self, painter: QPainter, area: QRectF) -> None:
        row = QRectF(area.left() + theme.px(14), theme.px(8), area.width() - theme.px(28), theme.px(34))
        if self.formula:
            opening = "+ where " if attributes_in(self.formula) else ""
            painting.text(painter, row, opening + written(self.formula), 24, theme.colours.accent, bold=True)

    def _draw_heading(self, painter: QPainter, cell: QRectF, axis: int, is_plain: bool | None) -> None:
        """Lit if the attribute is in the formula."""
        colours = theme.colours
        name = f"¬{bit_name(axis)}" if is_plain is False else bit_name(axis)
        if not painting.fits(f"¬{bit_name(self._scene.dimensions - 1)}", cell.width(), bold=True):
            name = "¬" if is_plain is False else str(axis + 1)
        if is_plain is not None:
            painting.box(painter, _padded(cell), colours.accent, theme.px(6))
        colour = colours.text if is_plain is None else colours.on_colour
        if painting.fits(name, cell.width(), bold=True):
            painting.text(painter, cell, name, 18, colour, bold=True)

    def _draw_point(self, painter: QPainter, row: int, boxes: list[QRectF], used: dict[int, bool]) -> None:
        colours = theme.colours
        point = self._scene.points[row]
        *of_bits, of_label = boxes
        name = QRectF(boxes[0].left() - theme.px(42), boxes[0].top(), theme.px(34), boxes[0].height())
        painting.text(painter, name, letter(row), 17, colours.text, painting.RIGHT, bold=True)
        for axis, box in enumerate(of_bits):
            is_one = bool(point.at[axis])
            edge = painting.pen(colours.accent, 2 if box.width() > theme.px(30) else 1)
            if axis not in used:
                edge = painting.pen(colours.outline)
            painting.box(painter, _padded(box), colours.muted if is_one else colours.card, theme.px(6), edge)
            colour = colours.card if is_one else colours.text
            painting.text(painter, box, str(int(is_one)), _type_for(box), colour, bold=is_one)
        radius = min(of_label.height() * 0.3, theme.px(15))
        painting.marker(painter, of_label.center(), radius, point.positive)
        if row in self._verdict.mistakes:
            proofs.draw_mistake(painter, of_label.center(), radius)
        if row in self._culprits():
            whole = name.united(of_label).adjusted(0, 1, 0, -1)
            painting.box(painter, whole, None, theme.px(8), painting.pen(colours.wrong, 3))

    def _culprits(self) -> tuple[int, ...]:
        evidence = self._verdict.evidence
        if evidence is None or isinstance(evidence, NoAttributeSplits) or not self.shows(EVIDENCE_LAYER):
            return ()
        return (*evidence.plus, *evidence.minus)

    # Mouse and keys

    def mousePressEvent(self, event: QMouseEvent) -> None:
        cell = self._cell_at(event.position())
        self._cursor = None
        self.update()
        if cell and event.button() == Qt.MouseButton.RightButton:
            self._remove(cell)
        elif cell and event.button() == Qt.MouseButton.LeftButton:
            self._press(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._cell_at(event.position()):
            self.mousePressEvent(event)
        else:
            self.doubled.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._first_row = max(0, self._rows_in_view()[0] - round(3 * event.angleDelta().y() / _WHEEL_NOTCH))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS:
            right, up = ARROWS[key] if self._cursor else (0, 0)
            row, column = self._cursor or (0, 0)
            self._put_cursor(row - up, column + right)
        elif key in (Qt.Key.Key_A, Qt.Key.Key_Insert):
            self.added.emit()
        elif self._cursor and key in (Qt.Key.Key_F, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._press(self._cursor)
        elif self._cursor and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove(self._cursor)
        else:
            event.ignore()
        self.update()

    def _put_cursor(self, row: int, column: int) -> None:
        row = max(_HEADINGS, min(row, len(self._scene.points)))
        self._cursor = GridCell(row, max(0, min(column, self._scene.dimensions)))
        self._bring_into_view(max(row, 0))

    def _cell_at(self, pixel: QPointF) -> GridCell | None:
        return next((cell for cell, box in self.cells().items() if box.contains(pixel)), None)

    def _press(self, cell: GridCell) -> None:
        is_of_label = cell.column == self._scene.dimensions
        if cell.row == len(self._scene.points):
            self.added.emit()
        elif cell.row == _HEADINGS:
            if not is_of_label:
                self.attribute_clicked.emit(cell.column)
        elif is_of_label:
            self.flipped.emit(cell.row)
        else:
            self.bit_flipped.emit(cell.row, cell.column)

    def _remove(self, cell: GridCell) -> None:
        if cell.row in range(len(self._scene.points)):
            self.removed.emit(cell.row)


def _type_for(cell: QRectF) -> float:
    return max(12, min(20, min(cell.width(), cell.height()) / theme.px(1.6)))


def _padded(cell: QRectF) -> QRectF:
    return painting.inset(cell, min(cell.width(), cell.height()) / 10)


def _draw_new_row(painter: QPainter, row: QRectF) -> None:
    if not theme.is_exporting:
        painting.box(painter, _padded(row), None, theme.px(6), painting.pen(theme.colours.outline, dashed=True))
        painting.text(painter, row, "Add a point", 15, theme.colours.muted)
