"""The Lesson menu: keys for following a lesson, and the ways to start writing one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from engine.core import limits
from engine.core.errors import InputError
from gui.shell.tabs import LESSONS
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action
from gui.widgets.controls.notice import Notice

_REPLACED = "This replaces the lesson that you were writing. Undo brings that back."
_ADDED = "Added. For the next step, set up any lab and press Ctrl+L."


class LessonMenu:
    def __init__(self, window: QWidget, menu: QMenu, workspace: Workspace, notice: Notice) -> None:
        self.menu = menu
        self._workspace = workspace
        self._notice = notice
        self._in_lesson: list[QAction | QShortcut] = [
            add_action(menu, "&Check the task", self._check, "Ctrl+Return", "Ctrl+Enter"),
            add_action(menu, "S&witch between lesson and lab", self._switch_focus, "F6"),
            add_action(menu, "&Open this view in its lab", self._open_in_lab),
            add_action(menu, "Edit a co&py of this lesson", partial(self._write, self._edit_copy)),
        ]
        for number in range(1, limits.CHOICES + 1):
            self._in_lesson.append(QShortcut(QKeySequence(f"Alt+{number}"), window, partial(self._answer, number)))
        menu.addSeparator()
        add_action(menu, "&Add this view as a step", partial(self._write, self._add_view), "Ctrl+L")
        add_action(menu, "Start a &new lesson with this view", partial(self._write, self._start_afresh))
        self._own = add_action(menu, "&Edit my lesson", self._edit_own)

    def refresh(self) -> None:
        self._own.setEnabled(self._workspace.has_draft)
        for each in self._in_lesson:
            each.setEnabled(self._workspace.lessons_showing)

    def _check(self) -> None:
        self._workspace.lessons.check()

    def _answer(self, number: int) -> None:
        self._workspace.lessons.answer(number)

    def _switch_focus(self) -> None:
        lab = self._workspace.lab
        focus = lab.window().focusWidget()
        if focus and lab.isAncestorOf(focus):
            self._workspace.lessons.focus_panel()
        else:
            lab.setFocus(Qt.FocusReason.TabFocusReason)

    def _open_in_lab(self) -> None:
        snapshot = self._workspace.lab.snapshot()
        self._workspace.show_scene(snapshot.scene, cursor=snapshot.cursor)

    def _write(self, begin: Callable[[], None]) -> None:
        """Undo cannot bring back a draft that was not restored, so that is replaced only on the user's word."""
        if problem := self._workspace.lessons.unrestored.get("draft"):
            self._notice.offer(problem, "Replace it", begin)
        else:
            begin()

    def _start_afresh(self) -> None:
        self._add_view(afresh=True)

    def _add_view(self, afresh: bool = False) -> None:
        lessons = self._workspace.lessons
        replaces = afresh and lessons.draft is not None
        try:
            lessons.add_view(self._workspace.lab.snapshot(), afresh)
        except InputError as error:
            self._notice.complain(str(error))
            return
        self._workspace.show_tab(LESSONS)
        self._notice.inform(_REPLACED if replaces else _ADDED)

    def _edit_copy(self) -> None:
        lessons = self._workspace.lessons
        replaces = lessons.draft is not None and lessons.draft.current.value != lessons.attempt.lesson
        lessons.write(lessons.attempt.lesson, lessons.attempt.at)
        if replaces:
            self._notice.inform(_REPLACED)

    def _edit_own(self) -> None:
        lessons = self._workspace.lessons
        if lessons.draft is None:
            self._notice.complain(lessons.unrestored["draft"])
            return
        own = lessons.draft.current.value
        at = lessons.attempt.at if lessons.attempt.lesson == own else 0
        lessons.write(own, at)
        self._workspace.show_tab(LESSONS)
