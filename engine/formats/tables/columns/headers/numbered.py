"""A header of numbers, such as the 0, 1, 2 that pandas writes over columns with no names."""

from engine.formats.tables.cells import is_binary, is_word
from engine.formats.tables.columns.headers.header import Header
from engine.formats.tables.columns.headers.top_rows import TopRow
from engine.formats.tables.grids.grid import GridRow
from engine.text.signs import spelling

_CONVINCING_FRACTIONS = 6


def numbered_header(first: TopRow, rows: list[GridRow]) -> Header | None:
    """If the row could be data as well, the answer comes with a warning, and may have no names."""
    line = first.row.line
    as_header = Header(first.row.cells, line, rows[1:], is_in_words=False)
    if _is_over_an_index(rows):
        return as_header
    if not _counts_columns(first.row):
        return None
    under = {cell: first.under(index) for index, cell in enumerate(first.row.cells)}
    has_unnamed_index = not first.row.cells[0] and bool(first.under(0))
    if has_unnamed_index or any(_cannot_stand_over(cell, under[cell]) for cell in first.row.filled):
        return as_header

    doubt = f"Line {line} counts 0, 1, …, so it could be a header or data."
    of_fractions = [cells for cells in under.values() if cells and all(map(_has_fraction, cells))]
    if len(of_fractions) > 1 and sum(map(len, of_fractions)) >= _CONVINCING_FRACTIONS:
        return as_header._replace(warnings=[f"{doubt} It was read as a header. If it is data, put names above it."])
    warning = f"{doubt} It was read as data. If it is a header, delete it."
    return Header((), line, rows, is_in_words=False, warnings=[warning])


def _is_over_an_index(rows: list[GridRow]) -> bool:
    """A first row that leaves the corner empty, over rows numbered from 0, is a header even if it holds numbers."""
    first, *others = rows
    is_numbered = all(row.cells[0] == str(number) for number, row in enumerate(others))
    return not first.cells[0] and bool(others) and is_numbered


def _counts_columns(row: GridRow) -> bool:
    cells = [spelling(cell) for cell in row.filled]
    return len(cells) > 1 and cells == [str(number) for number in range(len(cells))]


def _cannot_stand_over(number: str, under: list[str]) -> bool:
    if len(under) < 2:
        return False
    if all(map(is_binary, under)):
        return not is_binary(number) and (len(under) > 3 or "-1" in map(spelling, under))
    return all(map(is_word, under))


def _has_fraction(cell: str) -> bool:
    return "." in cell or "," in cell
