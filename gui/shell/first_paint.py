"""The tasks that began while the window was built wait for its first paint, since some start with a slow import."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget

from gui.session.tasks import TIME_TO_PAINT, TaskRunner

_LONGEST_WAIT = 1000  # milliseconds; a window that opens minimised is never painted


class PaintFirst(QObject):
    def __init__(self, window: QWidget) -> None:
        """The window must have been shown."""
        super().__init__(window)
        self._window = window
        if not window.windowHandle().isExposed():
            window.windowHandle().installEventFilter(self)
            self._put_off_tasks(_LONGEST_WAIT)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, lambda: self._put_off_tasks(TIME_TO_PAINT))  # this event does the painting
        return False

    def _put_off_tasks(self, milliseconds: int) -> None:
        for tasks in self._window.findChildren(TaskRunner):
            tasks.put_off(milliseconds)
