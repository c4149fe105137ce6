"""Open and Save."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog

from engine import InputError
from engine.jobs import Job
from engine.lessons.lesson import Lesson, encode_lesson
from engine.opening import Opened, open_file
from engine.scenes import encode_scene, lab_of
from engine.tables.rounds import OutOfRange
from gui.storage import write_atomically
from gui.tasks import TaskRunner

if TYPE_CHECKING:
    from gui.window import Window

_SCENES = "Scenes (*.json)"
_TABLES = "Tables (*.csv *.tsv *.txt)"
_ANY = "Scenes, lessons and tables (*.json *.lesson *.csv *.tsv *.txt)"
_LESSONS = "Lessons (*.lesson)"


class Files(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.tasks = TaskRunner(self)
        self.tasks.progressed.connect(lambda done: window.lab.show_progress(done))
        self.tasks.refused.connect(window.notice.complain)

    def ask_to_open(self, kinds: str = _ANY) -> None:
        dialog = self._dialog("Open", f"{kinds};;All files (*)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def ask_for_table(self) -> None:
        self.ask_to_open(_TABLES)

    def open(self, path: Path, rescale: bool = False) -> None:
        """A file that cannot be used gets a message, and every scene stays as it was."""
        self.tasks.start(
            self._reading(path, rescale), lambda opened: self.show(opened, path.absolute()) if opened else None
        )

    def save(self) -> None:
        if path := self._window.lab.history.current.path:
            self.save_to(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        window = self._window
        name = window.lab.history.current.path or f"{lab_of(window.lab.scene)}.json"
        self.ask_where("Save scene", _SCENES, self.save_to, str(name))

    def save_lesson(self) -> None:
        content = encode_lesson(self._window.lessons.attempt.lesson)
        self.ask_where("Save lesson", _LESSONS, lambda path: self._write(path, content))

    def ask_where(self, title: str, kinds: str, save: Callable[[Path], object], name: str = "") -> None:
        """A name with no ending gets that of the chosen kind."""
        dialog = self._dialog(title, kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.filterSelected.connect(lambda kind: dialog.setDefaultSuffix(_ending(kind)))
        dialog.setDefaultSuffix(_ending(kinds))
        dialog.selectFile(name)
        dialog.fileSelected.connect(lambda chosen: save(Path(chosen)))
        dialog.open()

    def save_to(self, path: Path) -> None:
        window = self._window
        if self._write(path, encode_scene(window.lab.snapshot())):
            window.lab.history.saved_as(path)
            window.lab.edited.emit()
            window.notice.inform(f"Saved {path.name}.")

    def _write(self, path: Path, content: bytes) -> bool:
        try:
            write_atomically(path, content)
        except InputError as error:
            self._window.notice.complain(str(error))
            return False
        self._window.settings.add_recent(path)
        self._window.notice.inform(f"Saved {path.name}.")
        return True

    def save_table(self, text: Job[str]) -> None:
        self.ask_where(
            "Save table", "CSV (*.csv)", lambda path: self.tasks.start(_writing(text, path), self._window.notice.inform)
        )

    def _reading(self, path: Path, rescale: bool) -> Job[Opened | Lesson | None]:
        scene = self._window.lab.scene
        try:
            return (yield from open_file(path, scene, rescale))
        except InputError as error:
            message = f"{path.name} was not opened. {error}"
            if not (isinstance(error, OutOfRange) and lab_of(scene) == "bandits"):
                raise InputError(message) from None
            self._window.notice.offer(message, "Rescale", lambda: self.open(path, rescale=True))
            return None

    def show(self, opened: Opened | Lesson, path: Path) -> None:
        window = self._window
        window.settings.add_recent(path)
        if isinstance(opened, Lesson):
            window.lessons.open(opened)
            window.show_tab("lessons")
            return
        snapshot, reading = opened.snapshot, opened.reading
        window.show_scene(snapshot.scene, None if reading else path, snapshot.cursor)  # Save never overwrites a table
        if reading:
            window.notice.inform(
                " ".join([f"Read {path.name}. Columns used as {reading.describe()}.", *reading.warnings])
            )

    def _dialog(self, title: str, kinds: str) -> QFileDialog:
        recent = self._window.settings.recent
        dialog = QFileDialog(self._window, title, str(Path(recent[0]).parent) if recent else "", kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.resize(self._window.size() * 0.7)
        return dialog


def _ending(kinds: str) -> str:
    return kinds.partition("*.")[2].partition(")")[0]


def _writing(job: Job[str], path: Path) -> Job[str]:
    text = yield from job
    write_atomically(path, text.encode("utf-8-sig"))  # without the mark, Excel misreads accents
    return f"Saved {path.name}."
