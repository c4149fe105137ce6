"""Cells that hold several numbers. A spreadsheet makes them of a file with spaces between some of its columns."""

from dataclasses import replace

from engine.core.jobs import Job, mapped
from engine.formats.tables.cells import has_several_values
from engine.formats.tables.grids.grid import Grid, GridRow

_ROWS_TO_LOOK_AT = 60


def with_spaced_cells_split(grid: Grid) -> Job[Grid]:
    sample = grid.rows[:_ROWS_TO_LOOK_AT]
    middle = sample[len(sample) // 2]
    spaced = {index for index, cell in enumerate(middle.cells) if " " in cell and _is_spaced(sample, index)}
    if not spaced or grid.names:
        return grid
    rows = yield from mapped(lambda row: _split(row, spaced), grid.rows)
    return replace(grid, rows=rows)


def _is_spaced(sample: list[GridRow], index: int) -> bool:
    cells = (row.cells[index] for row in sample if index < len(row.cells))
    return sum(map(has_several_values, cells)) > len(sample) / 2


def _split(row: GridRow, spaced: set[int]) -> GridRow:
    cells: list[str] = []
    for index, cell in enumerate(row.cells):
        if cell and index in spaced:
            cells.extend(cell.split())
        else:
            cells.append(cell)
    return GridRow(row.line, tuple(cells))
