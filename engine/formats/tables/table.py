"""A table of text, and the conversions that say where a bad cell is."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import compress
from typing import TypeVar

from engine.core.errors import InputError
from engine.formats.tables.cells import BINARY_SPELLINGS, as_binary, is_missing, is_number, is_word, spelling
from engine.text.decimals import parse_decimal, plain
from engine.text.words import agree, counted, listed, quoted

Value = TypeVar("Value")

_OTHER_MARK = {".": ",", ",": "."}
# Decimal mark → a number whose thousands are grouped by the other mark.
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?"),
}


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    position: int  # in the file, from 1
    cells: tuple[str, ...]

    @cached_property
    def distinct(self) -> list[str]:
        """In order of first appearance."""
        return list(dict.fromkeys(self.cells))

    @cached_property
    def present(self) -> list[str]:
        return [cell for cell in self.distinct if not is_missing(cell)]

    @property
    def has_numbers(self) -> bool:
        return any(map(is_number, self.present))

    @property
    def has_only_words(self) -> bool:
        return all(map(is_word, self.present))

    @property
    def counts_rows(self) -> bool:
        """0, 1, 2, … or 1, 2, 3, …"""
        return len(self.cells) > 2 and (self._counts_from(0) or self._counts_from(1))

    def looked_up(self, values: dict[str, Value]) -> list[Value]:
        """The value of each cell. Over millions of cells, `map` is quicker than a comprehension."""
        return list(map(values.__getitem__, self.cells))

    def _counts_from(self, start: int) -> bool:
        return all(cell == str(number) for number, cell in enumerate(self.cells, start))


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    lines: list[int]  # where each row is in the file
    has_header: bool
    delimiter: str
    warnings: list[str] = field(default_factory=list)

    def headed(self, *names: str) -> list[Column]:
        return [column for column in self.columns if column.name.casefold() in names]

    def first_headed(self, *names: str) -> Column | None:
        found = self.headed(*names)
        return found[0] if found else None

    def only(self, *names: str) -> Column | None:
        """The column with one of these names, if there is one."""
        found = self.headed(*names)
        if len(found) > 1:
            places = listed(column.position for column in found)
            raise InputError(f"Columns {places} are each headed {listed(names, joiner='or')}. Keep one.")
        return found[0] if found else None

    def chosen(self, choice: str) -> Column:
        """A column by its name, or by its position from 1."""
        choice = choice.strip()
        if named := self.only(choice.casefold()):
            return named
        for column in self.columns:
            if str(column.position) == choice:
                return column
        names = listed(column.name for column in self.columns)
        raise InputError(f"There is no column {quoted(choice)}. The columns are {names}.")

    def without(self, columns: Sequence[Column]) -> "Table":
        unwanted = set(columns)
        return replace(self, columns=[column for column in self.columns if column not in unwanted])

    def keeping(self, columns: Sequence[Column], rows: Sequence[bool]) -> "Table":
        if all(rows):
            return replace(self, columns=list(columns))
        kept = [replace(column, cells=tuple(compress(column.cells, rows))) for column in columns]
        return replace(self, columns=kept, lines=list(compress(self.lines, rows)))

    def complete(self, columns: Sequence[Column]) -> "Table":
        """Just these columns, without the rows in which one of them is missing."""
        gaps = _rows_with_gaps(columns)
        if len(gaps) == len(self.lines):
            for column in columns:
                if not column.present:
                    raise InputError(f"Every row has a missing value. Column {quoted(column.name)} is empty.")
            raise InputError("Every row has a missing value.")
        table = self.keeping(columns, [row not in gaps for row in range(len(self.lines))])
        if not gaps:
            return table
        noun = agree(len(gaps), "line", "lines")
        lines = listed(self.lines[row] for row in sorted(gaps))
        return table.warning(f"Left out {counted(len(gaps), 'row')} with a missing value: {noun} {lines}.")

    def warning(self, message: str) -> "Table":
        return replace(self, warnings=[*self.warnings, message])

    def first_line_with(self, column: Column, cell: str) -> int:
        return self.lines[column.cells.index(cell)]

    def error(self, column: Column, cell: str, problem: str) -> InputError:
        place = f"Line {self.first_line_with(column, cell)}, column {column.position}"
        if column.name == f"column {column.position}":
            return InputError(f"{place}: {problem}")
        return InputError(f"{place} ({column.name}): {problem}")

    def converted(self, column: Column, convert: Callable[[str], Value]) -> dict[str, Value]:
        values = {}
        for cell in column.distinct:
            try:
                values[cell] = convert(cell)
            except InputError as error:
                raise self.error(column, cell, str(error)) from None
        return values

    def binary(self, column: Column) -> list[bool]:
        spelled = {spelling(cell): cell for cell in column.distinct}
        if "0" in spelled and "-1" in spelled:
            raise self.error(column, spelled["0"], "0 and −1 both appear, so the values are not binary.")
        return column.looked_up(self.converted(column, _binary))

    def numbers(self, column: Column) -> list[Decimal]:
        return column.looked_up(self.distinct_numbers(column))

    def distinct_numbers(self, column: Column) -> dict[str, Decimal]:
        mark = self._decimal_mark(column)
        return self.converted(column, lambda cell: _number(cell, mark))

    def _decimal_mark(self, column: Column) -> str:
        """Point or comma. The table's other numbers settle what a cell like 1,234 means."""
        marks = self._marks_in_use
        if len(marks) == 1:
            [mark] = marks
            return mark
        with_commas = [cell for cell in column.present if "," in cell and is_number(cell)]
        if not with_commas:
            return "."
        if marks:
            problem = f"other numbers, like {marks['.']}, have a decimal point"
        elif self.delimiter == ";":
            return ","
        else:
            problem = "it could mark thousands"
        raise self.error(column, with_commas[0], f"the comma in {quoted(with_commas[0])} is ambiguous: {problem}.")

    @cached_property
    def _marks_in_use(self) -> dict[str, str]:
        """Each mark that some cell can only be using for decimals, with one such cell."""
        marks: dict[str, str] = {}
        for column in self.columns:
            for cell in column.present:
                for mark in (".", ","):
                    if mark not in marks and cell.count(mark) == 1 and _must_mark_decimals(mark, cell):
                        marks[mark] = cell
        return marks


