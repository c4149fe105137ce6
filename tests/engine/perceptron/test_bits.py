"""Find-S and Winnow, against their rules in plain Python, and against every target on a few bits."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine import InputError, run_boolean
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.perceptron.modes.bits import race
from engine.perceptron.modes.bits.winnow import Winnow
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON
from engine.perceptron.tables import BitSettings, written_bits

both = pytest.mark.parametrize("mode", ["find-s", "winnow"])
tables = st.integers(1, 4).flatmap(
    lambda n: st.lists(st.tuples(st.tuples(*[st.integers(0, 1)] * n), st.booleans()), min_size=1, max_size=12)
)


def play(mode, seed=1, **bits):
    return finish(PERCEPTRON.run(PerceptronScene(mode, seed=seed, bits=BitSettings(**bits))))


def all_targets(mode, n):
    if mode == "winnow":
        return [lambda x, used=used: any(map(min, x, used)) for used in product((0, 1), repeat=n)]
    allowed_values = product([{0}, {1}, {0, 1}, set()], repeat=n)
    return [lambda x, allowed=allowed: all(map(set.__contains__, allowed, x)) for allowed in allowed_values]


@given(tables)
def test_winnow_follows_its_rule(table):
    n = len(table[0][0])
    weights = [Fraction(1)] * n
    mistakes = 0
    for x, label in table:
        if (sum(w * bit for w, bit in zip(weights, x, strict=True)) >= n) != label:
            mistakes += 1
            weights = [w * Fraction(2 if label else 0.5) ** bit for w, bit in zip(weights, x, strict=True)]
    answer = run_boolean(*zip(*table, strict=True))
    assert (answer["mistakes"], answer["weights"]) == (mistakes, weights)


@given(tables)
def test_find_s_follows_its_rule(table):
    literals = set(product(range(len(table[0][0])), (0, 1)))
    mistakes = 0
    for x, label in table:
        holding = {(axis, value) for axis, value in literals if x[axis] == value}
        mistakes += (holding == literals) != label
        literals = holding if label else literals
    answer = run_boolean(*zip(*table, strict=True), algorithm="find-s")
    assert answer["mistakes"] == mistakes
    assert {(abs(each) - 1, int(each > 0)) for each in answer["literals"]} == literals


@both
@settings(max_examples=200)
@given(tables)
def test_there_is_a_bound_exactly_when_some_target_fits_and_then_it_holds(mode, table):
    trace = play(mode, source="own", rows=tuple(written_bits(x) + "-+"[label] for x, label in table))
    fits = any(all(target(x) == label for x, label in table) for target in all_targets(mode, trace.learner.n))
    assert (trace.bound is not None) == fits == ("no bound" not in trace.story(0, Phase.UPDATE).headline)
    if fits:
        assert (trace.target.labels(trace.run.rows) == trace.run.labels).all()
        assert trace.mistakes(trace.length) <= trace.bound


@both
@pytest.mark.parametrize(("n", "k"), [(1, 0), (1, 1), (2, 2), (4, 0), (5, 1), (5, 3), (6, 6)])
@pytest.mark.parametrize("seed", range(4))
def test_an_adversary_who_forces_a_mistake_whenever_any_row_can_stays_within_the_bound(mode, n, k, seed):
    every_row = np.array(list(product((False, True), repeat=n)))
    chance = np.random.default_rng(seed)
    moves = ()
    while True:
        trace = play(mode, seed, source="adversary", attributes=n, relevant=k, moves=moves)
        learner = trace.run.learners[-1]
        labels = trace.target.labels(every_row)
        forcing = [written_bits(x) for x, label in zip(every_row, labels, strict=True) if learner.predict(x) != label]
        assert trace.mistakes(trace.length) == len(moves) <= trace.bound
        assert trace.weak_row(trace.length) in (forcing or [""])
        if not forcing:
            break
        moves += (str(chance.choice(forcing)),)


def test_find_s_can_be_made_to_meet_its_bound():
    trace = play("find-s", source="adversary", attributes=3, relevant=0, moves=("000", "100", "010", "001"))
    assert trace.mistakes(4) == trace.bound == 4


@both
@pytest.mark.parametrize("n", [10, 1000])
def test_simulated_rows_are_half_plus_and_keep_within_the_bound(mode, n):
    trace = play(mode, attributes=n, relevant=4, rounds=600)
    assert 0.4 < trace.run.labels.mean() < 0.6
    assert trace.mistakes(600) <= trace.bound == (n + 1 if mode == "find-s" else 2 + 12 * (1 + math.log2(n)))


def test_a_sum_just_below_n_is_not_rounded_up_to_it():
    learner = Winnow(64)
    learner.exponents = np.arange(5, -59, -1)
    assert sum(learner.weights.tolist()) == 64 and not learner.predict(np.ones(64, bool))


@pytest.mark.parametrize("k", [0, 1, 3])
def test_in_the_race_each_keeps_to_its_bound_and_only_the_perceptron_pays_for_each_bit(monkeypatch, k):
    monkeypatch.setattr(race, "WIDTHS", (10, 40, 160))
    result = finish(race.race(k, seed=1))
    assert (result.winnow <= result.bounds).all()
    assert (result.perceptron <= (result.widths + 1) * (4 * k + 1)).all()
    if k:
        assert result.perceptron[2] > 2.5 * result.perceptron[1] and result.winnow[2] < 2 * result.winnow[1]


@pytest.mark.parametrize("text", ["011+, 100−", "0 1 1 +\n1 0 0 -\n", " 011 +;100-;"])
def test_rows_are_typed_in_any_usual_way(text):
    assert BitSettings().with_typed(text).rows == ("011+", "100-")


@pytest.mark.parametrize(
    ("text", "words"), [("011", r"and then \+ or −"), ("01+ 10-", "commas"), ("01+, 1-", "Row 2"), ("", "rows")]
)
def test_faulty_rows_are_named(text, words):
    with pytest.raises(InputError, match=words):
        BitSettings().with_typed(text)


def test_too_many_bits_to_click_are_refused_or_cut_down():
    wide = BitSettings(attributes=500)
    assert wide.with_source("adversary").attributes == 20
    with pytest.raises(InputError, match="20"):
        replace(wide, source="adversary")
