"""The Lesson menu: keys for following a lesson, and the ways to start writing one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from engine.core import limits
from engine.core.errors import InputError
from engine.text.words import counted, quoted
from gui.shell.tabs import LESSONS
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action
from gui.widgets.controls.notice import Notice

_COPIED = "This is your own copy. The Lessons button lists all of yours."
_ADDED = "Added. For the next step, set up any lab and press Ctrl+L."


class LessonMenu:
    def __init__(self, window: QWidget, menu: QMenu, workspace: Workspace, notice: Notice) -> None:
        self.menu = menu
        self._workspace = workspace
        self._notice = notice
        self._in_lesson: list[QAction | QShortcut] = [
            add_action(menu, "&Check the task", self._check, "Ctrl+Return", "Ctrl+Enter"),
            add_action(menu, "Start this &step again", lambda: workspace.lessons.restart_step(), "R"),
            add_action(menu, "Start this &lesson again…", self._ask_to_restart),
            add_action(menu, "S&witch between lesson and lab", self._switch_focus, "F6"),
            add_action(menu, "&Open this view in its lab", self._open_in_lab),
            add_action(menu, "Edit a co&py of this lesson", self._edit_copy),
        ]
        for number in range(1, limits.CHOICES + 1):
            self._in_lesson.append(QShortcut(QKeySequence(f"Alt+{number}"), window, partial(self._answer, number)))
        menu.addSeparator()
        add_action(menu, "&Add this view as a step", self._add_view, "Ctrl+L")
        add_action(menu, "Start a &new lesson with this view", self._start_afresh)
        self._own = add_action(menu, "&Edit my lesson", self._edit_own)
        self._delete = add_action(menu, "&Delete this lesson of mine…", self._ask_to_delete)

    def refresh(self) -> None:
        self._own.setEnabled(self._workspace.has_draft)
        self._delete.setEnabled(self._workspace.shows_own_lesson)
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

    def _start_afresh(self) -> None:
        self._workspace.lessons.write_new(self._workspace.lab.snapshot())
        self._show_added()

    def _add_view(self) -> None:
        try:
            self._workspace.lessons.add_view(self._workspace.lab.snapshot())
        except InputError as error:
            self._notice.complain(str(error))
            return
        self._show_added()

    def _show_added(self) -> None:
        self._workspace.show_tab(LESSONS)
        self._notice.inform(_ADDED)

    def _edit_copy(self) -> None:
        self._workspace.lessons.write_copy()
        self._notice.inform(_COPIED)

    def _edit_own(self) -> None:
        """The one on show, or else the one that was last edited."""
        lessons = self._workspace.lessons
        if self._workspace.shows_own_lesson:
            lessons.write(lessons.lesson_id, lessons.attempt.at)
        elif own := lessons.shelf.draft:
            lessons.write(own.id)
        self._workspace.show_tab(LESSONS)

    def _ask_to_restart(self) -> None:
        question = "This clears your answers in this lesson, what you built for its tasks, and your ink."
        self._notice.offer(question, "Start again", self._workspace.lessons.restart_lesson)

    def _ask_to_delete(self) -> None:
        """Any change hides the question, so the answer is always about the lesson on show."""
        lesson = self._workspace.lessons.attempt.lesson
        question = f"Delete {quoted(lesson.title)}, with its {counted(len(lesson.steps), 'step')}, for good?"
        self._notice.offer(question, "Delete", self._delete_own)

    def _delete_own(self) -> None:
        try:
            self._workspace.lessons.delete()
        except InputError as error:
            self._notice.complain(str(error))
