"""The run round by round, and the grid in which a homework problem is typed."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from engine.experts import ledger
from engine.experts.scene import ExpertsScene
from engine.experts.sources import TYPED
from engine.experts.trace import ExpertsTrace, Run
from engine.tables.cells import parse_sign
from gui import painting
from gui.tasks import TaskRunner
from gui.theme import theme
from gui.widgets.controls import Column, Row, button, caption, named
from gui.widgets.sidebar import Change
from gui.widgets.value_table import Index, ValueTable

_SHOWN_EXPERTS = 64  # a copy has them all
_REST = 120  # milliseconds between repaints: a table is slow to draw, and unreadable when it flies by
_ROOT = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole.value


class _Ledger(QAbstractTableModel):
    """Rows are worked out only when they scroll into view."""

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.run: Run | None = None
        self.rounds = 0
        self._headings: list[str] = []

    def show_rounds(self, run: Run, rounds: int) -> None:
        if run is not self.run:
            self.beginResetModel()
            self._row = lru_cache(maxsize=64)(lambda t: ledger.row(run, t, _SHOWN_EXPERTS))
            self.run, self.rounds, self._headings = run, rounds, ledger.headings(run, _SHOWN_EXPERTS)
            self.endResetModel()
        elif rounds < self.rounds:
            self.beginRemoveRows(_ROOT, rounds, self.rounds - 1)
            self.rounds = rounds
            self.endRemoveRows()
        elif rounds > self.rounds:
            self.beginInsertRows(_ROOT, self.rounds, rounds - 1)
            self.rounds = rounds
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return self.rounds

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self._row(index.row() + 1)[index.column()] if role == _DISPLAY else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != _DISPLAY or self.run is None:
            return None
        return (
            self._headings[section]
            if orientation == Qt.Orientation.Horizontal
            else ledger.round_name(self.run, section + 1)
        )


class TablePane(Column):
    save_wanted = Signal(object)  # the job that writes the text
    copied = Signal(str)

    def __init__(self, edit: Callable[[Change[ExpertsScene]], None]) -> None:
        self._prompt = caption("Your advice and outcomes: click a cell, type + or −, press Enter")
        self.grid = ValueTable("Typed grid", ())
        self.grid.edited.connect(
            lambda row, column, text: edit(lambda s: replace(s, grid=s.grid.setting(row, column, parse_sign(text))))
        )
        self.view = named(QTableView(), "Round by round", "values")
        self.view.setTabKeyNavigation(False)
        self.view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.view.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.model = _Ledger(self.view)
        self.view.setModel(self.model)
        buttons = Row(button("Copy", self._copy), button("Save as CSV…", self._save))
        super().__init__(
            self._prompt, self.grid, caption("Each round so far, with the weights before it"), self.view, buttons
        )
        self.view.setSizePolicy(self.grid.sizePolicy())
        self.tasks = TaskRunner(self)
        self._fitted: object = None
        self._wanted: tuple[Run, int] | None = None
        self._rest = QTimer(self, singleShot=True, interval=_REST)
        self._rest.timeout.connect(self._catch_up)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        scene = trace.scene
        for widget in (self._prompt, self.grid):
            widget.setVisible(scene.source == TYPED)
        if scene.source == TYPED:
            columns = [each.replace("-", "−") for each in (*scene.grid.advice, scene.grid.outcomes)]
            self.grid.set_headings([*scene.grid.names, "outcome"])
            self.grid.show_rows([(str(t), *cells) for t, cells in enumerate(zip(*columns, strict=True), start=1)])
        self._wanted = trace.run, t
        if trace.run is not self.model.run or not self._rest.isActive():
            self._catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rest.stop()

    def _catch_up(self) -> None:
        assert self._wanted is not None
        run, t = self._wanted
        if (run, t) != (self.model.run, self.model.rounds):
            self.model.show_rounds(run, t)
            self._rest.start()
        if self._fitted != (run, theme.scale):
            self._fitted = run, theme.scale
            self.view.verticalHeader().setDefaultSectionSize(round(theme.px(24)))
            for column, heading in enumerate(ledger.headings(run, _SHOWN_EXPERTS)):
                self.view.setColumnWidth(column, round(painting.tag_rect(heading, 14).width() + theme.px(8)))
        self.view.scrollToBottom()

    def _copy(self) -> None:
        if self._wanted:
            self.tasks.start(ledger.as_text(*self._wanted, "\t"), self._put_on_clipboard)

    def _put_on_clipboard(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self.copied.emit("Copied the table. It can be pasted into a spreadsheet.")

    def _save(self) -> None:
        if self._wanted:
            self.save_wanted.emit(ledger.as_text(*self._wanted, ","))
