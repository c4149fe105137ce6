"""The menu bar, which holds every key of the window."""

from collections.abc import Callable
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from engine.course.lesson import Lesson
from engine.formats.examples import examples
from gui.session.history import History
from gui.session.playback import Playback
from gui.shell import help
from gui.shell.lesson_menu import LessonMenu
from gui.shell.tabs import TABS
from gui.widgets.controls.inputs import add_action, retitle

if TYPE_CHECKING:
    from gui.shell.window import Window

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
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        edit = bar.addMenu("&Edit")
        self.undo = add_action(edit, "&Undo", self._undo, Standard.Undo)
        self.redo = add_action(edit, "&Redo", self._redo, "Ctrl+Shift+Z", "Ctrl+Y")
        add_action(edit, "&Paste a table", lambda: window.files.paste(QApplication.clipboard().text()), Standard.Paste)
        self._fill_view(bar.addMenu("&View"))
        playback = bar.addMenu("&Playback")
        for entry in PLAYBACK_KEYS:
            add_action(playback, f"{entry.title}\t{QKeySequence(entry.key).toString()}", partial(self._play, entry))
        self._fill_presenting(bar.addMenu("Prese&nt"))
        self.lesson = LessonMenu(window, bar.addMenu("&Lesson"))
        self.examples = bar.addMenu("E&xamples")
        self._examples_of: object = None
        helping = bar.addMenu("&Help")
        add_action(helping, "&Mouse and keys", lambda: help.show_keys(window), "F1", "?")
        add_action(helping, "&About Shatterlab", lambda: help.show_about(window))
        # The window holds them too, since a hidden menu bar's keys are dead.
        window.addActions([action for action in bar.findChildren(QAction) if action.shortcuts()])

    def refresh(self) -> None:
        window = self._window
        settings = self._window.settings
        history = self.lesson.draft or window.lab.history
        self.undo.setEnabled(history.can_undo)
        self.redo.setEnabled(history.can_redo)
        self.recent.setEnabled(bool(settings.recent))
        self.dark.setChecked(settings.theme == "dark")
        self.hidden.setChecked(window.lab.is_concealed)
        self._controls.setEnabled(window.presenter.is_on)
        self.lesson.refresh()
        listing = self.lesson.listing() if window.lessons_showing else []
        if self._examples_of != (key := (settings.lab, listing)):
            self._examples_of = key
            self._fill_examples(listing)

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        files = self._window.files
        add_action(menu, "&Open…", files.ask_to_open, Standard.Open)
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._fill_recent)
        add_action(menu, "&Save", lambda: files.save_lesson() if self.lesson.draft else files.save(), Standard.Save)
        add_action(
            menu, "Save &as…", lambda: files.save_lesson() if self.lesson.draft else files.save_as(), "Ctrl+Shift+S"
        )
        self.export = menu.addMenu("&Export")
        window.exporter.fill(self.export)
        menu.addSeparator()
        add_action(menu, "&Quit", window.close, "Ctrl+Q")

    def _fill_view(self, menu: QMenu) -> None:
        window = self._window
        for number, tab in enumerate(TABS, start=1):
            add_action(menu, tab.capitalize(), partial(window.show_tab, tab), f"Ctrl+{number}")
        menu.addSeparator()
        add_action(menu, "&Larger", lambda: window.zoom(1), "Ctrl++", "Ctrl+=")
        add_action(menu, "&Smaller", lambda: window.zoom(-1), "Ctrl+-")
        add_action(menu, "&Usual size", lambda: window.zoom(0), "Ctrl+0")
        self.dark = add_action(menu, "&Dark theme", window.toggle_theme, "Ctrl+D")
        self.dark.setCheckable(True)

    def _fill_presenting(self, menu: QMenu) -> None:
        window = self._window
        presenter = self._window.presenter
        add_action(menu, "&Present, or stop", presenter.toggle, "F5", "Shift+F5")
        self.displays = menu.addMenu("Present &on")
        self.displays.aboutToShow.connect(self._fill_displays)
        self._controls = add_action(menu, "Show or tuck the &controls", presenter.toggle_controls, "C")
        menu.addSeparator()
        add_action(menu, "&Forward", presenter.forward, "PgDown")
        add_action(menu, "B&ack", presenter.backward, "PgUp")
        self.hidden = add_action(menu, "&Hide the verdict", window.toggle_verdict, "H")
        self.hidden.setCheckable(True)
        add_action(menu, "&Blank the screen", presenter.toggle_blank, "B", ".")

    def _undo(self) -> None:
        if self.lesson.draft:
            self._window.lessons.travel(History.undo)
        else:
            self._window.lab.undo()

    def _redo(self) -> None:
        if self.lesson.draft:
            self._window.lessons.travel(History.redo)
        else:
            self._window.lab.redo()

    def _play(self, entry: PlaybackKey) -> None:
        entry.act(self._window.lab.playback)

    def _fill_examples(self, lessons: list[tuple[str, Lesson]]) -> None:
        window = self._window
        for submenu in self.examples.findChildren(QMenu):
            submenu.deleteLater()
        for action in self.examples.actions():  # later, since one of them may be what is running
            self.examples.removeAction(action)
            action.deleteLater()
        retitle(window.examples, "Lessons" if lessons else "Examples")
        for title, lesson in lessons:
            add_action(self.examples, title, partial(window.lessons.follow, lesson))
        for group, members in groupby(() if lessons else examples(window.settings.lab), key=lambda each: each.group):
            menu = self.examples.addMenu(group) if group else self.examples
            for example in members:
                add_action(menu, example.title, partial(window.lab.load, example.scene))

    def _fill_recent(self) -> None:
        self.recent.clear()
        for name in self._window.settings.recent:
            add_action(self.recent, name.replace("&", "&&"), partial(self._window.files.open, Path(name)))

    def _fill_displays(self) -> None:
        self.displays.clear()
        for number, screen in enumerate(self._window.screen().virtualSiblings(), start=1):
            title = f"&{number}  {screen.name()} ({screen.size().width()} × {screen.size().height()})"
            add_action(self.displays, title, partial(self._window.presenter.start, screen))
