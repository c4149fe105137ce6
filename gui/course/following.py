"""The part of the Lessons tab in which one lesson is followed, written, or reloaded from its file."""

from collections.abc import Callable

from PySide6.QtGui import QHideEvent, QShowEvent

from engine.core.errors import InputError
from engine.course.attempt import Attempt
from engine.course.files.steps import Problem
from engine.course.files.written import as_written
from engine.course.folders import LessonFile
from engine.course.identity import KnownLesson, known_course
from engine.course.lesson import Lesson, Step
from engine.course.syllabus import carry_over, closing_words, first_unfinished
from engine.formats.scenes import Snapshot
from gui.course.own_lessons import OwnLesson
from gui.course.reloader import Reloader
from gui.course.shelf import Shelf
from gui.course.tab_frame import LessonsFrame
from gui.labs.lab import AnyLab
from gui.session.memory import Memory


class FollowingLessons(LessonsFrame):
    def __init__(self, memory: Memory, build: Callable[[Snapshot], AnyLab]) -> None:
        super().__init__(memory, build)
        self._settings = memory.settings
        self._progress = memory.progress
        carry_over(self._progress)
        self.lesson_id = ""  # none on a detour
        self.shelf = Shelf(memory)
        self.reloader = Reloader(self, lambda: self.shelf.file_of(self.lesson_id))
        self.reloader.reloaded.connect(self._reload)
        self.reloader.refused.connect(self.refused)
        self.reader.edit_wanted.connect(self.edit)

    def show_course(self) -> None:
        raise NotImplementedError

    @property
    def known(self) -> KnownLesson:
        known = self.shelf.find(self.lesson_id)
        assert known is not None
        return known

    @property
    def own(self) -> OwnLesson | None:
        """If the lesson on show is the user's."""
        return self.shelf.own.get(self.lesson_id) if self.shows_lesson else None

    def tuck_controls(self, wanted: bool) -> None:
        self.reader.edit.setVisible(self.own is not None and not wanted)

    def showEvent(self, event: QShowEvent) -> None:
        if self.shows_lesson:
            self.reloader.look()

    def hideEvent(self, event: QHideEvent) -> None:
        self.reloader.stop()

    # Following

    def pick(self, lesson_id: str) -> None:
        try:
            known = self.shelf.find(lesson_id)
        except InputError as error:
            self.refused.emit(str(error))
            return
        self.follow(known or known_course()[0])

    def follow(self, known: KnownLesson, at: int | None = None, has_all_text: bool = False) -> None:
        """From where it was left, unless a step is given."""
        self.guide.leave()
        progress = self._progress.of(known.id)
        at = max(0, min(progress.at if at is None else at, len(known.lesson.steps) - 1))
        if self.shelf.own.is_unfinished(known.id):  # it cannot be followed yet
            self.write(known.id, at)
            return
        if self._writer:
            self._writer.end()
        self._make_current(known.id)
        attempt = Attempt(known.lesson, at)
        self.guide.enter(attempt.with_all_text() if has_all_text else attempt, progress)
        self._focus_if_shown()

    def go_to(self, at: int) -> None:
        """A step that one comes back to has all of its text."""
        if self.is_editing:
            self.writer.go_to(at)
        else:
            self.follow(self.known, at, has_all_text=at <= self.attempt.at)

    def turn(self, by: int) -> None:
        at = self.attempt.at + by
        steps = len(self.attempt.lesson.steps)
        if at == steps and not self.is_editing:
            self._finish()
        elif 0 <= at < steps:
            self.go_to(at)

    def restart_lesson(self) -> None:
        self.guide.leave()
        self._progress.of(self.lesson_id).clear()
        self.follow(self.known, 0)

    def _make_current(self, lesson_id: str) -> None:
        is_another = lesson_id != self.lesson_id or not self.shows_lesson
        self._leave_step()
        self._detour = None
        self._show_page(None)
        self._progress.is_on_course_page = False
        self.lesson_id = lesson_id
        self._progress.current = lesson_id
        if is_another and self.isVisible():
            self.reloader.look()

    def _finish(self) -> None:
        known = self.known
        self.guide.leave()
        progress = self._progress.of(known.id)
        progress.reach_end(known.lesson)
        message = closing_words(known, progress)
        if following := self.shelf.following(known.id):
            self.pick(following)
            message += " This is the next lesson."
        else:
            if known.id in [each.id for each in known_course()]:
                self._progress.current = first_unfinished(self._progress)
            self.show_course()
        if not self.window().isFullScreen():  # a class has no use for the lecturer's ticks
            self.informed.emit(message)

    def _reload(self, file: LessonFile, problem: Problem | None) -> None:
        earlier_drafts = len(self.shelf.own)
        self.guide.leave()
        self._progress.of(self.lesson_id).at = self.attempt.at
        self.shelf.revise(self.lesson_id, file)
        if self.is_editing:
            self.writer.go_to(self._progress.of(self.lesson_id).at)
        else:
            self.follow(self.known, has_all_text=True)
        message = f"{file.path.name} was reloaded."
        if len(self.shelf.own) > earlier_drafts:
            self.refused.emit(f"{message} What you had not saved here is under Lessons, as “… (unsaved changes)”.")
        elif problem:
            self.refused.emit(f"{message} {problem}")
        else:
            self.informed.emit(message)

    # Writing

    def edit(self) -> None:
        """The lesson on show, in its own file."""
        if self.own is None:
            self.shelf.own.add(self.known.written, self.shelf.file_of(self.lesson_id), self.lesson_id)
        self.write(self.lesson_id, self.attempt.at)

    def write(self, own_id: str, at: int = 0) -> None:
        self.guide.leave()
        self._make_current(own_id)
        self._settings.draft = own_id
        self._progress.of(own_id).clear()  # they were answers to steps that may now change
        self.writer.begin(self.shelf.own[own_id].history, at)
        self.take_focus()

    def try_out(self) -> None:
        """From the step that is being written. An unfinished lesson stays in the editor."""
        self.follow(self.known, self.attempt.at)

    def write_copy(self) -> None:
        self.write(self.shelf.own.add(self.known.written), self.attempt.at)

    def write_new(self, step: Step) -> None:
        self.write(self.shelf.own.add(as_written(Lesson(self.shelf.own.free_title(), (step,)))))

    def add_step(self, step: Step) -> None:
        """To the lesson that was last edited."""
        own_id = self.shelf.own.last_edited
        if own_id is None:
            self.write_new(step)
            return
        own = self.shelf.own[own_id]
        at = len(own.written.steps)
        own.history.push(own.written.inserting(at, step))
        self.write(own_id, at)

    def remove(self) -> None:
        """The lesson on show, from the app. Its file stays."""
        self.guide.leave()
        try:
            if self.own:
                self.shelf.own.delete(self.lesson_id)
                self._progress.lessons.pop(self.lesson_id, None)
            if self.lesson_id in self.shelf.opened:
                self.shelf.remove(self.lesson_id)
        finally:
            self.pick(self.shelf.own.last_edited or "")
