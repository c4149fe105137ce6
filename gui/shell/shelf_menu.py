"""The entries of the Lessons button: the course, other courses, what was opened, and the user's own lessons."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from engine.course.syllabus import main_line, syllabus
from engine.text.words import counted
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action

_LONGEST_TITLE = 80
_MOST_IN_THE_OPEN = 8  # with more, a group gets a submenu


class _Entries:
    """They are made once, and then only changed: PySide keeps a trace of each that is deleted."""

    def __init__(self, parent: QMenu, pick: Callable[[str], None]) -> None:
        self.menu = QMenu(parent)
        self._pick = pick
        self._actions: list[QAction] = []
        self._ids: list[str] = []

    def listing(self, titles: dict[str, str]) -> list[QAction]:
        self._ids = list(titles)
        for index in range(len(self._actions), len(titles)):
            self._actions.append(add_action(self.menu, "", partial(self._pick_entry, index)))
        for index, action in enumerate(self._actions):
            action.setVisible(index < len(titles))
        for action, title in zip(self._actions, titles.values(), strict=False):
            action.setText(title)
        return self._actions[: len(titles)]

    def _pick_entry(self, index: int) -> None:
        self._pick(self._ids[index])


class ShelfMenu:
    def __init__(self, menu: QMenu, workspace: Workspace) -> None:
        self._menu = menu
        self._workspace = workspace
        self._groups: list[_Entries] = []
        self._separator = QAction(menu)
        self._separator.setSeparator(True)

    def entries(self) -> list[QAction]:
        shelf = self._workspace.lessons.shelf
        numbered = enumerate(main_line(), start=1)
        course = {known.id: f"{number}. {self._title(known.id, known.title)}" for number, known in numbered}
        for known in (side.known for side in syllabus().side):
            course[known.id] = f"Side lesson: {self._title(known.id, known.title)}"
        entries = [*self._group(0).listing(course), self._separator]

        groups = []  # each with its title, and whether it is a course
        for folder, ids in shelf.courses().items():
            titles = {
                each: self._title(each, shelf.opened[each].title) for each in ids if folder or each not in shelf.own
            }
            groups.append((_shortened(Path(folder).name) or "Opened lessons", titles, bool(folder)))
        homework = self._workspace.lessons.assignments.items()
        groups.append(("Homework", {each: f"Homework: {_shortened(work.title)}" for each, work in homework}, False))
        groups.append(("My lessons", {each: self._own_title(each) for each in shelf.own}, False))

        for index, (title, titles, is_course) in enumerate(groups, start=1):
            group = self._group(index)
            group.menu.setTitle(title)
            actions = group.listing(titles)
            entries += [group.menu.menuAction()] if is_course or len(actions) > _MOST_IN_THE_OPEN else actions
        return entries

    def _group(self, index: int) -> _Entries:
        if index == len(self._groups):
            self._groups.append(_Entries(self._menu, self._workspace.lessons.pick))
        return self._groups[index]

    def _title(self, lesson_id: str, title: str) -> str:
        progress = self._workspace.memory.progress.lessons.get(lesson_id)
        if progress and progress.is_finished:
            return f"{_shortened(title)}  ✓"
        return f"{_shortened(title)}  (✓)" if progress and progress.is_carried_over else _shortened(title)

    def _own_title(self, lesson_id: str) -> str:
        own = self._workspace.lessons.shelf.own
        written = own[lesson_id].written
        state = "unfinished" if own.is_unfinished(lesson_id) else counted(len(written.steps), "step")
        return f"Mine: {_shortened(written.title)} ({state})"


def _shortened(title: str) -> str:
    return title[:_LONGEST_TITLE].replace("&", "&&")
