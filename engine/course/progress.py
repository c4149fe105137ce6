"""What a student has done in each lesson, as it is kept between starts."""

from collections.abc import Iterable
from typing import Literal, TypeVar, get_args

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from engine.course.attempt import Attempt
from engine.course.homework.work import HomeworkWork
from engine.course.identity import KnownLesson
from engine.course.lesson import Lesson, Step
from engine.course.markup import unescaped
from engine.course.practice.record import PracticeRecord
from engine.declarations.ink import Stroke
from engine.formats.scenes import Snapshot, decode_scene, encode_scene

Kept = TypeVar("Kept")

_NO_SCENE = msgspec.Raw(b"null")

StepState = Literal["", "skipped", "revealed", "hinted", "done"]  # it only ever moves to the right
STATE_WORDS: dict[StepState, str] = {
    "": "not done yet",
    "skipped": "skipped",
    "revealed": "revealed",
    "hinted": "done after a hint",
    "done": "done",
}
SOLVED = ("hinted", "done")
MISSED = ("skipped", "revealed", "hinted")  # these come back in the review


class StepWork(Struct, frozen=True):
    title: str  # of the step, since a later release may put another in its place
    is_right: bool = False
    scene: msgspec.Raw = _NO_SCENE  # a scene file: what the student has built for a task
    state: StepState = ""
    was_helped: bool = False
    answers: tuple[str, ...] = ()

    @property
    def best_state(self) -> StepState:
        """Progress from before states were kept has only `is_right`."""
        return self.state or ("done" if self.is_right else "")

    def snapshot(self) -> Snapshot | None:
        return None if self.scene == _NO_SCENE else decode_scene(bytes(self.scene), is_own=True)


class StepInk(Struct, frozen=True):
    title: str  # of the step
    strokes: tuple[Stroke, ...]


class LessonProgress(Struct):
    at: int = 0  # the step at which it was left
    is_finished: bool = False  # every question and task has been solved
    is_carried_over: bool = False  # the lesson that it replaces was finished
    steps: dict[int, StepWork] = field(default_factory=dict)
    ink: dict[int, StepInk] = field(default_factory=dict)  # where it is not the step's own

    def clear(self) -> None:
        self.is_finished = False
        self.is_carried_over = False
        self.steps.clear()
        self.ink.clear()

    def follow_revision(self, before: Lesson, after: Lesson) -> None:
        """What was done in a step follows it, as long as it asks the same."""

        def follow(kept: dict[int, Kept]) -> dict[int, Kept]:
            asked = [(step.title, step.scene, step.challenge) for step in after.steps]
            earlier = {at: (step.title, step.scene, step.challenge) for at, step in enumerate(before.steps)}
            return {asked.index(earlier[at]): each for at, each in kept.items() if earlier.get(at) in asked}

        self.steps = follow(self.steps)
        self.ink = follow(self.ink)
        self.is_finished = self.is_finished and not self.unsolved(after)
        titles = [step.title for step in after.steps]
        if self.at < len(before.steps) and titles.count(before.steps[self.at].title) == 1:
            self.at = titles.index(before.steps[self.at].title)

    def states(self, lesson: Lesson) -> list[StepState]:
        return [self.work_on(Attempt(lesson, at)).best_state for at in range(len(lesson.steps))]

    def unsolved(self, lesson: Lesson) -> list[int]:
        """Of the steps that ask something."""
        states = self.states(lesson)
        return [at for at, step in enumerate(lesson.steps) if step.challenge and states[at] not in SOLVED]

    def resumed(self, attempt: Attempt) -> Attempt:
        """With what the student has already done there. A review asks afresh."""
        work = self.work_on(attempt)
        if attempt.is_review:
            return attempt._replace(answers=work.answers)
        was_helped = work.was_helped and work.best_state != "done"
        attempt = attempt._replace(was_helped=was_helped, answers=work.answers, earlier_answers=work.answers)
        return attempt.judged(None) if work.is_right and attempt.step.challenge else attempt

    def reopen(self, attempt: Attempt) -> None:
        """Its state stays."""
        if attempt.at in self.steps and not attempt.is_review:
            work = self.work_on(attempt)
            self.steps[attempt.at] = replace(work, is_right=False, scene=_NO_SCENE, state=work.best_state)

    def reach_end(self, lesson: Lesson) -> None:
        """Whatever was jumped over now counts as skipped."""
        for at in self.unsolved(lesson):
            work = self.work_on(Attempt(lesson, at))
            self.steps[at] = replace(work, state=work.best_state or "skipped")
        self.is_finished = self.is_finished or not self.unsolved(lesson)
        self.at = 0

    def ink_on(self, attempt: Attempt) -> tuple[Stroke, ...]:
        kept = self.ink.get(attempt.at)
        if kept is None or not _is_title_of(attempt.step, kept.title):
            return _own_ink(attempt.step)
        return kept.strokes

    def work_on(self, attempt: Attempt) -> StepWork:
        work = self.steps.get(attempt.at)
        if work is None or not _is_title_of(attempt.step, work.title):
            return StepWork(attempt.step.title)
        return work

    def record(self, attempt: Attempt, snapshot: Snapshot) -> None:
        """A step whose answer was merely shown opens unanswered again, so a lecturer's questions stay fresh."""
        step = attempt.step
        self.ink.pop(attempt.at, None)
        if (snapshot.scene.ink or ()) != _own_ink(step):
            self.ink[attempt.at] = StepInk(step.title, snapshot.scene.ink or ())

        work = self.work_on(attempt)
        state = max(work.best_state, _earned(attempt), key=get_args(StepState).index)
        work = replace(work, state=state, was_helped=work.was_helped or attempt.was_helped, answers=attempt.answers)
        if attempt.is_right or not (attempt.is_shown or attempt.is_review):
            is_built = step.task and step.scene and snapshot.scene.unstaged() != step.scene.unstaged()
            scene = msgspec.Raw(encode_scene(snapshot)) if is_built else _NO_SCENE
            work = replace(work, is_right=attempt.is_right, scene=scene)

        self.steps[attempt.at] = work
        if work == StepWork(step.title):
            del self.steps[attempt.at]
        if attempt.is_right and not self.is_finished:
            self.is_finished = not self.unsolved(attempt.lesson)


