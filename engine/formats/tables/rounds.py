"""Tables with a row for each round: experts' advice, and arms' rewards."""

from collections import Counter
from dataclasses import replace
from decimal import Decimal

import numpy as np

from engine.bandits.scene import RewardTable
from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.experts.tables import AdviceTable, LossTable, check_size, signs
from engine.formats.tables.cells import is_number, is_word
from engine.formats.tables.table import Column, Reading, Table
from engine.text import unit_columns
from engine.text.decimals import shown
from engine.text.ledger import unguarded
from engine.text.words import quoted

ROUND_NAMES = ("date", "round")


class OutOfRange(InputError):
    """A loss or a reward is outside [0, 1]. Rewards can be rescaled."""


def read_advice(table: Table, title: str) -> Job[tuple[AdviceTable, Reading]]:
    table = _without_margins(table)
    outcome = table.only("outcome") if table.has_header else next(reversed(table.columns), None)
    if outcome is None:
        raise InputError(
            "No column is headed “outcome”. Advice needs a column per expert, and that one. "
            "(For losses or prices, use --losses or --prices.)"
        )
    experts = [column for column in _players(table) if column is not outcome]
    check_size(len(experts), len(table.lines))
    roles = {"experts": _names(experts), "outcome": [outcome.name], "round": _round_names(table)}

    table, dates = _complete_with_dates(table, [*experts, outcome])
    columns = []
    for column in table.columns:
        try:
            columns.append(signs(np.array(table.binary(column))))
        except InputError as error:
            counts_rounds = len(column.distinct) == len(column.cells) > 2 and all(map(is_number, column.cells))
            hint = " If this column numbers the rounds, head it “round”." * counts_rounds
            raise InputError(f"{error}{hint}") from None
        yield len(columns) / len(table.columns)
    advice = AdviceTable(title, tuple(roles["experts"]), tuple(columns[:-1]), columns[-1], dates)
    return advice, Reading(roles, table.warnings)


def read_losses(table: Table, title: str) -> Job[tuple[LossTable, Reading]]:
    table = _without_margins(table)
    experts = _players(table)
    check_size(len(experts), len(table.lines))
    roles = {"losses": _names(experts), "round": _round_names(table)}
    table, dates = _complete_with_dates(table, experts)
    columns = yield from _unit_columns(table)
    return LossTable(title, tuple(roles["losses"]), columns, dates), Reading(roles, table.warnings)


def read_rewards(table: Table, title: str, rescale: bool = False) -> Job[tuple[RewardTable, Reading]]:
    table = _without_margins(table)
    arms = _players(table)
    limits.require_between("The number of arms", len(arms), 2, limits.ARMS)
    limits.require_at_most("The number of rounds", len(table.lines), limits.BANDIT_ROUNDS)
    roles = {"arms": _names(arms), "round": _round_names(table)}
    table = table.complete(arms)
    low = Decimal(0)
    high = Decimal(1)
    if rescale:  # one map for all the arms, so that their order is kept
        if arms[0].counts_rows:
            table = table.warning(
                f"Column {quoted(arms[0].name)} is an arm. If it numbers the rounds, head it “round”."
            )
        values = [value for column in table.columns for value in table.distinct_numbers(column).values()]
        low = min(values)
        high = max(values) if max(values) > min(values) else min(values) + 1
        table = table.warning(f"The rewards were rescaled: {shown(low)} became 0, and {shown(high)} became 1.")
    columns = yield from _unit_columns(table, low, high)
    return RewardTable(title, tuple(roles["arms"]), columns), Reading(roles, table.warnings)


def _unit_columns(table: Table, low: Decimal = Decimal(0), high: Decimal = Decimal(1)) -> Job[tuple[str, ...]]:
    columns = []
    for column in table.columns:
        texts = {}
        for cell, value in table.distinct_numbers(column).items():
            if not low <= value <= high:
                raise OutOfRange(str(table.error(column, cell, f"{quoted(cell)} is outside [0, 1].")))
            texts[cell] = unit_columns.written((value - low) / (high - low))
        columns.append(" ".join(map(texts.__getitem__, column.cells)))
        yield len(columns) / len(table.columns)
    return tuple(columns)


def _complete_with_dates(table: Table, used: list[Column]) -> tuple[Table, tuple[str, ...]]:
    """The complete rows of these columns, and the names of those rounds if the table has any."""
    complete = table.complete(used)
    for column in table.headed(*ROUND_NAMES)[:1]:
        names = dict(zip(table.lines, map(unguarded, column.cells), strict=True))
        return complete, tuple(names[line] for line in complete.lines)
    return complete, ()


def _without_margins(table: Table) -> Table:
    """Leave out a row of units or totals, known by its round's name, and columns of remarks."""
    for names in table.headed(*ROUND_NAMES)[:1]:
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
    return [column for column in table.columns if column.name.casefold() not in ROUND_NAMES]


def _round_names(table: Table) -> list[str]:
    return [column.name for column in table.headed(*ROUND_NAMES)]


def _names(columns: list[Column]) -> list[str]:
    """Columns that share a name are told apart by position."""
    uses = Counter(column.name for column in columns)
    return [c.name if uses[c.name] == 1 else f"{c.name} (column {c.position})" for c in columns]
