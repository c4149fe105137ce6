"""A table in which some experts say nothing in some rounds."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.core.errors import InputError
from engine.core.jobs import Job, share
from engine.experts.tables import signs
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.roles.plan import Plan
from engine.text.words import agree, counted, listed


class UsableRounds(NamedTuple):
    table: Table  # with no cell missing
    awake: tuple[str, ...]  # as a scene's table keeps it


def usable_rounds(plan: Plan, experts: list[Column], *others: Column) -> Job[UsableRounds]:
    """The `others` are needed in every round."""
    if not plan.sleeping:
        return UsableRounds((yield from plan.table.complete([*experts, *others])), ())
    awake = []
    filled = []
    for column in experts:
        present = set(column.present)
        awake.append(np.fromiter(map(present.__contains__, column.cells), bool, len(column.cells)))
        filled.append((yield from _filled(column)))
    table = yield from _without_silent_rounds(plan.table, [*filled, *others], np.any(awake, axis=0).tolist())
    table = yield from table.complete(table.columns)
    is_kept = np.isin(plan.table.lines, table.lines)
    return UsableRounds(table, tuple(signs(each[is_kept]) for each in awake))


def _filled(column: Column) -> Job[Column]:
    """A gap gets a cell from the same column, which is never used but is sure to read like the rest."""
    stand_in = next(iter(column.present), "0")
    readable = dict.fromkeys(column.distinct, stand_in) | {cell: cell for cell in column.present}
    filled = replace(column, cells=tuple(column.looked_up(readable)))
    yield from share(filled.surveying(), 0, 0)
    return filled


def _without_silent_rounds(table: Table, columns: list[Column], has_anyone: list[bool]) -> Job[Table]:
    if not any(has_anyone):
        raise InputError("No expert is awake in any round.")
    silent = [line for line, is_kept in zip(table.lines, has_anyone, strict=True) if not is_kept]
    kept = yield from table.keeping(columns, has_anyone)
    if not silent:
        return kept
    lines = f"{agree(len(silent), 'line', 'lines')} {listed(silent)}"
    return kept.warning(f"Left out {counted(len(silent), 'row')} in which no expert is awake: {lines}.")
