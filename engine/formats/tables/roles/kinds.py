"""What a table holds, when the user has not said."""

from engine.formats.tables.cells import is_binary
from engine.formats.tables.columns.table import Table
from engine.formats.tables.roles.bits import plan_class
from engine.formats.tables.roles.logs import looks_like_log
from engine.formats.tables.roles.plan import Plan, TableKind
from engine.formats.tables.roles.points import plan_points
from engine.formats.tables.roles.prices import looks_like_prices, plan_prices
from engine.formats.tables.roles.rounds import headed_outcome, plan_rounds, round_columns
from engine.text.signs import spelling

_POINTS_BY_LAB: dict[str, TableKind] = {"shatter": "shatter", "perceptron": "perceptron", "bounds": "stump"}
_OF_BITS: dict[str, TableKind] = {"bits": "bits", "class": "class"}


def guessed_plan(table: Table, title: str, kind: TableKind) -> Plan:
    match kind:
        case "class":
            return plan_class(table, title)
        case "prices":
            return plan_prices(table, title)
        case "advice" | "losses" | "rewards":
            return plan_rounds(table, title, kind)
        case _:
            return plan_points(table, title, kind)


def guessed_kind(table: Table, lab: str) -> TableKind:
    """Whatever its header suggests, and otherwise what the lab on show takes. A mode may stand for its lab."""
    if lab in _OF_BITS:
        holds_bits = all(is_binary(column.cells[-1]) for column in table.columns[1:-1])
        return _OF_BITS[lab] if holds_bits else guessed_kind(table, "perceptron")
    points = _POINTS_BY_LAB.get(lab, "shatter")
    if table.headed("outcome") and not (lab == "bandits" and looks_like_log(table)):
        is_about_points = lab in _POINTS_BY_LAB and not all(map(is_binary, _first_values(table)))
        return points if is_about_points else "advice"
    has_points = bool(table.headed("label", "class", "target", "x")) or len(table.headed("x1", "y")) == 2
    if not has_points and (looks_like_log(table) or (lab == "bandits" and not table.headed("close"))):
        return "rewards"
    if looks_like_prices(table):
        return "prices"
    if lab == "experts" and not has_points:
        return _kind_for_experts(table)
    return points


def _kind_for_experts(table: Table) -> TableKind:
    cells = _first_values(table)
    if all(map(is_binary, cells)):
        # Under a header with no outcome, 0 and 1 are losses. Other binary words can only be advice.
        has_no_outcome = table.has_names and headed_outcome(table) is None
        return "losses" if has_no_outcome and cells <= {"0", "1"} else "advice"
    has_dates = any(column.has_dates for column in table.columns)
    if has_dates and not any(cell.startswith("0") or cell.endswith("%") for cell in cells):
        return "prices"
    return "losses"


def _first_values(table: Table) -> set[str]:
    rounds = round_columns(table)
    columns = [column for column in table.columns if column not in rounds and column.has_values]
    return {spelling(cell) for column in columns for cell in column.first_few}
