"""Storing the user's work soon after each change, and saying so when that fails."""

import logging
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QMessageBox, QWidget

from engine.core.errors import InputError
from engine.core.jobs import Job, finish
from gui.session.memory import Memory
from gui.session.tasks import TaskRunner
from gui.style.dressing import keep_dressed
from gui.widgets.controls.notice import Notice

log = logging.getLogger(__name__)

_DELAY = 1500  # milliseconds after a change


class Autosave(QObject):
    def __init__(self, window: QWidget, memory: Memory, gather: Callable[[], None], notice: Notice) -> None:
        """`gather` puts the window's state in the memory."""
        super().__init__(window)
        self._window = window
        self._memory = memory
        self._gather = gather
        self._notice = notice
        self._failure = ""  # why work is not stored
        self._is_discarding = False
        self._tasks = TaskRunner(self)
        self.timer = QTimer(self, singleShot=True, interval=_DELAY)
        self.timer.timeout.connect(self.save_in_slices)

    def soon(self) -> None:
        if not self.timer.isActive():  # so that a steady stream of changes is saved too
            self.timer.start()

    def save(self) -> None:
        self.timer.stop()
        self._tasks.cancel()  # which lets go of the folder's lock
        finish(self._saving())

    def save_in_slices(self) -> None:
        """Only a large table needs more than one."""
        if self._tasks.busy:
            self.soon()
        else:
            self._tasks.start(self._saving(), lambda _: None)

    def _saving(self) -> Job[None]:
        self._gather()
        yield 0
        try:
            yield from self._memory.saving()
            self._failure = ""
        except InputError as error:
            log.warning("%s", error)
            if self._memory.has_unsaved_work:
                self._fail(f"Your work cannot be stored in {self._memory.folder}. {error}")
        self.tell_problems()

    def tell_problems(self) -> None:
        while self._memory.problems:
            self._notice.complain(self._memory.problems.pop(0))

    def allows_closing(self) -> bool:
        """If it does not, it asks the user, and closes the window on their word."""
        self.save()
        if self._is_discarding or not self._failure:
            return True
        question = QMessageBox(QMessageBox.Icon.Warning, "Shatterlab", self._failure, parent=self._window)
        keep_dressed(question)
        question.setTextFormat(Qt.TextFormat.PlainText)
        question.setInformativeText("Closing loses any scene or lesson that you have not saved, and your progress.")
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.setDefaultButton(question.addButton("Go back", QMessageBox.ButtonRole.RejectRole))
        question.addButton("Close anyway", QMessageBox.ButtonRole.DestructiveRole).clicked.connect(self._discard)
        question.open()
        return False

    def _fail(self, failure: str) -> None:
        """It is said once, since a class should not see it after every click."""
        if not self._failure:
            self._notice.complain(f"{failure} To keep a scene or a lesson, use File ▸ Save as.")
        self._failure = failure

    def _discard(self) -> None:
        self._is_discarding = True
        QTimer.singleShot(0, self._window, self._window.close)  # once the question has gone
