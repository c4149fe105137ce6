"""Where the titles end, and whether a header follows."""

from statistics import multimode

from engine.core.errors import InputError
from engine.formats.tables.cells import is_value, is_word
from engine.formats.tables.columns.headers.commented import header_in_comment
from engine.formats.tables.columns.headers.header import Header
from engine.formats.tables.columns.headers.numbered import numbered_header
from engine.formats.tables.columns.headers.top_rows import TopRow
from engine.formats.tables.columns.headers.worded import worded_header
from engine.formats.tables.grids.grid import Grid, GridRow
from engine.formats.tables.grids.separators import SPACES
from engine.text.words import quoted

_MOST_TITLES = 40
_ROWS_TO_LOOK_AT = 60


def find_header(grid: Grid) -> Header:
    if grid.names:
        return Header(grid.names, 0, grid.rows)
    rows = grid.rows[:_ROWS_TO_LOOK_AT]
    top = [TopRow(row, rows[index + 1 :]) for index, row in enumerate(rows[: _MOST_TITLES + 1])]
    width = _usual_width(rows)
    titles = _count_titles(top, width, grid.separator)
    first = top[titles]
    below_titles = grid.rows[titles:]
    header = (
        worded_header(top[titles:], below_titles, width)
        or numbered_header(first, below_titles)
        or header_in_comment(grid.comments, below_titles, width)
        or _no_header(first, below_titles)
    )
    skipped = [f"Line {row.line} was skipped as a title." for row in rows[:titles]]
    return header._replace(warnings=[*skipped, *header.warnings])


def _usual_width(rows: list[GridRow]) -> int:
    with_values = [row for row in rows if any(map(is_value, row.cells))]
    return max(multimode(row.width for row in with_values or rows))


def _count_titles(top: list[TopRow], width: int, separator: str) -> int:
    """They begin with a word, and either stand alone in their row or have a whole header below them."""
    lone_titles = 0
    for index, each in enumerate(top):
        is_whole = each.row.width >= width
        if is_whole and each.is_heading:
            return index
        following = top[index + 1 : index + 2]
        is_data = is_whole and not any(row.is_heading and row.misfits for row in following)
        if is_data or not is_word(each.row.filled[0]):
            break
        if index == lone_titles and following and _stands_alone(each.row, width, separator):
            lone_titles += 1
    return lone_titles


def _stands_alone(row: GridRow, width: int, separator: str) -> bool:
    """Where spaces part the cells, they part a title's words too. But R's header is one cell short."""
    if separator == SPACES and row.width < width - 1:
        return True
    return len(row.filled) == 1 and row.width < width


def _no_header(first: TopRow, rows: list[GridRow]) -> Header:
    for index in first.misfits:
        cell = first.row.cells[index]
        if is_word(cell):
            raise InputError(
                f"Line {first.row.line}, column {index + 1}: {quoted(cell)} stands among values, so this line "
                "could be a header or data. Correct the value, or give every column a name in words."
            )
    return Header((), first.row.line, rows, is_in_words=False)