@dataclass(frozen=True)
class Reading:
    """How a table was understood, for the user to check."""

    roles: dict[str, list[str]]  # role → names of columns
    warnings: list[str]

    def describe(self) -> str:
        parts = [f"{role}: {listed(names)}" for role, names in self.roles.items() if names]
        return "; ".join(parts)


def _rows_with_gaps(columns: Sequence[Column]) -> set[int]:
    rows: set[int] = set()
    for column in columns:
        has_gaps = len(column.present) < len(column.distinct)
        if has_gaps:
            rows |= {row for row, cell in enumerate(column.cells) if is_missing(cell)}
    return rows


def _must_mark_decimals(mark: str, cell: str) -> bool:
    """The cell is a number, in which this mark cannot be grouping thousands."""
    grouped_by_this_mark = _GROUPED[_OTHER_MARK[mark]]
    return is_number(cell) and not grouped_by_this_mark.fullmatch(plain(cell))


def _binary(cell: str) -> bool:
    value = as_binary(cell)
    if value is None:
        raise InputError(f"{quoted(cell)} is not a binary value. Write {BINARY_SPELLINGS}.")
    return value


def _number(cell: str, mark: str) -> Decimal:
    if not is_number(cell):
        raise InputError(f"{quoted(cell)} is not a number.")
    text = plain(cell).replace(" ", "")
    if _GROUPED[mark].fullmatch(text):
        text = text.replace(_OTHER_MARK[mark], "")
    return parse_decimal(text.replace(mark, "."))
