"""A table of points: a row for each, with coordinates and perhaps a label."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from engine.core import limits
from engine.core.errors import InputError
from engine.formats.tables.cells import are_binary, spelling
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
    if not coordinates:
        coordinates = [column for column in table.columns if column is not label and column.has_numbers]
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
        table = table.complete([*coordinates, label])
        table, labels = _labels(table, choices)
    elif choices.positive is not None or choices.negative is not None:
        raise InputError("--positive and --negative need a label column. Name one with --label.")
    else:
        table = table.complete(coordinates)
    limits.require_at_most("The number of points", len(table.lines), limits.POINTS)
    numbers = [table.numbers(column) for column in table.columns[: len(coordinates)]]
    points = list(zip(*numbers, strict=True))
    return PointTable(points, labels, Reading(roles, table.warnings))


def read_labeled_points(table: Table, choices: PointColumns | None = None) -> PointTable:
    """Unless a column is headed or named as the label, the last one is."""
    choices = choices or PointColumns()
    if choices.label is None and not table.only("label", "class"):
        taken = [table.chosen(choice) for choice in choices.coordinates]
        spare = [column for column in table.columns if column not in taken]
        if spare:
            choices = replace(choices, label=spare[-1].name)
    point_table = read_points(table, choices)
    if point_table.labels is None:
        raise InputError("The perceptron needs a column of labels.")
    return point_table


def usual_label(table: Table) -> Column | None:
    """The one headed so or, with no header, a binary last column after two or more others."""
    if table.has_header:
        return table.first_headed("label", "class")
    last = table.columns[-1]
    if len(table.columns) > 2 and are_binary(last.present):
        return last
    return None


def _label_column(table: Table, choices: PointColumns, taken: list[Column]) -> tuple[Table, Column | None]:
    """The table comes back too, with a warning if the label is a guess."""
    if choices.label is not None:
        if choices.label.casefold() == "none":
            return table, None
        return table, table.chosen(choices.label)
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
    if choices.positive is None and choices.negative is None:
        try:
            return table, table.binary(column)
        except InputError as error:
            raise InputError(f"{error} Or choose two of its values with --positive and --negative.") from None

    positive = _chosen_label(column, choices.positive)
    negative = _chosen_label(column, choices.negative)
    if positive == negative:
        raise InputError("--positive and --negative must differ.")
    if positive is not None and negative is not None:
        table = _keeping_labels(table, (positive, negative))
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


def _keeping_labels(table: Table, labels: tuple[str, str]) -> Table:
    """The rows that have one of these labels in the last column."""
    column = table.columns[-1]
    is_kept = [spelling(cell) in labels for cell in column.cells]
    others = [cell for cell in column.present if spelling(cell) not in labels]
    if others:
        rows = counted(is_kept.count(False), "row")
        places = [f"{quoted(cell)} (from line {table.first_line_with(column, cell)})" for cell in others[:4]]
        table = table.warning(f"Left out {rows} with another label: {listed(places)}.")
    return table.keeping(table.columns, is_kept)
