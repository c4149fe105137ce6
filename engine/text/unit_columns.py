"""Columns of numbers in [0, 1], as a scene keeps them: a string for each, with spaces between."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

import numpy as np

from engine.core.arrays import Floats
from engine.core.errors import InputError
from engine.core.jobs import Job

_VALUE = r"(?:0\.[0-9]{1,10}+|[01])"
_COLUMN = re.compile(rf"{_VALUE}(?: {_VALUE})*+")
_CHARACTERS_PER_SLICE = 200_000


def written(value: Decimal) -> str:
    return f"{abs(value):.10f}".rstrip("0").rstrip(".")


def length(columns: Sequence[str]) -> int:
    return _entries(columns[0]) if columns else 0


def check(names: Sequence[str], columns: Sequence[str]) -> None:
    lengths = {_entries(column) for column in columns}
    if len(names) != len(columns) or len(lengths) > 1:
        raise InputError("Every column needs a name, and an entry for every round.")
    if not all(map(_COLUMN.fullmatch, columns)):
        raise InputError("A value is written as 0, 1, or 0. and up to ten digits.")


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


def _pieces(column: str) -> Iterator[str]:
    """Of whole entries."""
    start = 0
    while (space := column.find(" ", start + _CHARACTERS_PER_SLICE)) >= 0:
        yield column[start:space]
        start = space + 1
    yield column[start:]


def _entries(column: str) -> int:
    return column.count(" ") + 1
