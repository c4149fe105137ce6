"""The Lessons tab: the course page, or one lesson that is being followed, reviewed or written."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.core.errors import InputError
from engine.course.attempt import Attempt
from engine.course.files.steps import Problem
from engine.course.files.written import as_written
from engine.course.folders import LessonFile, LessonFolder
from engine.course.identity import KnownLesson, known_course
from engine.course.lesson import Lesson, Step
from engine.course.syllabus import carry_over, closing_words, first_unfinished
from engine.formats.scenes import Snapshot
from engine.text.words import counted
from gui.course.guide import Guide
from gui.course.overview.course_page import CoursePage
from gui.course.own_lessons import OwnLesson
from gui.course.reloader import Reloader
from gui.course.shelf import Shelf
from gui.course.stage import scene_of
from gui.course.step_screen import StepScreen
from gui.labs.lab import AnyLab
from gui.session.memory import Memory

if TYPE_CHECKING:
    from gui.course.editor.writer import Writer  # which a student never needs


class LessonsTab(QWidget):
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)
    save_wanted = Signal()
    picture_wanted = Signal()
    list_wanted = Signal(object)  # of the lessons; where on the screen

    def __init__(self, memory: Memory, build: Callable[[Snapshot], AnyLab]) -> None:
        """It has no step to show until `resume`."""
        super().__init__()
        self._settings = memory.settings
        self._progress = memory.progress
        carry_over(self._progress)
        self.lesson_id = ""
        self._review: list[tuple[str, int]] = []  # the steps that are still to come
        self._course_page: CoursePage | None = None
        self.shelf = Shelf(memory)
        self.problems = list(self.shelf.own.problems)  # of the lessons that could not be restored
        self.step_screen = StepScreen(build)
        self.reader = self.step_screen.reader
        self.guide = Guide(self.step_screen, memory.settings)
        self.reloader = Reloader(self, lambda: self.shelf.file_of(self.lesson_id))
        self._writer: Writer | None = None
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addWidget(self.step_screen, stretch=1)
        self._connect()

    def _connect(self) -> None:
        self.guide.turned.connect(self.turn)
        self.reader.dots.picked.connect(self.go_to)
        self.reader.place.clicked.connect(self.show_course)
        self.reader.edit_wanted.connect(self.edit)
        self.reloader.reloaded.connect(self._reload)
        for changed in (self.guide.changed, self.step_screen.edited):
            changed.connect(self.changed)
        for refused in (self.guide.refused, self.step_screen.stage.refused, self.reloader.refused):
            refused.connect(self.refused)

    @property
    def lab(self) -> AnyLab:
        return self.step_screen.lab

    @property
    def attempt(self) -> Attempt:
        return self.step_screen.attempt

    @property
    def writer(self) -> "Writer":
        if self._writer is None:
            self._writer = self._build_writer()
        return self._writer

    @property
    def is_editing(self) -> bool:
        return self._writer is not None and self._writer.is_on

    @property
    def course_page(self) -> CoursePage:
        if self._course_page is None:
            self._course_page = self._build_course_page()
        return self._course_page

    @property
    def shows_course(self) -> bool:
        """The last step then waits out of sight."""
        return self.step_screen.isHidden()

    @property
    def own(self) -> OwnLesson | None:
        """If the lesson on show is the user's."""
        return None if self.shows_course else self.shelf.own.get(self.lesson_id)

    @property
    def busy(self) -> bool:
        if self.shows_course:
            return False
        return self.step_screen.busy or self.reloader.busy or (self.is_editing and self.writer.busy)

    def take_focus(self) -> None:
        if self.shows_course:
            self.course_page.setFocus()
        elif self.is_editing:
            self.writer.editor.take_focus()
        else:
            self.guide.take_focus()

    def focus_panel(self) -> None:
        if self.is_editing:
            self.writer.editor.take_focus()
            return
        page = self.reader.page
        wanted = (page.choices[0], page.answer.field, page.answer.check, self.reader.next)
        next(each for each in wanted if each.isVisible()).setFocus(Qt.FocusReason.TabFocusReason)

    def tuck_controls(self, wanted: bool) -> None:
        self.reader.edit.setVisible(self.own is not None and not wanted)

    def store(self) -> None:
        self.guide.record()
        self.shelf.own.store()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._writer:
            self._writer.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        if not self.shows_course:
            self.reloader.look()

    def hideEvent(self, event: QHideEvent) -> None:
        self.reloader.stop()

    # Following

    def prepare(self) -> None:
        """Builds the lab that `resume` is likeliest to need."""
        course = known_course()
        known = next((each for each in course if each.id == self._progress.current), course[0])
        step = known.lesson.steps[0]
        self.step_screen.stage.show_step(Snapshot(scene_of(step), step.cursor), step.controls, is_concealed=False)
        self.lab.rest()
        self.course_page.ensurePolished()

    def resume(self) -> None:
        """Where it was left, which at first is the course page."""
        left = self._progress.current
        was_on_course_page = self._progress.is_on_course_page or not left
        known = None
        try:
            known = self.shelf.find(left)
        except InputError as error:
            self.problems.append(str(error))
        self.follow(known or known_course()[0])
        if self.problems or not left:
            self._progress.current = left  # it may be restored at a later start; or no lesson has been begun
        if was_on_course_page:
            self.show_course()

    def show_course(self) -> None:
        self.guide.leave()
        self.lab.stop()
        self.reloader.stop()
        if self._writer:
            self._writer.end()
        self._progress.is_on_course_page = True
        self.step_screen.hide()
        has_others = bool(self.shelf.own or self.shelf.opened)
        self.course_page.show_progress(self._progress, self._place_left(), len(self._to_review()), has_others)
        self.course_page.show()
        if self.isVisible():
            self.take_focus()
        self.changed.emit()

    def carry_on(self) -> None:
        self.pick(self._progress.current)

    def review(self) -> None:
        self._review = self._to_review()
        self._review_next()

    def visit(self, number: int, step_title: str) -> Callable[[], None]:
        """A step of the course, without losing one's place in its lesson. Returns the way back."""
        known = known_course()[number - 1]
        progress = self._progress.of(known.id)
        left_at = progress.at
        current = self._progress.current
        was_on_course_page = self.shows_course
        self.follow(known, [step.title for step in known.lesson.steps].index(step_title), has_all_text=True)
        progress.at = left_at
        self._progress.current = current

        def go_back() -> None:
            if was_on_course_page:
                self.show_course()
            else:
                self.carry_on()

        return go_back

    def open(self, opened: LessonFile | LessonFolder) -> None:
        self.guide.leave()
        if isinstance(opened, LessonFile):
            self.pick(self.shelf.take(opened))
            return
        self.pick(self.shelf.take_folder(opened))
        for refusal in opened.refusals:
            self.refused.emit(refusal)

    def pick(self, lesson_id: str) -> None:
        try:
            known = self.shelf.find(lesson_id)
        except InputError as error:
            self.refused.emit(str(error))
            return
        self.follow(known or known_course()[0])

    def follow(
        self, known: KnownLesson, at: int | None = None, has_all_text: bool = False, is_review: bool = False
    ) -> None:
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
        attempt = Attempt(known.lesson, at, is_review=is_review)
        self.guide.enter(attempt.with_all_text() if has_all_text else attempt, progress)
        if self.isVisible():
            self.take_focus()

    def go_to(self, at: int) -> None:
        """A step that one comes back to has all of its text."""
        if self.is_editing:
            self.writer.go_to(at)
        else:
            self.follow(self._known(), at, has_all_text=at <= self.attempt.at)

    def turn(self, by: int) -> None:
        at = self.attempt.at + by
        steps = len(self.attempt.lesson.steps)
        if self.attempt.is_review and not self.is_editing:
            if by > 0:
                self._review_next()
        elif at == steps and not self.is_editing:
            self._finish()
        elif 0 <= at < steps:
            self.go_to(at)

    def click(self, by: int) -> None:
        """One of a clicker's buttons."""
        if self.shows_course:
            if by > 0:
                self.carry_on()
        elif self.is_editing:
            self.turn(by)
        elif by > 0:
            self.guide.advance()
        else:
            self.guide.retreat()

    def restart_lesson(self) -> None:
        self.guide.leave()
        self._progress.of(self.lesson_id).clear()
        self.follow(self._known(), 0)

    def _known(self) -> KnownLesson:
        known = self.shelf.find(self.lesson_id)
        assert known is not None
        return known

    def _make_current(self, lesson_id: str) -> None:
        is_another = lesson_id != self.lesson_id or self.shows_course
        if self._course_page:
            self._course_page.hide()
        self.step_screen.show()
        self._progress.is_on_course_page = False
        self.lesson_id = lesson_id
        self._progress.current = lesson_id
        if is_another and self.isVisible():
            self.reloader.look()

    def _finish(self) -> None:
        known = self._known()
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

    def _place_left(self) -> str:
        known = self.shelf.find_if_sound(self._progress.current)
        if known is None:
            return ""
        steps = len(known.lesson.steps)
        return f"{known.lesson.title[:80]}, step {min(self._progress.of(known.id).at + 1, steps)} of {steps}"

    def _to_review(self) -> list[tuple[str, int]]:
        lesson_ids = [*(known.id for known in known_course()), *self.shelf.opened, *self.shelf.own]
        return self._progress.to_review(dict.fromkeys(lesson_ids))

    def _review_next(self) -> None:
        """A review leaves the place to carry on from as it was."""
        current = self._progress.current
        while self._review:
            lesson_id, at = self._review.pop(0)
            if known := self.shelf.find_if_sound(lesson_id):
                self.follow(known, at, has_all_text=True, is_review=True)
                self._progress.current = current
                return
        self.show_course()
        left = len(self._to_review())
        self.informed.emit(
            f"{counted(left, 'step')} will come back next time." if left else "Nothing is left to review."
        )

    def _reload(self, file: LessonFile, problem: Problem | None) -> None:
        earlier_drafts = len(self.shelf.own)
        self.guide.leave()
        self._progress.of(self.lesson_id).at = self.attempt.at
        self.shelf.revise(self.lesson_id, file)
        if self.is_editing:
            self.writer.go_to(self._progress.of(self.lesson_id).at)
        else:
            self.follow(self._known(), has_all_text=True)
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
            self.shelf.own.add(self._known().written, self.shelf.file_of(self.lesson_id), self.lesson_id)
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
        self.follow(self._known(), self.attempt.at)

    def write_copy(self) -> None:
        self.write(self.shelf.own.add(self._known().written), self.attempt.at)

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

    def _build_course_page(self) -> CoursePage:
        page = CoursePage()
        page.hide()
        self._row.addWidget(page, stretch=1)
        page.picked.connect(self.pick)
        page.continued.connect(self.carry_on)
        page.review_wanted.connect(self.review)
        page.list_wanted.connect(self.list_wanted)
        return page

    def _build_writer(self) -> "Writer":
        from gui.course.editor.writer import Writer

        writer = Writer(self.step_screen)
        self._row.addWidget(writer.panel)
        writer.changed.connect(self.changed)
        writer.informed.connect(self.informed)
        writer.refused.connect(self.refused)
        writer.editor.save_wanted.connect(self.save_wanted)
        writer.editor.picture_wanted.connect(self.picture_wanted)
        writer.editor.finished.connect(self.try_out)
        return writer
