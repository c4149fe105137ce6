"""A table of points: a row for each, with coordinates and perhaps a label."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from engine.core import limits
from engine.core.errors import InputError
from engine.formats.tables.cells import as_binary, is_number, spelling
from engine.formats.tables.table import Column, Reading, Table
from engine.text.words import counted, listed, quoted


@dataclass(frozen=True)
class PointColumns:
    """The user's choices, where the table does not speak for itself."""

    coordinates: Sequence[str] = ()
    label: str | None = None
    positive: str | None = None
    negative: str | None = None


@dataclass(frozen=True)
class PointTable:
    points: list[tuple[Decimal, ...]]
    labels: list[bool] | None
    reading: Reading


def read_points(table: Table, choices: PointColumns | None = None) -> PointTable:
    choices = choices or PointColumns()
    coordinates = [table.chosen(choice) for choice in choices.coordinates]
    table, label = _label_column(table, choices, coordinates)
    if label in coordinates:
        raise InputError(f"Column {quoted(label.name)} cannot be both a coordinate and the label.")
    coordinates = coordinates or [
        column for column in table.columns if column is not label and any(map(is_number, column.present))
    ]
    return points_in(table, coordinates, label, choices)


def points_in(table: Table, coordinates: list[Column], label: Column | None, choices: PointColumns) -> PointTable:
    if not coordinates:
        raise InputError("No column holds numbers, so the table has no coordinates.")
    used = {*coordinates, label}
    roles = {
        "coordinates": [column.name for column in coordinates],
        "label": [label.name] if label else [],
        "ignored": [column.name for column in table.columns if column not in used],
    }

    labels = None
    if label:
        table, labels = _labels(table.complete([*coordinates, label]), choices)
    elif choices.positive is not None or choices.negative is not None:
        raise InputError("--positive and --negative need a label column. Name one with --label.")
    else:
        table = table.complete(coordinates)
    limits.require_at_most("The number of points", len(table.lines), limits.POINTS)
    numbers = [table.numbers(column) for column in table.columns[: len(coordinates)]]
    return PointTable(list(zip(*numbers, strict=True)), labels, Reading(roles, table.warnings))


def read_labeled_points(table: Table, choices: PointColumns | None = None) -> PointTable:
    """Unless a column is headed or named as the label, the last one is."""
    choices = choices or PointColumns()
    if choices.label is None and not table.only("label", "class"):
        taken = [table.chosen(choice) for choice in choices.coordinates]
        spare = [column for column in table.columns if column not in taken]
        choices = replace(choices, label=spare[-1].name if spare else None)
    points = read_points(table, choices)
    if points.labels is None:
        raise InputError("The perceptron needs a column of labels.")
    return points


def usual_label(table: Table) -> Column | None:
    """The one headed so or, with no header, a binary last column after two or more others."""
    if table.has_header:
        return next(iter(table.headed("label", "class")), None)
    last = table.columns[-1]
    return last if len(table.columns) > 2 and all(as_binary(cell) is not None for cell in last.present) else None


def _label_column(table: Table, choices: PointColumns, taken: list[Column]) -> tuple[Table, Column | None]:
    if choices.label is not None:
        return table, None if choices.label.casefold() == "none" else table.chosen(choices.label)
    if table.has_header:
        return table, table.only("label", "class")
    last = usual_label(table)
    if last is None or last in taken:
        return table, None
    message = (
        f"There is no header, so binary column {last.position} was taken as the label. "
        "(--label none makes it a coordinate.)"
    )
    return table.warning(message), last


def _labels(table: Table, choices: PointColumns) -> tuple[Table, list[bool]]:
    """Read the last column as labels, keeping only the rows of the two chosen values."""
    column = table.columns[-1]
    values = list(dict.fromkeys(map(spelling, column.present)))
    if choices.positive is None and choices.negative is None:
        try:
            return table, table.binary(column)
        except InputError as error:
            raise InputError(f"{error} Or choose two of its values with --positive and --negative.") from None

    positive, negative = (None if c is None else spelling(c) for c in (choices.positive, choices.negative))
    for choice in (positive, negative):
        if choice is not None and choice not in values:
            raise InputError(f"No label is {quoted(choice)}. The labels are {listed(column.present)}.")
    if positive == negative:
        raise InputError("--positive and --negative must differ.")
    if positive is not None and negative is not None:
        is_chosen = [spelling(cell) in (positive, negative) for cell in column.cells]
        if others := [cell for cell in column.present if spelling(cell) not in (positive, negative)]:
            where = listed(f"{quoted(cell)} (from line {table.lines[column.cells.index(cell)]})" for cell in others[:4])
            table = table.warning(f"Left out {counted(is_chosen.count(False), 'row')} with another label: {where}.")
        table = table.keeping(table.columns, is_chosen)
    cells = map(spelling, table.columns[-1].cells)
    return table, [cell != negative if positive is None else cell == positive for cell in cells]
