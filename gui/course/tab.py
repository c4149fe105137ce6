"""The Lessons tab: the course page, one lesson that is being followed or written, or a detour from those."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.core.errors import InputError
from engine.course.attempt import Attempt
from engine.course.files.steps import Problem
from engine.course.files.written import WrittenLesson, as_written
from engine.course.folders import LessonFile, LessonFolder
from engine.course.homework.assignment import AssignmentFile
from engine.course.identity import KnownLesson, known_course
from engine.course.lesson import Lesson, Step
from engine.course.syllabus import carry_over, closing_words, first_unfinished
from engine.formats.scenes import Snapshot
from gui.course.assignments import Assignments
from gui.course.detours.detour import Detour
from gui.course.detours.practice import Practice
from gui.course.detours.review import Review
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
    from gui.course.detours.homework import Homework  # these are imported when they are first needed
    from gui.course.detours.marking import Marking
    from gui.course.editor.writer import Writer

SomeDetour = TypeVar("SomeDetour", bound=Detour)


class LessonsTab(QWidget):
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)
    save_wanted = Signal()
    picture_wanted = Signal()
    hand_in_wanted = Signal()
    table_save_wanted = Signal(object)  # the job that makes the text of a CSV file
    list_wanted = Signal(object)  # of the lessons; where on the screen

    def __init__(self, memory: Memory, build: Callable[[Snapshot], AnyLab]) -> None:
        """It has no step to show until `resume`."""
        super().__init__()
        self._settings = memory.settings
        self._progress = memory.progress
        carry_over(self._progress)
        self.lesson_id = ""  # none on a detour
        self.page: QWidget | None = None  # in place of the step screen
        self._detour: Detour | None = None
        self.assignments = Assignments(memory)
        self.shelf = Shelf(memory)
        self.problems = list(self.shelf.own.problems)  # of the lessons that could not be restored
        self.step_screen = StepScreen(build)
        self.reader = self.step_screen.reader
        self.guide = Guide(self.step_screen, memory.settings)
        self.reloader = Reloader(self, lambda: self.shelf.file_of(self.lesson_id))
        self._review = self._adopt(Review(self.step_screen, self.guide, self.shelf, self._progress))
        self._practice = self._adopt(Practice(self.step_screen, self.guide, self._progress))
        self._writer: Writer | None = None
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addWidget(self.step_screen, stretch=1)
        self._connect()

    def _connect(self) -> None:
        self.guide.turned.connect(self.turn)
        self.reader.dots.picked.connect(self.go_to)
        self.reader.place.clicked.connect(self._go_up)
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
    def known(self) -> KnownLesson:
        known = self.shelf.find(self.lesson_id)
        assert known is not None
        return known

    @property
    def shows_course(self) -> bool:
        return self.page is not None and self._detour is None

    @property
    def shows_lesson(self) -> bool:
        return self.page is None and self._detour is None

    @property
    def shows_homework(self) -> bool:
        return self._detour is not None and self._detour.is_homework

    @property
    def own(self) -> OwnLesson | None:
        """If the lesson on show is the user's."""
        return self.shelf.own.get(self.lesson_id) if self.shows_lesson else None

    @property
    def busy(self) -> bool:
        if self.page:
            return self._detour is not None and self._detour.busy
        return self.step_screen.busy or self.reloader.busy or (self.is_editing and self.writer.busy)

    def take_focus(self) -> None:
        if self.page:
            self.page.setFocus()
        elif self.is_editing:
            self.writer.editor.take_focus()
        else:
            self.guide.take_focus()

    def focus_panel(self) -> None:
        if self.is_editing:
            self.writer.editor.take_focus()
            return
        page = self.reader.page
        wanted = (page.choices[0], *page.fields, page.answer.check, self.reader.next)
        next(each for each in wanted if each.isVisible()).setFocus(Qt.FocusReason.TabFocusReason)

    def tuck_controls(self, wanted: bool) -> None:
        self.reader.edit.setVisible(self.own is not None and not wanted)

    def store(self) -> None:
        self.guide.record()
        if self._detour:
            self._detour.store()
        self.shelf.own.store()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._writer:
            self._writer.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        if self.shows_lesson:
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
        if self.problems or not left or left in self.assignments:
            self._progress.current = left  # it may be restored at a later start; or no lesson has been begun
        if was_on_course_page:
            self.show_course()
        elif left in self.assignments:
            self.pick(left)

    def show_course(self) -> None:
        self._set_off(None)
        self._progress.is_on_course_page = True
        has_others = bool(self.shelf.own or self.shelf.opened or self.assignments)
        self.course_page.show_progress(self._progress, self._place_left(), len(self._review.due()), has_others)
        self._show_page(self.course_page)

    def carry_on(self) -> None:
        self.pick(self._progress.current)

    def visit(self, number: int, step_title: str) -> Callable[[], None]:
        """A step of the course, without losing one's place in its lesson. Returns the way back."""
        known = known_course()[number - 1]
        progress = self._progress.of(known.id)
        left_at = progress.at
        current = self._progress.current
        was_on_course_page = self.shows_course
        detour = self._detour
        self.follow(known, [step.title for step in known.lesson.steps].index(step_title), has_all_text=True)
        progress.at = left_at
        self._progress.current = current

        def go_back() -> None:
            if detour:
                self._set_off(detour)
            elif was_on_course_page:
                self.show_course()
            else:
                self.carry_on()

        return go_back

    def open(self, opened: LessonFile | LessonFolder | AssignmentFile) -> None:
        self._leave_step()
        if isinstance(opened, AssignmentFile):
            self.pick(self.assignments.take(opened))
            return
        if isinstance(opened, LessonFile):
            self.pick(self.shelf.take(opened))
            return
        self.pick(self.shelf.take_folder(opened))
        for refusal in opened.refusals:
            self.refused.emit(refusal)

    def pick(self, lesson_id: str) -> None:
        try:
            if lesson_id in self.assignments:
                self._do_homework(lesson_id)
                return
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
        if self._detour:
            self._detour.go_to(at)
        elif self.is_editing:
            self.writer.go_to(at)
        else:
            self.follow(self.known, at, has_all_text=at <= self.attempt.at)

    def turn(self, by: int) -> None:
        at = self.attempt.at + by
        steps = len(self.attempt.lesson.steps)
        if self._detour:
            self._detour.turn(by)
            self._focus_if_shown()
        elif at == steps and not self.is_editing:
            self._finish()
        elif 0 <= at < steps:
            self.go_to(at)

    def click(self, by: int) -> None:
        """One of a clicker's buttons."""
        if self.page and self._detour:
            self._detour.click_on_page(by)
        elif self.page:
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

    def _place_left(self) -> str:
        if self._progress.current in self.assignments:
            return f"Homework: {self.assignments[self._progress.current].title[:80]}"
        known = self.shelf.find_if_sound(self._progress.current)
        if known is None:
            return ""
        steps = len(known.lesson.steps)
        return f"{known.lesson.title[:80]}, step {min(self._progress.of(known.id).at + 1, steps)} of {steps}"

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

    # Pages and detours

    def review(self) -> None:
        self._review.begin()
        self._set_off(self._review)

    def practise(self, topic: str) -> None:
        self._practice.begin(topic)
        self._set_off(self._practice)

    def mark(self, written: WrittenLesson, folder: Path) -> None:
        self.marking.begin(written, folder)
        self._set_off(self.marking)

    @cached_property
    def course_page(self) -> CoursePage:
        page = CoursePage()
        page.hide()
        self._row.addWidget(page, stretch=1)
        page.picked.connect(self.pick)
        page.continued.connect(self.carry_on)
        page.review_wanted.connect(self.review)
        page.practice_wanted.connect(self.practise)
        page.list_wanted.connect(self.list_wanted)
        return page

    @cached_property
    def homework(self) -> "Homework":
        from gui.course.detours.homework import Homework

        homework = self._adopt(Homework(self.step_screen, self.guide))
        homework.hand_in_wanted.connect(self.hand_in_wanted)
        return homework

    @cached_property
    def marking(self) -> "Marking":
        from gui.course.detours.marking import Marking

        marking = self._adopt(Marking(self.step_screen, self.guide), way_back=self.carry_on)
        marking.table_wanted.connect(self.table_save_wanted)
        return marking

    def _adopt(self, detour: SomeDetour, way_back: Callable[[], None] | None = None) -> SomeDetour:
        detour.page_wanted.connect(self._show_page)
        detour.ended.connect(way_back or self.show_course)
        detour.changed.connect(self.changed)
        detour.informed.connect(self.informed)
        detour.refused.connect(self.refused)
        return detour

    def _do_homework(self, homework_id: str) -> None:
        assignment = self.assignments.read(homework_id)
        self._leave_step()
        self.homework.begin(assignment, self.assignments[homework_id])
        self._progress.current = homework_id
        self._progress.is_on_course_page = False
        self._set_off(self.homework)

    def _set_off(self, detour: Detour | None) -> None:
        """From whatever is on show."""
        self._leave_step()
        self.lab.stop()
        self.reloader.stop()
        if self._writer:
            self._writer.end()
        self._detour = detour
        if detour:
            self.lesson_id = ""
            detour.resume()
            self._focus_if_shown()

    def _leave_step(self) -> None:
        self.guide.leave()
        if self._detour:
            self._detour.leave()

    def _go_up(self) -> None:
        if self._detour:
            self._detour.go_up()
        else:
            self.show_course()

    def _show_page(self, page: QWidget | None) -> None:
        """With none, the step screen. That otherwise keeps its last step, out of sight."""
        if self.page and self.page is not page:
            self.page.hide()
        self.page = page
        self.step_screen.setVisible(page is None)
        if page:
            self.lab.stop()
            if page.parent() is not self:
                self._row.addWidget(page, stretch=1)
            page.show()
            self._focus_if_shown()
            self.changed.emit()

    def _focus_if_shown(self) -> None:
        if self.isVisible():
            self.take_focus()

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
