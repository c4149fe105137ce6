"""Ordinary controls. A click never leaves the keyboard on one, so Space and the arrows keep driving playback."""

from collections.abc import Callable, Collection, Mapping

from PySide6.QtCore import QPoint, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QSizePolicy,
    QSlider,
    QStyle,
    QStyledItemDelegate,
)

from gui.style import painting
from gui.style.theme import theme
from gui.widgets.identity import Widget


def named(widget: Widget, name: str = "", style: str = "") -> Widget:
    """`name` is for screen readers, and `style` selects a rule of the style sheet."""
    widget.setAccessibleName(name)
    widget.setObjectName(style)
    return widget


def button(title: str, press: Callable[[], object], tip: str = "", primary: bool = False) -> QPushButton:
    style = "primary" if primary else ""
    result = named(QPushButton(title, autoDefault=True), title, style)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setToolTip(tip)
    result.clicked.connect(lambda: press())
    return result


def add_action(menu: QMenu, title: str, act: Callable[[], object], *keys: str | QKeySequence.StandardKey) -> QAction:
    action = menu.addAction(title)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action


def retitle(control: QPushButton, title: str) -> None:
    control.setText(title)
    control.setAccessibleName(title)


def menu_button(title: str, menu: QMenu) -> QPushButton:
    result = named(QPushButton(title), title, "dropdown")
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setMenu(menu)
    menu.aboutToHide.connect(lambda: result.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))  # or it stays lit
    return result


def caption(words: str = "", wrapped: bool = False) -> QLabel:
    label = named(QLabel(words, textFormat=Qt.TextFormat.PlainText, wordWrap=wrapped), style="caption")
    policy = label.sizePolicy()
    policy.setVerticalPolicy(QSizePolicy.Policy.Maximum if wrapped else QSizePolicy.Policy.Fixed)
    label.setSizePolicy(policy)
    label.setMinimumWidth(1)  # a long file name must not widen the sidebar
    return label


class PaintedButton(QAbstractButton):
    """It paints itself, so it is also part of an exported picture."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.reporting_errors():
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError


class Ticklist(QPushButton):
    """A button whose menu picks any number of options."""

    ticked = Signal(object)  # the keys that are now ticked

    def __init__(self, title: str, options: Mapping[str, str]) -> None:
        super().__init__(title)
        named(self, title, "dropdown")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(QMenu(self))
        self._options: dict[str, str] = {}
        self._actions: dict[str, QAction] = {}
        self.offer(options)
        self.menu().triggered.connect(self._report)

    def offer(self, options: Mapping[str, str]) -> None:
        if options == self._options:
            return
        self._options = dict(options)
        for action in self._actions.values():  # one of them may be in the middle of being triggered
            self.menu().removeAction(action)
            action.deleteLater()
        self._actions = {key: self.menu().addAction(words) for key, words in options.items()}
        for action in self._actions.values():
            action.setCheckable(True)

    def show_ticks(self, keys: Collection[str]) -> None:
        for key, action in self._actions.items():
            action.setChecked(key in keys)

    def _report(self) -> None:
        keys = tuple(key for key, action in self._actions.items() if action.isChecked())
        self.ticked.emit(keys)


class Switch(QCheckBox):
    def hitButton(self, pixel: QPoint) -> bool:
        """Its whole row is the target, however short its title."""
        return self.rect().contains(pixel)


class Choice(QComboBox):
    picked = Signal(str)

    def __init__(self, name: str, options: Mapping[str, str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.setMaxVisibleItems(24)
        self._options: Mapping[str, str] = {}
        self.offer(options)
        self.activated.connect(self._pick)  # a lambda would keep one without a parent alive for ever

    def offer(self, options: Mapping[str, str]) -> None:
        if options != self._options:
            self._options = options
            self.clear()
            for key, title in options.items():
                self.addItem(title, key)

    def show_value(self, key: str) -> None:
        self.setCurrentIndex(self.findData(key))

    def showPopup(self) -> None:
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)  # Fusion switches it off
        super().showPopup()

    def hidePopup(self) -> None:
        """Qt would keep the pixels of every list that was ever opened. It paints them anew when they do not fit."""
        super().hidePopup()
        popup = self.view().window()
        if popup.isHidden() and (pixels := popup.backingStore()):
            pixels.resize(QSize(1, 1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the sidebar must not change a setting

    def _pick(self, index: int) -> None:
        self.picked.emit(self.itemData(index))


class Slider(QSlider):
    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_value(self, value: int, most: int) -> None:
        with QSignalBlocker(self):
            if most != self.maximum():
                self.setRange(0, most)
            self.setValue(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Jump to the click and drag on from there, where Qt would move by a page."""
        self._jump_to(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._jump_to(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _jump_to(self, event: QMouseEvent) -> None:
        grip = round(theme.px(18))
        x = round(event.position().x()) - grip // 2
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, self.width() - grip))


class Field(QLineEdit):
    """A typed number. It takes effect on Enter or on leaving; Up and Down ask for the next one."""

    entered = Signal(str)
    nudged = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.editingFinished.connect(self._commit)

    def show_value(self, words: str) -> None:
        if words != self.text() and not self.isModified():  # playback must not wipe out what is being typed
            self.setText(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._commit()
            self.nudged.emit(1 if key == Qt.Key.Key_Up else -1)
            self.selectAll()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit()
            self.clearFocus()
        elif key == Qt.Key.Key_Space and not self._is_being_edited:
            self.clearFocus()
            event.ignore()  # it goes on to the window, and plays
        else:
            super().keyPressEvent(event)

    @property
    def _is_being_edited(self) -> bool:
        """Then a space is part of the number, as in 10 000. After Tab or a nudge, the whole of it is selected."""
        return self.isModified() or self.selectedText() != self.text()

    def _commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.entered.emit(self.text())


class LongField(QPlainTextEdit):
    """One long line, wrapped. It takes effect on Enter or on leaving."""

    entered = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(tabChangesFocus=True)
        named(self, name, "long-field")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._is_entering = False
        self._was_accepted = False

    def show_value(self, words: str) -> None:
        """What was refused stays for the moment, so that it can be mended."""
        if self._is_entering:
            self._was_accepted = words.split() == self.toPlainText().split()
        elif words != self.toPlainText() and not self.document().isModified():
            self.setPlainText(words)

    def sizeHint(self) -> QSize:
        return QSize(100, 3 * self.fontMetrics().lineSpacing() + 16)

    minimumSizeHint = sizeHint

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._commit()
            if self._was_accepted:
                self.clearFocus()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified() and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._commit()

    def _commit(self) -> None:
        self.document().setModified(False)
        self._is_entering = True
        self.entered.emit(self.toPlainText())
        self._is_entering = False
