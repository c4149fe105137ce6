"""The main window. It puts the parts together, none of which knows of it, and remembers where it was left."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QMainWindow, QSizePolicy

from engine.declarations.scene import Scene
from gui.labs.lab import AnyLab
from gui.session.memory import Memory
from gui.session.settings import ZOOMS, ThemeName
from gui.session.tasks import TaskRunner
from gui.shell.autosave import Autosave
from gui.shell.export_menu import Exporter
from gui.shell.files import Files
from gui.shell.looking_up import LookingUp
from gui.shell.menus import PLAYBACK_KEYS, Menus
from gui.shell.messages import WindowNotice
from gui.shell.pen import Pen
from gui.shell.presenting import Presenter
from gui.shell.tabs import LESSONS
from gui.shell.workspace import Workspace
from gui.style.dressing import keep_dressed
from gui.style.theme import DESIGN_SIZE, load_fonts, theme
from gui.widgets.cards.terms import LookUp
from gui.widgets.controls.boxes import VBox
from gui.widgets.controls.inputs import button, named

if TYPE_CHECKING:
    from gui.course.tab import LessonsTab  # which is imported when it is first needed

_FRAME_HEIGHT = 60
_WHOLE_HEADER = 930  # in width; with less, the tabs need the room of the name


class Window(QMainWindow):
    def __init__(self, folder: Path, tab: str | None = None, theme_name: ThemeName | None = None) -> None:
        """`folder` holds the settings."""
        super().__init__()
        self.setAcceptDrops(True)
        self.memory = Memory(folder)
        self.settings = self.memory.settings
        self.settings.theme = theme_name or self.settings.theme
        self._restore_size()
        load_fonts()
        theme.apply(self, self.settings.theme, self.settings.zoom)

        self._refitting = QTimer(self, singleShot=True, interval=0)
        self._refitting.timeout.connect(self._fit_theme)

        self.notice = WindowNotice(self)
        self.workspace = Workspace(self, self.memory, self.notice)
        self.autosave = Autosave(self, self.memory, self._gather, self.notice)
        self.files = Files(self, self.workspace, self.notice)
        self.exporter = Exporter(self, self.workspace, self.files, self.notice)
        self.presenter = Presenter(self, self.workspace, self.notice)
        self.pen = Pen(self, self.workspace)
        self.looking_up = LookingUp(self, self.workspace, self.notice)
        self.menus = Menus(self, self.workspace, self.files, self.exporter, self.presenter, self.pen, self.notice)
        self._brand = named(QLabel("Shatterlab"), style="brand")
        self._header = self._build_header()
        self.setCentralWidget(VBox(self._header, self.workspace.pages, self.notice, gap=0))

        for part in (self.menuBar(), self._header, self.notice):
            keep_dressed(part)
        self.pen.sheet.raise_()

        self.workspace.changed.connect(self._refresh)
        self.presenter.changed.connect(self._show_or_tuck_controls)
        self.menus.glossary_wanted.connect(self.looking_up.open)
        self.menus.zoom_wanted.connect(self.zoom)
        self.menus.other_theme_wanted.connect(self.toggle_theme)
        self.workspace.start(tab)
        self.autosave.tell_problems()

    @property
    def lab(self) -> AnyLab:
        return self.workspace.lab

    @property
    def lessons(self) -> "LessonsTab":
        return self.workspace.lessons

    @property
    def busy(self) -> bool:
        return self.workspace.busy or self.files.tasks.busy or self.files.saves.busy or self._refitting.isActive()

    def show_tab(self, name: str) -> None:
        self.workspace.show_tab(name)

    def show_scene(self, scene: Scene) -> None:
        self.workspace.show_scene(scene)

    def offer_first_lesson(self) -> None:
        if not self.settings.is_greeted and not self.workspace.lessons_showing:
            message = "New here? The lessons go through the whole course, beside these labs."
            self.notice.offer(message, "See the course", lambda: self.show_tab(LESSONS), problem=False)
        self.settings.is_greeted = True

    def toggle_theme(self) -> None:
        self.settings.theme = "light" if self.settings.theme == "dark" else "dark"
        self._dress()

    def zoom(self, by: int) -> None:
        """One step larger or smaller, or with 0 back to the usual size."""
        step = ZOOMS.index(self.settings.zoom) + by
        if by == 0:
            self.settings.zoom = 1
        elif 0 <= step < len(ZOOMS):
            self.settings.zoom = ZOOMS[step]
        self._dress()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.notice.hide()
            if self.pen.tool:
                self.pen.put_down()
            elif self.workspace.has_enlarged_panel:
                self.lab.feature()
            elif self.presenter.is_on:
                self.presenter.stop()
        for entry in PLAYBACK_KEYS:
            if event.key() == entry.key:
                self.menus.play(entry)

    def customEvent(self, event: QEvent) -> None:
        if isinstance(event, LookUp):
            self.looking_up.open(event.keys, event.query, event.where)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._refitting.start()  # going full screen resizes it several times in a row
        else:
            self._fit_theme()
        self.presenter.blank.setGeometry(self.rect())
        self.pen.sheet.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        urls = event.mimeData().urls()
        event.setAccepted(bool(urls) and urls[0].isLocalFile())

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.files.saves.finish_now()
        if not self.autosave.allows_closing():
            event.ignore()
            return
        self.pen.put_down()
        self._refitting.stop()
        for tasks in self.findChildren(TaskRunner):
            tasks.cancel()

    def _restore_size(self) -> None:
        self.setMinimumSize(800, 500)
        self.resize(DESIGN_SIZE)
        room = self.screen().availableSize()
        is_restored = self.restoreGeometry(QByteArray(self.settings.geometry))
        if not is_restored and room.height() < self.height() + _FRAME_HEIGHT:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # it would overhang the screen

    def _build_header(self) -> QFrame:
        header = named(QFrame(), style="header")
        header.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(header)
        row.setContentsMargins(20, 0, 14, 0)
        row.addWidget(self._brand)
        row.addWidget(self.workspace.tabs)
        row.addStretch()
        row.addWidget(self.menus.examples_button)
        row.addWidget(button("Present", self.presenter.start, "Full screen, with the controls tucked away (F5)"))
        return header

    def _fit_theme(self) -> None:
        theme.apply(self, self.settings.theme, self.settings.zoom, self.presenter.tucks_controls)
        self._brand.setVisible(self.width() >= theme.px(_WHOLE_HEADER))

    def _dress(self) -> None:
        """After a change of theme or zoom."""
        self._fit_theme()
        self._refresh()

    def _show_or_tuck_controls(self) -> None:
        self._refitting.start()
        for widget in (self.menuBar(), self._header):
            widget.setVisible(not self.presenter.tucks_controls)
        self._refresh()

    def _refresh(self) -> None:
        """Anything changed, so an earlier message is out of date."""
        path = self.workspace.path
        self.setWindowTitle(f"{path.name} – Shatterlab" if path else "Shatterlab")
        self.workspace.tuck_controls(self.presenter.tucks_controls)
        self.menus.refresh()
        self.notice.withdraw()
        self.pen.refresh()
        self.autosave.soon()

    def _gather(self) -> None:
        geometry = self.presenter.usual_geometry if self.presenter.is_on else self.saveGeometry()
        self.settings.geometry = bytes(geometry.data())
        self.workspace.store()
