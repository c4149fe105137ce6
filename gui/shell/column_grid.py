"""The first rows of a table, with a choice of role over each column."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.roles.plan import SHAPES, Plan
from engine.text.words import counted
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.inputs import Choice, named

CHARACTERS = 60  # of any one text

_ROWS = 30
_FIRST_COLUMNS = 40
_LAST_COLUMNS = 4


class ColumnGrid(QTableWidget):
    assigned = Signal(object, str)  # a column, and its new role

    def __init__(self) -> None:
        super().__init__()
        named(self, "The first rows", "values")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setTabKeyNavigation(False)
        self.verticalHeader().setDefaultSectionSize(round(theme.px(25)))
        self.roles: dict[Column, Choice] = {}

    def show_nothing(self) -> None:
        self.roles = {}
        self.setRowCount(0)
        self.setColumnCount(0)

    def show_table(self, table: Table) -> None:
        self.show_nothing()
        shown = _shown_columns(table.columns)
        lines = table.lines[:_ROWS]
        self.setRowCount(len(lines) + 1)
        self.setColumnCount(len(shown))
        self.setHorizontalHeaderLabels(_cut(column.name for column in shown))
        self.setVerticalHeaderLabels(["use as", *(f"line {line}" for line in lines)])
        self.setRowHeight(0, round(theme.px(32)))
        for place, column in enumerate(shown):
            self._fill_column(place, column)

    def show_roles(self, plan: Plan) -> None:
        for column, choice in self.roles.items():
            choice.offer({role: role for role in SHAPES[plan.kind].roles})
            choice.show_value(plan.role_of(column))

    def describe_size(self, table: Table) -> str:
        size = f"{counted(len(table.lines), 'row')} and {counted(len(table.columns), 'column')}"
        if len(self.roles) < len(table.columns):
            return f"{size}, of which {len(self.roles)} are shown."
        return f"{size}."

    def _fill_column(self, place: int, column: Column) -> None:
        role = Choice(f"Role of {column.name}", {})
        role.picked.connect(partial(self.assigned.emit, column))
        self.roles[column] = role
        self.setCellWidget(0, place, role)
        heading = painting.tag_rect(column.name[:CHARACTERS], 15)
        self.setColumnWidth(place, round(max(heading.width(), theme.px(120))))
        for row, cell in enumerate(_cut(column.cells[:_ROWS]), start=1):
            self.setItem(row, place, QTableWidgetItem(cell))


def _shown_columns(columns: list[Column]) -> list[Column]:
    """Of very many columns, those in the middle keep the guess."""
    if len(columns) <= _FIRST_COLUMNS + _LAST_COLUMNS:
        return columns
    return columns[:_FIRST_COLUMNS] + columns[-_LAST_COLUMNS:]


def _cut(texts: Iterable[str]) -> list[str]:
    return [text[:CHARACTERS] for text in texts]
