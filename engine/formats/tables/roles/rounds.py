"""Tables with a row for each round: experts' advice or losses, and arms' rewards."""

from collections import Counter
from decimal import Decimal
from typing import Literal

import numpy as np

from engine.bandits.table import RewardTable
from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, batches, mapped
from engine.experts.tables import AdviceTable, LossTable, check_size, signs
from engine.formats.reading import Reading
from engine.formats.tables.cells import counts_up, is_number
from engine.formats.tables.columns.table import ROUND_NAMES, Column, Table
from engine.formats.tables.columns.values import NumberReader, signs_in
from engine.formats.tables.roles.logs import may_name_players, refuse_log
from engine.formats.tables.roles.names import are_a_series, names_the_rows
from engine.formats.tables.roles.plan import SHAPES, Plan
from engine.formats.tables.roles.sleepers import usable_rounds
from engine.text import unit_columns
from engine.text.decimals import parse_inexact
from engine.text.ledger import unguarded
from engine.text.signs import words_for
from engine.text.words import quoted, rounded

RoundsKind = Literal["advice", "losses", "rewards"]

_OTHER_OUTCOME_NAMES = ("label", "target", "actual", "truth")
_UNLIKELY_PLAYERS = ("outcome", "label", "total", "sum", "mean", "average")
_SLACK = Decimal("1e-11")  # a value this far outside [0, 1] is rounded into it


class OutOfRange(InputError):
    """A loss or a reward is outside [0, 1]. Rewards can be rescaled."""


def plan_rounds(table: Table, title: str, kind: RoundsKind) -> Plan:
    rounds = round_columns(table)
    others = [column for column in table.columns if column not in rounds and not names_the_rows(column, table)]
    players = [column for column in others if column.has_values]
    roles = dict.fromkeys(players, SHAPES[kind].many) | dict.fromkeys(rounds, "round")
    if kind != "advice":
        return _doubting_players(Plan(table, title, kind, roles))
    if outcome := headed_outcome(table):
        return Plan(table, title, kind, roles | {outcome: "outcome"})
    last = (players or table.columns)[-1]
    return Plan(table, title, kind, roles | {last: "outcome"})


def _doubting_players(plan: Plan) -> Plan:
    role = SHAPES[plan.kind].many
    for column in plan.table.columns:
        name = quoted(column.name)
        if plan.role_of(column) == role and column.name.casefold() in _UNLIKELY_PLAYERS:
            plan = plan.doubting(column, f"{name} was taken as an {role}, like the other columns.")
        elif may_name_players(column):
            plan = plan.doubting(column, f"Each row is a round. If {name} names the {role}s, transpose the table.")
    return plan


def headed_outcome(table: Table) -> Column | None:
    if headed := table.first_headed("outcome") or table.first_headed(*_OTHER_OUTCOME_NAMES):
        return headed
    last = table.columns[-1]
    return last if last.name.casefold() == "y" and not table.headed("x") else None


def round_columns(table: Table) -> list[Column]:
    """Those headed so, or else a first column of dates, or one that counts the rows and is no arm like the others."""
    if headed := table.headed(*ROUND_NAMES):
        return headed
    first, *others = table.columns
    is_like_the_others = are_a_series(table.columns) if table.has_names else len(others) < 2
    if first.has_dates or (first.counts_rows and not is_like_the_others):
        return [first]
    return []


def read_advice(plan: Plan) -> Job[tuple[AdviceTable, Reading]]:
    experts = _players(plan)
    outcome = plan.required("outcome")
    check_size(len(experts), len(plan.table.lines))
    table, awake = yield from usable_rounds(plan, experts, outcome)
    columns = []
    for column in table.columns:
        written = yield from _written_signs(table, column)
        columns.append(written)
        yield len(columns) / len(table.columns)
    *predictions, outcomes = columns
    names = _names(experts)
    rounds = yield from _round_names(plan, table)
    advice = AdviceTable(
        plan.title, tuple(names), tuple(predictions), outcomes, rounds, awake, words_for(outcome.present)
    )
    yield 1
    return advice, plan.reading({"experts": names, "outcome": [outcome.name], "round": plan.names("round")}, table)


def read_losses(plan: Plan) -> Job[tuple[LossTable, Reading]]:
    refuse_log(plan.table)
    experts = _players(plan)
    check_size(len(experts), len(plan.table.lines))
    table, awake = yield from usable_rounds(plan, experts)
    columns = yield from _unit_columns(table)
    names = _names(experts)
    rounds = yield from _round_names(plan, table)
    losses = LossTable(plan.title, tuple(names), columns, rounds, awake)
    yield 1
    return losses, plan.reading({"losses": names, "round": plan.names("round")}, table)


