"""Watches the file of the lesson on show, so that it can be written in any other editor."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.checking import findings_in
from engine.course.files.steps import Problem
from engine.course.folders import LessonFile, lesson_file
from engine.course.identity import SavedAs, id_of_content
from engine.formats.files import read_text
from gui.session.tasks import TaskRunner

_SETTLING = 150  # milliseconds; an editor may save in several moves


class Reloader(QObject):
    reloaded = Signal(object, object)  # the file, and its first problem if any is plain without a run
    refused = Signal(str)

    def __init__(self, parent: QObject, known_file: Callable[[], SavedAs | None]) -> None:
        super().__init__(parent)
        self._known_file = known_file
        self._refused_content = ""
        self._watcher = QFileSystemWatcher(self)
        self._tasks = TaskRunner(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLING)
        self._watcher.fileChanged.connect(self._look_soon)
        self._watcher.directoryChanged.connect(self._look_soon)  # many editors put a new file in the old one's place
        self._timer.timeout.connect(self.look)
        self._tasks.refused.connect(self.refused)

    @property
    def busy(self) -> bool:
        return self._tasks.busy

    def look(self) -> None:
        """Now, and whenever the file changes."""
        self.stop()
        known = self._known_file()
        if known is None:
            return
        path = Path(known.path)
        for each in filter(Path.exists, (path, path.parent)):
            self._watcher.addPath(str(each))
        self._tasks.start_later(self._reading(path, known.content), self._pass_on)

    def stop(self) -> None:
        self._timer.stop()
        self._tasks.cancel()
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)

    def _look_soon(self) -> None:
        self._timer.start()

    def _reading(self, path: Path, known_content: str) -> Job[tuple[LessonFile, Problem | None] | None]:
        try:
            text = read_text(path)
        except InputError:  # it has gone, or is being written; the copy serves meanwhile
            return None
        content = id_of_content(text)
        if content in (known_content, self._refused_content):
            return None
        try:
            file = yield from lesson_file(path, text)
        except InputError as error:
            self._refused_content = content
            raise InputError(f"{path.name} has changed, but was not reloaded. {error}") from None
        self._refused_content = ""
        written = file.written
        for step, first_line in zip(written.steps, written.first_lines(), strict=True):
            for finding in (yield from findings_in(step.step, written.pictures, facts_of=None)):
                return file, step.problem(finding, first_line)
        return file, None

    def _pass_on(self, found: tuple[LessonFile, Problem | None] | None) -> None:
        if found:
            self.reloaded.emit(*found)
