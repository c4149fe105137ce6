"""Open and Save."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog

from engine import InputError
from engine.jobs import Job
from engine.opening import Opened, open_file
from engine.scenes import encode_scene, lab_of
from engine.tables.rounds import OutOfRange
from gui.storage import write_atomically
from gui.tasks import TaskRunner

if TYPE_CHECKING:
    from gui.window import Window

_SCENES = "Scenes (*.json)"
_TABLES = "Tables (*.csv *.tsv *.txt)"
_BOTH = "Scenes and tables (*.json *.csv *.tsv *.txt)"


class SceneFiles(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.tasks = TaskRunner(self)
        self.tasks.progressed.connect(lambda done: window.lab.show_progress(done))
        self.tasks.refused.connect(window.notice.complain)

    def ask_to_open(self, kinds: str = _BOTH) -> None:
        dialog = self._dialog("Open", f"{kinds};;All files (*)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open(Path(name)))
        dialog.open()

    def ask_for_table(self) -> None:
        self.ask_to_open(_TABLES)

    def open(self, path: Path, rescale: bool = False) -> None:
        """A file that cannot be used gets a message, and every scene stays as it was."""
        self.tasks.start(
            self._reading(path, rescale), lambda opened: self._show(opened, path.absolute()) if opened else None
        )

    def save(self) -> None:
        if path := self._window.lab.history.current.path:
            self.save_to(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        dialog = self._dialog("Save scene", _SCENES)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile(str(self._window.lab.history.current.path or f"{self._window.settings.lab}.json"))
        dialog.fileSelected.connect(lambda name: self.save_to(Path(name)))
        dialog.open()

    def save_to(self, path: Path) -> None:
        window = self._window
        try:
            write_atomically(path, encode_scene(window.lab.snapshot()))
        except InputError as error:
            window.notice.complain(str(error))
            return
        window.lab.history.saved_as(path)
        window.settings.add_recent(path)
        window.lab.edited.emit()
        window.notice.inform(f"Saved {path.name}.")

    def export(self, job: Job[str]) -> None:
        """Ask where, then write the text that the job makes."""
        dialog = self._dialog("Save table", "CSV (*.csv)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("csv")
        dialog.fileSelected.connect(
            lambda name: self.tasks.start(_writing(job, Path(name)), self._window.notice.inform)
        )
        dialog.open()

    def _reading(self, path: Path, rescale: bool) -> Job[Opened | None]:
        scene = self._window.lab.scene
        try:
            return (yield from open_file(path, scene, rescale))
        except InputError as error:
            message = f"{path.name} was not opened. {error}"
            if not (isinstance(error, OutOfRange) and lab_of(scene) == "bandits"):
                raise InputError(message) from None
            self._window.notice.offer(message, "Rescale", lambda: self.open(path, rescale=True))
            return None

    def _show(self, opened: Opened, path: Path) -> None:
        window, snapshot, reading = self._window, opened.snapshot, opened.reading
        window.settings.add_recent(path)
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


def _writing(job: Job[str], path: Path) -> Job[str]:
    text = yield from job
    write_atomically(path, text.encode("utf-8-sig"))  # without the mark, Excel misreads accents
    return f"Saved {path.name}."
