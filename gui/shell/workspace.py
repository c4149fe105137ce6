"""The tabs, the labs behind them, and which of them is on show."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QTabBar, QWidget

from engine.core.errors import InputError
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import Scene, lab_of
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from gui.labs.building import build_lab
from gui.labs.lab import AnyLab
from gui.session.history import Version
from gui.session.memory import Memory
from gui.shell.tabs import LESSONS, TAB_TITLES, TABS
from gui.widgets.controls.boxes import Stack
from gui.widgets.controls.inputs import named
from gui.widgets.controls.notice import Notice

if TYPE_CHECKING:
    from gui.course.tab import LessonsTab  # which is imported when it is first needed


class Workspace(QObject):
    changed = Signal()
    table_wanted = Signal(str)
    table_save_wanted = Signal(object)  # the job that makes the text of a CSV file
    marks_save_wanted = Signal(object, str)  # the same, and the lesson's title
    lesson_save_wanted = Signal()
    hand_in_wanted = Signal()
    picture_wanted = Signal()  # for the lesson that is being written
    menu_wanted = Signal(object)  # a panel's; where on the screen

    def __init__(self, parent: QObject, memory: Memory, notice: Notice) -> None:
        super().__init__(parent)
        self.memory = memory
        self.settings = memory.settings
        self._notice = notice
        self._labs: dict[str, AnyLab] = {}
        self._unedited: dict[str, Version[Scene]] = {}  # by lab: what it started with, until that is changed
        self._unrestored: set[str] = set()  # the labs that started with an example in place of their scene
        self._lessons: LessonsTab | None = None
        self._prepared_lessons: LessonsTab | None = None
        self._has_shown_lessons = False
        self.pages = Stack()
        self.tabs = named(QTabBar(drawBase=False, expanding=False), "Labs")
        for title in TAB_TITLES.values():
            self.tabs.addTab(title)

    def start(self, tab: str | None) -> None:
        """On that tab, or else on the one that was left open."""
        left_open = self.settings.lab if self.settings.lab in TABS else TABS[0]
        self.show_tab(tab or left_open)
        self.tabs.currentChanged.connect(lambda index: self.show_tab(TABS[index]))
        self.tabs.tabBarClicked.connect(self._note_click)

    @property
    def lessons_showing(self) -> bool:
        return self.settings.lab == LESSONS

    @property
    def is_editing_lesson(self) -> bool:
        return self.lessons_showing and self.lessons.is_editing

    @property
    def shows_own_lesson(self) -> bool:
        return self.lessons_showing and self.lessons.own is not None

    @property
    def shows_slide(self) -> bool:
        """Then `lab` is out of sight, and has nothing to save or to show."""
        return self.lessons_showing and (not self.shows_step or self.lessons.attempt.step.scene is None)

    @property
    def shows_step(self) -> bool:
        """Of a lesson, or of a review, practice or homework."""
        return self.lessons_showing and self.lessons.page is None

    @property
    def shows_lesson(self) -> bool:
        return self.lessons_showing and self.lessons.shows_lesson

    @property
    def shows_homework(self) -> bool:
        return self.lessons_showing and self.lessons.shows_homework

    @property
    def withholds_verdict(self) -> bool:
        """For good."""
        return self.shows_homework and self.shows_step and self.lessons.attempt.hides_verdict

    @property
    def offers_lab(self) -> bool:
        """To play, restage and export."""
        return not self.shows_slide and not self.withholds_verdict

    @property
    def lab(self) -> AnyLab:
        """The one on show, which may be a lesson's."""
        return self.lessons.lab if self.lessons_showing else self._labs[self.settings.lab]

    @property
    def path(self) -> Path | None:
        """Of the scene or lesson on show."""
        file = self.lessons.shelf.file_of(self.lessons.lesson_id) if self.shows_lesson else None
        return Path(file.path) if file else self.lab.history.current.path

    @property
    def has_enlarged_panel(self) -> bool:
        """By the user, and not by a lesson's step."""
        if self.lessons_showing:
            scene = self.lessons.attempt.step.scene
            if self.shows_slide or scene is None or scene.panels == self.lab.scene.panels:
                return False
        return self.lab.stage.is_featuring

    @property
    def exported(self) -> list[QWidget]:
        """What a picture of this screen shows."""
        if self.lessons_showing:
            return [self.lessons.page] if self.lessons.page else self.lessons.step_screen.exported
        return self.lab.exported

    @property
    def busy(self) -> bool:
        return self.lessons.busy if self.lessons_showing else self.lab.busy

    @property
    def has_draft(self) -> bool:
        """Asking does not build the Lessons tab."""
        if self._lessons:
            return bool(self._lessons.shelf.own)
        return bool(self.memory.drafts.ids)

    @property
    def lessons(self) -> "LessonsTab":
        if self._lessons is None:
            self._lessons = self._build_lessons()
        return self._lessons

    def prepare_lessons(self) -> None:
        """So that the first visit is quick. No lesson counts as begun."""
        if self._lessons is None and self._prepared_lessons is None:
            self._prepared_lessons = self._new_lessons()
            self._prepared_lessons.prepare()
            self.pages.addWidget(self._prepared_lessons)

    def show_tab(self, name: str) -> None:
        page = self._lessons_page() if name == LESSONS else self._lab_page(name)
        self.settings.lab = name
        self.pages.show_only(page)
        self.tabs.setCurrentIndex(TABS.index(name))
        is_stepping_through_tabs = self.tabs.hasFocus() and self.tabs.window().isVisible()
        if not is_stepping_through_tabs:
            self.take_focus()
        self.changed.emit()

    def show_scene(self, scene: Scene, path: Path | None = None, cursor: int = 0) -> None:
        self.show_tab(lab_of(scene))
        self.lab.load(scene, path, cursor)

    def _note_click(self, index: int) -> None:
        """On the Lessons tab, a second click leads to the course page."""
        if self.lessons_showing and index == TABS.index(LESSONS):
            self.lessons.show_course()

    def _take_over(self, scene: Scene) -> None:
        self.show_scene(scene)
        self._notice.flash("Sent. Undo brings back what this lab had before.")

    def take_focus(self) -> None:
        if self.lessons_showing:
            self.lessons.take_focus()
        else:
            self.lab.setFocus()

    def tuck_controls(self, wanted: bool) -> None:
        self.lab.tuck_controls(wanted)
        if self.lessons_showing:
            self.lessons.tuck_controls(wanted)

    def toggle_verdict(self) -> None:
        if self.shows_step and self.lessons.attempt.step.question and not self.lessons.is_editing:
            self.lessons.guide.toggle_answer()
        elif self.offers_lab:
            self.lab.conceal(not self.lab.is_concealed)
        self.changed.emit()

    def store(self) -> None:
        """Put the work in the memory. A scene that could not be restored stays there until its lab is changed."""
        for name, lab in self._labs.items():
            if lab.history.current != self._unedited.get(name):
                self._unedited.pop(name, None)
            is_edited = name not in self._unedited
            if is_edited or name not in self._unrestored:
                self.memory.settings_file.leave_open(name, lab.snapshot(), lab.history.current.path, is_edited)
        if self._lessons:
            self._lessons.store()

    def _lab_page(self, name: str) -> AnyLab:
        if name not in self._labs:
            self._labs[name] = self._reopen_lab(name)
            self._unedited[name] = self._labs[name].history.current
            self._labs[name].edited.connect(self.changed)
        return self._labs[name]

    def _lessons_page(self) -> "LessonsTab":
        if not self._has_shown_lessons:
            self._has_shown_lessons = True
            for problem in self.lessons.problems:
                self._notice.complain(problem)
        return self.lessons

    def _reopen_lab(self, name: str) -> AnyLab:
        """As it was left, or else on its usual example."""
        try:
            if left := self.memory.settings_file.left_open(name):
                return self._build_lab(*left)
        except InputError as error:
            self._unrestored.add(name)
            problem = f"The scene that you left open in {TAB_TITLES[name]} could not be restored."
            self._notice.complain(f"{problem} {self._where_it_is_kept(name)} {error}")
        return self._build_lab(Snapshot(examples(name)[0].scene))

    def _where_it_is_kept(self, name: str) -> str:
        try:
            return f"A copy is kept as {self.memory.settings_file.keep_copy(name)}."
        except InputError:
            return "Any change in this lab replaces it."

    def _build_lab(self, snapshot: Snapshot, path: Path | None = None, has_sidebar: bool = True) -> AnyLab:
        with blaming_own_code():
            lab = build_lab(snapshot, path, self._notice.complain, has_sidebar)
        lab.informed.connect(self._notice.inform)
        lab.export_wanted.connect(self.table_save_wanted)
        lab.handed_over.connect(self._take_over)
        lab.table_wanted.connect(self.table_wanted)
        lab.menu_wanted.connect(self.menu_wanted)
        return lab

    def _new_lessons(self) -> "LessonsTab":
        from gui.course.tab import LessonsTab  # late, like the labs

        return LessonsTab(self.memory, partial(self._build_lab, has_sidebar=False))  # each step offers its own

    def _build_lessons(self) -> "LessonsTab":
        lessons = self._prepared_lessons or self._new_lessons()
        lessons.refused.connect(self._notice.complain)
        lessons.resume()
        lessons.changed.connect(self.changed)
        lessons.informed.connect(self._notice.flash)
        lessons.save_wanted.connect(self.lesson_save_wanted)
        lessons.picture_wanted.connect(self.picture_wanted)
        lessons.hand_in_wanted.connect(self.hand_in_wanted)
        lessons.marks_save_wanted.connect(self.marks_save_wanted)
        return lessons
