"""The Examples menu, which on the Lessons tab lists the lessons."""

from functools import partial
from itertools import groupby
from typing import NamedTuple

from PySide6.QtWidgets import QMenu

from engine.course.lesson import Lesson, course
from engine.formats.examples import examples
from gui.shell.tabs import LESSONS, TAB_TITLES
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action, menu_button, retitle

_LONGEST_TITLE = 80


class _ListedLesson(NamedTuple):
    prefix: str
    lesson: Lesson
    is_finished: bool

    @property
    def caption(self) -> str:
        words = (self.prefix + self.lesson.title)[:_LONGEST_TITLE].replace("&", "&&")
        return f"{words}  ✓" if self.is_finished else words


class ExamplesMenu:
    def __init__(self, menu: QMenu, workspace: Workspace) -> None:
        self._menu = menu
        self._workspace = workspace
        self.button = menu_button("Examples", menu)
        self._tab = ""  # what it is filled for
        self._lessons: list[_ListedLesson] = []

    def refresh(self) -> None:
        tab = self._workspace.settings.lab
        lessons = self._listed_lessons() if tab == LESSONS else []
        if tab == self._tab and lessons == self._lessons:
            return
        self._tab = tab
        self._lessons = lessons
        self._clear()
        if tab == LESSONS:
            self._add_lessons()
        else:
            self._add_examples()

    def _listed_lessons(self) -> list[_ListedLesson]:
        """The course, then the lesson that was opened, then the user's own."""
        lessons = self._workspace.lessons
        finished = self._workspace.settings.finished
        entries = [(f"{number}. ", lesson) for number, lesson in enumerate(course(), start=1)]
        if lessons.opened:
            entries.append(("", lessons.opened))
        if lessons.draft:
            entries.append(("Mine: ", lessons.draft.current.value))
        return [_ListedLesson(prefix, lesson, lesson.title in finished) for prefix, lesson in entries]

    def _clear(self) -> None:
        """Its parts are deleted later, since one of them may be what is running."""
        for submenu in self._menu.findChildren(QMenu):
            submenu.deleteLater()
        for action in self._menu.actions():
            self._menu.removeAction(action)
            action.deleteLater()

    def _add_lessons(self) -> None:
        retitle(self.button, TAB_TITLES[LESSONS])
        for entry in self._lessons:
            add_action(self._menu, entry.caption, partial(self._workspace.lessons.follow, entry.lesson))

    def _add_examples(self) -> None:
        retitle(self.button, "Examples")
        for group, members in groupby(examples(self._tab), key=lambda example: example.group):
            menu = self._menu.addMenu(group) if group else self._menu
            for example in members:
                add_action(menu, example.title, partial(self._workspace.lab.load, example.scene))
