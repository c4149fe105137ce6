"""The fields that an author types in, and what holds them. Each reports only what the user does."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QPushButton, QScrollArea, QSizePolicy, QWidget

from gui.widgets.controls.boxes import VBox, stretch
from gui.widgets.controls.inputs import button, caption, named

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
