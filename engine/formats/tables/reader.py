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


class _Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


def read_table(path: Path) -> Job[Table]:
    return parse_table(read_text(path))


def parse_table(text: str) -> Job[Table]:
    limits.require_at_most("The number of characters", len(text), limits.FILE_BYTES)
    limits.require_at_most("The number of lines", max(map(text.count, "\r\n")), limits.TABLE_LINES)
    if "\0" in text:
        raise InputError("The table is not text.")
    source = io.StringIO(text, newline=None)
    delimiter = _delimiter("".join(islice(source, _SAMPLE_LINES))[:_SAMPLE_CHARACTERS])
    source.seek(0)
    rows = yield from _rows(source, delimiter, len(text))
    if not rows:
        raise InputError("The table is empty.")

    titles = 0
    while titles < _SAMPLE_LINES and _is_title(rows[titles], rows[titles + 1 : titles + _SAMPLE_LINES]):
        titles += 1
    warnings = [f"Line {row.line} was skipped as a title." for row in rows[:titles]]
    first, *body = rows[titles:]
    has_header = _is_header(first, body)
    if not has_header:
        body.insert(0, first)
    if not body:
        raise InputError(f"The table is empty below its header on line {first.line}.")

    width = len(first.cells)
    limits.require_at_most("The number of cells", width * len(body), limits.TABLE_CELLS)
    cells = [_fitted(row, width, first.line) for row in body]
    columns = []
    for index, column in enumerate(zip(*cells, strict=True)):
        heading = unguarded(first.cells[index]) if has_header else ""
        is_index = has_header and index == 0 and (not heading or heading == "Unnamed: 0")
        if not is_index and (heading or any(column)):
            columns.append(Column(heading or f"column {index + 1}", index + 1, column))
        yield 0.5 + index / width / 2
    if not columns:
        raise InputError("The table is empty, but for a column that numbers its rows.")
    return without_results(Table(columns, [row.line for row in body], has_header, delimiter, warnings))


def _delimiter(sample: str) -> str:
    from clevercsv import Detector  # late, to keep it out of the window's start

    dialect = Detector().detect(sample, delimiters=[",", ";", "\t", " ", "|"])
    # A table of one column has no delimiter.
    return (dialect and dialect.delimiter) or ","


def _rows(source: io.StringIO, delimiter: str, size: int) -> Job[list[_Row]]:
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    rows: list[_Row] = []
    shared: dict[str, str] = {}  # millions of cells hold a handful of distinct texts
    line = 1
    reported = 0
    try:
        for record in reader:
            limits.require_at_most(f"The number of columns on line {line}", len(record), limits.TABLE_COLUMNS)
            stripped = [cell.strip() for cell in record]
            if any(stripped):
                rows.append(_Row(line, tuple(map(shared.setdefault, stripped, stripped))))
            line = reader.line_num + 1
            if source.tell() > reported + _CHARACTERS_PER_SLICE:
                reported = source.tell()
                yield reported / size / 2
    except csv.Error as error:
        raise InputError(f"Line {line} cannot be read as a row of a table: {error}.") from None
    return rows


def _is_title(row: _Row, below: list[_Row]) -> bool:
    if not below or not is_word(row.cells[0]):
        return False
    stands_alone = not any(row.cells[1:]) and any(sum(map(bool, other.cells)) > 1 for other in below[:3])
    header_follows = _is_plainly_header(below[0]) and any(any(map(is_value, r.cells)) for r in below[1:])
    return stands_alone or (header_follows and not _names_a_role(row))


def _names_a_role(row: _Row) -> bool:
    return any(cell.casefold() in _ROLE_NAMES for cell in row.cells)


def _is_plainly_header(row: _Row) -> bool:
    return _names_a_role(row) or (any(map(is_word, row.cells)) and not any(map(is_value, row.cells)))


def _is_header(first: _Row, body: list[_Row]) -> bool:
    if _is_plainly_header(first):
        return True
    numbering = [row.cells[0] for row in body]
    if not first.cells[0] and numbering and numbering == [str(n) for n in range(len(body))]:
        return True  # an unnamed index column, beside columns that are named 0, 1, …
    below = body[0].cells if body else ()
    for position, (cell, under) in enumerate(zip(first.cells, below, strict=False), start=1):
        if is_word(cell) and is_value(under):
            raise InputError(
                f"Line {first.line}, column {position}: {quoted(cell)} stands among values, so this line "
                "could be a header or data. Correct the value, or give every column a name in words."
            )
    return False


def _fitted(row: _Row, width: int, first_line: int) -> tuple[str, ...]:
    """Spreadsheets add and drop empty cells at the end of a row. Anything more is a mistake."""
    if not all(map(is_missing, row.cells[width:])):
        raise InputError(
            f"Line {row.line} has {len(row.cells)} cells, but line {first_line} has {width}. "
            "If a cell contains the separator, put it in quotes."
        )
    return row.cells[:width] + ("",) * (width - len(row.cells))
