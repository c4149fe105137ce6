"""Tables with a row for each round: experts' advice, and arms' rewards."""

from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from engine import limits
from engine.arrays import Floats
from engine.errors import InputError
from engine.experts.scene import AdviceTable, signs
from engine.jobs import Job
from engine.tables.cells import is_number, is_word
from engine.tables.table import Column, Reading, Table
from engine.words import quoted

_ROUND_NAMES = ("date", "round")


@dataclass(frozen=True)
class RewardTable:
    names: list[str]
    rewards: Floats  # rounds × arms


def read_advice(table: Table, title: str) -> Job[tuple[AdviceTable, Reading]]:
    table = _without_margins(table)
    outcome = table.only("outcome") if table.has_header else next(reversed(table.columns), None)
    if outcome is None:
        raise InputError("No column is headed “outcome”. Advice needs a column per expert, and that one.")
    experts = [column for column in _players(table) if column is not outcome]
    limits.require_between("The number of experts", len(experts), 2, limits.EXPERTS)
    limits.require_at_most("The number of rounds", len(table.lines), limits.EXPERT_ROUNDS)
    roles = {"experts": _names(experts), "outcome": [outcome.name], "round": _round_names(table)}

    table = table.complete([*experts, outcome])
    columns = []
    for column in table.columns:
        try:
            columns.append(signs(np.array(table.binary(column))))
        except InputError as error:
            counts_rounds = len(column.distinct) == len(column.cells) > 2 and all(map(is_number, column.cells))
            hint = " If this column numbers the rounds, head it “round”." * counts_rounds
            raise InputError(f"{error}{hint}") from None
        yield len(columns) / len(table.columns)
    advice = AdviceTable(title, tuple(roles["experts"]), tuple(columns[:-1]), columns[-1])
    return advice, Reading(roles, table.warnings)


def read_rewards(table: Table) -> tuple[RewardTable, Reading]:
    table = _without_margins(table)
    arms = _players(table)
    limits.require_between("The number of arms", len(arms), 2, limits.ARMS)
    limits.require_at_most("The number of rounds", len(table.lines), limits.BANDIT_ROUNDS)
    roles = {"arms": _names(arms), "round": _round_names(table)}
    table = table.complete(arms)
    rewards = np.array([_unit_values(table, column) for column in table.columns], dtype=float).T
    return RewardTable(roles["arms"], rewards), Reading(roles, table.warnings)


def _unit_values(table: Table, column: Column) -> list[Decimal]:
    values = table.numbers(column)
    for cell, value in zip(column.cells, values, strict=True):
        if not 0 <= value <= 1:
            raise table.error(column, cell, f"{quoted(cell)} is outside [0, 1].")
    return values


def _without_margins(table: Table) -> Table:
    """Leave out a row of units or totals, known by its round's name, and columns of remarks."""
    for names in table.headed(*_ROUND_NAMES)[:1]:
        is_round = [not name or any(map(str.isdigit, name)) for name in names.cells]
        if len(is_round) > 2 and all(is_round[1:-1]):
            for row in (row for row in (0, -1) if not is_round[row]):
                table = table.warning(f"Left out line {table.lines[row]}: {quoted(names.cells[row])} names no round.")
            table = table.keeping(table.columns, is_round)
    remarks = [c for c in _players(table) if c.name.casefold() != "outcome" and all(map(is_word, c.present))]
    for column in remarks:
        table = table.warning(f"Ignored column {quoted(column.name)}, which holds no values.")
    return replace(table, columns=[column for column in table.columns if column not in remarks])


def _players(table: Table) -> list[Column]:
    return [column for column in table.columns if column.name.casefold() not in _ROUND_NAMES]


def _round_names(table: Table) -> list[str]:
    return [column.name for column in table.headed(*_ROUND_NAMES)]


def _names(columns: list[Column]) -> list[str]:
    """Columns that share a name are told apart by position."""
    uses = Counter(column.name for column in columns)
    return [c.name if uses[c.name] == 1 else f"{c.name} (column {c.position})" for c in columns]
