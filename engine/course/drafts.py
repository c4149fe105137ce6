"""A lesson that is being written. It holds all that was typed, even what a lesson cannot hold."""

from typing import Literal, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.course.lesson import Lesson, Question, Step, decode_lesson, encode_lesson
from engine.formats.documents import decode_document
from engine.formats.scenes import Snapshot

VERSION = 1


class StepTexts(Struct, frozen=True, forbid_unknown_fields=True):
    """What is in the editor's fields."""

    title: str
    note: str
    choices: str  # one on each line, with * before the right one
    hint: str
    explanation: str

    def put_in(self, step: Step) -> Step:
        for name in ("title", "note", "hint", "explanation"):
            limits.require_at_most(f"The length of the {name}", len(getattr(self, name)), limits.LESSON_TEXT)
        step = replace(step, title=self.title, text=self.note)
        if step.task:
            return replace(step, task=replace(step.task, hint=self.hint, explanation=self.explanation))
        return replace(step, question=self._question())

    def _question(self) -> Question | None:
        lines = [line.strip() for line in self.choices.splitlines() if line.strip()]
        starred = [number for number, line in enumerate(lines, start=1) if line.startswith("*")]
        if not lines:
            return None
        if len(starred) != 1:
            raise InputError("Put * before exactly one choice: the right one.")
        choices = tuple(line.removeprefix("*").strip() for line in lines)
        return Question(choices, starred[0], self.hint, self.explanation)


class DraftStep(Struct, frozen=True):
    step: Step  # with the last texts that were valid
    typed: StepTexts | None = None

    @property
    def texts(self) -> StepTexts:
        return self.typed or _texts_of(self.step)

    @property
    def problem(self) -> str:
        try:
            if self.typed:
                self.typed.put_in(self.step)
        except InputError as error:
            return str(error)
        return ""

    def typing(self, texts: StepTexts) -> Self:
        try:
            return replace(self, step=texts.put_in(self.step), typed=texts)
        except InputError:
            return replace(self, typed=texts)

    def showing(self, snapshot: Snapshot) -> Self:
        return replace(self, step=replace(self.step, scene=snapshot.scene, cursor=snapshot.cursor))


class Draft(Struct, frozen=True):
    title: str
    steps: tuple[DraftStep, ...]

    def __post_init__(self) -> None:
        limits.require_between("The number of steps", len(self.steps), 1, limits.STEPS)

    @property
    def lesson(self) -> Lesson:
        """As much of it as is valid."""
        return Lesson(self.title[: limits.LESSON_TEXT], tuple(each.step for each in self.steps))

    def problem(self, on_show: int) -> str:
        """What keeps it from being a whole lesson, if anything. The step on show comes first."""
        if problem := self.steps[on_show].problem:
            return problem
        if len(self.title) > limits.LESSON_TEXT:
            return f"The lesson’s title has {len(self.title):,} characters, and the limit is {limits.LESSON_TEXT:,}."
        for number, step in enumerate(self.steps, start=1):
            if step.problem:
                return f"Step {number} is unfinished. {step.problem}"
        return ""

    def adding(self, step: Step) -> Self:
        return replace(self, steps=(*self.steps, DraftStep(step)))

    def replacing(self, index: int, *steps: DraftStep) -> Self:
        return replace(self, steps=(*self.steps[:index], *steps, *self.steps[index + 1 :]))

    def moving(self, index: int, to: int) -> Self:
        steps = list(self.steps)
        steps.insert(to, steps.pop(index))
        return replace(self, steps=tuple(steps))


class _DraftFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-draft"]
    version: int
    lesson: msgspec.Raw  # a lesson file, so that the two share their migrations
    title: str | None = None
    typed: dict[int, StepTexts] = {}  # by step, from 0


def draft_of(lesson: Lesson) -> Draft:
    return Draft(lesson.title, tuple(map(DraftStep, lesson.steps)))


def encode_draft(draft: Draft) -> bytes:
    typed = {index: step.typed for index, step in enumerate(draft.steps) if step.typed}
    lesson = msgspec.Raw(encode_lesson(draft.lesson))
    return msgspec.json.encode(_DraftFile("shatterlab-draft", VERSION, lesson, draft.title, typed))


def as_draft_file(lesson_file: msgspec.Raw) -> bytes:
    """Without reading it, since it may name an algorithm that is not loaded."""
    return msgspec.json.encode(_DraftFile("shatterlab-draft", VERSION, lesson_file))


def decode_draft(text: str | bytes) -> Draft:
    file = decode_document(text, _DraftFile, "draft", VERSION, is_own=True)
    lesson = decode_lesson(bytes(file.lesson), is_own=True)
    steps = tuple(DraftStep(step, file.typed.get(index)) for index, step in enumerate(lesson.steps))
    return Draft(file.title or lesson.title, steps)


def _texts_of(step: Step) -> StepTexts:
    challenge = step.challenge
    if challenge is None:
        return StepTexts(step.title, step.text, "", "", "")
    choices = _written_choices(step.question) if step.question else ""
    return StepTexts(step.title, step.text, choices, challenge.hint, challenge.explanation)


def _written_choices(question: Question) -> str:
    lines = list(question.choices)
    lines[question.answer - 1] = f"* {lines[question.answer - 1]}"
    return "\n".join(lines)
