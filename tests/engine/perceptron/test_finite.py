"""A class as a table, against the definitions by brute force, and against every sequence on a few points."""

import math
from decimal import Decimal
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import InputError, measure_class
from engine.core import limits
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.geometry.points import Point
from engine.perceptron.handing_over import labelings_as_class
from engine.perceptron.modes.finite import narration
from engine.perceptron.modes.finite.analysis import analyse
from engine.perceptron.modes.finite.table import ClassTable
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON
from engine.perceptron.tables import FiniteSettings
from engine.shattering.scene import ShatterScene

NOT_BEST = ("00000", "00111", "10010", "10101", "10111", "11011", "11100", "11110")


def classes(most_points=7, most_rows=20):
    def of_width(width):
        return st.lists(st.text("0001", min_size=width, max_size=width), min_size=1, max_size=most_rows).map(tuple)

    return st.integers(1, most_points).flatmap(of_width)


def play(rows, **settings):
    return finish(PERCEPTRON.run(PerceptronScene("finite", finite=FiniteSettings(rows, **settings))))


def splits(rows):
    for point in range(len(next(iter(rows)))):
        plus = frozenset(row for row in rows if row[point] == "1")
        if plus and plus != rows:
            yield plus, rows - plus


@cache
def littlestone(rows):
    return max((1 + min(map(littlestone, sides)) for sides in splits(rows)), default=0)


@cache
def halving(rows):
    return max(
        (
            max(halving(plus) + (len(plus) < len(minus)), halving(minus) + (len(plus) >= len(minus)))
            for plus, minus in splits(rows)
        ),
        default=0,
    )


def labelings_on(points, rows):
    return len({tuple(row[point] for point in points) for row in rows})


@settings(max_examples=300)
@given(classes())
def test_the_measures_are_those_of_the_definitions_and_come_in_order(rows):
    width = len(rows[0])
    growth = [max(labelings_on(points, rows) for points in combinations(range(width), m)) for m in range(1, width + 1)]
    answer = measure_class(rows)
    assert answer == {
        "hypotheses": len(set(rows)),
        "points": width,
        "vc": sum(count == 2**m for m, count in enumerate(growth, 1)),
        "growth": growth,
        "littlestone": littlestone(frozenset(rows)),
        "halving_mistakes": halving(frozenset(rows)),
    }
    assert answer["vc"] <= answer["littlestone"] <= answer["halving_mistakes"] <= math.log2(answer["hypotheses"])


@given(classes())
def test_the_evidence_shows_what_it_is_said_to(rows):
    trace = play(rows)
    analysis = trace.analysis
    assert labelings_on(analysis.shattered, rows) == 2**analysis.vc
    assert trace.mistakes(trace.length) == analysis.halving_mistakes
    assert all(map(int.__le__, analysis.growth, analysis.sauer_sums))
    for leaf, path in enumerate(product("01", repeat=analysis.littlestone)):
        place = 0
        for level, label in zip(analysis.tree.levels, path, strict=True):
            assert rows[analysis.tree.leaves[leaf]][level[place]] == label
            place = 2 * place + int(label)


def test_halvings_worst_case_may_need_a_round_that_it_gets_right():
    trace = play(("00000", "00001", "00010", "00110", "01001", "10000", "10001", "10010", "11000"))
    assert trace.length > trace.mistakes(trace.length) == 3


def most_mistakes(rows, learner, moves=()):
    trace = play(rows, role="adversary", learner=learner, moves=moves)
    further = [(*moves, f"{point + 1}{sign}") for point in trace.open_points for sign in "+-"]
    assert trace.mistakes(trace.length) <= trace.bound
    return max((most_mistakes(rows, learner, each) for each in further), default=trace.mistakes(trace.length))


@settings(max_examples=25)
@given(classes(4, 8))
def test_over_all_games_the_optimal_learner_costs_the_littlestone_dimension_and_none_less(rows):
    answer = measure_class(rows)
    assert most_mistakes(rows, "optimal") == answer["littlestone"] <= most_mistakes(rows, "consistent")
    assert most_mistakes(rows, "halving") == answer["halving_mistakes"]


def test_halving_is_not_optimal():
    assert (most_mistakes(NOT_BEST, "optimal"), most_mistakes(NOT_BEST, "halving")) == (2, 3)


@given(classes(), st.lists(st.sampled_from(["1+", "1-"]), min_size=7, max_size=7))
def test_the_apps_adversary_forces_the_littlestone_dimension_on_any_play(rows, moves):
    trace = play(rows, role="learner", moves=tuple(moves))
    assert trace.survivors(trace.length).bit_count() == 1
    assert trace.mistakes(trace.length) >= trace.analysis.littlestone == min(trace.rivals.values())
    assert all(all(narration.story(trace, t, phase)) for t in range(trace.length + 1) for phase in Phase)


def test_a_label_that_no_survivor_disputes_is_refused():
    with pytest.raises(InputError, match="agree on B"):
        play(("11", "01", "00"), role="adversary", moves=("1+", "2-"))


def test_the_largest_class_is_searched_in_slices_and_a_search_past_the_limit_is_refused(monkeypatch):
    pairs = list(combinations(range(16), 2))[::2]
    rows = ["".join("01"[point in pair] for point in range(16)) for pair in pairs] + ["0" * 16]
    assert len(list(analyse(ClassTable(rows)))) > 30
    monkeypatch.setattr(limits, "VERSION_SPACES", 50)
    with pytest.raises(InputError, match="more than 50 sets"):
        measure_class(rows)


@pytest.mark.parametrize("rows", [[f"{n:07b}" for n in range(65)], ["0" * 17], ["01", "1"], ["02"], []])
def test_what_is_no_class_within_the_limits_is_refused(rows):
    with pytest.raises(InputError):
        measure_class(rows)


def test_the_shatter_labs_labelings_become_a_class():
    scene = ShatterScene(tuple(Point((Decimal(x),)) for x in range(7)), "rays", 1)
    assert finish(labelings_as_class(scene)).finite.rows == FiniteSettings().rows
    with pytest.raises(InputError, match="99 labelings"):
        finish(
            labelings_as_class(replace(scene, hypothesis_class="intervals", parameters={"intervals.size": Decimal(2)}))
        )
