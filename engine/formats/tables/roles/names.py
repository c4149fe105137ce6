"""What a column's name says about it."""

import re
from collections.abc import Sequence
from itertools import islice

from engine.formats.tables.columns.table import Column, Table

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W_]+")
_IDENTIFIERS = re.compile(r"ids|idx|uu?id|rowid|rownames?|(row|serial|id|s|sl|sr|samplecode)(no|num|number)")
# These may as well be measured, so they name the rows only if their cells count them.
_COUNTERS = {"index", "no", "nr", "n°", "num", "number", "row", "point", "sample", "example", "obs", "case", "i", "n"}


def words_in(name: str) -> list[str]:
    """“PassengerId” and “passenger_id” both have the words passenger and id."""
    return [word.casefold() for word in _WORD.findall(name)]


def names_the_rows(column: Column, table: Table) -> bool:
    """An id, which says nothing about its row."""
    name = column.name.casefold().rstrip(".")
    words = words_in(column.name)
    if name == "#" or "id" in words[-1:] or _IDENTIFIERS.fullmatch("".join(words)):
        return True
    if name in _COUNTERS:
        return column.counts_rows
    return column is table.columns[0] and column.counts_rows and _is_odd_one_out(column, table)


def _is_odd_one_out(first: Column, table: Table) -> bool:
    """Such as “student” before x1 and x2."""
    next_two = list(islice((column for column in table.columns[1:] if column.has_numbers), 2))
    return len(next_two) == 2 and are_a_series(next_two) and not are_a_series([first, *next_two])


def are_a_series(columns: Sequence[Column]) -> bool:
    """Named like x1, x2, x3, or by single letters like x, y, z."""
    names = [column.name.casefold() for column in columns]
    stems = {re.sub(r"\d+", "", name) for name in names}
    return len(stems) == 1 or all(len(name) == 1 for name in names)
