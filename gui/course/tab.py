"""The Lessons tab: the course page, and the ways from there to lessons, review, practice, homework and marks."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from engine.core.errors import InputError
from engine.course.attempt import Attempt
from engine.course.files.written import WrittenLesson
from engine.course.folders import LessonFile, LessonFolder
from engine.course.homework.assignment import AssignmentFile
from engine.course.identity import known_course
from engine.course.lesson import Lesson, Step
from engine.course.progress import LessonProgress
from engine.course.syllabus import first_unfinished
from engine.formats.scenes import Snapshot
from gui.course.assignments import Assignments
from gui.course.detours.detour import Detour
from gui.course.detours.practice import Practice
from gui.course.detours.review import Review
from gui.course.following import FollowingLessons
from gui.course.overview.course_page import CoursePage
from gui.course.stage import scene_of
from gui.labs.lab import AnyLab
from gui.session.memory import Memory

if TYPE_CHECKING:
    from gui.course.detours.homework import Homework  # these are imported when they are first needed
    from gui.course.detours.marking import Marking

_LONGEST_TITLE = 80

# The tab always has a step, even behind the course page. This one needs no plot, which would slow the start.
_BLANK_SLIDE = Attempt(Lesson("", (Step("", ""),)), 0)


class LessonsTab(FollowingLessons):
    hand_in_wanted = Signal()
    marks_save_wanted = Signal(object, str)  # the job that makes the text of a CSV file, and the lesson's title

    def __init__(self, memory: Memory, build: Callable[[Snapshot], AnyLab]) -> None:
        """It has no step to show until `resume`."""
        super().__init__(memory, build)
        self.assignments = Assignments(memory)
        self.problems = list(self.shelf.own.problems)  # of the lessons that could not be restored
        self._review = self._adopt(Review(self.step_screen, self.guide, self.shelf, self._progress), self.show_course)
        self._practice = self._adopt(Practice(self.step_screen, self.guide, self._progress), self.show_course)
        self._way_from_marks: Callable[[], None] = self.carry_on
        self.guide.turned.connect(self.turn)
        self.reader.dots.picked.connect(self.go_to)
        self.reader.place.clicked.connect(self._go_up)

    @cached_property
    def course_page(self) -> CoursePage:
        page = CoursePage()
        page.hide()
        self._row.addWidget(page, stretch=1)
        page.picked.connect(self.pick)
        page.continued.connect(self.carry_on)
        page.review_wanted.connect(self.review)
        page.practice_wanted.connect(self.practise)
        page.homework_wanted.connect(lambda: self.pick(self.assignments.newest))
        return page

    @cached_property
    def homework(self) -> "Homework":
        from gui.course.detours.homework import Homework

        homework = self._adopt(Homework(self.step_screen, self.guide), self.show_course)
        homework.hand_in_wanted.connect(self.hand_in_wanted)
        return homework

    @cached_property
    def marking(self) -> "Marking":
        from gui.course.detours.marking import Marking

        marking = self._adopt(Marking(self.step_screen, self.guide), lambda: self._way_from_marks())
        marking.save_wanted.connect(self.marks_save_wanted)
        return marking

    @property
    def busy(self) -> bool:
        if self.page:
            return self._detour is not None and self._detour.busy
        return self.step_screen.busy or self.reloader.busy or (self.is_editing and self.writer.busy)

    def prepare(self) -> None:
        """Builds the labs that are likeliest to be needed first."""
        course = known_course()
        known = next((each for each in course if each.id == self._progress.current), course[0])
        for step in (known.lesson.steps[0], _BLANK_SLIDE.step):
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
        if was_on_course_page:
            self.guide.enter(_BLANK_SLIDE, LessonProgress())
            self.show_course()
            return
        self.follow(known or known_course()[0])
        if self.problems or left in self.assignments:
            self._progress.current = left  # it may be restored at a later start
        if left in self.assignments:
            self.pick(left)

    def store(self) -> None:
        self.guide.record()
        if self._detour:
            self._detour.store()
        self.shelf.own.store()

    # Where to go

    def show_course(self) -> None:
        self._set_off(None)
        self._progress.is_on_course_page = True
        self.course_page.show_progress(self._progress, self._place_left(), len(self._review.due()))
        self.course_page.show_homework(self._homework_waiting())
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
        self.guide.leave()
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
        if lesson_id in self.assignments:
            self._do_homework(lesson_id)
        else:
            super().pick(lesson_id)

    def review(self) -> None:
        self._review.begin()
        self._set_off(self._review)

    def practise(self, topic: str = "") -> None:
        """With no topic, the one that was last picked, or else the usual one."""
        self._practice.begin(topic)
        self._set_off(self._practice)

    def mark(self, written: WrittenLesson, folder: Path) -> None:
        self._way_from_marks = (
            partial(self.write, self.lesson_id, self.attempt.at) if self.is_editing else self.carry_on
        )
        self.marking.begin(written, folder)
        self._set_off(self.marking)

    def remove_homework(self) -> None:
        """The one on show."""
        homework_id = self._progress.current
        self._progress.current = first_unfinished(self._progress)
        self._leave_step()
        self.assignments.remove(homework_id)
        self.show_course()

    def _do_homework(self, homework_id: str) -> None:
        try:
            assignment = self.assignments.read(homework_id)
        except InputError as error:
            self.refused.emit(str(error))
            return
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

    def _homework_waiting(self) -> str:
        """The title of the newest, unless “Carry on” already leads there."""
        newest = self.assignments.newest
        return self.assignments[newest].title[:_LONGEST_TITLE] if newest not in ("", self._progress.current) else ""

    def _place_left(self) -> str:
        if self._progress.current in self.assignments:
            return f"Homework: {self.assignments[self._progress.current].title[:_LONGEST_TITLE]}"
        known = self.shelf.find_if_sound(self._progress.current)
        if known is None:
            return ""
        steps = len(known.lesson.steps)
        step = min(self._progress.of(known.id).at + 1, steps)
        return f"{known.title[:_LONGEST_TITLE]}, step {step} of {steps}"

    # From step to step

    def go_to(self, at: int) -> None:
        if self._detour:
            self._detour.go_to(at)
        else:
            super().go_to(at)

    def turn(self, by: int) -> None:
        if self._detour:
            self._detour.turn(by)
            self._focus_if_shown()
        else:
            super().turn(by)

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

    def _go_up(self) -> None:
        if self._detour:
            self._detour.go_up()
        else:
            self.show_course()
