"""The kinds of field that the editor's forms share. Each reports only what the user does."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from engine.course.facts import described_facts
from engine.course.quoting import written
from engine.declarations.facts import Facts
from engine.declarations.scene import Scene
from gui.widgets.controls.boxes import VBox, stretch
from gui.widgets.controls.inputs import Choice, button, caption, named

Value = TypeVar("Value")

_ANY_LENGTH = 2**31 - 1  # Qt would cut a long paste short without a word
_MOST_LINES = 8


class Line(QLineEdit):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder or name, maxLength=_ANY_LENGTH)
        named(self, name)
        self.setMinimumWidth(1)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)  # so that a long one shows its start

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.accept()
            self.focusNextChild()


class MarkdownBox(QPlainTextEdit):
    """It grows with its text, unless it is given all the room. A new line keeps the indentation of the last."""

    entered = Signal()  # by the keyboard's focus

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder or name, tabChangesFocus=True)
        named(self, name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)

    def toPlainText(self) -> str:
        """Qt's own would lose each no-break space."""
        return self.document().toRawText().replace("\u2029", "\n")

    def show_text(self, text: str) -> None:
        if text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def insert(self, before: str, inside: str = "", after: str = "") -> None:
        """Around the selection. What is inside is then selected, to be typed over."""
        cursor = self.textCursor()
        inside = cursor.selectedText() or inside
        cursor.insertText(before + inside + after)
        cursor.movePosition(cursor.MoveOperation.PreviousCharacter, n=len(after))
        cursor.movePosition(cursor.MoveOperation.PreviousCharacter, cursor.MoveMode.KeepAnchor, len(inside))
        self.setTextCursor(cursor)
        self.setFocus()

    def sizeHint(self) -> QSize:
        lines = min(max(1, int(self.document().size().height())), _MOST_LINES)
        return QSize(100, lines * self.fontMetrics().lineSpacing() + 14)

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        line = cursor.block().text()[: cursor.positionInBlock()]
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.insertPlainText("\n" + line[: len(line) - len(line.lstrip())] if line.strip() else "\n")
            self.ensureCursorVisible()
        else:
            super().keyPressEvent(event)


class WideChoice(Choice):
    """Its list is as wide as its entries. Closed, it shows as much of the chosen one as fits."""

    def __init__(self, name: str, options: Mapping[str, str] = {}) -> None:
        super().__init__(name, options)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, self).width()
        option.currentText = self.fontMetrics().elidedText(option.currentText, Qt.TextElideMode.ElideRight, room - 4)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, self.window().width() * 2 // 3))
        super().showPopup()


class FactChoice(WideChoice):
    """The facts of a scene. The list has each one's meaning, and its value in the lab."""

    def __init__(self, name: str, first: Mapping[str, str] = {}) -> None:
        super().__init__(name)
        self._first = first
        self._meanings: dict[str, str] = {}
        self.known: Facts = {}

    def show_facts(self, scene: Scene | None, chosen: str) -> None:
        meanings = described_facts(scene) if scene else {}
        self._meanings = meanings
        options = {**self._first, **{name: f"{name}: {meaning}" for name, meaning in meanings.items()}}
        if chosen and chosen not in options:
            options[chosen] = f"{chosen}: this scene has no such fact"
        self.offer(options)
        self.show_value(chosen)
        self.setToolTip(meanings.get(chosen, ""))

    def showPopup(self) -> None:
        self._list_with(self.known)
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        self._list_with({})

    def _list_with(self, known: Facts) -> None:
        for name, meaning in self._meanings.items():
            value = f" (now {written(known[name])})" if name in known else ""
            self.setItemText(self.findData(name), f"{name}{value}: {meaning}")


class TickList(QListWidget):
    ticked = Signal(object)  # the keys that are now ticked

    def __init__(self, name: str) -> None:
        super().__init__()
        named(self, name, "ticks")
        self._options: Mapping[str, str] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.itemClicked.connect(self._toggle)

    def show_options(self, options: Mapping[str, str], ticked: Collection[str]) -> None:
        """A key that is ticked but not on offer is listed too, so that it can be removed."""
        options = {**options, **{key: f"{key} (not in this view)" for key in ticked if key not in options}}
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems(list(options.values()))
            self.updateGeometry()
        for row, key in enumerate(options):
            self.item(row).setFlags(Qt.ItemFlag.ItemIsEnabled)  # so that all of its row ticks it, once
            self.item(row).setCheckState(Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked)

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentItem():
            self._toggle(self.currentItem())
        else:
            super().keyPressEvent(event)

    def _toggle(self, item: QListWidgetItem) -> None:
        keys = list(self._options)
        ticked = {key for row, key in enumerate(keys) if self.item(row).checkState() == Qt.CheckState.Checked}
        ticked ^= {keys[self.row(item)]}
        self.ticked.emit(tuple(key for key in keys if key in ticked))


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


def small_button(sign: str, name: str, press: Callable[[], object]) -> QPushButton:
    return named(button(sign, press, tip=name), name, "small")


def titled(title: str, *widgets: QWidget) -> VBox:
    return VBox(caption(title, wrapped=True), *widgets, gap=2)


def scrolling(form: VBox) -> QScrollArea:
    area = named(QScrollArea(widgetResizable=True), style="sheet")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    stretch(area)
    form.setContentsMargins(0, 0, 4, 0)
    form.layout().addStretch(1)  # type: ignore[union-attr]
    area.setWidget(named(form, style="controls"))
    form.setAutoFillBackground(False)
    return area
