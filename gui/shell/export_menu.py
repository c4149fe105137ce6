"""The Export menu: the whole lab, any one picture of it, or its run. What draws them is imported late."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.figures import FigureRequest
from gui.session.storage import write_atomically
from gui.session.tasks import TaskRunner
from gui.shell.files import Files
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action
from gui.widgets.controls.notice import Notice

_KINDS = "PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)"


class Exporter(QObject):
    def __init__(self, parent: QObject, workspace: Workspace, files: Files, notice: Notice) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._files = files
        self._notice = notice
        self._last_request = FigureRequest()
        self._work = ""  # what its task makes
        self.tasks = TaskRunner(self)
        self.tasks.progressed.connect(self._show_progress)
        self.tasks.refused.connect(notice.complain)

    def fill(self, menu: QMenu) -> None:
        add_action(menu, "&Copy the lab", lambda: self.copy(self._workspace.exported), "Ctrl+Shift+C")
        add_action(menu, "&Save the lab as a picture…", lambda: self.ask(self._workspace.exported), "Ctrl+E")
        figure = add_action(menu, "Save a &figure for a slide…", self.ask_for_figure, "Ctrl+Shift+F")
        menu.addSeparator()
        self.copying = menu.addMenu("C&opy one plot")
        self.saving = menu.addMenu("Save one &plot")
        self.copying.aboutToShow.connect(lambda: self._list_plots(self.copying, self.copy))
        self.saving.aboutToShow.connect(lambda: self._list_plots(self.saving, self.ask))
        menu.addSeparator()
        animation = add_action(menu, "Save the run as an &animation…", self.ask_to_record, "Ctrl+Shift+E")
        self._slides = add_action(menu, "Save the whole &lesson as slides…", self.ask_for_slides)
        self._for_a_lab = [figure, animation, self.copying.menuAction(), self.saving.menuAction()]

    def refresh(self) -> None:
        self._slides.setEnabled(self._workspace.shows_lesson)
        for action in self._for_a_lab:
            action.setEnabled(self._workspace.offers_lab)

    def copy(self, widgets: Sequence[QWidget]) -> None:
        from gui.export import drawing, pictures

        try:
            QApplication.clipboard().setImage(pictures.image(drawing.Figure(widgets, self._workspace.lab.scene.ink)))
        except InputError as error:
            self._notice.complain(str(error))
        else:
            self._notice.inform("Copied the picture.")

    def ask(self, widgets: Sequence[QWidget]) -> None:
        self._workspace.lab.playback.pause()
        self._files.ask_where("Save picture", _KINDS, partial(self._save, widgets))

    def ask_to_record(self) -> None:
        self._files.ask_where("Save animation", "Animated GIF (*.gif)", self.record)

    def record(self, path: Path) -> None:
        from gui.export.animation import gif  # late, with Pillow

        self.start("animation", gif(self._workspace.lab), path)

    def ask_for_slides(self) -> None:
        from gui.shell.lesson_slides import lesson_slides  # late, like the Lessons tab

        lessons = self._workspace.lessons
        if lessons.own and (problem := lessons.own.written.unfinished()):
            self._notice.complain(f"The slides cannot be made yet. {problem}")
            return
        lesson = lessons.attempt.lesson
        self._files.ask_where("Save slides", "PDF (*.pdf)", lambda path: self.start("PDF", lesson_slides(lesson), path))

    def ask_for_figure(self) -> None:
        from gui.shell.figure_dialog import FigureDialog  # late, to keep it out of the window's start

        lab = self._workspace.lab
        lab.playback.pause()
        dialog = FigureDialog(lab.window(), lab.playback, lab.transport.unit, self._last_request)
        dialog.asked.connect(self._ask_where_for_figure)
        dialog.open()

    def _ask_where_for_figure(self, request: FigureRequest) -> None:
        from gui.export.slides import slide

        def save(path: Path) -> None:
            self.start("figure", slide(self._workspace.lab, request, path.suffix.casefold()), path)

        self._last_request = request
        kinds = _KINDS if request.pages == "one" else "PDF (*.pdf)"
        self._files.ask_where("Save figure", kinds, save, name=self._workspace.lab.subject.name)

    def start(self, work: str, content: Job[bytes], path: Path) -> None:
        self._work = work
        self.tasks.start(_saving(content, path), self._notice.inform)

    def _list_plots(self, menu: QMenu, act: Callable[[Sequence[QWidget]], None]) -> None:
        menu.clear()
        for picture in self._workspace.lab.uncovered_pictures():
            add_action(menu, picture.accessibleName(), partial(act, [picture]))
        if menu.isEmpty():
            menu.addAction("No plot is on show").setEnabled(False)

    def _save(self, widgets: Sequence[QWidget], path: Path) -> None:
        from gui.export import drawing, pictures

        suffix = path.suffix.casefold()
        try:
            if suffix not in pictures.FORMATS:
                raise InputError(f"{path.name} was not saved. End its name in .png, .svg or .pdf.")
            write_atomically(path, pictures.FORMATS[suffix](drawing.Figure(widgets, self._workspace.lab.scene.ink)))
        except InputError as error:
            self._notice.complain(str(error))
        else:
            self._notice.inform(f"Saved {path.name}.")

    def _show_progress(self, done: float) -> None:
        message = f"Drawing the {self._work}: {done:.0%}"
        is_showing = self._notice.isVisible() and self._notice.label.text() == message
        if self.tasks.busy and not is_showing:
            self._notice.offer(message, "Cancel", self._cancel, problem=False)

    def _cancel(self) -> None:
        self.tasks.cancel()
        self._notice.inform(f"The {self._work} was cancelled.")


def _saving(content: Job[bytes], path: Path) -> Job[str]:
    write_atomically(path, (yield from content))
    return f"Saved {path.name}."
