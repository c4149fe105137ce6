"""Shows a table before it is used, so that its columns can be given their roles."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from engine.declarations.scene import Scene
from engine.formats.importing import Imported, carry_out
from engine.formats.tables.plan import SHAPES, Plan
from engine.text.words import counted
from gui.session.tasks import TaskRunner
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.inputs import Choice, button, caption, named

_ROWS = 30
_FIRST_COLUMNS = 40
_LAST_COLUMNS = 4
_VALUES = 50
_CHARACTERS = 60
_SIGNS = {"positive": "+", "negative": "−"}  # by the plan's field


class TablePreview(QDialog):
    imported = Signal(object)

    def __init__(self, parent: QWidget, plan: Plan, current: Scene) -> None:
        super().__init__(parent)
        self.setWindowTitle(plan.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.size() * 0.85)
        self.plan = plan
        self._current = current
        self._result: Imported | None = None
        self.tasks = TaskRunner(self)
        self.tasks.refused.connect(partial(self._say, is_problem=True))

        self.kind = Choice("What the table holds", {str(kind): shape.title for kind, shape in SHAPES.items()})
        self.signs = {name: Choice(f"The label for {sign}", {}) for name, sign in _SIGNS.items()}
        self.rescale = named(QCheckBox("Rescale the rewards to [0, 1]"), "Rescale")
        self.status = named(caption(wrapped=True), "How the table is read", "reading")
        self.confirm = button("Open", self._confirm, primary=True)
        self.roles: dict[int, Choice] = {}
        self._lay_out(self._grid())

        self.kind.picked.connect(self._change_kind)
        self.rescale.clicked.connect(lambda on: self._show(replace(self.plan, rescale=on)))
        for name, choice in self.signs.items():
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
            choice.picked.connect(partial(self._change_sign, name))
        self._show(plan)

    def done(self, result: int) -> None:
        self.tasks.cancel()
        super().done(result)

    def _grid(self) -> QTableWidget:
        """A role over each column."""
        table = self.plan.table
        shown = _shown_columns(len(table.columns))
        lines = table.lines[:_ROWS]
        grid = named(QTableWidget(len(lines) + 1, len(shown)), "The first rows", "values")
        grid.setHorizontalHeaderLabels(_cut(table.columns[index].name for index in shown))
        grid.setVerticalHeaderLabels(["use as", *(f"line {line}" for line in lines)])
        grid.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        grid.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        grid.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        grid.setTabKeyNavigation(False)
        grid.verticalHeader().setDefaultSectionSize(round(theme.px(25)))
        grid.setRowHeight(0, round(theme.px(32)))
        for place, index in enumerate(shown):
            self._fill_column(grid, place, index)
        return grid

    def _fill_column(self, grid: QTableWidget, place: int, index: int) -> None:
        """`place` is in the grid, and `index` in the table."""
        column = self.plan.table.columns[index]
        role = Choice(f"Role of {column.name}", {})
        role.picked.connect(partial(self._change_role, index))
        self.roles[index] = role
        grid.setCellWidget(0, place, role)
        heading = painting.tag_rect(column.name[:_CHARACTERS], 15)
        grid.setColumnWidth(place, round(max(heading.width(), theme.px(120))))
        for row, cell in enumerate(_cut(column.cells[:_ROWS]), start=1):
            grid.setItem(row, place, QTableWidgetItem(cell))

    def _lay_out(self, grid: QTableWidget) -> None:
        top = QHBoxLayout()
        bottom = QHBoxLayout()
        column = QVBoxLayout(self)
        for widget in (caption("This table holds"), self.kind, *self.signs.values(), self.rescale):
            top.addWidget(widget)
        top.addStretch()
        bottom.addWidget(caption(self._describe_size()), stretch=1)
        bottom.addWidget(button("Cancel", self.reject))
        bottom.addWidget(self.confirm)
        column.addLayout(top)
        column.addWidget(grid, stretch=1)
        column.addWidget(self.status)
        column.addLayout(bottom)

    def _describe_size(self) -> str:
        table = self.plan.table
        size = f"{counted(len(table.lines), 'row')} and {counted(len(table.columns), 'column')}"
        if len(self.roles) < len(table.columns):
            return f"{size}, of which {len(self.roles)} are shown."
        return f"{size}."

    def _change_kind(self, kind: Any) -> None:
        self._show(Plan.guessed(self.plan.table, self.plan.title, kind))

    def _change_role(self, index: int, role: str) -> None:
        self._show(self.plan.assigning(index, role))

    def _change_sign(self, name: str, value: Any) -> None:
        self._show(replace(self.plan, **{name: value}))

    def _show(self, plan: Plan) -> None:
        self.plan = plan
        self._result = None
        values = plan.label_values[:_VALUES]
        self.kind.show_value(plan.kind)
        for index, choice in self.roles.items():
            choice.offer({role: role for role in SHAPES[plan.kind].roles})
            choice.show_value(plan.roles[index])
        for name, choice in self.signs.items():
            choice.setVisible(bool(values))
            choice.offer({value: f"{_SIGNS[name]} is {value[:_CHARACTERS]}" for value in values})
            choice.show_value(getattr(plan, name))
        self.rescale.setVisible(plan.kind == "rewards")
        self.rescale.setChecked(plan.rescale)
        self._say("Reading…", is_problem=False)
        self.tasks.start(carry_out(plan, self._current), self._take)

    def _take(self, result: Imported) -> None:
        self._result = result
        self._say(" ".join([f"Used as {self.plan.describe()}.", *result.reading.warnings]), is_problem=False)
        if not self.isVisible():
            self.confirm.setFocus()

    def _say(self, words: str, is_problem: bool) -> None:
        self.status.setText(words[:800])
        self.status.setProperty("problem", is_problem)
        self.style().polish(self.status)
        self.confirm.setEnabled(self._result is not None)
        self.confirm.setDefault(True)

    def _confirm(self) -> None:
        self.accept()
        self.imported.emit(self._result)


def _shown_columns(count: int) -> list[int]:
    """Of very many columns, those in the middle keep the guess."""
    return [index for index in range(count) if index < _FIRST_COLUMNS or index >= count - _LAST_COLUMNS]


def _cut(texts: Iterable[str]) -> list[str]:
    return [text[:_CHARACTERS] for text in texts]
