"""Open and Save."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from engine.core.errors import InputError
from engine.core.jobs import Job, Result
from engine.course.identity import SavedAs, id_of_content
from engine.declarations.scene import lab_of
from engine.formats.documents import require_readable
from engine.formats.files import read_text
from engine.formats.scenes import Snapshot, encode_scene
from gui.session.storage import break_if_large, write_atomically, writing_atomically
from gui.session.tasks import TaskRunner
from gui.shell.tabs import LESSONS
from gui.shell.workspace import Workspace
from gui.widgets.controls.notice import Notice

# Whatever reads a table or a lesson is imported only when a file is opened, to keep it out of the window's start.
if TYPE_CHECKING:
    from engine.course.opening import Opened
    from engine.formats.importing import Imported
    from engine.formats.tables.roles.plan import Plan

_TABLE_ENDINGS = "*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods *.arff *.libsvm *.svm"
_SCENE_FILES = "Scenes (*.json)"
_TABLE_FILES = f"Tables ({_TABLE_ENDINGS})"
_ANY_FILES = f"Scenes, lessons, homework and tables (*.json *.md *.markdown *.lesson *.homework {_TABLE_ENDINGS})"
_LESSON_FILES = "Lessons (*.md)"
HOMEWORK_FILES = "Homework (*.homework)"
_PICTURE_FILES = "Pictures (*.png *.jpg *.jpeg *.gif)"

# The icons of Qt's own dialog are black, which the dark theme would hide.
_ARROWS = {
    "backButton": Qt.ArrowType.LeftArrow,
    "forwardButton": Qt.ArrowType.RightArrow,
    "toParentButton": Qt.ArrowType.UpArrow,
}


class Files(QObject):
    def __init__(self, window: QWidget, workspace: Workspace, notice: Notice) -> None:
        """`window` is the parent of its dialogs."""
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._notice = notice
        self.tasks = TaskRunner(self)
        self.tasks.progressed.connect(lambda done: workspace.lab.show_progress(done))
        self.tasks.refused.connect(notice.complain)
        self.saves = TaskRunner(self)  # apart, so that opening a file never drops one
        self.saves.refused.connect(notice.complain)
        workspace.table_wanted.connect(self.ask_for_table)
        workspace.table_save_wanted.connect(self.save_table)
        workspace.lesson_save_wanted.connect(self.save)
        workspace.picture_wanted.connect(self._ask_for_picture)

    def ask_to_open(self) -> None:
        self._ask_which("Open", f"{_ANY_FILES};;All files (*)", self.open)

    def ask_for_folder(self) -> None:
        self.ask_which_folder("Open a folder of lessons", self.open)

    def ask_which_folder(self, title: str, use: Callable[[Path], None], start: str = "") -> None:
        dialog = self._ask_which(title, "", use, QFileDialog.FileMode.Directory)
        if start:
            dialog.setDirectory(start)

    def ask_for_homework(self) -> None:
        self._ask_which("Open homework", f"{HOMEWORK_FILES};;All files (*)", self.open)

    def ask_for_table(self, kind: str = "") -> None:
        self._ask_which("Open", f"{_TABLE_FILES};;All files (*)", lambda path: self.open(path, kind))

    def open(self, path: Path, table_kind: str = "") -> None:
        """A file that cannot be used gets a message, and every scene stays as it was."""
        from engine.course.opening import open_file
        from engine.formats.importing import taker_of_tables

        job = _naming(f"{path.name} was not opened.", open_file(path, taker_of_tables(self._workspace.lab.scene)))
        self.tasks.start(job, lambda opened: self.show(opened, path.absolute(), table_kind))

    def paste(self, text: str) -> None:
        from engine.formats.importing import open_table, taker_of_tables

        job = open_table(text, "Pasted table", taker_of_tables(self._workspace.lab.scene))
        self.tasks.start(_naming("Nothing was pasted.", job), self._preview)

    def save(self) -> None:
        workspace = self._workspace
        path = workspace.lab.history.current.path
        if workspace.shows_own_lesson:
            self._save_lesson(may_overwrite=True)
        elif path and not workspace.shows_slide:
            self.save_to(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        lab = self._workspace.lab
        if self._workspace.shows_own_lesson:
            self._save_lesson(may_overwrite=False)
        elif self._workspace.shows_homework:
            self._notice.inform("Your work is saved as you go. At the end, “Hand in” makes the file to send.")
        elif self._workspace.lessons_showing and self._workspace.shows_slide and not self._workspace.shows_lesson:
            self._notice.inform("There is no scene or lesson here to save.")
        elif self._workspace.shows_slide:
            self._notice.inform("A slide has no scene to save. Lesson ▸ Write ▸ Edit a copy lets you save the lesson.")
        else:
            name = lab.history.current.path or f"{lab_of(lab.scene)}.json"
            self.ask_where("Save scene", _SCENE_FILES, self.save_to, str(name))

    def _save_lesson(self, may_overwrite: bool) -> None:
        """Only a file that nobody else has changed is written over without asking."""
        lessons = self._workspace.lessons
        own = lessons.own
        assert own is not None
        if problem := own.written.unfinished():
            self._notice.complain(f"The lesson cannot be saved yet. {problem}")
            return
        content = own.written.text.encode(errors="replace")

        def write(path: Path) -> None:
            def remember_path() -> None:
                own.saved_as = SavedAs(str(path.absolute()), id_of_content(content))
                lessons.reloader.look()
                lessons.changed.emit()

            self._write(path, content, remember_path)

        if may_overwrite and own.saved_as and _is_as_it_was_saved(own.saved_as):
            write(Path(own.saved_as.path))
        else:
            name = own.saved_as.path if own.saved_as else file_name(own.written.title)
            self.ask_where("Save lesson", _LESSON_FILES, write, name)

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
        lab = self._workspace.lab
        version = lab.history.current

        def remember_path() -> None:
            if lab.history.current == version:  # a large scene takes a moment, in which another may be opened
                lab.history.saved_as(path)
                lab.edited.emit()

        self._write(path, encode_scene(lab.snapshot()), remember_path)

    def _write(self, path: Path, content: bytes, then: Callable[[], None] = lambda: None) -> None:
        def announce(_: None) -> None:
            then()
            self._workspace.settings.add_recent(path)
            self._notice.inform(f"Saved {path.name}.")

        self.saves.finish_now()
        self.saves.start(_writing_document(path, content), announce)

    def save_table(self, text: Job[str], name: str = "") -> None:
        def write(path: Path) -> None:
            self.tasks.start(_writing(text, path), self._notice.inform)

        self.ask_where("Save table", "CSV (*.csv)", write, name)

    def show(self, opened: "Opened", path: Path, table_kind: str = "") -> None:
        from engine.course.folders import LessonFile, LessonFolder
        from engine.course.homework.assignment import AssignmentFile

        workspace = self._workspace
        workspace.settings.add_recent(path)
        if isinstance(opened, Snapshot):
            workspace.show_scene(opened.scene, path, opened.cursor)
        elif isinstance(opened, LessonFile | LessonFolder | AssignmentFile):
            workspace.lessons.open(opened)
            workspace.show_tab(LESSONS)
        else:
            self._preview(opened, table_kind)

    def _preview(self, plan: "Plan", kind: str = "") -> None:
        from gui.shell.table_preview import TablePreview

        for earlier in self._window.findChildren(TablePreview):
            earlier.reject()
        preview = TablePreview(self._window, plan, self._workspace.lab.scene, kind)
        preview.imported.connect(self._take)
        preview.open()

    def _take(self, imported: "Imported") -> None:
        self._workspace.show_scene(imported.scene)  # with no path, so Save never overwrites a table

    def _ask_for_picture(self) -> None:
        self._ask_which("Insert a picture", _PICTURE_FILES, self._workspace.lessons.writer.insert_picture)

    def _ask_which(
        self,
        title: str,
        kinds: str,
        use: Callable[[Path], None],
        mode: QFileDialog.FileMode = QFileDialog.FileMode.ExistingFile,
    ) -> QFileDialog:
        dialog = self._dialog(title, kinds)
        dialog.setFileMode(mode)
        dialog.fileSelected.connect(lambda name: use(Path(name)))
        dialog.open()
        return dialog

    def _dialog(self, title: str, kinds: str) -> QFileDialog:
        recent = self._workspace.settings.recent
        folder = str(Path(recent[0]).parent) if recent else ""
        dialog = QFileDialog(self._window, title, folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for name, arrow in _ARROWS.items():
            if button := dialog.findChild(QToolButton, name):  # a native dialog has none
                button.setArrowType(arrow)
        dialog.resize(self._window.size() * 0.7)
        return dialog


def file_name(title: str) -> str:
    return re.sub(r"[^\w -]", "", title[:60]).strip()


def _naming(failure: str, job: Job[Result]) -> Job[Result]:
    try:
        return (yield from job)
    except InputError as error:
        raise InputError(f"{failure} {error}") from None


def _is_as_it_was_saved(saved_as: SavedAs) -> bool:
    try:
        return id_of_content(read_text(Path(saved_as.path))) == saved_as.content
    except InputError:
        return False


def _ending(kinds: str) -> str:
    """That of the first kind, as in “CSV (*.csv)”."""
    after_star = kinds.partition("*.")[2]
    return after_star.partition(")")[0]


def _writing(job: Job[str], path: Path) -> Job[str]:
    text = yield from job
    write_atomically(path, text.encode("utf-8-sig"))  # without the mark, Excel misreads accents
    return f"Saved {path.name}."


def _writing_document(path: Path, content: bytes) -> Job[None]:
    yield from break_if_large(content)
    require_readable(content)
    yield from writing_atomically(path, content)
