"""What a student has done in each lesson, as it is kept between starts."""

from typing import Literal, TypeVar

import msgspec
from msgspec import Struct, field

from engine.course.attempt import Attempt
from engine.course.identity import KnownLesson
from engine.course.lesson import Lesson, Step
from engine.course.markup import unescaped
from engine.declarations.ink import Stroke
from engine.formats.scenes import Snapshot, decode_scene, encode_scene

Kept = TypeVar("Kept")

_NO_SCENE = msgspec.Raw(b"null")


class StepWork(Struct, frozen=True):
    title: str  # of the step, since a later release may put another in its place
    is_right: bool = False
    scene: msgspec.Raw = _NO_SCENE  # a scene file: what the student has built for a task

    def snapshot(self) -> Snapshot | None:
        return None if self.scene == _NO_SCENE else decode_scene(bytes(self.scene), is_own=True)


class StepInk(Struct, frozen=True):
    title: str  # of the step
    strokes: tuple[Stroke, ...]


class LessonProgress(Struct):
    at: int = 0  # the step at which it was left
    is_finished: bool = False
    steps: dict[int, StepWork] = field(default_factory=dict)
    ink: dict[int, StepInk] = field(default_factory=dict)  # where it is not the step's own

    def clear(self) -> None:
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
        titles = [step.title for step in after.steps]
        if self.at < len(before.steps) and titles.count(before.steps[self.at].title) == 1:
            self.at = titles.index(before.steps[self.at].title)

    def done_steps(self, attempt: Attempt) -> set[int]:
        """Those that were solved, and the earlier ones that ask nothing."""
        done = set()
        for at, step in enumerate(attempt.lesson.steps):
            is_solved = self.work_on(Attempt(attempt.lesson, at)).is_right
            if is_solved or (at < attempt.at and step.challenge is None):
                done.add(at)
        return done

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
        """An answer that was merely shown is not kept, so a lecturer's questions are fresh for the next class."""
        step = attempt.step
        self.ink.pop(attempt.at, None)
        if (snapshot.scene.ink or ()) != _own_ink(step):
            self.ink[attempt.at] = StepInk(step.title, snapshot.scene.ink or ())

        if attempt.is_shown:
            return
        if step.task and step.scene and snapshot.scene.unstaged() != step.scene.unstaged():
            self.steps[attempt.at] = StepWork(step.title, attempt.is_right, msgspec.Raw(encode_scene(snapshot)))
        elif attempt.is_right:
            self.steps[attempt.at] = StepWork(step.title, is_right=True)
        else:
            self.steps.pop(attempt.at, None)


class CourseProgress(Struct):
    version: Literal[1] = 1
    current: str = ""  # the id of the lesson that was last followed
    lessons: dict[str, LessonProgress] = field(default_factory=dict)  # by id
    by_title: dict[str, LessonProgress] = field(default_factory=dict)  # from settings that knew no ids

    def of(self, lesson_id: str) -> LessonProgress:
        return self.lessons.setdefault(lesson_id, LessonProgress())

    def is_finished(self, lesson_id: str) -> bool:
        return lesson_id in self.lessons and self.lessons[lesson_id].is_finished

    def claim(self, known: KnownLesson) -> None:
        """The first lesson to come with a title gets what was kept under it."""
        if earlier := self.by_title.pop(known.lesson.title, None):
            self.lessons.setdefault(known.id, earlier)


def _own_ink(step: Step) -> tuple[Stroke, ...]:
    return (step.scene.ink or ()) if step.scene else ()


def _is_title_of(step: Step, title: str) -> bool:
    """One that was kept for a lesson of format 1 is plain text."""
    return unescaped(step.title) == unescaped(title)
