"""The table that a command is given, read as its flags say. The commands import this only when they have one."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from engine.bandits.table import RewardTable
from engine.bounds.labeled_table import LabeledTable
from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import finish
from engine.experts.tables import OwnTable
from engine.formats.importing import read_experts_table
from engine.formats.reading import Reading
from engine.formats.tables.columns.table import NoWholeRow, Table
from engine.formats.tables.reader import read_table
from engine.formats.tables.roles.bits import BitRows, read_bit_rows, read_class
from engine.formats.tables.roles.kinds import guessed_plan
from engine.formats.tables.roles.labels import SURE_LABEL_NAMES
from engine.formats.tables.roles.plan import Plan, TableKind, needs_label
from engine.formats.tables.roles.points import PointTable, plan_points, plan_points_labeled_by, read_points
from engine.formats.tables.roles.prices import UnclearPrice
from engine.formats.tables.roles.rounds import OutOfRange, headed_outcome, read_rewards
from engine.formats.tables.roles.stumps import columns_of, read_test, read_training
from engine.formats.tables.roles.testing import TrainingColumns, in_training_order, plan_test
from engine.shattering.classes import kind_named
from engine.text.words import listed, quoted


def points_to_shatter(options: Namespace) -> PointTable:
    plan = _points_plan(options, "shatter")
    with plan.explaining_refusals():
        table = finish(read_points(plan))
        names = plan.names("coordinate")
        try:
            kind_named(options.hypotheses, len(names))
        except InputError as error:
            advice = "Choose some with --columns, or head the labels “label”."
            raise InputError(f"{error} The table’s are {listed(names)}. {advice}") from None
    return table


def points_to_learn(options: Namespace) -> tuple[PointTable, PointTable | None]:
    """And those to test on."""
    plan = _points_plan(options, "perceptron")
    with plan.explaining_refusals():
        training = finish(read_points(plan, most=limits.PERCEPTRON_POINTS))
    if options.test is None:
        return training, None
    columns = TrainingColumns.of(plan)
    with _test_plan(options, columns, "perceptron-test") as test_plan:
        return training, finish(read_points(in_training_order(test_plan, columns), most=limits.PERCEPTRON_POINTS))


def rows_of_bits(options: Namespace) -> BitRows:
    plan = _points_plan(options, "bits")
    with plan.explaining_refusals():
        return finish(read_bit_rows(plan, limits.PERCEPTRON_POINTS))


def class_table(options: Namespace) -> tuple[list[str], list[str], Reading]:
    """Its rows, and the names of its points, if it has any."""
    plan = guessed_plan(_table(options), options.file.name, "class")
    table = plan.table
    if options.columns:
        plan = replace(plan, roles={table.chosen(choice): "point" for choice in options.columns.split(",")})
    with plan.explaining_refusals():
        rows, reading = finish(read_class(plan))
    return rows, plan.names("point") if table.has_names else [], reading


def training_table(options: Namespace) -> tuple[LabeledTable, Reading]:
    plan = _points_plan(options, "stump")
    with plan.explaining_refusals():
        return finish(read_training(plan))


def table_to_test_on(options: Namespace, training: LabeledTable) -> tuple[LabeledTable, Reading]:
    with _test_plan(options, columns_of(training), "stump-test") as plan:
        return finish(read_test(plan, training))


@contextmanager
def _test_plan(options: Namespace, training: TrainingColumns, kind: TableKind) -> Iterator[Plan]:
    """Whatever is refused meanwhile is said to be in the test table."""
    try:
        table = _table(Namespace(file=options.test, sheet=options.test_sheet), "--test-sheet")
        plan = plan_test(table, options.test.name, training, kind)
        if not plan.having("label"):
            raise InputError(f"It needs a column of labels, like {quoted(training.label_name)}.")
        with plan.explaining_refusals():
            yield plan
    except InputError as error:
        raise InputError(f"In the test table {options.test}: {error}") from None


def experts_table(options: Namespace) -> tuple[OwnTable, Reading]:
    table = _table(options)
    plan = replace(guessed_plan(table, options.file.name, options.kind), sleeping=options.sleeping)
    if options.sleeping and options.kind == "prices":
        raise InputError("--sleeping goes with advice or losses.")
    if options.close is not None:
        if options.kind != "prices":
            raise InputError("--close goes with --prices.")
        plan = plan.assigning(table.chosen(options.close), "price")
    with plan.explaining_refusals():
        if options.kind == "advice" and table.has_names and not (table.only("outcome") or headed_outcome(table)):
            raise InputError(
                "No column is headed “outcome”. Advice needs a column per expert, and that one. "
                "(For losses or prices, use --losses or --prices.)"
            )
        try:
            own_table, reading = finish(read_experts_table(plan))
        except UnclearPrice as error:
            raise InputError(f"{error} Name it with --close.") from None
        except NoWholeRow as error:
            raise InputError(" ".join([str(error), *_about_sleeping(plan)])) from None
    return own_table, replace(reading, warnings=[*reading.warnings, *_about_sleeping(plan)])


def _about_sleeping(plan: Plan) -> list[str]:
    if plan.has_silent_experts and not plan.sleeping:
        return ["With --sleeping, an empty cell is an expert asleep, and its round is kept."]
    return []


def rewards_table(options: Namespace) -> tuple[RewardTable, Reading]:
    plan = replace(guessed_plan(_table(options), options.file.name, "rewards"), rescale=options.rescale)
    with plan.explaining_refusals():
        try:
            return finish(read_rewards(plan))
        except OutOfRange as error:
            raise InputError(f"{error} To map the rewards onto it, add --rescale.") from None


def _table(options: Namespace, sheet_flag: str = "--sheet") -> Table:
    table = finish(read_table(options.file, options.sheet))
    if table.workbook is None or options.sheet is not None or len(table.workbook.sheets) == 1:
        return table
    others = listed((quoted(sheet) for sheet in table.workbook.sheets if sheet != table.sheet), joiner="or")
    return table.warning(f"Sheet {quoted(table.sheet)} was read. For {others}, use {sheet_flag}.")


def _points_plan(options: Namespace, kind: TableKind) -> Plan:
    table = _table(options)
    title = options.file.name
    coordinates = [table.chosen(choice) for choice in options.columns.split(",")] if options.columns else []
    value = options.negative if options.positive is None else options.positive
    if options.label is None:
        table.only(*SURE_LABEL_NAMES)  # refuses two such columns
        plan = plan_points(table, title, kind, coordinates, value)
        if value is None:
            plan = _with_advice_on_label(plan)
    else:
        label = None if options.label.casefold() == "none" else table.chosen(options.label)
        if label in coordinates:
            raise InputError(f"Column {quoted(label.name)} cannot be both a coordinate and the label.")
        plan = plan_points_labeled_by(label, table, title, kind, coordinates)
        if label is None:
            plan = replace(plan, doubts={})  # the user has said that all are coordinates

    if not plan.having("label") and needs_label(kind):
        raise InputError(
            "A table of bits needs a column of labels." if kind == "bits" else f"The {kind} needs a column of labels."
        )
    if not plan.having("label") and value is not None:
        raise InputError("--positive and --negative need a label column. Name one with --label.")
    return replace(plan, positive=options.positive, negative=options.negative)


def _with_advice_on_label(plan: Plan) -> Plan:
    """Counting labelings needs no labels, so it can do without a guessed column that has no + and −."""
    label = plan.optional("label")
    if label is None or needs_label(plan.kind) or label.name.casefold() in SURE_LABEL_NAMES:
        return plan
    if plan.label_values:
        doubt = f"{quoted(label.name)} is not used. To make it the label, choose a value with --positive."
        without_label = {column: role for column, role in plan.roles.items() if column is not label}
        return replace(plan, roles=without_label).doubting(label, doubt)
    if label in plan.doubts and label.has_numbers:
        return plan.doubting(label, f"{plan.doubts[label]} (--label none makes it a coordinate.)")
    return plan
