"""All that is kept between starts, in one folder that several windows may share."""

from pathlib import Path

from PySide6.QtCore import QLockFile

from engine.core.errors import InputError
from engine.core.jobs import Job, finish
from engine.course.progress import CourseProgress
from gui.session.kept_files import KeptFiles
from gui.session.migration import move_lessons_out, shelve_last_opened
from gui.session.settings import SettingsFile
from gui.session.storage import SharedFile, reporting_failure

_PATIENCE = 2000  # milliseconds, for another window to finish saving


class Memory:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[str] = []  # that the user has yet to be told of
        self.settings_file = SettingsFile(folder / "settings.json", self.problems.append)
        self.settings = self.settings_file.value
        self._progress_file = SharedFile(folder / "progress.json", CourseProgress, self.problems.append)
        self.progress = self._progress_file.value
        self.drafts = KeptFiles(folder / "drafts", ".json")
        self.copies = KeptFiles(folder / "shelf", ".lesson")
        move_lessons_out(self.settings, self.progress, self.drafts)
        shelve_last_opened(self.settings, self.copies)

    @property
    def has_unsaved_work(self) -> bool:
        """The theme or the window's place is not worth a question."""
        saved = self._progress_file.saved
        has_progressed = self.progress.lessons != saved.lessons or self.progress.homework != saved.homework
        return has_progressed or bool(self.drafts.unsaved) or self.settings_file.has_unsaved_scene

    def save(self) -> None:
        finish(self.saving())

    def saving(self) -> Job[None]:
        """Raises an InputError if it fails. The settings come last, since they may hold all else until it is moved."""
        with reporting_failure("The folder cannot be made"):
            self.folder.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self.folder / "saving.lock"))
        if not lock.tryLock(_PATIENCE):
            is_busy = lock.error() == QLockFile.LockError.LockFailedError
            raise InputError("Another window is using the folder." if is_busy else "Nothing can be written there.")
        try:
            self.drafts.save()
            self.copies.save()
            yield from self._progress_file.saving()
            yield from self.settings_file.saving()
        finally:
            lock.unlock()
