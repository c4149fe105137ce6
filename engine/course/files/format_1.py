"""Lessons of format 1 are JSON, and their texts are plain but for formulas. They are read into today's form."""

import re
from decimal import Decimal
from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

import resources
from engine import subjects
from engine.core import limits
from engine.core.errors import InputError
from engine.course.faults import faults_of, length_problem
from engine.course.lesson import Goal, Lesson, Question, Step, Task
from engine.course.quoting import QUOTED
from engine.declarations.scene import lab_of
from engine.formats.documents import ASSIGNMENT, decode_document, format_of
from engine.formats.scenes import Cursor

FORMAT = "shatterlab-lesson"

_KEPT = re.compile(r"(\$\$.+?\$\$|\$(?!\s)[^$\n]+?(?<!\s)\$(?!\d)|\[\[[\w.-]+\]\])", re.DOTALL)
_MARKUP = re.compile(r"[\\`*_$|~\[\]]|<(?=\S)|&(?=[#\w]+;)|#$|^[-+#>=]|^\.(?= \. \.$)", re.MULTILINE)
_NUMBERING = re.compile(r"^(\d+)([.)])", re.MULTILINE)


class _Goal(Struct, frozen=True, forbid_unknown_fields=True):
    fact: str
    equals: bool | int | str | None = None
    at_least: Decimal | None = None
    at_most: Decimal | None = None

    def converted(self) -> Goal:
        if self.equals is not None:  # which overruled the others
            return Goal(self.fact, self.equals if isinstance(self.equals, bool) else str(self.equals))
        at_least, at_most = (None if limit is None else str(limit) for limit in (self.at_least, self.at_most))
        return Goal(self.fact, at_least=at_least, at_most=at_most)


class _Question(Struct, frozen=True, forbid_unknown_fields=True):
    choices: tuple[str, ...]
    answer: int
    hint: str = ""
    explanation: str = ""

    def converted(self) -> Question:
        choices = tuple(map(as_markdown, self.choices))
        return Question(choices, self.answer, hint=as_markdown(self.hint), explanation=as_markdown(self.explanation))


class _Task(Struct, frozen=True, forbid_unknown_fields=True):
    goals: tuple[_Goal, ...]
    hint: str = ""
    explanation: str = ""
    solution: "subjects.AnyScene | None" = None

    def converted(self) -> Task:
        goals = tuple(goal.converted() for goal in self.goals)
        return Task(goals, (), as_task_reply(self.hint), as_task_reply(self.explanation), self.solution)


class _Step(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    scene: "subjects.AnyScene"  # in quotes, so that no subject is imported yet
    cursor: Cursor = 0
    until: Cursor = 0
    controls: tuple[str, ...] = ()
    question: _Question | None = None
    task: _Task | None = None

    def converted(self) -> Step:
        labels = _labels().get(lab_of(self.scene), {})
        controls = [control for name in self.controls for control in labels.get(name, [name])]
        return Step(
            title=as_title(self.title),
            text=as_markdown(self.text),
            scene=self.scene,
            cursor=self.cursor,
            until=self.until,
            controls=tuple(dict.fromkeys(controls)),
            question=self.question.converted() if self.question else None,
            task=self.task.converted() if self.task else None,
        )


class _LessonFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-lesson"]
    version: int
    title: str
    steps: tuple[_Step, ...]


class _RawSteps(Struct):
    steps: list[msgspec.Raw]


def decode_format_1(text: str | bytes, is_own: bool = False) -> Lesson:
    if isinstance(text, str) and format_of(text) == ASSIGNMENT:
        raise InputError("This is a students’ copy, which has no answers. Use the lesson that it was saved from.")
    file = decode_document(text, _LessonFile, "lesson", 1, is_own)
    limits.require_between("The number of steps", len(file.steps), 1, limits.STEPS)
    if problem := length_problem(file.title):
        raise InputError(problem)
    steps = tuple(step.converted() for step in file.steps)
    for number, step in enumerate(steps, start=1):
        for fault in faults_of(step):
            raise InputError(f"Step {number}: {fault.message}")
    return Lesson(" ".join(file.title.split()), steps)


def step_sources(text: str) -> list[tuple[int, str]]:
    """The first line and the JSON of each step, so that a problem can be placed."""
    found = []
    position = 0
    for raw in msgspec.json.decode(text, type=_RawSteps).steps:
        source = bytes(raw).decode()
        position = text.index(source, position)
        found.append((text.count("\n", 0, position) + 1, source))
        position += len(source)
    return found


def as_markdown(text: str) -> str:
    """That shows the same.

    >>> print(as_markdown("2 * 3 * $m_1$, or [[best_loss]]"))
    2 \\* 3 \\* $m_1$, or [[best_loss]]
    """
    if len(text) > limits.LESSON_TEXT:
        return text  # to be refused
    lines = [line.strip() for line in text.strip().splitlines()]
    parts = _KEPT.split("\n".join(lines))
    markdown = ""
    for words, kept in zip(parts[::2], [*parts[1::2], ""], strict=True):
        markdown += _escaped(words, is_before_formula=kept.startswith("$")) + " ".join(kept.split())
    paragraphs = re.split(r"\n{2,}", markdown)
    return "\n\n".join(re.sub(r"(?<!\$\$)\n(?!\$\$)", "\\\\\n", paragraph) for paragraph in paragraphs)


def as_title(text: str) -> str:
    return as_markdown(" ".join(text.split()))


def as_task_reply(text: str) -> str:
    """It quoted the scene as it starts, where now it would quote the student's."""
    return QUOTED.sub(r"[[start.\1]]", as_markdown(text))


def _escaped(words: str, is_before_formula: bool) -> str:
    words = _NUMBERING.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", words))
    if is_before_formula and words[-1:].isdigit():
        return f"{words[:-1]}&#{ord(words[-1])};"  # or the $ after it would not start a formula
    return words


@cache
def _labels() -> dict[str, dict[str, list[str]]]:
    """A control could be named by the label that it then had. By lab and label, the ids that it stood for."""
    content = (resources.FOLDER / "lessons" / "labels-of-format-1.json").read_bytes()
    return msgspec.json.decode(content, type=dict[str, dict[str, list[str]]])
