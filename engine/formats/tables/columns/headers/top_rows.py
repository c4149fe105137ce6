"""Whether a row names the columns or is the first row of data, judged by the cells under it."""

from collections.abc import Sequence
from functools import cached_property

from engine.formats.tables.cells import has_unit, is_binary_letter, is_missing, is_number, is_value, is_word
from engine.formats.tables.dates import looks_like_date
from engine.formats.tables.grids.grid import GridRow

_TELLING_NAMES = {"outcome", "label", "class", "target", "date", "round", "close"}
_ROWS_TO_COMPARE = 20
_COLUMNS_TO_COMPARE = 200


class TopRow:
    def __init__(self, row: GridRow, below: Sequence[GridRow]) -> None:
        self.row = row
        self._below = below[:_ROWS_TO_COMPARE]

    @cached_property
    def is_heading(self) -> bool:
        if self.has_telling_name:
            return True
        values = [cell for cell in self.row.cells if is_value(cell)]
        if not values:
            return any(map(is_word, self.row.cells))
        return bool(self.misfits) and not self._has_entry

    @property
    def is_further_heading(self) -> bool:
        """Below another heading, it takes more: the first row of data may hold a slip."""
        if any(map(looks_like_date, self.row.cells)):
            return False
        values = {index for index, cell in enumerate(self.row.cells) if is_value(cell)}
        return self.has_telling_name or (bool(self.misfits) and values <= set(self.misfits))

    @property
    def has_telling_name(self) -> bool:
        """Such a name is never data, unless the same word stands further down."""
        cells = enumerate(self.row.cells)
        return any(cell.casefold() in _TELLING_NAMES and cell not in self.under(index) for index, cell in cells)

    @cached_property
    def misfits(self) -> list[int]:
        """Where its cells are not of a kind with the values under them."""
        cells = enumerate(self.row.cells[:_COLUMNS_TO_COMPARE])
        return [index for index, cell in cells if _is_misfit(cell, self.under(index))]

    def under(self, index: int) -> list[str]:
        cells = [row.cells[index] for row in self._below if index < len(row.cells)]
        return [cell for cell in cells if not is_missing(cell)]

    @property
    def _has_entry(self) -> bool:
        """A letter proves nothing: “y” may be the name of a column of y and n."""
        misfits = set(self.misfits)
        cells = [cell for index, cell in enumerate(self.row.cells) if index not in misfits]
        return any(is_value(cell) and not is_binary_letter(cell) for cell in cells)


def _is_misfit(cell: str, under: list[str]) -> bool:
    values = [other for other in under if is_value(other)]
    if len(values) <= len(under) / 2:
        return False
    if is_binary_letter(cell):
        return not any(map(is_binary_letter, values))
    if is_number(cell):
        return has_unit(cell) and not any(map(has_unit, values))
    return is_word(cell)
