"""Columns of numbers in [0, 1], as a scene keeps them: a string for each, with spaces between."""

import re
from collections.abc import Sequence
from decimal import Decimal

import numpy as np

from engine.core.arrays import Floats
from engine.core.errors import InputError
from engine.core.jobs import Job

_VALUE = re.compile(r"0|1|0\.\d{1,10}", re.ASCII)


def written(value: Decimal) -> str:
    return f"{abs(value):.10f}".rstrip("0").rstrip(".")


def length(columns: Sequence[str]) -> int:
    return _entries(columns[0]) if columns else 0


def check(names: Sequence[str], columns: Sequence[str]) -> None:
    lengths = {_entries(column) for column in columns}
    if len(names) != len(columns) or len(lengths) > 1:
        raise InputError("Every column needs a name, and an entry for every round.")
    for column in columns:
        distinct = set(column.split(" "))
        if not all(map(_VALUE.fullmatch, distinct)):
            raise InputError("A value is written as 0, 1, or 0. and up to ten digits.")


def parsed(columns: Sequence[str]) -> Job[Floats]:
    values = np.empty((length(columns), len(columns)))
    for index, column in enumerate(columns):
        values[:, index] = np.fromstring(column, sep=" ")
        yield index / len(columns)
    return values


def _entries(column: str) -> int:
    return column.count(" ") + 1
