"""The table in which an algorithm is carried out by hand: a row of fields for each round."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit

from engine.core import limits
from engine.course.lesson import HandRun
from engine.course.quoting import Quotes
from engine.declarations.panels import LESSON_ROUNDS
from gui.course.page_parts import AnswerField
from gui.course.text.passage import Passage
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture

_WIDEST_CELL = 8  # in ems
_GAP = 0.3


class HandRunGrid(Picture):
    checked = Signal()
    typed = Signal()

    def __init__(self) -> None:
        super().__init__(LESSON_ROUNDS)
        self._headings = [Passage() for _ in range(limits.HAND_COLUMNS)]
        self._labels = [Passage() for _ in range(limits.HAND_ROUNDS)]
        self._all_rows = [[self._new_cell() for _ in self._headings] for _ in self._labels]
        self._rows: list[list[AnswerField]] = []  # that are in use
        self._corners: list[tuple[Passage, QPointF]] = []
        self.passages: list[Passage] = []

    @property
    def cells(self) -> list[AnswerField]:
        return [cell for row in self._rows for cell in row]

    def show_run(self, run: HandRun, quotes: Quotes, wrong_row: int) -> None:
        width = len(run.columns)
        self._rows = [row[:width] for row in self._all_rows[: len(run.rounds)]]
        self.passages = [*self._headings[:width], *self._labels[: len(run.rounds)]]
        for passage, text in zip(self.passages, [*run.columns, *(each.label for each in run.rounds)], strict=True):
            passage.say(text, quotes, {}, is_one_line=True)
        for number, row in enumerate(self._all_rows, start=1):
            for column, cell in enumerate(row):
                cell.setVisible(number <= len(run.rounds) and column < width)
                cell.setAccessibleName(f"Row {number}, column {column + 1}")
                cell.mark_wrong(number == wrong_row)

    def clear(self) -> None:
        for row in self._all_rows:
            for cell in row:
                cell.clear()

    def fit(self, width: float, pixels: int) -> float:
        columns = len(self._rows[0])
        gap = _GAP * pixels
        labels = self._labels[: len(self._rows)]
        left = max(label.lay_out_snugly(width / 2, pixels).width() for label in labels)
        pitch = min(_WIDEST_CELL * pixels, (width - left + gap) / columns)
        headings = self._headings[:columns]
        sizes = [heading.lay_out_snugly(pitch - gap, pixels) for heading in headings]
        top = max(size.height() for size in sizes) + gap / 2

        self._corners = []
        for column, (heading, size) in enumerate(zip(headings, sizes, strict=True)):
            self._corners.append((heading, QPointF(left + column * pitch + (pitch - gap - size.width()) / 2, 0)))
        for label, row in zip(labels, self._rows, strict=True):
            height = max(row[0].sizeHint().height(), label.height)
            self._corners.append((label, QPointF(0, top + (height - label.height) / 2)))
            for column, cell in enumerate(row):
                cell.setGeometry(QRectF(left + column * pitch, top, pitch - gap, height).toRect())
            top += height + gap
        return top - gap + 1

    def background(self) -> str:
        return theme.colours.card

    def draw(self, painter: QPainter, area: QRectF) -> None:
        for passage, corner in self._corners:
            passage.draw(painter, corner)
        if theme.is_exporting:  # which leaves out the fields
            for cell in self.cells:
                painting.box(painter, QRectF(cell.geometry()), None, theme.px(6), painting.pen(theme.colours.outline))

    def _new_cell(self) -> AnswerField:
        cell = AnswerField("", "cell")
        cell.setParent(self)
        cell.setAlignment(Qt.AlignmentFlag.AlignCenter)
        cell.textEdited.connect(self.typed)
        cell.returnPressed.connect(partial(self._go_on_from, cell))
        return cell

    def _go_on_from(self, cell: QLineEdit) -> None:
        """To the next cell of its row, or else to a check."""
        row = next(row for row in self._rows if cell in row)
        if cell is row[-1]:
            self.checked.emit()
        else:
            self.focusNextChild()
