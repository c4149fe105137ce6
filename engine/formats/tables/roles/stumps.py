"""A training table for the best stump, and a test table that is read just as that was."""

from dataclasses import replace

from engine.bounds.labeled_table import LabeledTable, require_size, written_column, written_labels
from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.formats.reading import Reading
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.roles.plan import Plan
from engine.formats.tables.roles.points import plan_points, plan_points_labeled_by, read_points
from engine.text.signs import spelling
from engine.text.words import counted, listed, quoted


def read_training(plan: Plan) -> Job[tuple[LabeledTable, Reading]]:
    require_size(max(1, len(plan.table.lines)), max(1, len(plan.having("coordinate"))))
    rows = yield from read_points(plan, most=limits.STUMP_ROWS)
    columns = []
    for values in zip(*rows.points, strict=True):
        columns.append(written_column(values))
        yield 1
    names = tuple(plan.names("coordinate"))
    labels = written_labels(rows.labels or ())
    table = LabeledTable(plan.title, names, tuple(columns), labels, plan.required("label").name, *_both_labels(plan))
    return table, rows.reading


def _both_labels(plan: Plan) -> tuple[str | None, str | None]:
    """If there are two, both are named. A third in the test table, such as a typing slip, then gets a warning."""
    chosen = [spelling(label) for label in (plan.positive, plan.negative) if label is not None]
    others = [label for label in plan.label_values if spelling(label) not in chosen]
    if len(chosen) == 1 and len(others) == 1:
        return plan.positive or others[0], plan.negative or others[0]
    return plan.positive, plan.negative


def plan_test(table: Table, title: str, training: LabeledTable) -> Plan:
    """With the training table's columns, if it has them, and with the same + and −."""
    coordinates = _columns_named(training.names, table.columns)
    label = table.first_headed(training.label_name.casefold())
    if coordinates and label and label not in coordinates:
        plan = plan_points_labeled_by(label, table, title, "stump-test", coordinates)
    else:
        plan = plan_points(table, title, "stump-test", coordinates, training.positive)
    plan = replace(plan, positive=training.positive, negative=training.negative)

    label = plan.optional("label")
    if label and len(label.present) == 1 and plan.positive and plan.negative:  # so one of the two cannot be found
        is_positive = spelling(label.present[0]) == spelling(plan.positive)
        return replace(plan, negative=None) if is_positive else replace(plan, positive=None)
    return plan


def read_test(plan: Plan, training: LabeledTable) -> Job[tuple[LabeledTable, Reading]]:
    in_order = _matched(plan, training)
    _require_same_labels(plan, training)
    roles = dict.fromkeys(in_order, "coordinate") | {plan.required("label"): "label"}
    test, reading = yield from read_training(replace(plan, roles=roles))
    if tuple(map(str.casefold, test.names)) != tuple(map(str.casefold, training.names)):
        warning = f"The columns were taken, in order, as {listed(map(quoted, training.names))}."
        reading = replace(reading, warnings=[*reading.warnings, warning])
    return LabeledTable(test.title, training.names, test.columns, test.labels), reading


def _require_same_labels(plan: Plan, training: LabeledTable) -> None:
    present = plan.required("label").present
    for sign, own, trained in (("+", plan.positive, training.positive), ("−", plan.negative, training.negative)):
        if own is None or trained is None:
            continue
        there = f"In the training table {sign} is {quoted(trained)}"
        if spelling(own) != spelling(trained):
            raise InputError(f"{there}, so here it cannot be {quoted(own)}.")
        if spelling(own) not in map(spelling, present):
            raise InputError(f"{there}, but the labels here are {listed(map(quoted, present))}.")


def _matched(plan: Plan, training: LabeledTable) -> list[Column]:
    """By name; or by order, if either table has no header."""
    coordinates = plan.having("coordinate")
    if by_name := _columns_named(training.names, coordinates):
        return by_name
    wanted = listed(map(quoted, training.names))
    is_training_headed = not all(name.startswith("column ") for name in training.names)
    if plan.table.has_names and is_training_headed:
        found = listed(map(quoted, plan.names("coordinate"))) or "none"
        raise InputError(f"A test table needs the training table’s columns, {wanted}. This one has {found}.")
    if len(coordinates) != len(training.names):
        count = counted(len(training.names), "column")
        raise InputError(f"The training table has {count} beside its labels, but this one has {len(coordinates):,}.")
    return coordinates


def _columns_named(names: tuple[str, ...], columns: list[Column]) -> list[Column]:
    """One for each name, or else none at all."""
    unused = list(columns)
    found = []
    for name in names:
        column = next((each for each in unused if each.name.casefold() == name.casefold()), None)
        if column is None:
            return []
        unused.remove(column)
        found.append(column)
    return found
