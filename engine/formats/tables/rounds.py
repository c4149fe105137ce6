"""Tables with a row for each round: experts' advice, and arms' rewards."""

from collections import Counter
from decimal import Decimal

import numpy as np

from engine.bandits.table import RewardTable
from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.experts.tables import AdviceTable, LossTable, check_size, signs
from engine.formats.tables.cells import is_number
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
    outcome = _outcome_column(table)
    experts = [column for column in _players(table) if column is not outcome]
    check_size(len(experts), len(table.lines))
    roles = {"experts": _names(experts), "outcome": [outcome.name], "round": _round_names(table)}

    table, dates = _complete_with_dates(table, [*experts, outcome])
    columns = []
    for column in table.columns:
        columns.append(_signs_in(table, column))
        yield len(columns) / len(table.columns)
    *predictions, outcomes = columns
    advice = AdviceTable(title, tuple(roles["experts"]), tuple(predictions), outcomes, dates)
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
    if rescale:
        if arms[0].counts_rows:
            table = table.warning(
                f"Column {quoted(arms[0].name)} is an arm. If it numbers the rounds, head it “round”."
            )
        low, high = _range_of(table)
        table = table.warning(f"The rewards were rescaled: {shown(low)} became 0, and {shown(high)} became 1.")
    columns = yield from _unit_columns(table, low, high)
    return RewardTable(title, tuple(roles["arms"]), columns), Reading(roles, table.warnings)


def _outcome_column(table: Table) -> Column:
    if table.has_header:
        if outcome := table.only("outcome"):
            return outcome
    elif table.columns:
        return table.columns[-1]
    raise InputError(
        "No column is headed “outcome”. Advice needs a column per expert, and that one. "
        "(For losses or prices, use --losses or --prices.)"
    )


def _signs_in(table: Table, column: Column) -> str:
    try:
        return signs(np.array(table.binary(column)))
    except InputError as error:
        all_differ = len(column.distinct) == len(column.cells)
        if all_differ and len(column.cells) > 2 and all(map(is_number, column.cells)):
            raise InputError(f"{error} If this column numbers the rounds, head it “round”.") from None
        raise


def _range_of(table: Table) -> tuple[Decimal, Decimal]:
    """One range for all the arms, so that rescaling keeps their order. It always has some width."""
    values = [value for column in table.columns for value in table.distinct_numbers(column).values()]
    low = min(values)
    high = max(values)
    if high == low:
        return low, low + 1
    return low, high


def _unit_columns(table: Table, low: Decimal = Decimal(0), high: Decimal = Decimal(1)) -> Job[tuple[str, ...]]:
    columns = []
    for column in table.columns:
        texts = {}
        for cell, value in table.distinct_numbers(column).items():
            if not low <= value <= high:
                error = table.error(column, cell, f"{quoted(cell)} is outside [0, 1].")
                raise OutOfRange(str(error))
            texts[cell] = unit_columns.written((value - low) / (high - low))
        columns.append(" ".join(column.looked_up(texts)))
        yield len(columns) / len(table.columns)
    return tuple(columns)


def _complete_with_dates(table: Table, used: list[Column]) -> tuple[Table, tuple[str, ...]]:
    """The complete rows of these columns, and the names of those rounds if the table has any."""
    complete = table.complete(used)
    round_column = table.first_headed(*ROUND_NAMES)
    if round_column is None:
        return complete, ()
    name_on_line = dict(zip(table.lines, map(unguarded, round_column.cells), strict=True))
    return complete, tuple(name_on_line[line] for line in complete.lines)


def _without_margins(table: Table) -> Table:
    return _without_remarks(_without_units_and_totals(table))


def _without_units_and_totals(table: Table) -> Table:
    """Such a row is the first or the last, and is known by its round's name, which has no digit."""
    round_column = table.first_headed(*ROUND_NAMES)
    if round_column is None:
        return table
    names = round_column.cells
    is_round = [not name or any(map(str.isdigit, name)) for name in names]
    if len(is_round) <= 2 or not all(is_round[1:-1]):
        return table
    for row in (0, -1):
        if not is_round[row]:
            table = table.warning(f"Left out line {table.lines[row]}: {quoted(names[row])} names no round.")
    return table.keeping(table.columns, is_round)


def _without_remarks(table: Table) -> Table:
    remarks = [column for column in _players(table) if column.name.casefold() != "outcome" and column.has_only_words]
    for column in remarks:
        table = table.warning(f"Ignored column {quoted(column.name)}, which holds no values.")
    return table.without(remarks)


def _players(table: Table) -> list[Column]:
    """Every column but those that name the rounds."""
    return [column for column in table.columns if column.name.casefold() not in ROUND_NAMES]


def _round_names(table: Table) -> list[str]:
    return [column.name for column in table.headed(*ROUND_NAMES)]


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
