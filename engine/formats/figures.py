"""What can be asked of a figure for a slide."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal, TypeAlias

from msgspec import Struct

from engine.core import limits
from engine.core.errors import InputError
from engine.core.phases import Phase
from engine.text.decimals import parse_whole
from engine.text.words import quoted

Background: TypeAlias = Literal["page", "white", "clear"]
Paging: TypeAlias = Literal["one", "rounds", "phases"]


class FigureRequest(Struct, frozen=True):
    background: Background = "white"
    size: tuple[int, int] = (1600, 900)
    has_headline: bool = True
    pages: Paging = "one"
    rounds: tuple[int, int] | None = None  # the first and the last to get pages; None for all

    def __post_init__(self) -> None:
        for side in self.size:
            limits.require_between("A side of the figure", side, limits.SMALLEST_FIGURE, limits.LARGEST_FIGURE)

    def moments(self, first: int, length: int, has_phases: bool) -> list[tuple[int, Phase]]:
        """One for each page, of a run whose rounds go from `first` to `length`."""
        start, end = self.rounds or (0, length)
        if length == 0:
            raise InputError("This scene has no rounds, so it makes a single page.")
        if self.pages == "phases" and not has_phases:
            raise InputError("This lab’s rounds have no phases. Ask for a page for each round.")
        if start > length:
            raise InputError(f"The run ends at round {length:,}.")
        rounds = range(max(start, first), min(end, length) + 1)
        phases = list(Phase) if self.pages == "phases" else [Phase.UPDATE]
        moments = list(islice(_moments(rounds, phases), limits.FIGURE_PAGES + 1))
        if not 0 < len(moments) <= limits.FIGURE_PAGES:
            raise InputError(f"A PDF can have from 1 to {limits.FIGURE_PAGES} pages. Choose some rounds, such as 1-20.")
        return moments


def _moments(rounds: range, phases: list[Phase]) -> Iterator[tuple[int, Phase]]:
    for t in rounds:
        for phase in phases if t else [Phase.UPDATE]:  # round 0 is the start, and has no phases
            yield t, phase


def parse_size(text: str) -> tuple[int, int]:
    sides = re.split(r"[x×X*]", text)
    if len(sides) != 2:
        raise InputError(f"{quoted(text)} is not a size in pixels, such as 1600x900.")
    return parse_whole(sides[0].strip()), parse_whole(sides[1].strip())


def parse_rounds(text: str) -> tuple[int, int]:
    """One round, or the first and the last."""
    ends = re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–−]\s*(\d{1,9})\s*)?", text)
    if ends is None or int(ends[1]) > int(ends[2] or ends[1]):
        raise InputError(f"{quoted(text)} is not a range of rounds, such as 1-20.")
    return int(ends[1]), int(ends[2] or ends[1])
