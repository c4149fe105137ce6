"""Which column of a table of points holds the labels. One rule serves both labs, and both commands."""

import re
from collections.abc import Sequence

from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.roles.names import are_a_series, names_the_rows
from engine.text.signs import spelling

SURE_LABEL_NAMES = ("label", "class")

_LABEL_NAMES = ("labels", "target", "outcome", "response")
_NUMBERED_X = re.compile(r"x[\W_]?[\d₀-₉]+\W?", re.IGNORECASE)
_MOST_CLASSES = 5


def headed_label(table: Table) -> Column | None:
    if sure := table.first_headed(*SURE_LABEL_NAMES):
        return sure
    likely = table.first_headed(*_LABEL_NAMES) or _y_as_label(table)
    if likely and len(likely.present) > 2 and evident_label(table):
        return None  # as in “dose, response, cured”, where it is a measurement
    return likely


def _y_as_label(table: Table) -> Column | None:
    """Beside “x” or “z”, it is a coordinate."""
    y = table.first_headed("y")
    if y is None or table.headed("x", "z"):
        return None
    is_beside_x1 = any(_NUMBERED_X.fullmatch(column.name) for column in table.columns)
    return y if is_beside_x1 or (len(table.columns) > 2 and len(y.present) <= 2) else None


def evident_label(table: Table) -> Column | None:
    """Two words at an end of the table, or a binary last column that is not just one more coordinate."""
    *others, last = [column for column in table.columns if column.first_few] or table.columns
    coordinates = [column for column in others if column.has_values and not names_the_rows(column, table)]
    if coordinates and _has_two_words(last):
        return last
    if others and _has_two_words(others[0]) and all(column.has_only_answers for column in [*others[1:], last]):
        return others[0]
    if len(others) < 2 or not last.is_binary:
        return None
    if not table.has_names:
        return last
    if len(coordinates) < 2 or len(last.present) < 2 or are_a_series([*coordinates, last]):
        return None
    if are_a_series(coordinates) or not all(column.is_binary for column in coordinates):
        return last
    return None


def label_of_last_resort(spare: Sequence[Column], value: str | None) -> Column | None:
    """When there must be one. The user may have chosen a `value` that it holds."""
    if not spare:
        return None
    first = spare[0]
    last = spare[-1]
    if value is not None:
        holding_it = (column for column in reversed(spare) if spelling(value) in map(spelling, column.distinct))
        return next(holding_it, last)
    if last.is_binary or len(last.present) == 2:
        return last
    has_numbered_classes = last.has_numbers and len(last.present) <= _MOST_CLASSES < len(last.cells)
    if first.is_binary and len(spare) > 2 and not has_numbered_classes:
        return first
    return next(filter(_has_a_few_words, spare), last)


def _has_two_words(column: Column) -> bool:
    return not column.has_values and len(column.present) == 2


def _has_a_few_words(column: Column) -> bool:
    return not column.has_numbers and 2 <= len(column.present) <= _MOST_CLASSES
