"""The Examples menu, which on the Lessons tab lists the lessons."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from engine.course.identity import KnownLesson, known_course
from engine.formats.examples import examples
from engine.text.words import counted
from gui.shell.tabs import LESSONS, TAB_TITLES
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action, menu_button, retitle

_LONGEST_TITLE = 80


class ExamplesMenu:
    """Its entries are made once, and then only shown or hidden: PySide keeps a trace of each that is deleted."""

    def __init__(self, menu: QMenu, workspace: Workspace) -> None:
        self._menu = menu
        self._workspace = workspace
        self.button = menu_button("Examples", menu)
        self._examples: dict[str, list[QAction]] = {}  # by lab
        self._lesson_entries: list[QAction] = []
        self._lessons: list[KnownLesson] = []

    def refresh(self) -> None:
        tab = self._workspace.settings.lab
        if tab == LESSONS:
            retitle(self.button, TAB_TITLES[LESSONS])
            wanted = self._entries_for_lessons()
        else:
            retitle(self.button, "Examples")
            wanted = self._entries_for_examples(tab)
        if wanted != self._menu.actions():
            for action in self._menu.actions():
                self._menu.removeAction(action)
            self._menu.addActions(wanted)

    def _entries_for_examples(self, lab: str) -> list[QAction]:
        if lab not in self._examples:
            entries: list[QAction] = []
            for group, members in groupby(examples(lab), key=lambda example: example.group):
                menu = self._menu.addMenu(group) if group else self._menu
                load = self._workspace.lab.load
                actions = [add_action(menu, example.title, partial(load, example.scene)) for example in members]
                entries += [menu.menuAction()] if group else actions
            self._examples[lab] = entries
        return self._examples[lab]

    def _entries_for_lessons(self) -> list[QAction]:
        """The course, then the lesson that was opened, then the user's own."""
        shelf = self._workspace.lessons.shelf
        listed = [(known, f"{number}. {_title(known)}") for number, known in enumerate(known_course(), start=1)]
        if shelf.opened:
            listed.append((shelf.opened, _title(shelf.opened)))
        for own in shelf.all_own():
            state = "unfinished" if shelf.is_unfinished(own.id) else counted(len(own.lesson.steps), "step")
            listed.append((own, f"Mine: {_title(own)} ({state})"))

        self._lessons = [known for known, _ in listed]
        for index in range(len(self._lesson_entries), len(listed)):
            self._lesson_entries.append(add_action(self._menu, "", partial(self._follow, index)))
        for entry, (known, words) in zip(self._lesson_entries, listed, strict=False):
            entry.setText(f"{words}  ✓" if self._workspace.memory.progress.is_finished(known.id) else words)
        return self._lesson_entries[: len(listed)]

    def _follow(self, index: int) -> None:
        self._workspace.lessons.follow(self._lessons[index])


def _title(known: KnownLesson) -> str:
    return known.lesson.title[:_LONGEST_TITLE].replace("&", "&&")
