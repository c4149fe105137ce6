"""A table of points: a row for each, with coordinates and perhaps a label."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.reading import Reading
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.columns.values import NumberReader, signs_in
from engine.formats.tables.roles.labels import evident_label, headed_label, label_of_last_resort
from engine.formats.tables.roles.names import are_a_series, names_the_rows
from engine.formats.tables.roles.plan import IGNORED, Plan, TableKind, needs_label
from engine.text.signs import spelling
from engine.text.words import counted, listed, quoted


@dataclass(frozen=True)
class PointTable:
    points: list[tuple[Decimal, ...]]
    labels: list[bool] | None
    reading: Reading


def plan_points(
    table: Table, title: str, kind: TableKind, coordinates: Sequence[Column] = (), value: str | None = None
) -> Plan:
    """The user may have chosen the `coordinates` already, and a `value` that some labels have."""
    headed = headed_label(table)
    label = headed or evident_label(table)
    if label in coordinates:
        label = None
    if needs_label(kind) and (label is None or (value is not None and label is not headed)):
        spare = [column for column in table.columns if column not in coordinates and not names_the_rows(column, table)]
        label = label_of_last_resort(spare, value)

    plan = plan_points_labeled_by(label, table, title, kind, coordinates)
    if label is None or label is headed or (needs_label(kind) and _is_plainly_last(label, table)):
        return plan
    return plan.doubting(label, f"No column is headed “label”, so {quoted(label.name)} was taken as the label.")


def _is_plainly_last(label: Column, table: Table) -> bool:
    """The usual shape of homework, which needs no warning: no header, and no rival in the first column."""
    first = table.columns[0]
    return label is table.columns[-1] and not table.has_names and first.has_numbers and not first.is_binary


def plan_points_labeled_by(
    label: Column | None, table: Table, title: str, kind: TableKind, coordinates: Sequence[Column] = ()
) -> Plan:
    used = coordinates or [column for column in table.columns if column is not label and _is_coordinate(column, table)]
    roles = dict.fromkeys(used, "coordinate")
    if label:
        roles[label] = "label"
    plan = Plan(table, title, kind, roles)
    return plan if coordinates else _doubting_coordinates(plan)


def _doubting_coordinates(plan: Plan) -> Plan:
    """An id or a label among them would add a dimension, and so change every verdict."""
    coordinates = plan.having("coordinate")
    if len(coordinates) < 3:
        return plan
    first, second, *_, last = coordinates
    is_series = plan.table.has_names and are_a_series(coordinates)
    has_codes = _has_long_whole_numbers(first) and not _has_long_whole_numbers(second)
    if (first.counts_rows or has_codes) and not is_series:
        plan = plan.doubting(first, f"{quoted(first.name)} is a coordinate. If it names the rows, head it “id”.")
    are_bits = is_series and all(column.is_binary for column in coordinates)
    if plan.having("label") or are_bits:
        return plan
    for end in (last, first):
        if end.is_binary:
            return plan.doubting(end, f"{quoted(end.name)} is a coordinate. If it holds the labels, head it “label”.")
    return plan


def _has_long_whole_numbers(column: Column) -> bool:
    return all(cell.isdigit() and len(cell) > 4 for cell in column.first_few)


def _is_coordinate(column: Column, table: Table) -> bool:
    if column.name.casefold() == "date" or names_the_rows(column, table):
        return False
    return column.has_numbers or column.has_only_answers


def read_points(plan: Plan, most: int = limits.POINTS) -> Job[PointTable]:
    coordinates = plan.having("coordinate")
    label = plan.required("label") if needs_label(plan.kind) else plan.optional("label")
    if not coordinates:
        raise InputError("No column is left to be a coordinate.")
    labels = None
    if label:
        table = yield from plan.table.complete([*coordinates, label])
        table, labels = yield from read_labels(table, plan)
    else:
        table = yield from plan.table.complete(coordinates)
    limits.require_at_most("The number of points", len(table.lines), most)

    numbers = NumberReader(table)
    axes = []
    try:
        for column in table.columns[: len(coordinates)]:
            axis = yield from numbers.of(column)
            axes.append(axis)
    except InputError as error:
        raise InputError(f"{error} Correct it, or choose other columns as the coordinates.") from None
    roles = {"coordinates": plan.names("coordinate"), "label": plan.names("label"), "ignored": plan.names(IGNORED)}
    return PointTable(list(zip(*axes, strict=True)), labels, plan.reading(roles, table))


def read_labels(table: Table, plan: Plan) -> Job[tuple[Table, list[bool]]]:
    """Read the last column as labels, keeping only the rows of the two chosen values."""
    column = table.columns[-1]
    if plan.positive is None and plan.negative is None:
        try:
            return table, (yield from signs_in(table, column))
        except InputError as error:
            advice = f"Or choose among {listed(column.present)} with --positive, or name another column with --label."
            raise InputError(f"{error} {advice}") from None

    positive = _chosen_label(column, plan.positive)
    negative = _chosen_label(column, plan.negative)
    if positive == negative:
        raise InputError("The labels for + and − must differ.")
    if positive is not None and negative is not None:
        table = yield from _keeping_labels(table, (positive, negative))
    spellings = map(spelling, table.columns[-1].cells)
    if positive is None:
        return table, [label != negative for label in spellings]
    return table, [label == positive for label in spellings]


def _chosen_label(column: Column, choice: str | None) -> str | None:
    if choice is None:
        return None
    label = spelling(choice)
    if label not in map(spelling, column.present):
        raise InputError(f"No label is {quoted(label)}. The labels are {listed(column.present)}.")
    return label


def _keeping_labels(table: Table, labels: tuple[str, str]) -> Job[Table]:
    """The rows that have one of these labels in the last column."""
    column = table.columns[-1]
    is_kept = [spelling(cell) in labels for cell in column.cells]
    others = [cell for cell in column.present if spelling(cell) not in labels]
    if others:
        rows = counted(is_kept.count(False), "row")
        places = [f"{quoted(cell)} (from line {table.first_line_with(column, cell)})" for cell in others[:4]]
        table = table.warning(f"Left out {rows} with another label: {listed(places)}.")
    return (yield from table.keeping(table.columns, is_kept))
