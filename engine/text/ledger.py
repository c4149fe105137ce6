"""A run as a table with a row for each round, to read or to take away."""

import csv
import io
import math
import re
from collections.abc import Callable
from typing import NamedTuple

from engine.core import limits
from engine.core.jobs import Job

# Starts as a spreadsheet's formula does, and is not just a signed number.
_FORMULA = re.compile(r"(?![+-]?[\d.]+(e[+-]?\d+)?$)[=+\-@\t\r]")
_LARGEST_FLOAT_LOG = 600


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


def weight_from_log(log: float, digits: int) -> str:
    """Also for a weight that no float can hold."""
    if abs(log) < _LARGEST_FLOAT_LOG:
        return f"{math.exp(log):.{digits}g}"
    exponent = math.floor(log / math.log(10))
    mantissa = 10 ** (log / math.log(10) % 1)
    return f"{mantissa:.{min(digits, 6)}g}e{exponent}"


def unguarded(text: str) -> str:
    """A name as it was before `_inert`."""
    if text.startswith("'") and _FORMULA.match(text[1:]):
        return text[1:]
    return text


def _inert(text: str) -> str:
    """A spreadsheet would run a name like =1+1 as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text
