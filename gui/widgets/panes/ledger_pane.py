"""A run round by round, to read, copy or save."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView, QWidget

from engine.declarations.panels import COPY_TABLE, LEDGER, SAVE_TABLE
from engine.text.ledger import Ledger
from gui.session.tasks import TaskRunner
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.boxes import HBox, stretch
from gui.widgets.controls.declared import plain_button
from gui.widgets.controls.inputs import caption, named
from gui.widgets.controls.value_table import Index
from gui.widgets.identity import identified
from gui.widgets.panes.tabbed import Pane

_REST = 120  # milliseconds between repaints: a table is slow to draw, and unreadable when it flies by
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole.value


class _LedgerModel(QAbstractTableModel):
    """Rows are worked out only when they scroll into view. The first cell of each is its heading."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.ledger = Ledger([""], lambda _: [])
        self.rounds = 0
        self._row = self.ledger.row
        self._closing = self.ledger.row

    def show_rounds(self, ledger: Ledger, rounds: int) -> None:
        if ledger is not self.ledger:
            self.beginResetModel()
            self.ledger = ledger
            self.rounds = rounds
            self._row = lru_cache(maxsize=64)(ledger.row)
            self._closing = lru_cache(maxsize=1)(ledger.closing or ledger.row)
            self.endResetModel()
        elif rounds < self.rounds:
            self.beginRemoveRows(_ROOT, rounds, self.rounds - 1)
            self.rounds = rounds
            self.endRemoveRows()
        elif rounds > self.rounds:
            self.beginInsertRows(_ROOT, self.rounds, rounds - 1)
            self.rounds = rounds
            self.endInsertRows()
        self.headerDataChanged.emit(Qt.Orientation.Vertical, rounds, rounds)  # the closing row has changed too
        self.dataChanged.emit(self.index(rounds, 0), self.index(rounds, self.columnCount() - 1))

    def cells(self, row: int) -> list[str]:
        if row == self.rounds and self.ledger.closing:
            return self._closing(self.rounds)
        return self._row(row + 1)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.rounds + 1 if self.ledger.closing else self.rounds

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.ledger.headings) - 1

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != _DISPLAY:
            return None
        cells = self.cells(index.row())
        return cells[index.column() + 1]

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != _DISPLAY:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.ledger.headings[section + 1]
        return self.cells(section)[0]


class _RowHeadings(QHeaderView):
    """It is told its width, or Qt would work out a thousand rows to measure their headings."""

    wanted_width = 0

    def sizeHint(self) -> QSize:
        return QSize(self.wanted_width, 0)

    def take_width(self, width: float) -> None:
        self.wanted_width = round(width)
        self.geometriesChanged.emit()


class LedgerPane(Pane):
    def __init__(self, title: str, *above: QWidget) -> None:
        self.view = identified(named(QTableView(), style="values"), LEDGER)
        self.view.setTabKeyNavigation(False)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        stretch(self.view)
        self._headings = _RowHeadings(Qt.Orientation.Vertical, self.view)
        self._headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.view.setVerticalHeader(self._headings)
        self.model = _LedgerModel(self.view)
        self.view.setModel(self.model)
        scrolling = self.view.verticalScrollBar()
        scrolling.rangeChanged.connect(lambda _, bottom: scrolling.setValue(bottom))  # the latest round stays in view
        buttons = HBox(plain_button(COPY_TABLE, self._copy), plain_button(SAVE_TABLE, self._save))
        self.key = caption(title, wrapped=True)
        super().__init__(*above, self.key, self.view, buttons)
        self.tasks = TaskRunner(self)
        self._brief = self.model.ledger
        self._whole = self.model.ledger
        self._rounds = 0
        self._fitted_for: object = None
        self._rest = QTimer(self, singleShot=True, interval=_REST)
        self._rest.timeout.connect(self.catch_up)

    def set_ledgers(self, brief: Ledger, whole: Ledger) -> None:
        """One to show, and one to take away."""
        self._brief = brief
        self._whole = whole

    def show_rounds(self, rounds: int) -> None:
        self._rounds = rounds
        is_new_run = self._brief is not self.model.ledger
        if is_new_run or not self._rest.isActive():
            self.catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rest.stop()

    def catch_up(self) -> None:
        if self._brief != self.model.ledger or self._rounds != self.model.rounds:
            self.model.show_rounds(self._brief, self._rounds)
            self._rest.start()
        wanted = (self._brief, theme.scale)
        self._fit_cells(may_narrow=wanted != self._fitted_for)  # within a run they only widen, or they would shiver
        self._fitted_for = wanted
        self.view.scrollToBottom()

    def _fit_cells(self, may_narrow: bool) -> None:
        """To the headings and the last screenful of rows."""
        self._headings.setDefaultSectionSize(round(theme.px(24)))
        count = self.model.rowCount()
        first = max(0, count - max(8, self.view.height() // self._headings.defaultSectionSize()))
        rows = [self._brief.headings, *map(self.model.cells, range(first, count))]
        widest_heading = painting.tag_rect(max((row[0] for row in rows[1:]), key=len, default=""), 14).width()
        self._headings.take_width(widest_heading + theme.px(14))
        for column in range(self.model.columnCount()):
            longest = max((row[column + 1] for row in rows), key=len)
            width = painting.tag_rect(longest, 14).width() + theme.px(10)
            if may_narrow or width > self.view.columnWidth(column):
                self.view.setColumnWidth(column, round(width))

    def _copy(self) -> None:
        self.tasks.start(self._whole.as_text(self._rounds, "\t"), self._put_on_clipboard)

    def _put_on_clipboard(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.informed.emit("Copied the table. It can be pasted into a spreadsheet.")

    def _save(self) -> None:
        self.save_wanted.emit(self._whole.as_text(self._rounds))
