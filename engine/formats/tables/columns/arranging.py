"""From a grid to a table."""

import re
from itertools import pairwise
from operator import attrgetter, itemgetter

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, mapped, share
from engine.formats.tables.cells import is_missing, is_word
from engine.formats.tables.columns.headers.finding import find_header
from engine.formats.tables.columns.headers.header import Header
from engine.formats.tables.columns.margins import split_margins
from engine.formats.tables.columns.own_traces import without_results
from engine.formats.tables.columns.spaced import with_spaced_cells_split
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.grids.grid import Grid, GridRow
from engine.formats.tables.grids.separators import SPACES
from engine.text.ledger import unguarded
from engine.text.words import agree, listed, quoted

_UNNAMED = ("", "Unnamed: 0")
_DATE_IN_FIGURES = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])(\d\d)?")


def arranged(grid: Grid) -> Job[Table]:
    if not grid.rows:
        raise InputError("The table is empty.")
    grid = yield from share(with_spaced_cells_split(grid), 0, 0)
    header = find_header(grid)
    yield 0
    if not header.body:
        raise InputError(f"The table is empty below its header on line {header.line}.")
    rows, margins = (header.body, []) if grid.names else split_margins(header.body, header.names)
    names = _a_name_for_each_cell(header, rows, grid)
    yield 0

    columns = yield from _columns(names, rows, header.line if header.names else rows[0].line)
    if header.names:
        columns = _without_row_names(columns, names)
    if not columns:
        raise InputError("The table is empty, but for a column that numbers its rows.")
    warnings = [*grid.warnings, *header.warnings, *_left_out(margins, rows, grid)]
    if notes := _notes_at_the_side(columns):
        columns = columns[: -len(notes)]
        warnings.append(f"Left out the notes at the side of the table, from column {notes[0].position} on.")
    lines = yield from share(mapped(attrgetter("line"), rows), 1, 0)
    table = Table(columns, lines, header.is_in_words, grid.separator, grid.has_decimal_points, warnings)
    return without_results(table)


def _a_name_for_each_cell(header: Header, rows: list[GridRow], grid: Grid) -> tuple[str, ...]:
    names = header.names
    if not names:
        return ("",) * len(rows[0].cells)
    if _are_named_as_by_r(rows, len(names), grid.has_quotes):
        return ("", *names)
    if grid.separator == SPACES and all(len(row.cells) < len(names) for row in rows):
        raise InputError(
            f"Line {header.line} has {len(names)} names, but the rows below it have {len(rows[0].cells)} cells. "
            "If a name contains a space, put it in quotes."
        )
    return names


def _are_named_as_by_r(rows: list[GridRow], names: int, has_quotes: bool) -> bool:
    """R begins each row with its name or number, and leaves that column out of the header."""
    if any(len(row.cells) != names + 1 for row in rows) or not any(row.cells[-1] for row in rows):
        return False
    first = Column("", 1, tuple(row.cells[0] for row in rows))
    if len(first.distinct) < len(rows):
        return False
    if has_quotes and all(map(str.isdigit, first.cells)):
        return True
    return all(map(is_word, first.cells)) or (names > 1 and first.counts_rows)


def _columns(names: tuple[str, ...], rows: list[GridRow], first_line: int) -> Job[list[Column]]:
    """Those that are not blank."""
    width = len(names)
    limits.require_at_most("The number of cells", width * len(rows), limits.TABLE_CELLS)
    fitted_rows = yield from share(mapped(lambda row: _fitted(row, width, first_line), rows), 0, 0)
    columns = []
    for index, name in enumerate(names):
        position = index + 1
        cells = tuple(map(itemgetter(index), fitted_rows))
        yield index / width
        if name or any(cells):
            column = Column(unguarded(name) or f"column {position}", position, cells)
            yield from share(column.surveying(), index / width, 1 / width)
            columns.append(column)
    return columns


def _fitted(row: GridRow, width: int, first_line: int) -> tuple[str, ...]:
    """Spreadsheets add and drop empty cells at the end of a row. Anything more is a mistake."""
    if len(row.cells) == width:
        return row.cells
    if not all(map(is_missing, row.cells[width:])):
        raise InputError(
            f"Line {row.line} has {len(row.cells)} cells, but line {first_line} has {width}. "
            "If a cell contains the separator, put it in quotes."
        )
    padding = ("",) * (width - len(row.cells))
    return row.cells[:width] + padding


def _without_row_names(columns: list[Column], names: tuple[str, ...]) -> list[Column]:
    """A first column with no name is the index of pandas or R. It matters only if it holds dates."""
    first, *others = columns
    if names[first.position - 1] not in _UNNAMED:
        return columns
    if first.has_dates or all(map(_DATE_IN_FIGURES.fullmatch, first.cells)):
        return [Column("date", first.position, first.cells), *others]
    return others


def _notes_at_the_side(columns: list[Column]) -> list[Column]:
    """Past a blank column, and at least half empty."""
    for index, (left, right) in enumerate(pairwise(columns), start=1):
        beyond = columns[index:] if right.position > left.position + 1 else []
        if beyond and all(column.cells.count("") >= len(column.cells) / 2 for column in beyond):
            return beyond
    return []


def _left_out(margins: list[GridRow], rows: list[GridRow], grid: Grid) -> list[str]:
    warnings = [f"Left out line {row.line}, which is not data: {quoted(' '.join(row.filled))}." for row in margins]
    if among_rows := [line for line in grid.comments if rows[0].line < line < rows[-1].line]:
        warnings.append(f"Left out as comments: {agree(len(among_rows), 'line', 'lines')} {listed(among_rows)}.")
    return warnings
