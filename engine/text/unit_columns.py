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
    """How many there are. A regular expression would take far longer, and a scene's check cannot be sliced."""
    codes = np.frombuffer(f" {entries} ".encode(errors="replace"), dtype=np.uint8)
    is_space = codes == ord(" ")
    is_point = codes == ord(".")
    is_zero = codes == ord("0")
    is_one = codes == ord("1")
    is_digit = (codes >= ord("0")) & (codes <= ord("9"))

    wholes = np.count_nonzero(is_space[:-2] & (is_zero | is_one)[1:-1] & is_space[2:])
    fractions = np.count_nonzero(is_space[:-3] & is_zero[1:-2] & is_point[2:-1] & is_digit[3:])
    count = np.count_nonzero(is_space) - 1
    has_only_digits_besides = np.count_nonzero(is_digit) + fractions == len(entries) - (count - 1)
    has_long_entry = bytes(_LONGEST_VALUE + 1) in is_space.tobytes()
    if wholes + fractions != count or has_long_entry or not has_only_digits_besides:
        raise InputError("A value is written as 0, 1, or 0. and up to ten digits.")
    return int(count)


def _pieces(column: str) -> Iterator[str]:
    """Of whole entries."""
    start = 0
    while (space := column.find(" ", start + _CHARACTERS_PER_SLICE)) >= 0:
        yield column[start:space]
        start = space + 1
    yield column[start:]
