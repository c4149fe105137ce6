"""The window's one notice."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from gui.widgets.controls.notice import Notice


class WindowNotice(Notice):
    """A complaint outlasts whatever else the same click or key does, though each change hides the notice."""

    complained = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._problems: list[str] = []  # of the last event that had any
        self._is_same_event = False
        self._shown_text = ""

    def complain(self, message: str) -> None:
        if not self._is_same_event:
            self._is_same_event = True
            self._problems = []
            QTimer.singleShot(0, self, self._end_event)
        if message not in self._problems:
            self._problems.append(message)
        self._show_problems()
        self.complained.emit(message)

    def is_complaining_of(self, message: str) -> bool:
        return self.isVisible() and self.label.text() == self._shown_text and message in self._problems

    def _end_event(self) -> None:
        self._is_same_event = False
        self._show_problems()

    def _show_problems(self) -> None:
        super().complain("\n".join(self._problems))
        self._shown_text = self.label.text()
