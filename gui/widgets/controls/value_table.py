"""A small table of text to type into. It only reports edits; the scene decides what it shows."""

from collections.abc import Sequence
from typing import Any, Protocol

from PySide6.QtCore import QAbstractTableModel, QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from gui.style.theme import theme
from gui.widgets.controls.inputs import named

Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_ROLE = Qt.ItemDataRole


class NamedRow(Protocol):
    """Its name, then its cells. A tuple will do."""

    def __getitem__(self, place: int, /) -> str: ...


class _ValueModel(QAbstractTableModel):
    edited = Signal(int, int, str)

    def __init__(self, parent: QObject, headings: Sequence[str]) -> None:
        super().__init__(parent)
        self.headings = headings
        self.rows: Sequence[NamedRow] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headings)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role in (_ROLE.DisplayRole, _ROLE.EditRole, _ROLE.ToolTipRole):
            return self.rows[index.row()][index.column() + 1]
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if role != _ROLE.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.headings[section]
        return self.rows[section][0]

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        if value != self.data(index):
            self.edited.emit(index.row(), index.column(), value)
        return True

    def show_rows(self, rows: Sequence[NamedRow]) -> None:
        """Change as little as possible, which keeps the current cell and makes a drag cheap."""
        old_rows = self.rows
        self._replace_rows(rows)
        in_both = range(min(len(old_rows), len(rows)))
        changed = [row for row in in_both if old_rows[row] != rows[row]]
        if not changed:
            return
        first = changed[0]
        last = changed[-1]
        keeps_its_name = old_rows[first][0] == rows[first][0]
        if first == last and keeps_its_name:
            self._announce_cells(first, old_rows[first])
        else:
            self.headerDataChanged.emit(Qt.Orientation.Vertical, first, last)
            self.dataChanged.emit(self.index(first, 0), self.index(last, len(self.headings) - 1))

    def _replace_rows(self, rows: Sequence[NamedRow]) -> None:
        old_count = len(self.rows)
        if len(rows) > old_count:
            self.beginInsertRows(_ROOT, old_count, len(rows) - 1)
            self.rows = rows
            self.endInsertRows()
        elif len(rows) < old_count:
            self.beginRemoveRows(_ROOT, len(rows), old_count - 1)
            self.rows = rows
            self.endRemoveRows()
        else:
            self.rows = rows

    def _announce_cells(self, row: int, old_row: NamedRow) -> None:
        """One by one, since Qt repaints the whole table for a range of them."""
        for column in range(len(self.headings)):
            if old_row[column + 1] != self.rows[row][column + 1]:
                cell = self.index(row, column)
                self.dataChanged.emit(cell, cell)


class ValueTable(QTableView):
    edited = Signal(int, int, str)  # row, column, text
    deleted = Signal(int)

    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__(wordWrap=False)
        named(self, name, "values")
        self.setTabKeyNavigation(False)
        self._model = _ValueModel(self, headings)
        self._model.edited.connect(self.edited)
        self.setModel(self._model)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCornerButtonEnabled(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.clicked.connect(self._edit_cell)
        theme.changed.connect(self._restyle)
        self._restyle()

    def show_rows(self, rows: Sequence[NamedRow]) -> None:
        self._model.show_rows(rows)

    def set_headings(self, headings: Sequence[str]) -> None:
        if headings != self._model.headings:
            self._model.beginResetModel()
            self._model.headings = headings
            self._model.rows = []
            self._model.endResetModel()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        cell = self.currentIndex()
        if key == Qt.Key.Key_Space:
            event.ignore()  # Space plays
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and cell.isValid():
            self.deleted.emit(cell.row())
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and cell.isValid():
            self._edit_cell(cell)
        else:
            super().keyPressEvent(event)

    def _edit_cell(self, cell: QModelIndex) -> None:
        if self.state() != QTableView.State.EditingState:
            self.edit(cell, QTableView.EditTrigger.AllEditTriggers, QEvent(QEvent.Type.None_))  # it may decline

    def _restyle(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(theme.px(24)))
        self.horizontalHeader().setMinimumSectionSize(round(theme.px(36)))
