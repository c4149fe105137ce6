"""Whatever a parser is given, it returns a value or raises InputError. A value that it accepts can be used."""

import json
from contextlib import suppress
from copy import deepcopy
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError
from engine.core.jobs import finish
from engine.course.answers import meets
from engine.course.facts import facts
from engine.experts import ledger as experts_ledger
from engine.experts import trace as experts
from engine.experts.rules import RULES
from engine.experts.scene import ExpertsScene
from engine.experts.tables import AdviceTable, LossTable
from engine.formats.importing import carry_out, open_table, plan_for_window
from engine.formats.scenes import Snapshot, decode_scene, encode_scene, read_scene
from engine.formats.tables.roles.plan import SHAPES
from engine.perceptron import ledger as perceptron_ledger
from engine.perceptron.subject import PERCEPTRON
from tests.lessons import decode_lesson

FIXTURES = Path(__file__).parents[2] / "fixtures"
DOCUMENTS = [path.read_text("utf-8") for path in sorted([*FIXTURES.glob("*.lesson"), *FIXTURES.glob("scene-*")])]

NUMBERS = ["0", "1", "2", "-1", "0.5", "1,5", "1,234", "1.234,5", "−2", "1e5", "1e999", "1e-30", "9" * 30, "-0"]
GAPS = [".", "", " ", "NA", "?"]
WORDS = ["up", "no", "x", "label", "outcome", "date", "Close", "round", "Total", "y", "n", "id", "arm", "reward"]
ODD_TEXTS = ['"', '"a,b"', "é", "²", "٣", "\0", "'=1", "#", "# a", "1:2", "-", "5%", "$3", "1 2"]
DATES = ["2024-01-02", "2024-01-03", "01/02/2024", "31.12.99", "0000-00-00", "29-Feb-00"]
CELLS = NUMBERS + GAPS + WORDS + ODD_TEXTS + DATES

ODD_VALUES = [
    *(None, True, 0, 1, 2, -1, 13, 4097, 2**32, 10**30, 0.5, 1e308, [], [[]], {}, [0], ["1"], ["1", "1"], [["0", "0"]]),
    *("", "0", "1", "-1", "0.5", "NaN", "sNaN", "Infinity", "1e30", "1e-30", "1e999999", "+-", "x", "\ud800", "2^2^40"),
    *("table", "game", "why", "halving", "adversary", "trap", "trials", "features", "m", "delta", "sample", "stumps"),
]


@st.composite
def tables(draw):
    width = draw(st.integers(1, 4))
    pool = st.sampled_from(draw(st.lists(st.sampled_from(CELLS), min_size=1, max_size=4)))
    head = draw(st.lists(st.lists(st.sampled_from(CELLS), max_size=width), max_size=2))
    body = draw(st.lists(st.lists(pool, min_size=width, max_size=width), max_size=5))
    line_end = draw(st.sampled_from(["\n", "\r\n", "\r"]))
    delimiter = draw(st.sampled_from(",;\t "))
    return line_end.join(delimiter.join(row) for row in head + body)


@st.composite
def damaged(draw):
    document = json.loads(draw(st.sampled_from(DOCUMENTS)))
    for _ in range(draw(st.integers(1, 2))):
        owner, key = draw(st.sampled_from(list(places(document))))
        is_deleted = draw(st.integers(0, 5)) == 0
        if is_deleted:
            del owner[key]
        else:
            owner[key] = deepcopy(draw(st.sampled_from(ODD_VALUES)))
    return json.dumps(document)


def places(node):
    """Where each value of a JSON document is: its dict or list, and its key there."""
    if isinstance(node, dict):
        keys = list(node)
    elif isinstance(node, list):
        keys = range(len(node))
    else:
        return
    for key in keys:
        yield node, key
        yield from places(node[key])


def use(scene):
    assert decode_scene(encode_scene(Snapshot(scene))).scene == scene
    assert all(0 <= done <= 1 for done in islice(facts(scene), 200))


@settings(max_examples=600)
@given(tables() | st.text(max_size=30), st.sampled_from(list(SHAPES)), st.data())
def test_tables(text, kind, data):
    with suppress(InputError):
        table = finish(open_table(text, "t", "experts")).table
        plan = plan_for_window(table, "t", kind)
        if data.draw(st.booleans()):
            column = data.draw(st.sampled_from(table.columns))
            plan = plan.assigning(column, data.draw(st.sampled_from(SHAPES[kind].roles)))
        use(finish(carry_out(plan, ExpertsScene())).scene)


@settings(max_examples=1500)
@given(damaged())
def test_scenes_and_lessons(text):
    with suppress(InputError):
        use(decode_scene(text).scene)
    with suppress(InputError):
        for step in decode_lesson(text).steps:
            if step.task:
                assert meets(step.task.goals, finish(facts(step.scene))) in (True, False)


def read_back(text, lab, scene):
    plan = finish(open_table(text, "t", lab))
    return finish(carry_out(plan, scene)).scene


@pytest.mark.parametrize("delimiter", [",", "\t"])
@pytest.mark.parametrize("algorithm", RULES)
def test_a_saved_experts_trace_reads_back(algorithm, delimiter):
    names = ("=1+1", "<b>x</b>", 'a, "b"')
    days = ("@1", "-2nd", "3 May")
    for table in (
        AdviceTable("t", names, ("++-", "+--", "-+-"), "+-+", days, words=("plus", "minus")),
        LossTable("t", names, ("0 0.25 1", "0.0000000001 1 0.5", "1 1 0"), days),
    ):
        scene = ExpertsScene(algorithm).with_table(table)
        run = finish(experts.run(scene)).run
        text = finish(experts_ledger.ledger(run).as_text(3, delimiter))
        assert read_back(text, "experts", scene).own_table == table


def test_a_saved_perceptron_trace_reads_back():
    scene = read_scene(FIXTURES / "scene-1-perceptron.json").scene
    run = finish(PERCEPTRON.run(scene)).run
    text = finish(perceptron_ledger.ledger(run).as_text(len(scene.points)))
    again = read_back(text, "perceptron", scene)
    assert again.points == tuple(scene.points[index] for index in run.order)