class CourseProgress(Struct):
    version: Literal[1] = 1
    current: str = ""  # the id of the lesson that was last followed
    lessons: dict[str, LessonProgress] = field(default_factory=dict)  # by id
    by_title: dict[str, LessonProgress] = field(default_factory=dict)  # from settings that knew no ids
    is_on_course_page: bool = False
    practice: PracticeRecord = field(default_factory=PracticeRecord)
    homework: dict[str, HomeworkWork] = field(default_factory=dict)  # by id

    def of(self, lesson_id: str) -> LessonProgress:
        return self.lessons.setdefault(lesson_id, LessonProgress())

    def to_review(self, lesson_ids: Iterable[str]) -> list[tuple[str, int]]:
        """Each a lesson and one of its steps."""
        works = ((each, sorted(self.lessons[each].steps.items())) for each in lesson_ids if each in self.lessons)
        return [(lesson_id, at) for lesson_id, steps in works for at, work in steps if work.best_state in MISSED]

    def is_finished(self, lesson_id: str) -> bool:
        return lesson_id in self.lessons and self.lessons[lesson_id].is_finished

    def claim(self, known: KnownLesson) -> None:
        """The first lesson to come with a title gets what was kept under it."""
        if earlier := self.by_title.pop(known.title, None):
            self.lessons.setdefault(known.id, earlier)


def _earned(attempt: Attempt) -> StepState:
    if attempt.is_right:
        return "hinted" if attempt.was_helped else "done"
    if attempt.is_shown:
        return "revealed"
    if attempt.is_passed:
        return "skipped" if attempt.step.challenge else "done"
    return ""


def _own_ink(step: Step) -> tuple[Stroke, ...]:
    return (step.scene.ink or ()) if step.scene else ()


def _is_title_of(step: Step, title: str) -> bool:
    """One that was kept for a lesson of format 1 is plain text."""
    return unescaped(step.title) == unescaped(title)
