"""From a file or a pasted text to a table: the first two steps, joined."""

from dataclasses import replace
from pathlib import Path

from engine.core.errors import InputError
from engine.core.jobs import Job, share
from engine.formats.files import decoded, read_bytes
from engine.formats.tables.cells import is_value
from engine.formats.tables.columns.arranging import arranged
from engine.formats.tables.columns.table import Table
from engine.formats.tables.grids.foreign import refuse_foreign
from engine.formats.tables.grids.grid import Grid
from engine.formats.tables.grids.texts import grid_of_text
from engine.formats.tables.grids.workbooks import Workbook, is_workbook, open_workbook
from engine.text.words import quoted

_ROWS_FREED_AT_ONCE = 1000  # freeing millions of cells takes time too


def read_table(path: Path, sheet: str | None = None) -> Job[Table]:
    """The content tells the format, since a file's name often does not."""
    content = read_bytes(path)
    refuse_foreign(content, path.suffix)
    yield 0
    if not is_workbook(content):
        if sheet is not None:
            raise InputError("The file is not a workbook, so it has no sheets to choose from.")
        text = decoded(content)
        yield 0
        return (yield from parse_table(text))
    workbook = yield from open_workbook(content)
    if sheet is None:
        return (yield from _likeliest_sheet(workbook))
    return (yield from read_sheet(workbook, workbook.sheet_called(sheet)))


def parse_table(text: str) -> Job[Table]:
    return _table_of(grid_of_text(text))


def read_sheet(workbook: Workbook, sheet: str) -> Job[Table]:
    try:
        table = yield from _table_of(workbook.read(sheet))
    except InputError as error:
        raise InputError(f"Sheet {quoted(sheet)}: {error}") from None
    return replace(table, workbook=workbook, sheet=sheet)


def _table_of(reading: Job[Grid]) -> Job[Table]:
    grid = yield from share(reading, 0, 0.5)
    table = yield from share(arranged(grid), 0.5, 0.5)
    while grid.rows:
        del grid.rows[-_ROWS_FREED_AT_ONCE:]
        yield 1
    return table


def _likeliest_sheet(workbook: Workbook) -> Job[Table]:
    """The first that holds data, since notes often come before the data."""
    tables = []
    refusals = []
    for sheet in workbook.sheets:
        try:
            table = yield from read_sheet(workbook, sheet)
        except InputError as error:
            refusals.append(error)
            continue
        if _holds_data(table):
            return table
        tables.append(table)
    if not tables:
        raise refusals[0]
    return tables[0]


def _holds_data(table: Table) -> bool:
    """Some column begins with several values."""
    starts = [column.first_few for column in table.columns]
    return any(len(cells) > 1 and all(map(is_value, cells)) for cells in starts)
