"""The top of a table: its titles, and the names of its columns."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import multimode
from typing import NamedTuple

from engine.core.errors import InputError
from engine.formats.tables.cells import is_binary, is_value, is_word
from engine.formats.tables.columns.headings import TopRow
from engine.formats.tables.grids.grid import Grid, GridRow
from engine.formats.tables.grids.separators import SPACES
from engine.text.signs import spelling
from engine.text.words import quoted

_MOST_TITLES = 40
_ROWS_TO_LOOK_AT = 60


class Header(NamedTuple):
    names: tuple[str, ...]  # none, if the table has no header
    line: int
    body: list[GridRow]
    is_in_words: bool = True  # not if the columns are only numbered
    warnings: Sequence[str] = ()


def find_header(grid: Grid) -> Header:
    if grid.names:
        return Header(grid.names, 0, grid.rows)
    rows = grid.rows[:_ROWS_TO_LOOK_AT]
    top = [TopRow(row, rows[index + 1 :]) for index, row in enumerate(rows[: _MOST_TITLES + 1])]
    width = _usual_width(rows)
    titles = _count_titles(top, width, grid.separator)
    first = top[titles]
    below_titles = grid.rows[titles:]
    if first.is_heading:
        header = _of_headings(_headings(top[titles:]), below_titles, width)
    elif _is_over_an_index(below_titles):
        header = Header(first.row.cells, first.row.line, below_titles[1:], is_in_words=False)
    elif _counts_columns(first.row):
        header = _of_numbers(first, below_titles)
    else:
        _require_data(first)
        header = _of_comment(grid, below_titles, width)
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


def _headings(top: list[TopRow]) -> list[TopRow]:
    """Below the first, there may be more: of units, of tickers, or one that names the index."""
    headings = top[:1]
    for each in top[1:]:
        if not (each.is_further_heading or _names_the_index(each.row, headings)):
            break
        headings.append(each)
    return headings


def _names_the_index(row: GridRow, above: Sequence[TopRow]) -> bool:
    """Under several rows of headings, pandas gives the first column's name a row of its own."""
    return len(above) > 1 and row.width == 1 and is_word(row.cells[0])


def _of_headings(headings: list[TopRow], rows: list[GridRow], width: int) -> Header:
    def merit(heading: TopRow) -> tuple[bool, bool, int]:
        return heading.row.width == width, heading.has_telling_name, len(set(heading.row.filled))

    best = max(reversed(headings), key=merit)
    others = [heading.row for heading in headings if heading is not best]
    names = _told_apart(best.row.cells, others)
    if others and _names_the_index(headings[-1].row, headings[:-1]):
        names = (headings[-1].row.cells[0], *names[1:])
    warnings = [f"Line {row.line} was skipped: the names are those on line {best.row.line}." for row in others]
    return Header(names, best.row.line, rows[len(headings) :], warnings=warnings)


def _told_apart(names: tuple[str, ...], others: list[GridRow]) -> tuple[str, ...]:
    """“Close” and “Close” become “Close (AAPL)” and “Close (MSFT)”."""
    uses = Counter(names)
    full_names = []
    for index, name in enumerate(names):
        details = [row.cells[index] for row in others if index < row.width and row.cells[index]]
        if name and uses[name] > 1 and details:
            full_names.append(f"{name} ({details[0]})")
        else:
            full_names.append(name)
    return tuple(full_names)


def _is_over_an_index(rows: list[GridRow]) -> bool:
    """A first row that leaves the corner empty, over rows numbered from 0, is a header even if it holds numbers."""
    first, *others = rows
    is_numbered = all(row.cells[0] == str(number) for number, row in enumerate(others))
    return not first.cells[0] and bool(others) and is_numbered


def _counts_columns(row: GridRow) -> bool:
    """0, 1, 2, …, as pandas heads columns that have no names."""
    cells = [spelling(cell) for cell in row.filled]
    return len(cells) > 1 and cells == [str(number) for number in range(len(cells))]


def _of_numbers(first: TopRow, rows: list[GridRow]) -> Header:
    line = first.row.line
    as_header = Header(first.row.cells, line, rows[1:], is_in_words=False)
    under = {cell: first.under(index) for index, cell in enumerate(first.row.cells)}
    has_unnamed_index = not first.row.cells[0] and bool(first.under(0))
    if has_unnamed_index or any(_cannot_stand_over(cell, under[cell]) for cell in first.row.filled):
        return as_header

    doubt = f"Line {line} counts 0, 1, …, so it could be a header or data."
    columns_of_fractions = [cells for cells in under.values() if len(cells) > 2 and all(map(_has_fraction, cells))]
    if len(columns_of_fractions) > 1:
        return as_header._replace(warnings=[f"{doubt} It was read as a header. If it is data, put names above it."])
    return Header((), line, rows, False, [f"{doubt} It was read as data. If it is a header, delete it."])


def _cannot_stand_over(number: str, under: list[str]) -> bool:
    if len(under) < 2:
        return False
    if all(map(is_binary, under)):
        return not is_binary(number) and (len(under) > 3 or "-1" in map(spelling, under))
    return all(map(is_word, under))


def _has_fraction(cell: str) -> bool:
    return "." in cell or "," in cell


def _require_data(first: TopRow) -> None:
    for index in first.misfits:
        cell = first.row.cells[index]
        if is_word(cell):
            raise InputError(
                f"Line {first.row.line}, column {index + 1}: {quoted(cell)} stands among values, so this line "
                "could be a header or data. Correct the value, or give every column a name in words."
            )


def _of_comment(grid: Grid, rows: list[GridRow], width: int) -> Header:
    """numpy writes the names as the last comment above the data, with whichever separator its user typed."""
    above = [line for line, text in grid.comments.items() if line < rows[0].line and any(map(str.isalpha, text))]
    if above:
        text = grid.comments[above[-1]]
        for separators in (r"[,;|\t]", r"[,;|\s]+"):
            names = tuple(name.strip() for name in re.split(separators, text.rstrip(",;|\t")))
            names = names[1:] if len(names) > width and not names[0] else names
            is_prose = any(name.endswith(":") for name in names)
            if len(names) == width and not is_prose and TopRow(GridRow(above[-1], names), rows).is_heading:
                return Header(names, above[-1], rows)
    return Header((), rows[0].line, rows, is_in_words=False)
