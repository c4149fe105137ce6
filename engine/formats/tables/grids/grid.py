"""What every format is read into: rows of text."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from msgspec import Struct

from engine.core import limits
from engine.core.jobs import Job

Record: TypeAlias = tuple[int, Sequence[str]]  # a line's number, from 1, and its cells

_LINE_END = re.compile(r"\r\n?|\n")
_CHARACTERS_AT_ONCE = 100_000
_CELLS_PER_SLICE = 10_000


class GridRow(Struct, frozen=True, gc=False):
    """There may be a million, which the garbage collector should not have to search."""

    line: int
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def width(self) -> int:
        """Without the empty cells at its end, which spreadsheets add and drop."""
        return max(position for position, cell in enumerate(self.cells, start=1) if cell)


@dataclass(frozen=True)
class Grid:
    rows: list[GridRow]  # none is blank
    names: tuple[str, ...] = ()  # of the columns, if the format declares them
    comments: Mapping[int, str] = field(default_factory=dict)  # by line; one of them may name the columns
    separator: str = ""  # between cells, if the file has one
    has_quotes: bool = False
    has_decimal_points: bool = False  # the format itself says so, whatever the cells look like
    warnings: Sequence[str] = ()


def gather_rows(records: Iterable[Record], lines: int) -> Job[list[GridRow]]:
    """The records that are not blank, within the limits on a table. `lines` is about how many there are."""
    limits.require_at_most("The number of lines", lines, limits.TABLE_LINES)
    rows = []
    shared: dict[str, str] = {}  # millions of cells hold a handful of distinct texts
    cells_so_far = 0
    cells_reported = 0
    for line, cells in records:
        limits.require_at_most(f"The number of columns on line {line}", len(cells), limits.TABLE_COLUMNS)
        stripped = [cell.strip() for cell in cells]
        if any(stripped):
            rows.append(GridRow(line, tuple(map(shared.setdefault, stripped, stripped))))
        cells_so_far += len(cells) + 1
        if cells_so_far > cells_reported + _CELLS_PER_SLICE:
            limits.require_at_most("The number of cells", cells_so_far - line, limits.TABLE_CELLS)
            cells_reported = cells_so_far
            yield min(1, line / (lines + 1))
    return rows


def lines_of(text: str) -> Iterator[str]:
    """A part of the text at a time, since StringIO begins by copying all that it is given."""
    start = 0
    while start < len(text):
        line_end = _LINE_END.search(text, start + _CHARACTERS_AT_ONCE)
        stop = line_end.end() if line_end else len(text)
        yield from io.StringIO(text[start:stop], newline=None)
        start = stop


def count_lines(text: str) -> int:
    return max(text.count("\r"), text.count("\n"))
