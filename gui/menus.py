"""The menu bar, and the keys that drive playback."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from engine.examples import examples
from engine.scenes import LABS
from gui import help
from gui.playback import Playback

if TYPE_CHECKING:
    from gui.window import Window

Standard = QKeySequence.StandardKey


class PlaybackKey(NamedTuple):
    title: str
    key: Qt.Key
    act: Callable[[Playback], None]


# These are no shortcuts: the window gets them only if the control in focus has no use for them.
PLAYBACK_KEYS = (
    PlaybackKey("&Play or pause", Qt.Key.Key_Space, Playback.toggle),
    PlaybackKey("&Step", Qt.Key.Key_Right, Playback.step),
    PlaybackKey("&Back", Qt.Key.Key_Left, Playback.back),
    PlaybackKey("&Restart", Qt.Key.Key_Home, Playback.restart),
    PlaybackKey("To the &end", Qt.Key.Key_End, lambda playback: playback.seek(playback.length)),
    PlaybackKey("&Faster", Qt.Key.Key_BracketRight, lambda playback: playback.change_speed(1)),
    PlaybackKey("S&lower", Qt.Key.Key_BracketLeft, lambda playback: playback.change_speed(-1)),
)


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        bar, files = window.menuBar(), window.files

        file = bar.addMenu("&File")
        _add(file, "&Open…", files.ask_to_open, Standard.Open)
        self.recent = file.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._fill_recent)
        _add(file, "&Save", files.save, Standard.Save)
        _add(file, "Save &as…", files.save_as, "Ctrl+Shift+S")
        file.addSeparator()
        _add(file, "&Quit", window.close, "Ctrl+Q")

        edit = bar.addMenu("&Edit")
        self.undo = _add(edit, "&Undo", lambda: window.lab.undo(), Standard.Undo)
        self.redo = _add(edit, "&Redo", lambda: window.lab.redo(), "Ctrl+Shift+Z", "Ctrl+Y")

        view = bar.addMenu("&View")
        for number, lab in enumerate(LABS, start=1):
            _add(view, f"&{lab.capitalize()}", partial(window.show_lab, lab), f"Ctrl+{number}")
        view.addSeparator()
        self.dark = _add(view, "&Dark theme", window.toggle_theme, "Ctrl+D")
        self.dark.setCheckable(True)

        playback = bar.addMenu("&Playback")
        for entry in PLAYBACK_KEYS:
            _add(playback, f"{entry.title}\t{QKeySequence(entry.key).toString()}", partial(self._play, entry))

        self.examples = bar.addMenu("E&xamples")
        self._examples_of = ""

        helping = bar.addMenu("&Help")
        _add(helping, "&Mouse and keys", lambda: help.show_keys(window), "F1")
        _add(helping, "&About Shatterlab", lambda: help.show_about(window))

    def refresh(self) -> None:
        window = self._window
        self.undo.setEnabled(window.lab.history.can_undo)
        self.redo.setEnabled(window.lab.history.can_redo)
        self.recent.setEnabled(bool(window.settings.recent))
        self.dark.setChecked(window.settings.theme == "dark")
        if self._examples_of != window.settings.lab:
            self._examples_of = window.settings.lab
            self._fill_examples()

    def _play(self, entry: PlaybackKey) -> None:
        entry.act(self._window.lab.playback)

    def _fill_examples(self) -> None:
        for submenu in self.examples.findChildren(QMenu):
            submenu.deleteLater()
        self.examples.clear()
        for group, members in groupby(examples(self._window.settings.lab), key=lambda example: example.group):
            menu = self.examples.addMenu(group) if group else self.examples
            for example in members:
                _add(menu, example.title, partial(self._window.lab.load, example.scene))

    def _fill_recent(self) -> None:
        self.recent.clear()
        for name in self._window.settings.recent:
            _add(self.recent, name.replace("&", "&&"), partial(self._window.files.open, Path(name)))


def _add(menu: QMenu, title: str, act: Callable[[], object], *keys: str | Standard) -> QAction:
    action = menu.addAction(title)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action
