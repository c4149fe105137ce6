"""The Lesson menu: keys for following a lesson, and the ways to start writing one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from engine.core import limits
from engine.core.errors import InputError
from engine.course.lesson import Step
from engine.text.words import counted, quoted
from gui.shell.tabs import LESSONS
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action
from gui.widgets.controls.notice import Notice

_CHECK = "&Check the answer"
_COPIED = "This is your own copy. The Lessons button lists all of yours."
_ADDED = "Added. For the next step, set up any lab and press Ctrl+L."


class LessonMenu:
    def __init__(self, window: QWidget, menu: QMenu, workspace: Workspace, notice: Notice) -> None:
        self.menu = menu
        self._workspace = workspace
        self._notice = notice
        add_action(menu, "The co&urse page", self._show_course, "Ctrl+Home")
        self._checking = add_action(menu, _CHECK, self._check, "Ctrl+Return", "Ctrl+Enter")
        self._on_step: list[QAction | QShortcut] = [self._checking]
        self._restarting = add_action(menu, "Start this &step again", lambda: workspace.lessons.guide.restart(), "R")
        self._in_lesson = [add_action(menu, "Start this &lesson again…", self._ask_to_restart)]
        self._switching = add_action(menu, "S&witch between lesson and lab", self._switch_focus, "F6")
        self._opening = add_action(menu, "&Open this view in its lab", self._open_in_lab)
        for number in range(1, limits.CHOICES + 1):
            self._on_step.append(QShortcut(QKeySequence(f"Alt+{number}"), window, partial(self._answer, number)))
        menu.addSeparator()
        self.writing = menu.addMenu("W&rite")
        self._fill_writing(self.writing)

    def _fill_writing(self, menu: QMenu) -> None:
        add_action(menu, "Write a &new lesson", self._start_with_slide)
        self._with_view = [
            add_action(menu, "Start a new lesson with this &view", self._start_with_view),
            add_action(menu, "&Add this view as a step", self._add_view, "Ctrl+L"),
        ]
        self._own = add_action(menu, "&Edit my lesson", self._edit_own)
        self._in_lesson.append(add_action(menu, "Edit a co&py of this lesson", self._edit_copy))
        self._delete = add_action(menu, "&Delete this lesson of mine…", self._ask_to_delete)

    def refresh(self) -> None:
        workspace = self._workspace
        is_in_lesson = workspace.shows_lesson
        is_shelved = is_in_lesson and workspace.lessons.lesson_id in workspace.lessons.shelf.opened
        self._checking.setText("&Keep the answer, and go on" if workspace.shows_homework else _CHECK)
        self._own.setText("&Edit this lesson" if self._shows_editable else "&Edit my lesson")
        self._own.setEnabled(self._shows_editable or workspace.has_draft)
        self._delete.setText("Take this lesson o&ff the shelf…" if is_shelved else "&Delete this lesson of mine…")
        self._delete.setEnabled(is_shelved or workspace.shows_own_lesson)
        for each in self._on_step:
            each.setEnabled(workspace.shows_step)
        self._restarting.setEnabled(workspace.shows_step and workspace.lessons.guide.is_following)
        for action in self._in_lesson:
            action.setEnabled(is_in_lesson)
        self._switching.setEnabled(workspace.shows_step and not workspace.shows_slide)
        self._opening.setEnabled(workspace.shows_step and workspace.offers_lab)
        for action in self._with_view:
            action.setEnabled(workspace.offers_lab)

    @property
    def _shows_editable(self) -> bool:
        workspace = self._workspace
        return workspace.shows_lesson and workspace.lessons.shelf.is_editable(workspace.lessons.lesson_id)

    def _show_course(self) -> None:
        self._workspace.lessons.show_course()
        self._workspace.show_tab(LESSONS)

    def _check(self) -> None:
        self._workspace.lessons.reader.page.checked.emit()

    def _answer(self, number: int) -> None:
        self._workspace.lessons.reader.page.press_number(number)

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

    def _start_with_slide(self) -> None:
        self._workspace.lessons.write_new(Step())
        self._workspace.show_tab(LESSONS)

    def _start_with_view(self) -> None:
        self._workspace.lessons.write_new(self._view_as_step())
        self._show_added()

    def _add_view(self) -> None:
        try:
            self._workspace.lessons.add_step(self._view_as_step())
        except InputError as error:
            self._notice.complain(str(error))
            return
        self._show_added()

    def _view_as_step(self) -> Step:
        scene, cursor = self._workspace.lab.snapshot()
        return Step(scene=scene, cursor=cursor)

    def _show_added(self) -> None:
        self._workspace.show_tab(LESSONS)
        self._notice.inform(_ADDED)

    def _edit_copy(self) -> None:
        self._workspace.lessons.write_copy()
        self._notice.inform(_COPIED)

    def _edit_own(self) -> None:
        """The one on show, or else the one that was last edited."""
        lessons = self._workspace.lessons
        if self._shows_editable:
            lessons.edit()
        elif own_id := lessons.shelf.own.last_edited:
            lessons.write(own_id)
        self._workspace.show_tab(LESSONS)

    def _ask_to_restart(self) -> None:
        question = "This clears your answers in this lesson, what you built for its tasks, and your ink."
        self._notice.offer(question, "Start again", self._workspace.lessons.restart_lesson)

    def _ask_to_delete(self) -> None:
        """Any change hides the question, so the answer is always about the lesson on show."""
        lessons = self._workspace.lessons
        lesson = lessons.attempt.lesson
        if lessons.own is None or not lessons.own.has_unsaved_changes:
            self._notice.offer(
                f"Take {quoted(lesson.title)} off the shelf? Its file stays.", "Remove", self._delete_own
            )
            return
        question = f"Delete {quoted(lesson.title)}, with its {counted(len(lesson.steps), 'step')}, for good?"
        self._notice.offer(question, "Delete", self._delete_own)

    def _delete_own(self) -> None:
        try:
            self._workspace.lessons.remove()
        except InputError as error:
            self._notice.complain(str(error))
