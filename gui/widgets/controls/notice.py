"""A message shown inline, where a dialog would stop the class. It has a row of its own, so it covers nothing."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLabel, QSizePolicy, QWidget

from gui.widgets.controls.inputs import button, named, retitle

_LONGEST = 500  # characters
_FLASH = 3500  # milliseconds
_RETRY = 50


class Notice(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        named(self, "Message", "notice")
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.label.setMinimumWidth(1)
        row = QHBoxLayout(self)
        row.setContentsMargins(20, 6, 14, 5)
        row.addWidget(self.label, stretch=1)
        self._remedy: Callable[[], object] = self.hide
        self._offer = button("", lambda: self._remedy(), primary=True)
        row.addWidget(self._offer)
        self._dismiss = button("Dismiss", self.hide, "Esc")
        row.addWidget(self._dismiss)
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.withdraw)
        self.hide()

    def inform(self, message: str) -> None:
        self._show(message, problem=False)

    def flash(self, message: str) -> None:
        """It goes by itself, for when no hand is free."""
        self.inform(message)
        self._dismiss.hide()  # a late click would hit whatever has taken its place
        self._fading.setInterval(_FLASH)
        self._fading.start()

    def withdraw(self) -> None:
        """Not during a drag, since the stage would move under the mouse."""
        if self.isVisible() and QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            self._fading.setInterval(_RETRY)
            self._fading.start()
        else:
            self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        self._fading.stop()

    def complain(self, message: str) -> None:
        self._show(message, problem=True)

    def offer(self, message: str, title: str, remedy: Callable[[], object], problem: bool = True) -> None:
        """With a button."""
        self._remedy = remedy
        retitle(self._offer, title)
        self._show(message, problem, has_offer=True)

    def _show(self, message: str, problem: bool, has_offer: bool = False) -> None:
        if len(message) > _LONGEST:
            message = message[:_LONGEST] + "…"
        self.label.setText(message)
        self._offer.setVisible(has_offer)
        self._dismiss.show()
        self._fading.stop()
        self.setProperty("problem", problem)
        self.style().polish(self)
        self.show()
