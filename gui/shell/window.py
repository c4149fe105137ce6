"""The main window: tabs of labs, and the memory of where they were left."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QRect, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QMainWindow, QSizePolicy, QTabBar

from engine.declarations.scene import Scene, lab_of
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from gui.labs.building import build_lab
from gui.labs.lab import AnyLab
from gui.session.storage import ZOOMS, read_settings, write_settings
from gui.session.tasks import TaskRunner
from gui.shell.export_menu import Exporter
from gui.shell.files import Files
from gui.shell.menus import PLAYBACK_KEYS, Menus
from gui.shell.presenting import Presenter
from gui.shell.tabs import TABS
from gui.style.theme import DESIGN_SIZE, load_fonts, theme
from gui.widgets.controls.inputs import Stack, VBox, menu_button, named
from gui.widgets.controls.notice import Notice

if TYPE_CHECKING:
    from gui.course.tab import LessonsTab

_AUTOSAVE_DELAY = 1500  # milliseconds after a change


class Window(QMainWindow):
    def __init__(self, folder: Path, tab: str | None = None, theme_name: Any = None) -> None:
        """`folder` holds the settings."""
        super().__init__()
        self.setAcceptDrops(True)
        self._settings_path = folder / "settings.json"
        self.settings = read_settings(self._settings_path)
        self.settings.theme = theme_name or self.settings.theme
        self.labs: dict[str, AnyLab] = {}
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_DELAY)
        self._autosave.timeout.connect(self._remember)

        self.setMinimumSize(800, 500)
        self.resize(DESIGN_SIZE)
        room = self.screen().availableSize()
        if not self.restoreGeometry(QByteArray(self.settings.geometry)) and room.height() < self.height() + 60:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # with its frame, it would overhang the screen
        load_fonts()
        theme.apply(self, self.settings.theme, self.settings.zoom)
        self.notice = Notice(self, self._room_for_notice)
        self.files = Files(self)
        self.exporter = Exporter(self)
        self.presenter = Presenter(self)
        self.menus = Menus(self)
        self._build_body()
        self.show_tab(tab or (self.settings.lab if self.settings.lab in TABS else TABS[0]))
        self.tabs.currentChanged.connect(lambda index: self.show_tab(TABS[index]))

    @property
    def lessons_showing(self) -> bool:
        return self.settings.lab == "lessons"

    @property
    def lab(self) -> AnyLab:
        """The one on show, which may be a lesson's."""
        return self.lessons.lab if self.lessons_showing else self.labs[self.settings.lab]

    @property
    def busy(self) -> bool:
        return (self.lessons if self.lessons_showing else self.lab).busy or self.files.tasks.busy

    @property
    def has_draft(self) -> bool:
        """Asking does not build the Lessons tab."""
        return "lessons" in vars(self) and self.lessons.draft is not None

    @cached_property
    def lessons(self) -> "LessonsTab":
        from gui.course.tab import LessonsTab  # late, like the labs

        lessons = LessonsTab(self.settings, self._build_lab)
        lessons.changed.connect(self._refresh)
        lessons.informed.connect(self.notice.flash)
        lessons.refused.connect(self.notice.complain)
        lessons.save_wanted.connect(self.files.save_lesson)
        return lessons

    def show_tab(self, name: str) -> None:
        if name != "lessons" and name not in self.labs:
            left = self.settings.left_open(name)
            self.labs[name] = self._build_lab(*left or (Snapshot(examples(name)[0].scene), None))
            self.labs[name].edited.connect(self._refresh)
        page = self.lessons if name == "lessons" else self.labs[name]
        self.settings.lab = name
        self._stack.show_only(page)
        self.tabs.setCurrentIndex(TABS.index(name))
        if not (self.tabs.hasFocus() and self.isVisible()):
            self.take_focus()
        self._refresh()

    def show_scene(self, scene: Scene, path: Path | None = None, cursor: int = 0) -> None:
        self.show_tab(lab_of(scene))
        self.lab.load(scene, path, cursor)

    def take_focus(self) -> None:
        if self.lessons_showing:
            self.lessons.take_focus()
        else:
            self.lab.setFocus()

    def offer_first_lesson(self) -> None:
        if not self.settings.is_greeted and not self.lessons_showing:
            message = "New here? The lessons go through the whole course, beside these labs."
            self.notice.offer(message, "First lesson", lambda: self.show_tab("lessons"), problem=False)
        self.settings.is_greeted = True

    def toggle_theme(self) -> None:
        self.settings.theme = "light" if self.settings.theme == "dark" else "dark"
        self.dress()

    def zoom(self, by: int) -> None:
        """One step larger or smaller, or with 0 back to the usual size."""
        step = ZOOMS.index(self.settings.zoom) + by
        self.settings.zoom = ZOOMS[max(0, min(step, len(ZOOMS) - 1))] if by else 1
        self.dress()

    def toggle_verdict(self) -> None:
        if self.lessons_showing and self.lessons.attempt.step.question and not self.lessons.is_editing:
            self.lessons.toggle_answer()
        else:
            self.lab.conceal(not self.lab.is_concealed)
        self._refresh()

    def dress(self) -> None:
        """After a change of theme, zoom or presenting."""
        self._fit_theme()
        for widget in (self.menuBar(), self._header):
            widget.setVisible(not self.presenter.tucks_controls)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.notice.hide()
            if self.presenter.is_on:
                self.presenter.stop()
        for entry in PLAYBACK_KEYS:
            if event.key() == entry.key:
                entry.act(self.lab.playback)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_theme()
        self.notice.place()
        self.presenter.blank.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()[:1]))

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._remember()
        for tasks in self.findChildren(TaskRunner):
            tasks.cancel()

    def _fit_theme(self) -> None:
        theme.apply(self, self.settings.theme, self.settings.zoom, self.presenter.tucks_controls)

    def _build_body(self) -> None:
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Labs")
        for name in TABS:
            self.tabs.addTab(name.capitalize())
        self.examples = menu_button("Examples", self.menus.examples)
        self._header = named(QFrame(), style="header")
        self._stack = Stack()
        self._header.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self._header)
        row.setContentsMargins(20, 0, 14, 0)
        row.addWidget(named(QLabel("Shatterlab"), style="brand"))
        row.addWidget(self.tabs)
        row.addStretch()
        row.addWidget(self.examples)
        self.setCentralWidget(VBox(self._header, self._stack, gap=0))

    def _room_for_notice(self) -> QRect:
        """The left of the stage, where there are no controls to cover."""
        return QRect(24, 0, round(self.width() * 0.41), self.height() - round(theme.px(56)))

    def _build_lab(self, snapshot: Snapshot, path: Path | None = None) -> AnyLab:
        lab = build_lab(snapshot, path)
        lab.refused.connect(self.notice.complain)
        lab.informed.connect(self.notice.inform)
        lab.export_wanted.connect(self.files.save_table)
        lab.handed_over.connect(self.show_scene)
        lab.table_wanted.connect(self.files.ask_for_table)
        return lab

    def _refresh(self) -> None:
        """Anything changed, so an earlier message is out of date."""
        path = self.lab.history.current.path
        self.setWindowTitle(f"{path.name} – Shatterlab" if path else "Shatterlab")
        self.lab.tuck_controls(self.presenter.tucks_controls)
        self.menus.refresh()
        self.notice.hide()
        if not self._autosave.isActive():  # so that a steady stream of changes is saved too
            self._autosave.start()

    def _remember(self) -> None:
        self._autosave.stop()
        geometry = self.presenter.usual_geometry if self.presenter.is_on else self.saveGeometry()
        self.settings.geometry = bytes(geometry.data())
        for name, lab in self.labs.items():
            self.settings.leave_open(name, lab.snapshot(), lab.history.current.path)
        if self.has_draft and self.lessons.draft:
            self.settings.store_lesson("draft", self.lessons.draft.current.value)
        write_settings(self._settings_path, self.settings)
