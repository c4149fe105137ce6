"""Columns of numbers in [0, 1], as a scene keeps them: a string for each, with spaces between."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

import numpy as np

from engine.core.arrays import Floats
from engine.core.errors import InputError
from engine.core.jobs import Job

_LONGEST_VALUE = len("0.1234567890")
_CHARACTERS_PER_SLICE = 200_000


def written(value: Decimal) -> str:
    return f"{abs(value):.10f}".rstrip("0").rstrip(".")


def length(columns: Sequence[str]) -> int:
    return columns[0].count(" ") + 1 if columns else 0


def check(names: Sequence[str], columns: Sequence[str]) -> None:
    lengths = {sum(map(_well_written_entries, _pieces(column))) for column in columns}
    if len(names) != len(columns) or len(lengths) > 1:
        raise InputError("Every column needs a name, and an entry for every round.")


def parsed(columns: Sequence[str]) -> Job[Floats]:
    values = np.empty((length(columns), len(columns)))
    for index, column in enumerate(columns):
        row = 0
        for piece in _pieces(column):
            numbers = np.fromstring(piece, sep=" ")
            values[row : row + len(numbers), index] = numbers
            row += len(numbers)
            yield index / len(columns)
    return values


def _well_written_entries(entries: str) -> int:
    """How many there are. A regular expression would take three times as long, and a scene's check cannot be sliced."""
    codes = np.frombuffer(f" {entries}  ".encode(errors="replace"), dtype=np.uint8)
    spaces = np.flatnonzero(codes[:-1] == ord(" "))
    lengths = np.diff(spaces) - 1
    first = codes[1:][spaces[:-1]]
    second = codes[2:][spaces[:-1]]
    is_whole = (lengths == 1) & ((first == ord("0")) | (first == ord("1")))
    is_fraction = (lengths > 2) & (lengths <= _LONGEST_VALUE) & (first == ord("0")) & (second == ord("."))
    digits = np.count_nonzero((codes >= ord("0")) & (codes <= ord("9")))
    has_only_digits_besides = digits + np.count_nonzero(is_fraction) == lengths.sum()
    if not (has_only_digits_besides and (is_whole | is_fraction).all()):
        raise InputError("A value is written as 0, 1, or 0. and up to ten digits.")
    return len(lengths)


def _pieces(column: str) -> Iterator[str]:
    """Of whole entries."""
    start = 0
    while (space := column.find(" ", start + _CHARACTERS_PER_SLICE)) >= 0:
        yield column[start:space]
        start = space + 1
    yield column[start:]
