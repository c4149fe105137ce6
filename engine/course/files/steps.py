"""One step, as it is written in a lesson's file."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple, Self

from msgspec import Struct

from engine.course.faults import Finding, faults_of
from engine.course.files.block_writing import block_content, write_block
from engine.course.files.blocks import BLOCKS, BlockError, read_block
from engine.course.files.outline import Fence, heading_line, outline
from engine.course.lesson import Block, Step
from engine.course.pictures import with_pictures_named

_UNCLOSED = "This block is never closed. End it with a line of ```."


class Problem(NamedTuple):
    line: int  # in the file, from 1
    message: str

    def __str__(self) -> str:
        return f"Line {self.line:,}: {self.message}"


class WrittenStep(Struct, frozen=True, dict=True, omit_defaults=True):
    """A step, with whatever of its author's own writing still says the same."""

    step: Step
    original: str = ""  # all of it, from its heading on, as long as it is untouched
    blocks: dict[Block, str] = {}  # each, as long as that is

    @cached_property
    def source(self) -> str:
        if self.original:
            return self.original
        step = self.step
        blocks = [self.blocks.get(block) or write_block(block, step) for block in BLOCKS if block_content(block, step)]
        heading = heading_line(2, step.title)
        return "\n\n".join(filter(None, [heading, step.text.strip("\n").rstrip(), *blocks])) + "\n\n"

    @cached_property
    def faults(self) -> list[Finding]:
        return list(faults_of(self.step)) or list(faults_of_text(self.step.text))

    def changed_to(self, step: Step) -> Self:
        if step == self.step:
            return self
        same = [block for block in self.blocks if block_content(block, step) == block_content(block, self.step)]
        return type(self)(step, blocks={block: self.blocks[block] for block in same})

    def problem(self, finding: Finding, first_line: int) -> Problem:
        """`first_line` is that of its heading."""
        fence = next((each for each in outline(self.source)[1] if each.name == finding.block), None)
        return Problem(first_line + _line_of(finding.near, self.source.split("\n"), fence), finding.message)


def read_step(title: str, source: str, fences: list[Fence], first_line: int) -> tuple[WrittenStep, list[Problem]]:
    """Whatever cannot be read is left out, and is a problem. The lines of `fences` count from its heading."""
    lines = source.split("\n")
    fields: dict[str, Any] = {}
    blocks: dict[Block, str] = {}
    problems = []
    in_blocks: set[int] = set()
    for fence in fences:
        try:
            if not fence.is_closed:
                raise BlockError(_UNCLOSED)
            if fence.name in blocks:
                raise BlockError(f"A step has only one {fence.name}. Start another step with ##.")
            if fence.name in BLOCKS:
                in_blocks.update(range(fence.line, fence.end))
                blocks[fence.name] = "\n".join(lines[fence.line : fence.end])
                fields |= read_block(fence.name, _content(lines[fence.line + 1 : fence.end - 1]))
        except BlockError as error:
            line = fence.line + error.line if error.line else _line_of(error.near, lines, fence)
            problems.append(Problem(first_line + line, str(error)))

    text = "\n".join(line for number, line in enumerate(lines) if number and number not in in_blocks)
    written = WrittenStep(Step(title, with_pictures_named(text).strip("\n").rstrip(), **fields), source, blocks)
    return written, problems or [written.problem(fault, first_line) for fault in written.faults]


def faults_of_text(text: str) -> Iterator[Finding]:
    """What would not be this text again, once it is saved and opened."""
    headings, fences = outline(text)
    for heading in headings:
        if heading.level <= 2:
            yield Finding("# starts a lesson and ## a step. For a heading in a text, use ###.", near=heading.title)
    for fence in fences:
        if not fence.is_closed:
            yield Finding(_UNCLOSED, near="```")
        elif fence.name in BLOCKS:
            yield Finding(f"A text cannot hold a block called {fence.name}.", near=f"```{fence.name}")


def _content(lines: list[str]) -> str:
    if any(line.startswith(("## ", "```")) for line in lines) and not any("'''" in line for line in lines):
        raise BlockError(_UNCLOSED)  # it has run on into the next
    return "\n".join(lines)


def _line_of(words: str, lines: list[str], fence: Fence | None) -> int:
    """The first that has these words, or else the first of the block or step."""
    within = range(fence.line, fence.end) if fence else range(len(lines))
    first_words = words.strip().partition("\n")[0]
    for spelling in (first_words, first_words.replace("\\", "\\\\")):
        for number in within:
            if spelling in lines[number]:
                return number
    return within[0]
