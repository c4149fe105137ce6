"""From a column's text to signs, numbers or dates. How one cell is meant may show only in the others."""

import re
from collections.abc import Callable
from datetime import date
from decimal import Decimal

from engine.core.errors import InputError
from engine.core.jobs import Job, batches
from engine.formats.tables import dates
from engine.formats.tables.cells import is_number, without_unit
from engine.formats.tables.columns.table import Column, Table
from engine.text.decimals import parse_decimal
from engine.text.signs import BINARY_SPELLINGS, as_binary, spelling
from engine.text.words import quoted

# Nearly every number is like this, within the limits as it stands, and so is read the quick way.
_ORDINARY = re.compile(r"-?\d{1,6}(\.\d{1,18})?", re.ASCII)
_OTHER_MARK = {".": ",", ",": "."}
# Decimal mark → a number whose thousands are grouped by the other mark.
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}


def signs_in(table: Table, column: Column) -> Job[list[bool]]:
    signs = yield from table.converted(column, _sign)
    spelled = {spelling(cell): cell for cell in signs}
    if "0" in spelled and "-1" in spelled:
        raise table.error(column, spelled["0"], "0 and −1 both appear, so the values are not binary.")
    return column.looked_up(signs)


def dates_in(table: Table, column: Column) -> Job[list[date]]:
    """One format must read the whole column. If two do, and disagree, the file is ambiguous."""
    attempts = yield from dates.readings(column.cells)
    complete = [attempt for attempt in attempts if len(attempt) == len(column.cells)]
    if not complete:
        furthest = max(map(len, attempts))
        cell = column.cells[furthest]
        raise table.error(column, cell, f"{quoted(cell)} is not a date like the others. Write it as 2024-01-31.")
    if any(attempt != complete[0] for attempt in complete):
        for cell, *meanings in zip(column.cells, *complete, strict=True):
            if len(set(meanings)) > 1:
                problem = f"{quoted(cell)} could have the day or the month first. Write {meanings[0]}."
                raise table.error(column, cell, problem)
    return complete[0]


class NumberReader:
    """For all the columns of one table, since its other numbers settle what a cell like 1,234 means."""

    def __init__(self, table: Table, parse: Callable[[str], Decimal] = parse_decimal) -> None:
        self._table = table
        self._parse = parse
        self._marks: dict[str, str] | None = None

    def of(self, column: Column) -> Job[list[Decimal]]:
        numbers = yield from self.by_cell(column)
        return column.looked_up(numbers)

    def by_cell(self, column: Column) -> Job[dict[str, Decimal]]:
        if column.has_only_answers:
            return (yield from self._table.converted(column, lambda cell: Decimal(_sign(cell))))
        if self._marks is None:
            self._marks = yield from self._marks_in_use()
        mark = self._decimal_mark(column, self._marks)
        return (yield from self._table.converted(column, lambda cell: self._number(cell, mark)))

    def _number(self, cell: str, mark: str) -> Decimal:
        if mark == "." and _ORDINARY.fullmatch(cell):
            return Decimal(cell)
        if not is_number(cell):
            raise InputError(f"{quoted(cell)} is not a number.")
        text = without_unit(cell).replace(" ", "")
        if _GROUPED[mark].fullmatch(text):
            text = text.replace(_OTHER_MARK[mark], "")
        number = self._parse(text.replace(mark, "."))
        return number.scaleb(-2) if cell.endswith("%") else number

    def _decimal_mark(self, column: Column, marks: dict[str, str]) -> str:
        if len(marks) == 1:
            [mark] = marks
            return mark
        with_commas = [cell for cell in column.distinct if "," in cell and is_number(cell)]
        if not with_commas or (not marks and all("$" in cell for cell in with_commas)):
            return "."
        if marks:
            problem = f"other numbers, like {marks['.']}, have a decimal point"
        elif self._table.separator == ";":
            return ","
        else:
            problem = "it could mark thousands"
        cell = with_commas[0]
        raise self._table.error(column, cell, f"the comma in {quoted(cell)} is ambiguous: {problem}.")

    def _marks_in_use(self) -> Job[dict[str, str]]:
        """Each mark that some cell can only be using for decimals, with one such cell."""
        marks = {}
        for mark in (".", ","):
            if example := (yield from self._first_with_decimals(mark)):
                marks[mark] = example
        return marks

    def _first_with_decimals(self, mark: str) -> Job[str | None]:
        for column in self._table.columns:
            for _, cells in batches(column.distinct):
                for cell in cells:
                    if cell.count(mark) == 1 and self._must_mark_decimals(mark, cell):
                        return cell
                yield 0
        return None

    def _must_mark_decimals(self, mark: str, cell: str) -> bool:
        """The cell is a number, in which this mark cannot be grouping thousands."""
        if mark == "." and self._table.has_decimal_points:
            return is_number(cell)
        grouped_by_this_mark = _GROUPED[_OTHER_MARK[mark]]
        return is_number(cell) and not grouped_by_this_mark.fullmatch(without_unit(cell))


def _sign(cell: str) -> bool:
    value = as_binary(cell)
    if value is None:
        raise InputError(f"{quoted(cell)} is not a binary value. Write {BINARY_SPELLINGS}.")
    return value
