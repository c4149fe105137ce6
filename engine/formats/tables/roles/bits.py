"""Tables of 0s and 1s: labeled rows of bits, and a class with a row for each hypothesis."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.reading import Reading
from engine.formats.tables.cells import is_binary
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.columns.values import signs_in
from engine.formats.tables.roles.names import names_the_rows
from engine.formats.tables.roles.plan import IGNORED, Plan
from engine.formats.tables.roles.points import read_labels


class BitRows(NamedTuple):
    rows: Bools
    labels: Bools
    reading: Reading


def plan_class(table: Table, title: str) -> Plan:
    table = _unpacked(_with_numbers_as_names(table))
    points = [column for column in table.columns if _is_a_point(column, table)]
    return Plan(table, title, "class", dict.fromkeys(points, "point"))


def read_class(plan: Plan) -> Job[tuple[list[str], Reading]]:
    """Its different rows."""
    points = plan.having("point")
    limits.require_between("The number of points, a column for each,", len(points), 1, limits.CLASS_POINTS)
    table = yield from plan.table.complete(points)
    bits = yield from _bits_in(table, table.columns)
    rows = list(dict.fromkeys(written_rows(bits)))
    limits.require_at_most("The number of different hypotheses, a row for each,", len(rows), limits.CLASS_HYPOTHESES)
    return rows, plan.reading({"points": plan.names("point"), "ignored": plan.names(IGNORED)}, table)


def read_bit_rows(plan: Plan, most: int) -> Job[BitRows]:
    columns = plan.having("coordinate")
    if not columns:
        raise InputError("No column is left to be a bit.")
    table = yield from plan.table.complete([*columns, plan.required("label")])
    table, labels = yield from read_labels(table, plan)
    limits.require_at_most("The number of rows", len(labels), most)
    rows = yield from _bits_in(table, table.columns[:-1])
    roles = {"bits": plan.names("coordinate"), "label": plan.names("label"), "ignored": plan.names(IGNORED)}
    return BitRows(rows, np.array(labels), plan.reading(roles, table))


def written_rows(bits: Bools) -> list[str]:
    digits = bits.astype(np.uint8) + ord("0")
    return [row.tobytes().decode() for row in digits]


def _with_numbers_as_names(table: Table) -> Table:
    """Points may be called 1, 2, 3, or 0.5. Above rows of 0s and 1s, such a row can only be the header."""
    values = table.columns[1:]
    tops = [column.cells[0] for column in values]
    is_header = len(set(tops)) == len(tops) and not all(map(is_binary, tops))
    if table.has_names or len(table.lines) < 2 or not is_header:
        return table
    if not all(is_binary(cell) for column in values for cell in column.cells[1:3]):
        return table
    columns = [Column(column.cells[0] or column.name, column.position, column.cells[1:]) for column in table.columns]
    return replace(table, columns=columns, lines=table.lines[1:], has_names=True)


def _unpacked(table: Table) -> Table:
    """A hypothesis may be one word, such as 0110, as it is typed in the window."""
    words = table.columns[-1].distinct
    width = len(words[0])
    if not 1 < width <= limits.CLASS_POINTS or any(len(word) != width or word.strip("01") for word in words):
        return table
    if any(column.is_binary for column in table.columns[:-1]):
        return table
    by_point = enumerate(zip(*table.columns[-1].cells, strict=True), 1)
    return replace(table, columns=[Column(f"column {n}", n, cells) for n, cells in by_point], has_names=False)


def _is_a_point(column: Column, table: Table) -> bool:
    """A first column may name or number the hypotheses."""
    if column.is_binary:
        return True
    numbers_the_rows = column is table.columns[0] and column.counts_rows
    return column.has_values and not numbers_the_rows and not names_the_rows(column, table)


def _bits_in(table: Table, columns: Sequence[Column]) -> Job[Bools]:
    bits = np.empty((len(table.lines), len(columns)), bool)
    for place, column in enumerate(columns):
        bits[:, place] = yield from signs_in(table, column)
    return bits