def read_rewards(plan: Plan) -> Job[tuple[RewardTable, Reading]]:
    refuse_log(plan.table)
    arms = _players(plan)
    limits.require_at_most("The number of arms", len(arms), limits.ARMS)
    limits.require_at_most("The number of rounds", len(plan.table.lines), limits.BANDIT_ROUNDS)
    table = yield from plan.table.complete(arms)
    low = Decimal(0)
    high = Decimal(1)
    if plan.rescale:
        if arms[0].counts_rows:
            name = quoted(arms[0].name)
            table = table.warning(f"Column {name} is an arm. If it numbers the rounds, head it “round”.")
        low, high = yield from _range_of(table)
        table = table.warning(f"The rewards were rescaled: {_shown(low)} became 0, and {_shown(high)} became 1.")
    columns = yield from _unit_columns(table, low, high)
    names = _names(arms)
    rewards = RewardTable(plan.title, tuple(names), columns)
    yield 1
    return rewards, plan.reading({"arms": names, "round": plan.names("round")}, table)


def _players(plan: Plan) -> list[Column]:
    """The experts, or the arms."""
    role = SHAPES[plan.kind].many
    players = plan.having(role)
    if len(players) < 2:
        found = f"only {quoted(players[0].name)} is one" if players else "there is none"
        raise InputError(f"A run needs at least 2 {role}s, each with a column of values, but {found}.")
    return players


def _written_signs(table: Table, column: Column) -> Job[str]:
    try:
        positives = yield from signs_in(table, column)
        return signs(np.array(positives))
    except InputError as error:
        all_differ = len(column.distinct) == len(column.cells)
        if all_differ and len(column.cells) > 2 and all(map(is_number, column.cells)):
            raise InputError(f"{error} If this column numbers the rounds, head it “round”.") from None
        raise


def _range_of(table: Table) -> Job[tuple[Decimal, Decimal]]:
    """One range for all the arms, so that rescaling keeps their order. It always has some width."""
    numbers = NumberReader(table, parse_inexact)
    values: list[Decimal] = []
    for column in table.columns:
        by_cell = yield from numbers.by_cell(column)
        values += [min(by_cell.values()), max(by_cell.values())]
    low = min(values)
    high = max(values)
    if high == low:
        return low, low + max(Decimal(1), abs(low))
    return low, high


def _unit_columns(table: Table, low: Decimal = Decimal(0), high: Decimal = Decimal(1)) -> Job[tuple[str, ...]]:
    numbers = NumberReader(table, parse_inexact)
    columns: list[str] = []
    for column in table.columns:
        by_cell = yield from numbers.by_cell(column)
        texts = {}
        for _, cells in batches(column.distinct):
            for cell in cells:
                share = (by_cell[cell] - low) / (high - low)
                if not -_SLACK <= share <= 1 + _SLACK:
                    raise _out_of_range(table, column, cell)
                texts[cell] = unit_columns.written(share)
            yield len(columns) / len(table.columns)
        columns.append(" ".join(column.looked_up(texts)))
        yield len(columns) / len(table.columns)
    return tuple(columns)


def _out_of_range(table: Table, column: Column, cell: str) -> InputError:
    error = table.error(column, cell, f"{quoted(cell)} is outside [0, 1].")
    first_row = [each.cells[0] for each in table.columns]
    is_in_first_row = cell == column.cells[0]
    if is_in_first_row and not table.has_names and counts_up(first_row):
        return InputError(f"{error} If that line numbers the columns, delete it or name them in words.")
    return OutOfRange(str(error))


def _shown(value: Decimal) -> str:
    return rounded(float(value), 10)


def _round_names(plan: Plan, complete: Table) -> Job[tuple[str, ...]]:
    """For the rows that were kept, if the table has any."""
    round_column = plan.optional("round")
    if round_column is None:
        return ()
    names = yield from mapped(unguarded, round_column.cells)
    name_on_line = dict(zip(plan.table.lines, names, strict=True))
    return tuple(name_on_line[line] for line in complete.lines)


def _names(columns: list[Column]) -> list[str]:
    """Columns that share a name are told apart by position."""
    uses = Counter(column.name for column in columns)
    names = []
    for column in columns:
        if uses[column.name] == 1:
            names.append(column.name)
        else:
            names.append(f"{column.name} (column {column.position})")
    return names
