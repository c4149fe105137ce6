"""Rows at the ends of a table that are about its data and not part of it: units, totals and notes."""

from collections.abc import Sequence

from engine.formats.tables.cells import has_digit, is_missing, is_number, is_value
from engine.formats.tables.columns.table import ROUND_NAMES
from engine.formats.tables.dates import looks_like_date
from engine.formats.tables.grids.grid import GridRow

_TOTALS = {"total", "totals", "subtotal", "grand", "sum", "average", "averages", "avg", "mean", "median"}
_STATISTICS = {"min", "minimum", "max", "maximum", "std", "stdev", "sd", "count"}  # Max may also be somebody's name
_MOST_AT_AN_END = 12
_ROWS_TO_COMPARE = 40


def split_margins(rows: list[GridRow], names: Sequence[str]) -> tuple[list[GridRow], list[GridRow]]:
    """The rows of data, and the others."""
    start = 0
    end = len(rows)
    while len(rows) - end < _MOST_AT_AN_END and _is_margin(rows[end - 1], rows[: end - 1], names):
        end -= 1
    while start < _MOST_AT_AN_END and _is_margin(rows[start], rows[start + 1 : end], names):
        start += 1
    return rows[start:end], rows[:start] + rows[end:]


def _is_margin(row: GridRow, others: list[GridRow], names: Sequence[str]) -> bool:
    if not others:
        return False
    if _is_caption(row, others[:_ROWS_TO_COMPARE]):
        return True
    for index, cell in enumerate(row.cells):
        if is_missing(cell) or is_value(cell):
            continue
        name = names[index] if index < len(names) else ""
        if _is_summary(row, index, others) or _names_no_round(cell, name, _column(others[:_ROWS_TO_COMPARE], index)):
            return True
    return False


def _is_caption(row: GridRow, others: list[GridRow]) -> bool:
    """It has no values where the others have. Among numbers, a dash is no value either."""
    if all(map(is_missing, row.cells)) or any(is_number(cell) or looks_like_date(cell) for cell in row.cells):
        return False
    other_cells = {cell for other in others for cell in other.cells}
    if any(map(is_value, row.cells)):
        return set(row.filled) == {"-"} and other_cells.isdisjoint("+-") and any(map(is_number, other_cells))
    return any(map(is_value, other_cells))


def _is_summary(row: GridRow, index: int, others: list[GridRow]) -> bool:
    cell = row.cells[index]
    first_word = cell.casefold().split()[0].strip(":.")
    if first_word not in _TOTALS | _STATISTICS:
        return False
    column = _column(others, index)
    if _is_mostly_numbered(column[:_ROWS_TO_COMPARE]):
        return True
    return first_word in _TOTALS and cell == row.filled[0] and cell not in column


def _names_no_round(cell: str, name: str, column: list[str]) -> bool:
    """This finds a total in any language."""
    if has_digit(cell) or len(column) < 2:
        return False
    holds_rounds = name.casefold() in ROUND_NAMES or looks_like_date(column[0])
    return holds_rounds and _is_mostly_numbered(column)


def _is_mostly_numbered(column: list[str]) -> bool:
    return sum(map(has_digit, column)) > len(column) / 2


def _column(rows: list[GridRow], index: int) -> list[str]:
    return [row.cells[index] for row in rows if index < len(row.cells) and row.cells[index]]
