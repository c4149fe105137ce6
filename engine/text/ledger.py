"""A run as a table with a row for each round, to read or to take away."""

import csv
import io
import re
from collections.abc import Callable
from typing import NamedTuple

from engine.core import limits
from engine.core.jobs import Job

# Starts as a spreadsheet's formula does, and is not just a signed number.
_FORMULA = re.compile(r"(?![+-]?[\d.]+(e[+-]?\d+)?$)[=+\-@\t\r]")


class Ledger(NamedTuple):
    headings: list[str]
    row: Callable[[int], list[str]]  # of round t, from 1; its first cell names the round
    closing: Callable[[int], list[str]] | None = None  # a last row for the screen: how things stand after round t

    def as_text(self, rounds: int, delimiter: str = ",") -> Job[str]:
        cells = rounds * len(self.headings)
        limits.require_at_most("The number of cells to copy or save", cells, limits.EXPORTED_CELLS)
        text = io.StringIO()
        writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
        writer.writerow(map(_inert, self.headings))
        for t in range(1, rounds + 1):
            writer.writerow(map(_inert, self.row(t)))
            yield t / rounds
        return text.getvalue()


def signed_one(positive: bool) -> str:
    return "+1" if positive else "-1"


def unguarded(text: str) -> str:
    """A name as it was before `_inert`."""
    if text.startswith("'") and _FORMULA.match(text[1:]):
        return text[1:]
    return text


def _inert(text: str) -> str:
    """A spreadsheet would run a name like =1+1 as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text
