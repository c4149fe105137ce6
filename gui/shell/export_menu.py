"""The Export menu: the whole lab, any one picture of it, or its run."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from engine.core.errors import InputError
from engine.core.jobs import Job
from gui.export import pictures
from gui.export.drawing import Figure
from gui.session.storage import write_atomically
from gui.session.tasks import TaskRunner
from gui.widgets.controls.inputs import add_action

if TYPE_CHECKING:
    from gui.shell.window import Window

_KINDS = "PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)"


class Exporter(QObject):
    def __init__(self, window: "Window") -> None:
        super().__init__(window)
        self._window = window
        self.tasks = TaskRunner(self)
        self.tasks.progressed.connect(self._show_progress)
        self.tasks.refused.connect(window.notice.complain)

    def fill(self, menu: QMenu) -> None:
        add_action(menu, "&Copy the lab", lambda: self.copy(self._window.lab.stage), "Ctrl+Shift+C")
        add_action(menu, "&Save the lab as a picture…", lambda: self.ask(self._window.lab.stage), "Ctrl+E")
        menu.addSeparator()
        self.copying = menu.addMenu("C&opy one plot")
        self.saving = menu.addMenu("Save one &plot")
        for submenu, act in ((self.copying, self.copy), (self.saving, self.ask)):
            submenu.aboutToShow.connect(partial(self._list_plots, submenu, act))
        menu.addSeparator()
        add_action(menu, "Save the run as an &animation…", self.ask_to_record, "Ctrl+Shift+E")

    def copy(self, widgets: Sequence[QWidget]) -> None:
        QApplication.clipboard().setImage(pictures.image(Figure(widgets)))
        self._window.notice.inform("Copied the picture.")

    def ask(self, widgets: Sequence[QWidget]) -> None:
        self._window.lab.playback.pause()
        self._window.files.ask_where("Save picture", _KINDS, partial(self._save, widgets))

    def ask_to_record(self) -> None:
        self._window.files.ask_where("Save animation", "Animated GIF (*.gif)", self.record)

    def record(self, path: Path) -> None:
        self.tasks.start(self._recording(path), self._window.notice.inform)

    def _list_plots(self, menu: QMenu, act: Callable[[Sequence[QWidget]], None]) -> None:
        menu.clear()
        for picture in self._window.lab.pictures():
            add_action(menu, picture.accessibleName(), partial(act, [picture]))

    def _save(self, widgets: Sequence[QWidget], path: Path) -> None:
        try:
            if path.suffix.casefold() not in pictures.FORMATS:
                raise InputError(f"{path.name} was not saved. End its name in .png, .svg or .pdf.")
            write_atomically(path, pictures.FORMATS[path.suffix.casefold()](Figure(widgets)))
        except InputError as error:
            self._window.notice.complain(str(error))
        else:
            self._window.notice.inform(f"Saved {path.name}.")

    def _recording(self, path: Path) -> Job[str]:
        from gui.export.animation import gif  # late, with Pillow

        write_atomically(path, (yield from gif(self._window.lab)))
        return f"Saved {path.name}."

    def _show_progress(self, done: float) -> None:
        message = f"Recording the animation: {done:.0%}"
        if self.tasks.busy and not (self._window.notice.isVisible() and self._window.notice.label.text() == message):
            self._window.notice.offer(message, "Cancel", self._cancel, problem=False)

    def _cancel(self) -> None:
        self.tasks.cancel()
        self._window.notice.inform("The animation was cancelled.")
