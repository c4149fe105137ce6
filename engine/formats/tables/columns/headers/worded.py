"""A header in words, which may take several rows: of groups, of units, or of tickers as from yfinance."""

from collections import Counter
from collections.abc import Sequence

from engine.formats.tables.cells import is_word
from engine.formats.tables.columns.headers.header import Header
from engine.formats.tables.columns.headers.top_rows import TopRow
from engine.formats.tables.grids.grid import GridRow
from engine.text.words import listed


def worded_header(top: list[TopRow], rows: list[GridRow], width: int) -> Header | None:
    def merit(heading: TopRow) -> tuple[bool, bool, int]:
        return heading.row.width == width, heading.has_telling_name, len(set(heading.row.filled))

    if not top[0].is_heading:
        return None
    headings = _headings(top)
    best = max(reversed(headings), key=merit)
    others = [heading.row for heading in headings if heading is not best]
    names = _told_apart(best.row.cells, others)
    if _names_the_index(headings[-1].row, headings[:-1]):
        names = (headings[-1].row.cells[0], *names[1:])
    warnings = []
    if others:
        warnings.append(f"Lines {listed(heading.row.line for heading in headings)} were read as the header.")
    return Header(names, best.row.line, rows[len(headings) :], warnings=warnings)


def _headings(top: list[TopRow]) -> list[TopRow]:
    headings = top[:1]
    for each in top[1:]:
        if not (each.is_further_heading or _names_the_index(each.row, headings)):
            break
        headings.append(each)
    return headings


def _names_the_index(row: GridRow, above: Sequence[TopRow]) -> bool:
    """Under several rows of headings, pandas gives the first column's name a row of its own."""
    return len(above) > 1 and row.width == 1 and is_word(row.cells[0])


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
