"""Shows a table before it is used, so that its columns can be given their roles."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from engine.core.jobs import Job
from engine.declarations.scene import Scene
from engine.formats.importing import Imported, carry_out, plan_for_lab, plan_for_window, taker_of_tables
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.reader import read_sheet
from engine.formats.tables.roles.plan import SHAPES, Plan
from gui.session.tasks import TaskRunner
from gui.shell.column_grid import CHARACTERS, ColumnGrid
from gui.style.dressing import keep_dressed
from gui.widgets.controls.inputs import Choice, button, caption, named

_VALUES = 50
_READING = "Reading…"
_SIGNS = {"positive": "+", "negative": "−"}  # by the plan's field


class TablePreview(QDialog):
    imported = Signal(object)

    def __init__(self, parent: QWidget, plan: Plan, current: Scene, wanted_kind: Any = "") -> None:
        """With a `wanted_kind`, each sheet starts as that, whatever it looks like."""
        super().__init__(parent)
        self.setWindowTitle(plan.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        keep_dressed(self)
        self.resize(parent.size() * 0.85)
        self.plan = plan
        self._table = plan.table
        self._current = current
        self._wanted_kind = wanted_kind
        self._result: Imported | None = None
        self.tasks = TaskRunner(self)
        self.tasks.refused.connect(partial(self._say, is_problem=True))

        sheets = plan.table.workbook.sheets if plan.table.workbook else ()
        self.sheet = Choice("Sheet", {name: name[:CHARACTERS] for name in sheets})
        self.kind = Choice("What the table holds", {str(kind): shape.title for kind, shape in SHAPES.items()})
        self.signs = {name: Choice(f"The label for {sign}", {}) for name, sign in _SIGNS.items()}
        self.rescale = named(QCheckBox("Rescale the rewards to [0, 1]"), "Rescale")
        self.sleeping = named(QCheckBox("An empty cell is an expert asleep"), "Asleep")
        self.grid = ColumnGrid()
        self.status = named(caption(wrapped=True), "How the table is read", "reading")
        self.confirm = button("Open", self._confirm, primary=True)
        self._size = caption()
        self._lay_out(has_sheets=len(sheets) > 1)

        self.sheet.picked.connect(self._change_sheet)
        self.kind.picked.connect(self._change_kind)
        self.grid.assigned.connect(self._change_role)
        self.rescale.clicked.connect(lambda on: self._show(replace(self.plan, rescale=on)))
        self.sleeping.clicked.connect(lambda on: self._show(replace(self.plan, sleeping=on)))
        for name, choice in self.signs.items():
            choice.picked.connect(partial(self._change_sign, name))
        self._show_table(plan)

    def done(self, result: int) -> None:
        self.tasks.cancel()
        super().done(result)

    def _lay_out(self, has_sheets: bool) -> None:
        top = QHBoxLayout()
        bottom = QHBoxLayout()
        column = QVBoxLayout(self)
        for choice in (self.sheet, *self.signs.values()):
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        start = [caption("Sheet"), self.sheet, caption("holds")] if has_sheets else [caption("This table holds")]
        for widget in (*start, self.kind, *self.signs.values(), self.rescale, self.sleeping):
            top.addWidget(widget)
        top.addStretch()
        bottom.addWidget(self._size, stretch=1)
        bottom.addWidget(button("Cancel", self.reject))
        bottom.addWidget(self.confirm)
        column.addLayout(top)
        column.addWidget(self.grid, stretch=1)
        column.addWidget(self.status)
        column.addLayout(bottom)

    def _change_sheet(self, sheet: str) -> None:
        """The sheet may turn out to hold no table, so nothing of the last one stays on show."""
        workbook = self.plan.table.workbook
        assert workbook is not None
        self._result = None
        self.grid.show_nothing()
        self._size.clear()
        self.kind.setCurrentIndex(-1)
        self.kind.setEnabled(False)
        for control in (*self.signs.values(), self.rescale, self.sleeping):
            control.hide()
        self._say(_READING, is_problem=False)
        self.tasks.start(read_sheet(workbook, sheet), self._take_sheet)

    def _take_sheet(self, table: Table) -> None:
        self._show_table(plan_for_lab(table, self.plan.title, taker_of_tables(self._current)))

    def _change_kind(self, kind: Any) -> None:
        self._show(plan_for_window(self._table, self.plan.title, kind, self._current))

    def _change_role(self, column: Column, role: str) -> None:
        self._show(self.plan.assigning(column, role))

    def _change_sign(self, name: str, value: Any) -> None:
        self._show(replace(self.plan, **{name: value}))

    def _show_table(self, plan: Plan) -> None:
        if self._wanted_kind:
            plan = plan_for_window(plan.table, plan.title, self._wanted_kind, self._current)
        self._table = plan.table
        self.sheet.show_value(plan.table.sheet)
        self.kind.setEnabled(True)
        self._show(plan, is_new=True)

    def _show(self, plan: Plan, is_new: bool = False) -> None:
        if is_new or plan.table is not self.plan.table:  # a class may find a header or columns that others do not
            self.grid.show_table(plan.table)
            self._size.setText(self.grid.describe_size(plan.table))
        self.plan = plan
        self._result = None
        values = plan.label_values[:_VALUES]
        self.kind.show_value(plan.kind)
        self.grid.show_roles(plan)
        for name, choice in self.signs.items():
            choice.setVisible(bool(values))
            choice.offer({value: f"{_SIGNS[name]} is {value[:CHARACTERS]}" for value in values})
            choice.show_value(getattr(plan, name))
        self.rescale.setVisible(plan.kind == "rewards")
        self.rescale.setChecked(plan.rescale)
        self.sleeping.setVisible(plan.has_silent_experts or plan.sleeping)
        self.sleeping.setChecked(plan.sleeping)
        self._say(_READING, is_problem=False)
        self.tasks.start(_prepared(carry_out(plan, self._current)), self._take)

    def _take(self, result: Imported) -> None:
        self._result = result
        warnings = " ".join(result.reading.warnings)
        self._say(f"Used as {self.plan.describe()}.\n{warnings}".strip(), is_problem=False)
        if not self.isVisible():
            self.confirm.setFocus()

    def _say(self, words: str, is_problem: bool) -> None:
        if self.plan.has_silent_experts and not self.plan.sleeping and words != _READING:
            words = f"{words[:700]}\nTo keep the rounds with gaps, tick “{self.sleeping.text()}”."
        self.status.setText(words[:800])
        self.status.setProperty("problem", is_problem)
        self.style().polish(self.status)
        if self._result is None and self.confirm.hasFocus():
            self.setFocus()  # or disabling it would light up whichever menu comes next
        self.confirm.setEnabled(self._result is not None)
        self.confirm.setDefault(True)

    def _confirm(self) -> None:
        self.accept()
        self.imported.emit(self._result)


def _prepared(importing: Job[Imported]) -> Job[Imported]:
    imported = yield from importing
    yield 1
    imported.scene.prepare()
    return imported
