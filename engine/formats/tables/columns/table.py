"""A table of text, in named columns. It can say where a bad cell is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, islice
from typing import TypeVar

from engine.core.errors import InputError
from engine.core.jobs import Job, batches, share
from engine.formats.tables.cells import counts_up, is_binary, is_binary_letter, is_missing, is_number
from engine.formats.tables.dates import looks_like_date
from engine.formats.tables.grids.workbooks import Workbook
from engine.text.signs import spelling
from engine.text.words import agree, counted, listed, quoted

Value = TypeVar("Value")

ROUND_NAMES = ("date", "round")

_ANSWERS = ({"y", "n", "yes", "no"}, {"t", "f", "true", "false"})
_FIRST_FEW = 5
_CELLS_PER_SLICE = 50_000


class NoWholeRow(InputError):
    """Each has a gap somewhere, though no column is empty."""


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    position: int  # in the file, from 1
    cells: tuple[str, ...]

    def surveying(self) -> Job[None]:
        """Works out in slices what would each be a pause in a column of a million cells, and caches it."""
        distinct: dict[str, None] = {}
        for done, cells in batches(self.cells, _CELLS_PER_SLICE):
            distinct |= dict.fromkeys(cells)
            yield done / 2
        vars(self)["distinct"] = list(distinct)
        present = []
        has_numbers = False
        for done, cells in batches(self.distinct):
            present += [cell for cell in cells if not is_missing(cell)]
            has_numbers = has_numbers or any(map(is_number, cells))
            yield (1 + done) / 2
        vars(self).update(present=present, has_numbers=has_numbers)

    @cached_property
    def distinct(self) -> list[str]:
        """In order of first appearance."""
        return list(dict.fromkeys(self.cells))

    @cached_property
    def present(self) -> list[str]:
        return [cell for cell in self.distinct if not is_missing(cell)]

    @property
    def has_gaps(self) -> bool:
        return len(self.present) < len(self.distinct)

    @cached_property
    def first_few(self) -> list[str]:
        """Of the cells that are present. Guesses go by these, since a column may have a million."""
        return list(islice((cell for cell in self.cells if not is_missing(cell)), _FIRST_FEW))

    @cached_property
    def has_numbers(self) -> bool:
        return any(map(is_number, self.first_few)) or any(map(is_number, self.distinct))

    @cached_property
    def has_values(self) -> bool:
        if self.has_numbers or self.has_only_answers:
            return True
        return any(is_binary(cell) and not is_binary_letter(cell) for cell in self.distinct)

    @cached_property
    def has_only_answers(self) -> bool:
        """Yes and no, or true and false, which can stand for 1 and 0."""
        if not self.is_binary:
            return False
        spellings = set(map(spelling, self.present))
        return any(spellings <= answers for answers in _ANSWERS)

    @cached_property
    def is_binary(self) -> bool:
        return bool(self.first_few) and all(map(is_binary, self.first_few)) and all(map(is_binary, self.present))

    @property
    def has_dates(self) -> bool:
        return bool(self.first_few) and looks_like_date(self.first_few[0])

    @cached_property
    def counts_rows(self) -> bool:
        return len(self.cells) > 2 and counts_up(self.cells)

    def looked_up(self, values: dict[str, Value]) -> list[Value]:
        """The value of each cell. Over millions of cells, `map` is quicker than a comprehension."""
        return list(map(values.__getitem__, self.cells))


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    lines: list[int]  # where each row is in the file
    has_names: bool  # in words, and not just the numbers of the columns
    separator: str = ""
    has_decimal_points: bool = False  # its format says so
    warnings: list[str] = field(default_factory=list)
    workbook: Workbook | None = None  # that it is a sheet of
    sheet: str = ""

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

    def keeping(self, columns: Sequence[Column], rows: Sequence[bool]) -> Job["Table"]:
        if all(rows):
            return replace(self, columns=list(columns))
        kept = []
        for index, column in enumerate(columns):
            kept.append(replace(column, cells=tuple(compress(column.cells, rows))))
            yield from share(kept[-1].surveying(), index / len(columns), 1 / len(columns))
        return replace(self, columns=kept, lines=list(compress(self.lines, rows)))

    def complete(self, columns: Sequence[Column]) -> Job["Table"]:
        """Just these columns, without the rows in which one of them is missing."""
        gaps: set[int] = set()
        gaps_by_column = {}
        for column in columns:
            own_gaps = _rows_with_gaps(column)
            gaps.update(own_gaps)
            gaps_by_column[column] = len(own_gaps)
            yield 0
        if len(gaps) == len(self.lines):
            for column in columns:
                if not column.present and self.workbook:
                    raise InputError(f"Column {quoted(column.name)} is empty, or has formulas with no saved results.")
                if not column.present:
                    raise InputError(f"Every row has a missing value. Column {quoted(column.name)} is empty.")
            raise NoWholeRow("Every row has a missing value.")
        if not gaps:
            return replace(self, columns=list(columns))
        table = yield from self.keeping(columns, [row not in gaps for row in range(len(self.lines))])
        noun = agree(len(gaps), "line", "lines")
        lines = listed(self.lines[row] for row in sorted(gaps))
        table = table.warning(f"Left out {counted(len(gaps), 'row')} with a missing value: {noun} {lines}.")
        if len(gaps) * 2 > len(self.lines):
            emptiest = max(columns, key=gaps_by_column.__getitem__)
            return table.warning(f"Column {quoted(emptiest.name)} has the most gaps.")
        return table

    def warning(self, message: str) -> "Table":
        return replace(self, warnings=[*self.warnings, message])

    def first_line_with(self, column: Column, cell: str) -> int:
        return self.lines[column.cells.index(cell)]

    def error(self, column: Column, cell: str, problem: str) -> InputError:
        place = f"Line {self.first_line_with(column, cell)}, column {column.position}"
        if column.name == f"column {column.position}":
            return InputError(f"{place}: {problem}")
        return InputError(f"{place} ({column.name}): {problem}")

    def converted(self, column: Column, convert: Callable[[str], Value]) -> Job[dict[str, Value]]:
        values = {}
        for done, cells in batches(column.distinct):
            for cell in cells:
                try:
                    values[cell] = convert(cell)
                except InputError as error:
                    raise self.error(column, cell, str(error)) from None
            yield done
        return values


def _rows_with_gaps(column: Column) -> list[int]:
    if not column.has_gaps:
        return []
    missing = set(filter(is_missing, column.distinct))
    return [row for row, cell in enumerate(column.cells) if cell in missing]
