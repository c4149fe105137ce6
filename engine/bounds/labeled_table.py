"""Rows of numbers with a label each, as a scene keeps them."""

import re
from collections.abc import Sequence
from decimal import Decimal

import numpy as np
from msgspec import Struct

from engine.core import limits
from engine.core.arrays import Bools
from engine.core.errors import InputError
from engine.text.words import quoted

_NUMBER = r"-?[0-9]{1,60}+(?:\.[0-9]{1,60}+)?+"
_COLUMN = re.compile(rf"{_NUMBER}(?: {_NUMBER})*+")


class LabeledTable(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    names: tuple[str, ...]
    columns: tuple[str, ...]  # each its decimals with spaces between, which is quick to save and to compare
    labels: str  # a + or a - for each row
    label_name: str = ""
    positive: str | None = None  # what the file calls each label, unless those are plain signs
    negative: str | None = None

    def __post_init__(self) -> None:
        require_size(self.rows, len(self.names))
        if len(self.columns) != len(self.names):
            raise InputError("Each column of a table needs one name.")
        if set(self.labels) - {"+", "-"}:
            raise InputError("A table’s labels can only be + and -.")
        for name, column in zip(self.names, self.columns, strict=True):
            if column.count(" ") + 1 != self.rows or not _COLUMN.fullmatch(column):
                raise InputError(f"Column {quoted(name)} must hold a plain decimal for each label.")

    @property
    def rows(self) -> int:
        return len(self.labels)

    @property
    def are_positive(self) -> Bools:
        return np.frombuffer(self.labels.encode(), np.uint8) == ord("+")

    def values(self, column: int) -> list[Decimal]:
        return list(map(Decimal, self.columns[column].split(" ")))


def require_size(rows: int, columns: int) -> None:
    limits.require_between("The number of rows", rows, 1, limits.STUMP_ROWS)
    limits.require_between("The number of columns", columns, 1, limits.STUMP_COLUMNS)
    limits.require_at_most("Rows × columns", rows * columns, limits.STUMP_CELLS)


def written_column(values: Sequence[Decimal]) -> str:
    return " ".join(f"{value:f}" for value in values)


def written_labels(labels: Sequence[bool]) -> str:
    return "".join("+" if label else "-" for label in labels)
