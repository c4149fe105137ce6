"""The main window: tabs of labs, and the memory of where they were left."""

from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtCore import QByteArray, QRect, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QStackedLayout,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from engine.examples import examples
from engine.scenes import LABS, Scene, Snapshot, encode_scene, lab_of
from gui.labs import build_lab
from gui.labs.base import Lab
from gui.menus import PLAYBACK_KEYS, Menus
from gui.scene_files import SceneFiles
from gui.storage import LeftOpen, read_settings, write_settings
from gui.tasks import TaskRunner
from gui.theme import DESIGN_SIZE, load_fonts, theme
from gui.widgets.controls import menu_button, named
from gui.widgets.notice import Notice

_AUTOSAVE_DELAY = 1500  # milliseconds after the last change


class Window(QMainWindow):
    def __init__(self, folder: Path, lab: str | None = None, theme_name: Any = None) -> None:
        """`folder` holds the settings."""
        super().__init__()
        self.setAcceptDrops(True)
        self._settings_path = folder / "settings.json"
        self.settings = read_settings(self._settings_path)
        self.settings.theme = theme_name or self.settings.theme
        self.labs: dict[str, Lab[Any]] = {}
        self._autosave = QTimer(self, singleShot=True, interval=_AUTOSAVE_DELAY)
        self._autosave.timeout.connect(self._remember)

        self.setMinimumSize(960, 640)
        self.resize(DESIGN_SIZE)
        room = self.screen().availableSize()
        if not self.restoreGeometry(QByteArray(self.settings.geometry)) and room.height() < self.height() + 60:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # with its frame, it would overhang the screen
        load_fonts()
        theme.apply(self, self.settings.theme)
        self.notice = Notice(self, self._room_for_notice)
        self.files = SceneFiles(self)
        self.menus = Menus(self)
        self._build_body()
        self.show_lab(lab or (self.settings.lab if self.settings.lab in LABS else LABS[0]))
        self.tabs.currentChanged.connect(lambda index: self.show_lab(LABS[index]))

    @property
    def lab(self) -> Lab[Any]:
        return self.labs[self.settings.lab]

    def show_lab(self, name: str) -> None:
        if name not in self.labs:
            self.labs[name] = self._build_lab(name)
        self.settings.lab = name
        self._stack.setCurrentWidget(self.lab)
        self.tabs.setCurrentIndex(LABS.index(name))
        if not (self.tabs.hasFocus() and self.isVisible()):
            self.lab.setFocus()
        self._refresh()

    def show_scene(self, scene: Scene, path: Path | None = None, cursor: int = 0) -> None:
        self.show_lab(lab_of(scene))
        self.lab.load(scene, path, cursor)

    def toggle_theme(self) -> None:
        self.settings.theme = "light" if self.settings.theme == "dark" else "dark"
        theme.apply(self, self.settings.theme)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.notice.hide()
        for entry in PLAYBACK_KEYS:
            if event.key() == entry.key:
                entry.act(self.lab.playback)

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.apply(self, self.settings.theme)
        self.notice.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()[:1]))

    def dropEvent(self, event: QDropEvent) -> None:
        self.files.open(Path(event.mimeData().urls()[0].toLocalFile()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self._remember()
        for tasks in self.findChildren(TaskRunner):
            tasks.cancel()

    def _build_body(self) -> None:
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Labs")
        for name in LABS:
            self.tabs.addTab(name.capitalize())
        self.examples = menu_button("Examples", self.menus.examples)
        header = named(QFrame(), style="header")
        row = QHBoxLayout(header)
        row.setContentsMargins(20, 0, 14, 0)
        row.addWidget(named(QLabel("Shatterlab"), style="brand"))
        row.addWidget(self.tabs)
        row.addStretch()
        row.addWidget(self.examples)

        body = QWidget()
        self._stack = QStackedLayout()
        column = QVBoxLayout(body)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(header)
        column.addLayout(self._stack, stretch=1)
        self.setCentralWidget(body)

    def _room_for_notice(self) -> QRect:
        """The left of the stage, where there are no controls to cover."""
        return QRect(24, 0, round(self.width() * 0.41), self.height() - round(theme.px(56)))

    def _build_lab(self, name: str) -> Lab[Any]:
        left = self.settings.left_open(name)
        if left is None or lab_of(left[0].scene) != name:
            left = Snapshot(examples(name)[0].scene), None
        lab = build_lab(*left)
        lab.edited.connect(self._refresh)
        lab.refused.connect(self.notice.complain)
        lab.informed.connect(self.notice.inform)
        lab.export_wanted.connect(self.files.export)
        lab.handed_over.connect(self.show_scene)
        lab.table_wanted.connect(self.files.ask_for_table)
        self._stack.addWidget(lab)
        return lab

    def _refresh(self) -> None:
        """Anything changed, so an earlier message is out of date."""
        path = self.lab.history.current.path
        self.setWindowTitle(f"{path.name} – Shatterlab" if path else "Shatterlab")
        self.menus.refresh()
        self.notice.hide()
        self._autosave.start()

    def _remember(self) -> None:
        self._autosave.stop()
        self.settings.geometry = bytes(self.saveGeometry().data())
        for name, lab in self.labs.items():
            path = lab.history.current.path
            self.settings.labs[name] = LeftOpen(msgspec.Raw(encode_scene(lab.snapshot())), str(path) if path else None)
        write_settings(self._settings_path, self.settings)
