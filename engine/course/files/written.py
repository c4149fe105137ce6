"""A whole lesson, as it is written in its file. Saving keeps whatever was not changed, letter for letter."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, in_background
from engine.course.faults import length_problem
from engine.course.files.blocks import BLOCKS
from engine.course.files.outline import Fence, Heading, heading_line, outline
from engine.course.files.steps import Problem, WrittenStep, faults_of_text, read_step
from engine.course.lesson import Lesson, Step
from engine.course.pictures import DEFINITION, INSERTED, named_pictures, with_pictures_named
from engine.course.practice.posing import posed

FORMAT = 2

_FRONT_MATTER = re.compile(r"---\n(.*?\n)?---\n", re.DOTALL)
_FORMAT_LINE = re.compile(r"^shatterlab: *(\d{1,9}) *$", re.MULTILINE)
_QUICK = 30_000  # characters that can be read between two frames


class WrittenLesson(Struct, frozen=True, dict=True, omit_defaults=True):
    title: str
    steps: tuple[WrittenStep, ...]
    introduction: str = ""
    pictures: dict[str, str] = {}
    front_matter: str = ""  # for other tools
    original_head: str = ""  # from there to the first step, as long as it is untouched
    tail: str = ""  # the pictures after the last step
    line_end: str = "\n"

    @cached_property
    def lesson(self) -> Lesson:
        """As it is followed, with its problems posed."""
        return Lesson(self.title, tuple(posed(each.step) for each in self.steps), self.introduction, self.pictures)

    @property
    def head(self) -> str:
        paragraphs = filter(None, [heading_line(1, self.title), self.introduction.strip()])
        return self.front_matter + (self.original_head or "\n\n".join(paragraphs) + "\n\n")

    @cached_property
    def text(self) -> str:
        return self._whole().replace("\n", self.line_end)

    def _whole(self) -> str:
        *earlier, last = [self.head, *(each.source for each in self.steps)]
        body = "".join(map(_ending_a_line, earlier)) + last
        pictures = self._pictures_after(body)
        if pictures:
            return (body if body.endswith("\n\n") else _ending_a_line(body) + "\n") + pictures
        return body if self.steps[-1].original else body.rstrip("\n") + "\n"

    def first_lines(self) -> list[int]:
        """Of each step."""
        parts = [self.head, *(each.source for each in self.steps[:-1])]
        return list(accumulate((_ending_a_line(part).count("\n") for part in parts), initial=1))[1:]

    def fault_of_head(self) -> str:
        problems = [length_problem(self.title), length_problem(self.introduction)]
        problems += [fault.message for fault in faults_of_text(self.introduction)]
        return next(filter(None, problems), "")

    def unfinished(self) -> str:
        """What keeps it from being a whole lesson, if anything."""
        for number, step in enumerate(self.steps, start=1):
            if step.faults:
                return f"Step {number} is unfinished. {step.faults[0].message}"
        return self.fault_of_head()

    # Editing

    def headed(self, title: str, introduction: str) -> Self:
        if (title, introduction) == (self.title, self.introduction):
            return self
        return replace(self, title=title, introduction=introduction, original_head="")

    def changing(self, index: int, step: Step) -> Self:
        return self._splicing(index, index + 1, self.steps[index].changed_to(step))

    def inserting(self, index: int, step: Step) -> Self:
        limits.require_at_most("The number of steps", len(self.steps) + 1, limits.STEPS)
        return self._splicing(index, index, WrittenStep(step))

    def removing(self, index: int) -> Self:
        return self._splicing(index, index + 1)

    def moving(self, index: int, to: int) -> Self:
        return self.removing(index)._splicing(to, to, self.steps[index])

    def with_picture(self, name: str, address: str) -> Self:
        return replace(self, pictures=self.pictures | {name: address})

    def _splicing(self, start: int, end: int, *steps: WrittenStep) -> Self:
        return replace(self, steps=(*self.steps[:start], *steps, *self.steps[end:]))

    def _pictures_after(self, body: str) -> str:
        """A picture that the editor inserted goes when no text shows it any more. Any other stays."""
        kept = [name for name in self.pictures if f"[{name}]" in body or not name.startswith(INSERTED)]
        tail = DEFINITION.sub(lambda definition: definition[0] if definition[1] in kept else "", self.tail)
        defined = dict(DEFINITION.findall(body + "\n" + tail))
        missing = "".join(f"[{name}]: {self.pictures[name]}\n" for name in kept if name not in defined)
        return _ending_a_line(tail) + missing if tail and missing else tail + missing


def as_written(lesson: Lesson) -> WrittenLesson:
    return WrittenLesson(lesson.title, tuple(map(WrittenStep, lesson.steps)), lesson.introduction, lesson.pictures)


def read_markdown(text: str) -> Job[tuple[WrittenLesson, list[Problem]]]:
    """With its faults. If there are any, it is not whole."""
    if len(text) > _QUICK:
        return (yield from in_background(lambda: _read(text)))
    return _read(text)


def _read(text: str) -> tuple[WrittenLesson, list[Problem]]:
    line_end = "\r\n" if "\r\n" in text else "\n"
    text = re.sub("\r\n?", "\n", text)
    limits.require_at_most("The number of lines in a lesson", text.count("\n"), limits.LESSON_LINES)
    front_matter = _front_matter(text)
    lines = text.split("\n")
    skipped = front_matter.count("\n")
    headings, fences = outline("\n" * skipped + text.removeprefix(front_matter))
    title, starts = _title_and_steps(headings, fences)
    end = _end_of_steps(lines)

    def between(start: int, stop: int) -> str:
        return "\n".join(lines[start:stop]) + ("\n" if stop < len(lines) else "")

    steps = []
    problems = list(_faults_before_steps(fences, starts[0].line))
    for heading, (start, stop) in zip(starts, pairwise([*(each.line for each in starts), end]), strict=True):
        own = [each for each in fences if start < each.line < stop]
        own = [each._replace(line=each.line - start, end=min(each.end, stop) - start) for each in own]
        step, faults = read_step(heading.title, between(start, stop), own, start + 1)
        steps.append(step)
        problems += faults

    around_title = between(skipped, title.line) + between(title.line + 1, starts[0].line)
    introduction = with_pictures_named(around_title).strip()
    pictures = named_pictures(text)
    head = between(skipped, starts[0].line)
    tail = between(end, len(lines))
    written = WrittenLesson(title.title, tuple(steps), introduction, pictures, front_matter, head, tail, line_end)
    if not problems and (fault := written.fault_of_head()):
        problems.append(Problem(title.line + 1, fault))
    return written, problems


def _front_matter(text: str) -> str:
    found = _FRONT_MATTER.match(text)
    if found is None:
        return ""
    stated = _FORMAT_LINE.search(found[0])
    if stated and int(stated[1]) > FORMAT:
        raise InputError(f"This lesson is from a newer Shatterlab (format {stated[1]}; this one reads up to {FORMAT}).")
    return found[0]


def _title_and_steps(headings: list[Heading], fences: list[Fence]) -> tuple[Heading, list[Heading]]:
    starts = [heading for heading in headings if heading.level == 2]
    if not headings or headings[0].level != 1:
        raise InputError("A lesson starts with its title, on a line like “# Week 8”.")
    if not starts:
        unclosed = [f" The block on line {fence.line + 1} is never closed." for fence in fences if not fence.is_closed]
        raise InputError("A lesson needs a step, which starts with a line like “## The margin”." + "".join(unclosed))
    limits.require_at_most("The number of steps", len(starts), limits.STEPS)
    return headings[0], starts


def _faults_before_steps(fences: list[Fence], first_step: int) -> Iterator[Problem]:
    for fence in fences:
        if fence.line < first_step and fence.name in BLOCKS:
            yield Problem(fence.line + 1, f"A {fence.name} belongs to a step. Put a line like “## Title” before it.")


def _end_of_steps(lines: list[str]) -> int:
    """The line from which there are only pictures."""
    end = len(lines)
    for number in reversed(range(len(lines))):
        if DEFINITION.match(lines[number]):
            end = number
        elif lines[number].strip():
            break
    return end


def _ending_a_line(text: str) -> str:
    return text if text.endswith("\n") else text + "\n"
