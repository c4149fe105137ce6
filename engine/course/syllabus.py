"""The course as a whole: its parts, how far a student has come, and the earlier course that it replaces."""

from functools import cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

import resources
from engine.course.identity import KnownLesson, known_course
from engine.course.progress import SOLVED, STATE_WORDS, CourseProgress, LessonProgress
from engine.text.words import counted, listed, quoted


class CoursePart(Struct, frozen=True):
    title: str
    lessons: tuple[int, ...]  # from 1


class SideLesson(Struct, frozen=True):
    lesson: int  # its place among all the built-in lessons, from 1
    after: int  # the last lesson of the main line that it needs

    @property
    def known(self) -> KnownLesson:
        return known_course()[self.lesson - 1]


class EarlierLesson(Struct, frozen=True):
    title: str
    lessons: tuple[int, ...]  # that replace it
    steps: tuple[str, ...]  # for each of its own, the title of the step that took its place

    @property
    def id(self) -> str:
        return f"course: {self.title}"


class Syllabus(Struct, frozen=True):
    title: str
    needs: str
    part: tuple[CoursePart, ...]
    side: tuple[SideLesson, ...]
    earlier: tuple[EarlierLesson, ...]


class LessonStanding(NamedTuple):
    share: float  # of its steps that are done
    is_finished: bool
    is_carried_over: bool
    words: str  # empty until it is begun


@cache
def syllabus() -> Syllabus:
    return msgspec.toml.decode((resources.FOLDER / "lessons" / "syllabus.toml").read_bytes(), type=Syllabus)


def main_line() -> list[KnownLesson]:
    """The numbered lessons."""
    return [known_course()[number - 1] for part in syllabus().part for number in part.lessons]


def lesson_name(number: int) -> str:
    return f"Lesson {number}" if number <= len(main_line()) else known_course()[number - 1].title


def standing_of(known: KnownLesson, progress: CourseProgress) -> LessonStanding:
    own = progress.lessons.get(known.id)
    if own is None:
        return LessonStanding(0, is_finished=False, is_carried_over=False, words="")
    states = own.states(known.lesson)
    asked = [state for state, step in zip(states, known.lesson.steps, strict=True) if step.challenge]
    solved = sum(state in SOLVED for state in asked)
    counts = [f"{solved} of {len(asked)} solved"] if any(states) else []
    counts += [f"{asked.count(state)} {STATE_WORDS[state]}" for state in ("skipped", "revealed") if state in asked]
    if own.is_finished and "hinted" in asked:
        counts.append(f"{asked.count('hinted')} after a hint")

    is_carried_over = own.is_carried_over and not own.is_finished
    words = ", ".join(counts) or ("Finished in the earlier course" if is_carried_over else "")
    return LessonStanding(
        sum(state in SOLVED for state in states) / len(states), own.is_finished, is_carried_over, words
    )


def closing_words(known: KnownLesson, progress: LessonProgress) -> str:
    left = [at + 1 for at in progress.unsolved(known.lesson)]
    if not left:
        return f"You have finished {quoted(known.title)}."
    steps = f"step {left[0]}" if len(left) == 1 else f"steps {listed(left)}"
    return f"{quoted(known.title)} gets its tick once you solve {steps}, under Review on the course page."


def first_unfinished(progress: CourseProgress) -> str:
    """Its id, or else none."""
    return next((known.id for known in main_line() if not progress.is_finished(known.id)), "")


def review_words(count: int) -> str:
    if not count:
        return "Lesson steps that you skip or miss"
    return f"{counted(count, 'step')} that you skipped or missed"


def carry_over(progress: CourseProgress) -> None:
    """From each lesson of the earlier course to those that replace it. The earlier records are left as they are."""
    for earlier in syllabus().earlier:
        successors = [known_course()[number - 1] for number in earlier.lessons]
        if progress.current == earlier.id:
            progress.current = _left_at(earlier, progress.lessons.get(earlier.id, LessonProgress()), successors)
        for known in successors:
            if earlier.id in progress.lessons and known.id not in progress.lessons:
                progress.lessons[known.id] = _carried(earlier, progress.lessons[earlier.id], known)


def _title_left_at(earlier: EarlierLesson, kept: LessonProgress) -> str:
    return earlier.steps[max(0, min(kept.at, len(earlier.steps) - 1))]


def _left_at(earlier: EarlierLesson, kept: LessonProgress, successors: list[KnownLesson]) -> str:
    title = _title_left_at(earlier, kept)
    return next(known.id for known in successors if title in [step.title for step in known.lesson.steps])


def _carried(earlier: EarlierLesson, kept: LessonProgress, known: KnownLesson) -> LessonProgress:
    """A step that has kept its title asks the same, so the work on it counts."""
    places = {step.title: at for at, step in enumerate(known.lesson.steps)}
    return LessonProgress(
        at=places.get(_title_left_at(earlier, kept), 0) if kept.at else 0,
        is_carried_over=kept.is_finished,
        steps={places[work.title]: work for work in kept.steps.values() if work.title in places},
        ink={places[ink.title]: ink for ink in kept.ink.values() if ink.title in places},
    )
