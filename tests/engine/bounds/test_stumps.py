from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.bounds.labeled_table import LabeledTable, written_column, written_labels
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import BestStump
from engine.bounds.stumps.trace import fit_stumps, judged
from engine.core.jobs import finish

TRAINING = "age,dose,label\n30,1.1,sick\n40,1.3,well\n20,1.5,well\n50,0.9,sick\n"


@pytest.fixture
def stump(tmp_path):
    def stump(test, training=TRAINING, **settings):
        (tmp_path / "train.csv").write_text(training)
        (tmp_path / "test.csv").write_text(test)
        return engine.run_experiment("stump", file=tmp_path / "train.csv", test=tmp_path / "test.csv", **settings)

    return stump


@given(st.lists(st.tuples(st.integers(-2, 2), st.integers(0, 9), st.booleans()), min_size=1, max_size=9))
def test_the_best_stump_against_all_of_them(rows):
    *columns, labels = zip(*rows, strict=True)
    texts = tuple(written_column([Decimal(value) / 10 for value in column]) for column in columns)
    table = LabeledTable("", ("a", "b"), texts, written_labels(labels))
    trace = finish(fit_stumps(BoundsScene(stumps=BestStump("own", table=table))))
    mistakes = [
        sum(((value > (low + high) / 2) == way) != label for value, label in zip(column, labels, strict=True))
        for column in columns
        for low, high in pairwise([-9, *sorted(set(column))])
        for way in (True, False)
    ]
    assert trace.best.mistakes == min(mistakes) == judged(trace.best, table).mistakes
    if trace.best.threshold is not None:
        assert trace.ties == mistakes.count(min(mistakes)) - 1


def test_a_test_value_on_the_threshold_is_judged_exactly(stump):
    """As floats, (1.1 + 1.3) / 2 is above 1.2."""
    answer = stump("age,dose,label\n1,1.2,well\n1,1.19,sick\n", positive="well")
    assert answer == {"column": 2, "threshold": 1.2, "plus_above": True, "train": 0, "test": 0}


@pytest.mark.parametrize(
    "test",
    [
        "age,dose,label\n1,2,well\n1,0,well\n1,0,sick\n1,0,sick\n",
        "Label;Dose;note;Age\nsick;0,0;a;1\nsick;0;b;1\nWell;2,0;c;1\nwell;0;d;1\n",
        "1 0 sick\n1 0 sick\n1 2 well\n1 0 well\n",
        "age,dose,label\n1,2,well\n1,2,well\n1,2,well\n1,0,well\n",
    ],
    ids=["alike", "in another order", "with no header", "with one label"],
)
def test_a_test_table_is_read_as_the_training_table_was(stump, test):
    assert stump(test, positive="well", negative="sick")["test"] == 0.25


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("age,weight,label\n1,2,well\n3,4,sick\n", "needs the training table’s columns, “age” and “dose”"),
        ("age,dose\n1,2\n3,4\n", "needs a column of labels"),
        ("1,well\n3,sick\n", "has 2 columns beside its labels"),
        ("age,dose,label\n1,2,fit\n3,4,ill\n", "is “well”, but the labels here are “fit” and “ill”"),
    ],
)
def test_a_test_table_that_does_not_match_is_refused(stump, test, words):
    with pytest.raises(engine.InputError, match=f"In the test table .*{words}"):
        stump(test, positive="well")


def test_a_label_that_the_training_table_lacks_is_not_taken_for_minus(stump):
    assert stump("age,dose,label\n1,2,well\n1,2,wel\n1,0,sick\n", positive="well")["test"] == 0


def test_the_penguins_are_dealt_into_two_tables():
    trace = finish(fit_stumps(BoundsScene()))
    assert (trace.table.rows, trace.test.rows) == (40, 302)
    assert trace.table.labels.count("+") + trace.test.labels.count("+") == 151


@pytest.mark.parametrize("column", ["1 2", "1 2 x", "1 2 1e9", "1  2", "1 2 NaN"])
def test_a_damaged_column_is_refused(column):
    with pytest.raises(engine.InputError, match="plain decimal"):
        LabeledTable("", ("a",), (column,), "+-+")
