"""From a file to columns of text: the dialect, titles above the header, and the header itself."""

import csv
import io
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.files import read_text
from engine.formats.tables.cells import is_missing, is_value, is_word
from engine.formats.tables.own_traces import without_results
from engine.formats.tables.table import Column, Table
from engine.text.ledger import unguarded
from engine.text.words import quoted

_ROLE_NAMES = {"outcome", "label", "class", "date", "round"}
_SAMPLE_LINES = 40
_SAMPLE_CHARACTERS = 30_000
_CHARACTERS_PER_SLICE = 100_000


class _FileRow(NamedTuple):
    line: int
    cells: tuple[str, ...]


def read_table(path: Path) -> Job[Table]:
    return parse_table(read_text(path))


def parse_table(text: str) -> Job[Table]:
    _require_text_within_limits(text)
    source = io.StringIO(text, newline=None)
    delimiter = _delimiter(source)
    source.seek(0)
    rows = yield from _rows(source, delimiter, len(text))
    if not rows:
        raise InputError("The table is empty.")

    titles = _count_titles(rows)
    warnings = [f"Line {row.line} was skipped as a title." for row in rows[:titles]]
    first, *body = rows[titles:]
    has_header = _is_header(first, body)
    if not has_header:
        body.insert(0, first)
    if not body:
        raise InputError(f"The table is empty below its header on line {first.line}.")

    columns = yield from _columns(first, body, has_header)
    if not columns:
        raise InputError("The table is empty, but for a column that numbers its rows.")
    lines = [row.line for row in body]
    return without_results(Table(columns, lines, has_header, delimiter, warnings))


def _require_text_within_limits(text: str) -> None:
    limits.require_at_most("The number of characters", len(text), limits.FILE_BYTES)
    lines = max(text.count("\r"), text.count("\n"))
    limits.require_at_most("The number of lines", lines, limits.TABLE_LINES)
    if "\0" in text:
        raise InputError("The table is not text.")


def _delimiter(source: io.StringIO) -> str:
    from clevercsv import Detector  # late, to keep it out of the window's start

    first_lines = "".join(islice(source, _SAMPLE_LINES))
    dialect = Detector().detect(first_lines[:_SAMPLE_CHARACTERS], delimiters=[",", ";", "\t", " ", "|"])
    if dialect and dialect.delimiter:
        return dialect.delimiter
    # A table of one column has no delimiter.
    return ","


def _rows(source: io.StringIO, delimiter: str, size: int) -> Job[list[_FileRow]]:
    """The rows that are not blank. This is the first half of the job."""
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    rows: list[_FileRow] = []
    shared: dict[str, str] = {}  # millions of cells hold a handful of distinct texts
    line = 1
    reported = 0
    try:
        for record in reader:
            limits.require_at_most(f"The number of columns on line {line}", len(record), limits.TABLE_COLUMNS)
            stripped = [cell.strip() for cell in record]
            if any(stripped):
                cells = tuple(map(shared.setdefault, stripped, stripped))
                rows.append(_FileRow(line, cells))
            line = reader.line_num + 1
            if source.tell() > reported + _CHARACTERS_PER_SLICE:
                reported = source.tell()
                yield reported / size / 2
    except csv.Error as error:
        raise InputError(f"Line {line} cannot be read as a row of a table: {error}.") from None
    return rows


def _columns(first: _FileRow, body: list[_FileRow], has_header: bool) -> Job[list[Column]]:
    """The columns that are neither blank nor an unnamed index. This is the second half of the job."""
    width = len(first.cells)
    limits.require_at_most("The number of cells", width * len(body), limits.TABLE_CELLS)
    fitted_rows = [_fitted(row, width, first.line) for row in body]
    columns = []
    for index, cells in enumerate(zip(*fitted_rows, strict=True)):
        position = index + 1
        heading = unguarded(first.cells[index]) if has_header else ""
        numbers_the_rows = has_header and position == 1 and heading in ("", "Unnamed: 0")
        is_blank = not heading and not any(cells)
        if not numbers_the_rows and not is_blank:
            columns.append(Column(heading or f"column {position}", position, cells))
        yield 0.5 + index / width / 2
    return columns


def _count_titles(rows: list[_FileRow]) -> int:
    for index in range(_SAMPLE_LINES):
        below = rows[index + 1 : index + _SAMPLE_LINES]
        if not _is_title(rows[index], below):
            return index
    return _SAMPLE_LINES


def _is_title(row: _FileRow, below: list[_FileRow]) -> bool:
    if not below or not is_word(row.cells[0]):
        return False
    stands_alone = not any(row.cells[1:]) and any(map(_fills_several_cells, below[:3]))
    header_follows = _is_plainly_header(below[0]) and any(map(_has_a_value, below[1:]))
    return stands_alone or (header_follows and not _names_a_role(row))


def _fills_several_cells(row: _FileRow) -> bool:
    filled = [cell for cell in row.cells if cell]
    return len(filled) > 1


def _has_a_value(row: _FileRow) -> bool:
    return any(map(is_value, row.cells))


def _names_a_role(row: _FileRow) -> bool:
    return any(cell.casefold() in _ROLE_NAMES for cell in row.cells)


def _is_plainly_header(row: _FileRow) -> bool:
    if _names_a_role(row):
        return True
    return any(map(is_word, row.cells)) and not _has_a_value(row)


def _is_header(first: _FileRow, body: list[_FileRow]) -> bool:
    if _is_plainly_header(first):
        return True
    if not body:
        return False
    if not first.cells[0] and _are_numbered_from_zero(body):
        return True  # an unnamed index column, beside columns that are named 0, 1, …
    for position, (cell, under) in enumerate(zip(first.cells, body[0].cells, strict=False), start=1):
        if is_word(cell) and is_value(under):
            raise InputError(
                f"Line {first.line}, column {position}: {quoted(cell)} stands among values, so this line "
                "could be a header or data. Correct the value, or give every column a name in words."
            )
    return False


def _are_numbered_from_zero(rows: list[_FileRow]) -> bool:
    return all(row.cells[0] == str(number) for number, row in enumerate(rows))


def _fitted(row: _FileRow, width: int, first_line: int) -> tuple[str, ...]:
    """Spreadsheets add and drop empty cells at the end of a row. Anything more is a mistake."""
    if not all(map(is_missing, row.cells[width:])):
        raise InputError(
            f"Line {row.line} has {len(row.cells)} cells, but line {first_line} has {width}. "
            "If a cell contains the separator, put it in quotes."
        )
    padding = ("",) * (width - len(row.cells))
    return row.cells[:width] + padding
