"""The Lesson menu: keys for following a lesson, and the ways to start writing one."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from engine.core import limits
from engine.core.errors import InputError
from engine.course.lesson import Lesson, course
from gui.session.history import History
from gui.widgets.controls.inputs import add_action

if TYPE_CHECKING:
    from gui.shell.window import Window

_REPLACED = "This replaces the lesson that you were writing. Undo brings that back."


class LessonMenu:
    def __init__(self, window: "Window", menu: QMenu) -> None:
        self._window = window
        self.menu = menu
        self._in_lesson: list[QAction | QShortcut] = [
            add_action(menu, "&Check the task", lambda: window.lessons.check(), "Ctrl+Return", "Ctrl+Enter"),
            add_action(menu, "S&witch between lesson and lab", self._switch_focus, "F6"),
            add_action(menu, "&Open this view in its lab", self._open_in_lab),
            add_action(menu, "Edit a co&py of this lesson", self._edit_copy),
        ]
        for number in range(1, limits.CHOICES + 1):
            self._in_lesson.append(QShortcut(QKeySequence(f"Alt+{number}"), window, partial(self._answer, number)))
        menu.addSeparator()
        add_action(menu, "&Add this view as a step", self._add_view, "Ctrl+L")
        add_action(menu, "Start a &new lesson with this view", lambda: self._add_view(afresh=True))
        self._own = add_action(menu, "&Edit my lesson", self._edit_own)

    @property
    def draft(self) -> History[Lesson] | None:
        """While it is being edited."""
        return self._window.lessons.draft if self._window.lessons_showing and self._window.lessons.is_editing else None

    def refresh(self) -> None:
        self._own.setEnabled("draft" in self._window.settings.lessons or self._window.has_draft)
        for each in self._in_lesson:
            each.setEnabled(self._window.lessons_showing)

    def _answer(self, number: int) -> None:
        self._window.lessons.answer(number)

    def _switch_focus(self) -> None:
        window = self._window
        focus = window.focusWidget()
        if focus and window.lab.isAncestorOf(focus):
            window.lessons.focus_panel()
        else:
            window.lab.setFocus(Qt.FocusReason.TabFocusReason)

    def _open_in_lab(self) -> None:
        snapshot = self._window.lab.snapshot()
        self._window.show_scene(snapshot.scene, cursor=snapshot.cursor)

    def _add_view(self, afresh: bool = False) -> None:
        window = self._window
        snapshot = self._window.lab.snapshot()
        replaces = afresh and window.lessons.draft is not None
        try:
            window.lessons.add_view(snapshot, afresh)
        except InputError as error:
            window.notice.complain(str(error))
            return
        window.show_tab("lessons")
        window.notice.inform(_REPLACED if replaces else "Added. For the next step, set up any lab and press Ctrl+L.")

    def _edit_copy(self) -> None:
        lessons = self._window.lessons
        replaces = lessons.draft is not None and lessons.draft.current.value != lessons.attempt.lesson
        lessons.write(lessons.attempt.lesson, lessons.attempt.at)
        if replaces:
            self._window.notice.inform(_REPLACED)

    def _edit_own(self) -> None:
        if draft := self._window.lessons.draft:
            lesson, at, *_ = self._window.lessons.attempt
            self._window.lessons.write(draft.current.value, at if lesson == draft.current.value else 0)
            self._window.show_tab("lessons")

    def listing(self) -> list[tuple[str, Lesson]]:
        """The course, then the lesson that was opened, then the user's own."""
        lessons = self._window.lessons
        finished = self._window.settings.finished
        named = [(f"{number}. {lesson.title}", lesson) for number, lesson in enumerate(course(), start=1)]
        named += [(lessons.opened.title, lessons.opened)] if lessons.opened else []
        named += [(f"Mine: {lessons.draft.current.value.title}", lessons.draft.current.value)] if lessons.draft else []
        return [(title[:80].replace("&", "&&") + "  ✓" * (lesson.title in finished), lesson) for title, lesson in named]
