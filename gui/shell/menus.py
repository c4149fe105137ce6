"""The menu bar, which holds every key of the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from gui.session.history import History
from gui.session.playback import Playback
from gui.shell import help
from gui.shell.examples_menu import ExamplesMenu
from gui.shell.export_menu import Exporter
from gui.shell.files import Files
from gui.shell.homework_menu import HomeworkMenu
from gui.shell.lesson_menu import LessonMenu
from gui.shell.pen import Pen
from gui.shell.presenting import Presenter
from gui.shell.stage_menu import StageMenu
from gui.shell.tabs import TAB_TITLES
from gui.shell.workspace import Workspace
from gui.style.dressing import keep_dressed
from gui.widgets.controls.inputs import add_action
from gui.widgets.controls.notice import Notice

Standard = QKeySequence.StandardKey


class PlaybackKey(NamedTuple):
    title: str
    key: Qt.Key
    act: Callable[[Playback], None]
    on_slide: int = 0  # it has no run, so there the key is one of a clicker's


# These are no shortcuts: the window gets them only if the control in focus has no use for them.
PLAYBACK_KEYS = (
    PlaybackKey("&Play or pause", Qt.Key.Key_Space, Playback.toggle, on_slide=1),
    PlaybackKey("&Step", Qt.Key.Key_Right, Playback.step, on_slide=1),
    PlaybackKey("&Back", Qt.Key.Key_Left, Playback.back, on_slide=-1),
    PlaybackKey("&Restart", Qt.Key.Key_Home, Playback.restart),
    PlaybackKey("To the &end", Qt.Key.Key_End, lambda playback: playback.seek(playback.length)),
    PlaybackKey("&Faster", Qt.Key.Key_BracketRight, lambda playback: playback.change_speed(1)),
    PlaybackKey("S&lower", Qt.Key.Key_BracketLeft, lambda playback: playback.change_speed(-1)),
)


class Menus(QObject):
    zoom_wanted = Signal(int)  # a step either way, or 0 for the usual size
    other_theme_wanted = Signal()
    glossary_wanted = Signal()

    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        files: Files,
        exporter: Exporter,
        presenter: Presenter,
        pen: Pen,
        notice: Notice,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._files = files
        self._exporter = exporter
        self._presenter = presenter
        bar = window.menuBar()
        self._fill_file(bar.addMenu("&File"))
        self._fill_edit(bar.addMenu("&Edit"))
        self._fill_view(bar.addMenu("&View"))
        self.stage = StageMenu(bar.addMenu("&Stage"), workspace, pen)
        self._fill_playback(bar.addMenu("&Playback"))
        self._fill_presenting(bar.addMenu("Prese&nt"))
        self.lesson = LessonMenu(window, bar.addMenu("&Lesson"), workspace, notice)
        self.homework = HomeworkMenu(self.lesson.menu.addMenu("&Homework"), workspace, files, exporter, notice)
        self.examples = QMenu(window)
        keep_dressed(self.examples)
        self._examples_menu = ExamplesMenu(self.examples, workspace)
        self.examples_button = self._examples_menu.button
        self._fill_help(bar.addMenu("&Help"))
        # The window holds them too, since a hidden menu bar's keys are dead.
        window.addActions([action for action in bar.findChildren(QAction) if action.shortcuts()])

    def refresh(self) -> None:
        workspace = self._workspace
        own = workspace.lessons.own if workspace.is_editing_lesson else None
        history = own.history if own else workspace.lab.history
        self.undo.setEnabled(history.can_undo)
        self.redo.setEnabled(history.can_redo)
        self.recent.setEnabled(bool(workspace.settings.recent))
        self.dark.setChecked(workspace.settings.theme == "dark")
        self.hidden.setChecked(workspace.lab.is_concealed)
        self.hidden.setEnabled(not workspace.withholds_verdict)
        self._phases.setChecked(workspace.settings.stops_at_phases)
        self._controls.setEnabled(self._presenter.is_on)
        self._blank.setEnabled(self._presenter.is_on or not workspace.is_editing_lesson)  # a stray full stop
        self.lesson.refresh()
        self.homework.refresh()
        self.stage.enable(workspace.offers_lab)
        self._exporter.refresh()
        self._examples_menu.refresh()

    def play(self, entry: PlaybackKey) -> None:
        if self._workspace.offers_lab:
            entry.act(self._workspace.lab.playback)
        elif entry.on_slide and self._workspace.shows_slide:
            self._workspace.lessons.click(entry.on_slide)

    def _fill_file(self, menu: QMenu) -> None:
        add_action(menu, "&Open…", self._files.ask_to_open, Standard.Open)
        add_action(menu, "Open a &folder of lessons…", self._files.ask_for_folder)
        self.recent = menu.addMenu("Open &recent")
        self.recent.aboutToShow.connect(self._fill_recent)
        add_action(menu, "&Save", self._files.save, Standard.Save)
        add_action(menu, "Save &as…", self._files.save_as, "Ctrl+Shift+S")
        self.export = menu.addMenu("&Export")
        self._exporter.fill(self.export)
        menu.addSeparator()
        add_action(menu, "&Quit", self._window.close, "Ctrl+Q")

    def _fill_edit(self, menu: QMenu) -> None:
        self.undo = add_action(menu, "&Undo", self._undo, Standard.Undo)
        self.redo = add_action(menu, "&Redo", self._redo, "Ctrl+Shift+Z", "Ctrl+Y")
        add_action(menu, "&Paste a table", self._paste, Standard.Paste)

    def _fill_view(self, menu: QMenu) -> None:
        for number, (tab, title) in enumerate(TAB_TITLES.items(), start=1):
            add_action(menu, title, partial(self._workspace.show_tab, tab), f"Ctrl+{number}")
        menu.addSeparator()
        add_action(menu, "&Larger", lambda: self.zoom_wanted.emit(1), "Ctrl++", "Ctrl+=")
        add_action(menu, "&Smaller", lambda: self.zoom_wanted.emit(-1), "Ctrl+-")
        add_action(menu, "&Usual size", lambda: self.zoom_wanted.emit(0), "Ctrl+0")
        self.dark = add_action(menu, "&Dark theme", self.other_theme_wanted.emit, "Ctrl+D")
        self.dark.setCheckable(True)

    def _fill_playback(self, menu: QMenu) -> None:
        for entry in PLAYBACK_KEYS:
            key = QKeySequence(entry.key).toString()
            add_action(menu, f"{entry.title}\t{key}", partial(self.play, entry))

    def _fill_presenting(self, menu: QMenu) -> None:
        presenter = self._presenter
        add_action(menu, "&Present, or stop", presenter.toggle, "F5", "Shift+F5")
        self.displays = menu.addMenu("Present &on")
        self.displays.aboutToShow.connect(self._fill_displays)
        self._controls = add_action(menu, "Show or tuck the &controls", presenter.toggle_controls, "C")
        menu.addSeparator()
        add_action(menu, "&Forward", presenter.forward, "PgDown")
        add_action(menu, "B&ack", presenter.backward, "PgUp")
        self._phases = add_action(menu, "Stop at each p&hase", presenter.toggle_phases, "T")
        self._phases.setCheckable(True)
        self.hidden = add_action(menu, "Hide the &verdict", self._workspace.toggle_verdict, "H")
        self.hidden.setCheckable(True)
        self._blank = add_action(menu, "&Blank the screen", presenter.toggle_blank, "B", ".")

    def _fill_help(self, menu: QMenu) -> None:
        add_action(menu, "&Glossary", self.glossary_wanted.emit, "Ctrl+G")
        add_action(menu, "&Mouse and keys", partial(help.show_keys, self._window), "F1", "?")
        add_action(menu, "&About Shatterlab", partial(help.show_about, self._window))

    def _fill_recent(self) -> None:
        self.recent.clear()
        for name in self._workspace.settings.recent:
            add_action(self.recent, name.replace("&", "&&"), partial(self._files.open, Path(name)))

    def _fill_displays(self) -> None:
        self.displays.clear()
        for number, screen in enumerate(self._window.screen().virtualSiblings(), start=1):
            title = f"&{number}  {screen.name()} ({screen.size().width()} × {screen.size().height()})"
            add_action(self.displays, title, partial(self._presenter.start, screen))

    def _undo(self) -> None:
        if self._workspace.is_editing_lesson:
            self._workspace.lessons.writer.travel(History.undo)
        else:
            self._workspace.lab.undo()

    def _redo(self) -> None:
        if self._workspace.is_editing_lesson:
            self._workspace.lessons.writer.travel(History.redo)
        else:
            self._workspace.lab.redo()

    def _paste(self) -> None:
        self._files.paste(QApplication.clipboard().text())
