"""Open and Save."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog

from engine.core.errors import InputError
from engine.core.jobs import Job, Result
from engine.course.lesson import Lesson, encode_lesson
from engine.course.opening import open_file
from engine.declarations.scene import lab_of
from engine.formats.documents import require_readable
from engine.formats.importing import Imported, open_table
from engine.formats.scenes import Snapshot, encode_scene
from engine.formats.tables.plan import Plan
from gui.session.storage import write_atomically
from gui.session.tasks import TaskRunner
from gui.shell.table_preview import TablePreview

if TYPE_CHECKING:
    from gui.shell.window import Window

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

    def open(self, path: Path) -> None:
        """A file that cannot be used gets a message, and every scene stays as it was."""
        job = _naming(f"{path.name} was not opened.", open_file(path, lab_of(self._window.lab.scene)))
        self.tasks.start(job, lambda opened: self.show(opened, path.absolute()))

    def paste(self, text: str) -> None:
        job = open_table(text, "Pasted table", lab_of(self._window.lab.scene))
        self.tasks.start(_naming("Nothing was pasted.", job), self._preview)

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
            require_readable(content)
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

    def show(self, opened: Snapshot | Lesson | Plan, path: Path) -> None:
        window = self._window
        window.settings.add_recent(path)
        if isinstance(opened, Snapshot):
            window.show_scene(opened.scene, path, opened.cursor)
        elif isinstance(opened, Lesson):
            window.lessons.open(opened)
            window.show_tab("lessons")
        else:
            self._preview(opened)

    def _preview(self, plan: Plan) -> None:
        for earlier in self._window.findChildren(TablePreview):
            earlier.reject()
        preview = TablePreview(self._window, plan, self._window.lab.scene)
        preview.imported.connect(self._take)
        preview.open()

    def _take(self, imported: Imported) -> None:
        self._window.show_scene(imported.scene)  # with no path, so Save never overwrites a table

    def _dialog(self, title: str, kinds: str) -> QFileDialog:
        recent = self._window.settings.recent
        dialog = QFileDialog(self._window, title, str(Path(recent[0]).parent) if recent else "", kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.resize(self._window.size() * 0.7)
        return dialog


def _naming(failure: str, job: Job[Result]) -> Job[Result]:
    try:
        return (yield from job)
    except InputError as error:
        raise InputError(f"{failure} {error}") from None


def _ending(kinds: str) -> str:
    return kinds.partition("*.")[2].partition(")")[0]


def _writing(job: Job[str], path: Path) -> Job[str]:
    text = yield from job
    write_atomically(path, text.encode("utf-8-sig"))  # without the mark, Excel misreads accents
    return f"Saved {path.name}."
