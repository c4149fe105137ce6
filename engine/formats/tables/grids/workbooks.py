"""The workbooks of Excel and LibreOffice."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, Result, in_background
from engine.formats.tables.grids.grid import Grid, GridRow, Record, gather_rows
from engine.formats.tables.grids.texts import grid_of_text
from engine.text.words import listed, quoted

_ZIP = b"PK\x03\x04"  # .xlsx and .ods
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # .xls
_SEPARATOR = re.compile(r"[,;|\t]\S|\d[,;] |\d [-+]?\d")
_DIGITS = 15  # as many as a spreadsheet shows, so that 0.1 + 0.2 is 0.3


@dataclass(frozen=True, eq=False)
class Workbook:
    content: bytes
    sheets: tuple[str, ...]  # the hidden ones come last

    def sheet_called(self, choice: str) -> str:
        """By its name, or by its position from 1."""
        by_position = {str(position): name for position, name in enumerate(self.sheets, start=1)}
        by_name = {name.strip().casefold(): name for name in self.sheets}
        sheet = (by_position | by_name).get(choice.strip().casefold())
        if sheet is None:
            names = listed(map(quoted, self.sheets))
            raise InputError(f"There is no sheet {quoted(choice)}. The workbook has {names}.")
        return sheet

    def read(self, name: str) -> Job[Grid]:
        sheet = yield from _reading(lambda: _loaded(self.content).get_sheet_by_name(name, load_merged_cells=False))
        limits.require_at_most("The number of cells", sheet.height * sheet.width, limits.TABLE_CELLS)
        if sheet.end is None:
            return Grid([])
        last_row, _ = sheet.end
        rows = yield from gather_rows(_records(sheet), last_row)
        if rows and _is_pasted_text(rows, sheet.width):
            lines = ("\t".join(cells) for _, cells in _records(sheet))
            return (yield from grid_of_text("\n".join(lines)))
        has_fractions = yield from _has_fractions(sheet)
        return Grid(rows, has_decimal_points=has_fractions)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def open_workbook(content: bytes) -> Job[Workbook]:
    book = yield from _reading(lambda: _loaded(content))
    sheets = sorted(book.sheets_metadata, key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    if not sheets:
        raise InputError("The workbook has no sheets.")
    return Workbook(content, tuple(sheet.name for sheet in sheets))


def _loaded(content: bytes) -> CalamineWorkbook:
    if content.startswith(_ZIP):
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        limits.require_at_most("The number of bytes in a workbook, unpacked,", unpacked, limits.WORKBOOK_BYTES)
    return CalamineWorkbook.from_filelike(io.BytesIO(content))


def _reading(call: Callable[[], Result]) -> Job[Result]:
    """The library reads a sheet in one call, which can take seconds."""
    try:
        return (yield from in_background(call))
    except PasswordError:
        raise InputError("The workbook has a password. Save a copy without one.") from None
    except (CalamineError, zipfile.BadZipFile, NotImplementedError, UnicodeError, OSError) as error:
        raise InputError(
            f"The file is not text, and cannot be read as a workbook ({error}). If it is a zip archive, unpack it."
        ) from None


def _is_pasted_text(rows: list[GridRow], width: int) -> bool:
    """It still has its comments, or whole rows in one column."""
    if rows[0].filled[0].startswith("#"):
        return True
    return width == 1 and any(_SEPARATOR.search(row.cells[0]) for row in rows)


def _records(sheet: CalamineSheet) -> Iterator[Record]:
    for line, values in enumerate(sheet.iter_rows(), start=1):
        yield line, list(map(_as_text, values))


def _as_text(value: object) -> str:
    """A date comes out as 2024-01-31, whichever way the sheet shows it."""
    if isinstance(value, float):
        return f"{value:.{_DIGITS}g}"
    return str(value)


def _has_fractions(sheet: CalamineSheet) -> Job[bool]:
    """Stored as numbers, not as text. They have been written with a point."""
    for row in sheet.iter_rows():
        if any(isinstance(value, float) and not value.is_integer() for value in row):
            return True
        yield 1
    return False
