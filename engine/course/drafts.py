"""A lesson that is being written, as it is kept between starts. It holds all that was typed, finished or not."""

from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from engine.course.files.format_1 import as_markdown, as_task_reply, as_title, decode_format_1
from engine.course.files.written import WrittenLesson, as_written
from engine.course.identity import SavedAs
from engine.course.lesson import Question, Step
from engine.formats.documents import decode_document

VERSION = 2


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    lesson: WrittenLesson
    saved_as: SavedAs | None = None
    format: Literal["shatterlab-draft"] = "shatterlab-draft"
    version: int = VERSION


class _Versioned(Struct):
    version: int


class _TypedTexts(Struct, frozen=True, forbid_unknown_fields=True):
    """What was in the editor's fields, in format 1."""

    title: str
    note: str
    choices: str  # one on each line, with * before the right one
    hint: str
    explanation: str

    def put_in(self, step: Step) -> Step:
        step = replace(step, title=as_title(self.title), text=as_markdown(self.note))
        if step.task:
            task = replace(step.task, hint=as_task_reply(self.hint), explanation=as_task_reply(self.explanation))
            return replace(step, task=task)
        return replace(step, question=self._question())

    def _question(self) -> Question | None:
        lines = [line.strip() for line in self.choices.splitlines() if line.strip()]
        starred = [number for number, line in enumerate(lines, start=1) if line.startswith("*")]
        if not lines:
            return None
        choices = tuple(as_markdown(line.removeprefix("*")) for line in lines)
        answer = starred[0] if len(starred) == 1 else tuple(starred) or None
        return Question(choices, answer, hint=as_markdown(self.hint), explanation=as_markdown(self.explanation))


class _DraftOfFormat1(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-draft"]
    version: int
    lesson: msgspec.Raw  # a lesson file
    title: str | None = None
    typed: dict[int, _TypedTexts] = {}  # by step, from 0


def encode_draft(draft: Draft) -> bytes:
    return msgspec.json.encode(draft)


def as_draft_file(lesson_file: msgspec.Raw) -> bytes:
    """For a lesson of format 1. It is not read, since it may name an algorithm that is not loaded."""
    return msgspec.json.encode(_DraftOfFormat1("shatterlab-draft", 1, lesson_file))


def decode_draft(text: str | bytes) -> Draft:
    if decode_document(text, _Versioned, "draft", VERSION, is_own=True).version == VERSION:
        return decode_document(text, Draft, "draft", VERSION, is_own=True)
    file = decode_document(text, _DraftOfFormat1, "draft", VERSION, is_own=True)
    written = as_written(decode_format_1(bytes(file.lesson), is_own=True))
    for index, step in enumerate(written.lesson.steps):
        if index in file.typed:
            written = written.changing(index, file.typed[index].put_in(step))
    return Draft(written.headed(file.title or written.title, ""))
