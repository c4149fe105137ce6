"""What the pages of homework and of marks share: a heading, and a table of plain text."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QTableView, QWidget

from gui.course.overview.cards import heading
from gui.style import painting
from gui.style.dressing import keep_dressed
from gui.style.theme import theme
from gui.widgets.controls.boxes import HBox, VBox, stretch
from gui.widgets.controls.inputs import named
from gui.widgets.controls.value_table import Index

_ROOT = QModelIndex()
_LONGEST_TITLE = 90
_TYPE_SIZE = 15
_ROW_HEIGHT = 32
_WIDEST_COLUMN = 420
_PADDING = 16


class TitledPage(VBox):
    def __init__(self, name: str) -> None:
        self._title = heading("", "title")
        self.subtitle = heading("", "subtitle")
        super().__init__(VBox(self._title, self.subtitle, gap=2), gap=12)
        named(self, name)
        stretch(self)
        self.setContentsMargins(28, 18, 24, 14)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        keep_dressed(self)

    def show_title(self, title: str) -> None:
        self._title.setText(title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE] + "…")

    def add_buttons(self, back: QWidget, *onward: QWidget) -> None:
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.add(named(HBox(back, gap, *onward), style="ways"))


class _TextModel(QAbstractTableModel):
    headings: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.rows[index.row()][index.column()] if role == Qt.ItemDataRole.DisplayRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        is_heading = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self.headings[section] if is_heading else None


class TextTable(QTableView):
    picked = Signal(int, int)  # a row and a column, by a double-click or by Enter

    def __init__(self, name: str) -> None:
        super().__init__(wordWrap=False)
        self.setTabKeyNavigation(False)
        named(self, name, "listing")
        stretch(self)
        self.content = _TextModel(self)
        self.setModel(self.content)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setSectionsClickable(False)
        self.doubleClicked.connect(self._pick)
        theme.changed.connect(self._fit)

    def show_rows(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        self.content.beginResetModel()
        self.content.headings = headings
        self.content.rows = rows
        self.content.endResetModel()
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self._pick(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(index.row(), index.column())

    def _fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(round(theme.px(_ROW_HEIGHT)))
        for column, cells in enumerate(zip(self.content.headings, *self.content.rows, strict=True)):
            needed = painting.tag_rect(max(cells, key=len), _TYPE_SIZE, bold=True).width()
            self.setColumnWidth(column, round(min(needed, theme.px(_WIDEST_COLUMN)) + theme.px(_PADDING)))
