"""A lesson is data: steps of text, each beside a scene. Nothing in it is run, and it refers to no other file."""

from decimal import Decimal
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

import resources
from engine.core import limits
from engine.core.errors import InputError
from engine.course.control_labels import ids_named
from engine.declarations.scene import lab_of
from engine.declarations.staging import check_staging
from engine.formats.documents import decode_document, encode_document
from engine.formats.scenes import Cursor, Snapshot
from engine.subjects import AnyScene, subject_of

FORMAT = "shatterlab-lesson"
VERSION = 1


def _require_short(*texts: str) -> None:
    for text in texts:
        limits.require_at_most("The number of characters in a text", len(text), limits.LESSON_TEXT)


class Goal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    fact: str
    equals: bool | int | str | None = None
    at_least: Decimal | None = None
    at_most: Decimal | None = None

    def __post_init__(self) -> None:
        given = [limit for limit in (self.at_least, self.at_most) if limit is not None]
        says_nothing = not given and self.equals is None
        if says_nothing or not all(limit.is_finite() for limit in given):
            raise InputError("A goal needs “equals”, or a number for “at_least” or “at_most”.")


class Question(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The lab hides its verdict until this is answered."""

    choices: tuple[str, ...]
    answer: int  # from 1
    hint: str = ""
    explanation: str = ""

    def __post_init__(self) -> None:
        limits.require_between("The number of choices", len(self.choices), 2, limits.CHOICES)
        limits.require_between("The number of the right choice", self.answer, 1, len(self.choices))
        _require_short(*self.choices, self.hint, self.explanation)


class Task(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    goals: tuple[Goal, ...]
    hint: str = ""
    explanation: str = ""
    solution: AnyScene | None = None

    def __post_init__(self) -> None:
        limits.require_between("The number of goals", len(self.goals), 1, limits.GOALS)
        _require_short(self.hint, self.explanation)


class Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    title: str
    text: str
    scene: AnyScene
    cursor: Cursor = 0
    until: Cursor = 0  # the round that a clicker steps on to, or that an answer reveals
    controls: tuple[str, ...] = ()  # of the lab's sidebar, as the file names them
    question: Question | None = None
    task: Task | None = None

    def __post_init__(self) -> None:
        _require_short(self.title, self.text, *self.controls)
        if self.question and self.task:
            raise InputError("A step has a question or a task, not both.")
        if self.task and self.task.solution and type(self.task.solution) is not type(self.scene):
            raise InputError("A task’s solution must be in the same lab as its step.")
        check_staging(subject_of(self.scene), self.scene)
        if self.task and self.task.solution:
            check_staging(subject_of(self.scene), self.task.solution)

    @property
    def challenge(self) -> Question | Task | None:
        return self.question or self.task

    @property
    def control_ids(self) -> set[str]:
        return {control_id for name in self.controls for control_id in ids_named(name, lab_of(self.scene))}


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    steps: tuple[Step, ...]

    def __post_init__(self) -> None:
        _require_short(self.title)
        limits.require_between("The number of steps", len(self.steps), 1, limits.STEPS)


class _LessonFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-lesson"]
    version: int
    title: str
    steps: tuple[Step, ...]


def step_of(snapshot: Snapshot) -> Step:
    return Step("", "", snapshot.scene, snapshot.cursor)


def encode_lesson(lesson: Lesson) -> bytes:
    return encode_document(_LessonFile("shatterlab-lesson", VERSION, lesson.title, lesson.steps))


def decode_lesson(text: str | bytes, is_own: bool = False) -> Lesson:
    file = decode_document(text, _LessonFile, "lesson", VERSION, is_own)
    return Lesson(file.title, file.steps)


def is_lesson(text: str) -> bool:
    """Also when it is damaged, so that the message calls it a lesson."""
    try:
        return bool(msgspec.json.decode(text, type=_Header).format == FORMAT)
    except (msgspec.DecodeError, RecursionError):
        return FORMAT in text[:200]


class _Header(Struct):
    format: str = ""


@cache
def course() -> tuple[Lesson, ...]:
    return tuple(decode_lesson(path.read_bytes()) for path in sorted((resources.FOLDER / "lessons").glob("*.lesson")))
