"""A training table for the best stump, and its test table."""

from engine.bounds.labeled_table import LabeledTable, require_size, written_column, written_labels
from engine.core import limits
from engine.core.jobs import Job
from engine.formats.reading import Reading
from engine.formats.tables.roles.plan import Plan
from engine.formats.tables.roles.points import read_points
from engine.formats.tables.roles.testing import TrainingColumns, in_training_order


def read_training(plan: Plan) -> Job[tuple[LabeledTable, Reading]]:
    require_size(max(1, len(plan.table.lines)), max(1, len(plan.having("coordinate"))))
    rows = yield from read_points(plan, most=limits.STUMP_ROWS)
    columns = []
    for values in zip(*rows.points, strict=True):
        columns.append(written_column(values))
        yield 1
    names, label_name, positive, negative = TrainingColumns.of(plan)
    labels = written_labels(rows.labels or ())
    return LabeledTable(plan.title, names, tuple(columns), labels, label_name, positive, negative), rows.reading


def columns_of(training: LabeledTable) -> TrainingColumns:
    return TrainingColumns(training.names, training.label_name, training.positive, training.negative)


def read_test(plan: Plan, training: LabeledTable) -> Job[tuple[LabeledTable, Reading]]:
    test, reading = yield from read_training(in_training_order(plan, columns_of(training)))
    return LabeledTable(test.title, training.names, test.columns, test.labels), reading
