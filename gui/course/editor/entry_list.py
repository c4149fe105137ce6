"""A list of rows to which an author can add, such as choices or goals."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from engine.declarations.scene import Scene
from gui.course.editor.fields import Line, MarkdownBox, small_button
from gui.widgets.controls.boxes import VBox
from gui.widgets.controls.inputs import Choice, button, named

Value = TypeVar("Value")


class Entry(VBox, Generic[Value]):
    """One of a list, such as a choice or a goal."""

    edited = Signal(object)  # its new value
    removed = Signal()
    reply_entered = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(gap=3)
        self.remove = small_button("×", f"Remove {name}", self.removed.emit)

    def show_value(self, value: Value, scene: Scene | None) -> None:
        raise NotImplementedError


class Entries(VBox, Generic[Value]):
    """Its rows are made once, and then only shown or hidden: PySide keeps a trace of each that is deleted."""

    edited = Signal(object)  # all the values
    reply_entered = Signal(int)

    def __init__(self, make: Callable[[int], Entry[Value]], adding: str, fresh: Callable[[], Value], most: int) -> None:
        """`make` gets a row's number, from 1."""
        self._column = VBox(gap=10)
        self._add = named(button(adding, lambda: self._add_value(fresh())), adding, "fold")
        super().__init__(self._column, self._add, gap=0)
        self.rows: list[Entry[Value]] = []
        self._values: list[Value] = []
        self._make = make
        self._most = most

    def show_values(self, values: Sequence[Value], scene: Scene | None) -> None:
        self._values = list(values)
        while len(self.rows) < len(values):
            self._add_row()
        for index, row in enumerate(self.rows):
            row.setVisible(index < len(values))
        for row, value in zip(self.rows, values, strict=False):
            row.show_value(value, scene)
        self._add.setVisible(len(values) < self._most)

    def _add_value(self, value: Value) -> None:
        self.edited.emit((*self._values, value))
        fields = self.rows[len(self._values) - 1].findChildren(QWidget)
        next(each for each in fields if isinstance(each, MarkdownBox | Line | Choice)).setFocus()

    def _add_row(self) -> None:
        index = len(self.rows)
        row = self._make(index + 1)
        row.edited.connect(partial(self._splice, index))
        row.removed.connect(partial(self._splice, index))
        row.reply_entered.connect(partial(self.reply_entered.emit, index))
        self.rows.append(row)
        self._column.add(row)
        for each in row.findChildren(QWidget):
            if each.focusPolicy() & Qt.FocusPolicy.TabFocus and each.window() is self.window():
                QWidget.setTabOrder(self._add, each)  # and then the two change places
                QWidget.setTabOrder(each, self._add)

    def _splice(self, index: int, *values: Any) -> None:
        self.edited.emit((*self._values[:index], *values, *self._values[index + 1 :]))
