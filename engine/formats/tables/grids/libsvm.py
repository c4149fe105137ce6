"""The sparse format of LIBSVM and SVMlight: a label, and then `index:value` for each coordinate that is not 0.

The usual library for it is scikit-learn, which is far too large to ship for this.
"""

import re
from collections.abc import Iterator

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, share
from engine.formats.tables.grids.grid import Grid, GridRow, Record, count_lines, gather_rows, lines_of
from engine.text.words import quoted

_PAIR = re.compile(r"(\d{1,9}):([^:,;]+)", re.ASCII)
_FIRST_EXAMPLE = re.compile(
    r"""(\s*+(\#[^\r\n]*+ | [+-]?[\d.]++[ \t]*+[\r\n]))*+   # comments, and examples that are all zeros
    \s*+[\w.+-]++ ([ \t]++(qid|\d++):[\d.eE+-]++)++ [ \t]*+(\#|\r|\n|$)""",
    re.ASCII | re.VERBOSE,
)


def is_libsvm(text: str) -> bool:
    return _FIRST_EXAMPLE.match(text) is not None


def read_libsvm(text: str) -> Job[Grid]:
    lines = count_lines(text)
    sparse_rows = yield from share(gather_rows(_sparse_records(text), lines), 0, 0.3)
    indices: set[int] = set()
    for done, row in enumerate(sparse_rows):
        indices.update(_coordinates(row))
        yield 0.3 + 0.3 * done / len(sparse_rows)

    first = 0 if 0 in indices else 1  # scikit-learn counts from 0
    every_index = range(first, max(indices, default=0) + 1)
    limits.require_at_most("The number of columns", len(every_index) + 1, limits.TABLE_COLUMNS)
    limits.require_at_most("The number of cells", (len(every_index) + 1) * len(sparse_rows), limits.TABLE_CELLS)
    records = (_filled_in(row, every_index) for row in sparse_rows)
    rows = yield from share(gather_rows(records, lines), 0.6, 0.4)
    names = [f"x{index}" for index in every_index]
    return Grid(rows, names=(*names, "label"), has_decimal_points=True)


def _sparse_records(text: str) -> Iterator[Record]:
    for number, line in enumerate(lines_of(text), start=1):
        example, _, _comment = line.partition("#")
        yield number, [item for item in example.split() if not item.startswith("qid:")]


def _coordinates(row: GridRow) -> dict[int, str]:
    label, *items = row.cells
    if ":" in label:
        raise InputError(f"Line {row.line} does not begin with a label, as a line of a libsvm file must.")
    coordinates = {}
    for item in items:
        pair = _PAIR.fullmatch(item)
        if pair is None:
            raise InputError(f"Line {row.line}: {quoted(item)} is not written as index:value, as libsvm requires.")
        coordinates[int(pair[1])] = pair[2]
    if len(coordinates) < len(items):
        raise InputError(f"Line {row.line} gives the same index twice.")
    return coordinates


def _filled_in(row: GridRow, every_index: range) -> Record:
    coordinates = _coordinates(row)
    cells = [coordinates.get(index, "0") for index in every_index]
    label = row.cells[0]
    return row.line, [*cells, label]
