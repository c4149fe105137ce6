"""A test table is read just as its training table was."""

from dataclasses import replace
from typing import NamedTuple, Self

from engine.core.errors import InputError
from engine.formats.tables.columns.table import Column, Table
from engine.formats.tables.roles.plan import Plan, TableKind
from engine.formats.tables.roles.points import plan_points, plan_points_labeled_by
from engine.text.signs import spelling
from engine.text.words import counted, listed, quoted


class TrainingColumns(NamedTuple):
    names: tuple[str, ...]
    label_name: str
    positive: str | None  # what the file calls each label, unless those are plain signs
    negative: str | None

    @classmethod
    def of(cls, plan: Plan) -> Self:
        return cls(tuple(plan.names("coordinate")), plan.required("label").name, *_both_labels(plan))


def plan_test(table: Table, title: str, training: TrainingColumns, kind: TableKind) -> Plan:
    """With the training table's columns, if it has them, and with the same + and −."""
    coordinates = _columns_named(training.names, table.columns)
    label = table.first_headed(training.label_name.casefold())
    if coordinates and label and label not in coordinates:
        plan = plan_points_labeled_by(label, table, title, kind, coordinates)
    else:
        plan = plan_points(table, title, kind, coordinates, training.positive)
    plan = replace(plan, positive=training.positive, negative=training.negative)

    label = plan.optional("label")
    if label and len(label.present) == 1 and plan.positive and plan.negative:  # so one of the two cannot be found
        is_positive = spelling(label.present[0]) == spelling(plan.positive)
        return replace(plan, negative=None) if is_positive else replace(plan, positive=None)
    return plan


def in_training_order(plan: Plan, training: TrainingColumns) -> Plan:
    in_order = _matched(plan, training)
    _require_same_labels(plan, training)
    plan = replace(plan, roles=dict.fromkeys(in_order, "coordinate") | {plan.required("label"): "label"})
    if [column.name.casefold() for column in in_order] == [name.casefold() for name in training.names]:
        return plan
    warning = f"The columns were taken, in order, as {listed(map(quoted, training.names))}."
    return plan.doubting(in_order[0], warning)


def _both_labels(plan: Plan) -> tuple[str | None, str | None]:
    """If there are two, both are named. A third in the test table, such as a typing slip, then gets a warning."""
    chosen = [spelling(label) for label in (plan.positive, plan.negative) if label is not None]
    others = [label for label in plan.label_values if spelling(label) not in chosen]
    if len(chosen) == 1 and len(others) == 1:
        return plan.positive or others[0], plan.negative or others[0]
    return plan.positive, plan.negative


def _require_same_labels(plan: Plan, training: TrainingColumns) -> None:
    present = plan.required("label").present
    for sign, own, trained in (("+", plan.positive, training.positive), ("−", plan.negative, training.negative)):
        if own is None or trained is None:
            continue
        there = f"In the training table {sign} is {quoted(trained)}"
        if spelling(own) != spelling(trained):
            raise InputError(f"{there}, so here it cannot be {quoted(own)}.")
        if spelling(own) not in map(spelling, present):
            raise InputError(f"{there}, but the labels here are {listed(map(quoted, present))}.")


def _matched(plan: Plan, training: TrainingColumns) -> list[Column]:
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
