import math
from decimal import Decimal

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import engine
from engine.core.jobs import finish
from engine.core.phases import Phase
from engine.geometry import lines
from engine.perceptron.modes.halving.algorithm import halve
from engine.perceptron.modes.halving.narration import story
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.subject import PERCEPTRON

small_classes = st.integers(1, 8).flatmap(
    lambda size: st.lists(st.lists(st.booleans(), min_size=size, max_size=size), min_size=1, max_size=8)
)


def play(scene):
    return finish(PERCEPTRON.run(scene))


def on_paper(said, labels):
    """For each round: the votes for +, the guess, and who is left after it."""
    alive = list(range(len(said[0])))
    rounds = []
    for row, label in zip(said, labels, strict=True):
        plus = sum(row[h] for h in alive)
        minus = len(alive) - plus
        alive = [h for h in alive if row[h] == label]
        rounds.append((plus, plus >= minus, alive))
    return rounds


@given(small_classes)
def test_every_round_equals_the_calculation_on_paper(said):
    labels = [row[-1] for row in said]
    votes = finish(halve(np.array(said), np.array(labels)))
    for t, (plus, guess, alive) in enumerate(on_paper(said, labels)):
        assert votes.for_plus[t] == plus
        assert votes.guesses[t] == guess
        assert np.flatnonzero(votes.lifetimes > t).tolist() == alive


def test_it_makes_the_mistakes_of_the_experts_labs_halving_ties_included():
    ties = 0
    for seed in range(30):
        trace = play(PerceptronScene("halving", lines=16, rounds=12, seed=seed))
        said = lines.labels(trace.hypotheses, trace.points)
        for t, (_, _, alive) in enumerate(on_paper(said.tolist(), trace.labels.tolist()), start=1):
            theirs = engine.run_experts(np.where(said[:t], 1, -1), np.where(trace.labels[:t], 1, -1))
            assert trace.mistakes(t) == theirs["loss"]
            assert trace.survivors(t) == len(alive)
            ties += trace.votes_for_plus(t) == trace.votes_for_minus(t)
    assert ties > 10


@given(st.sampled_from([16, 100, 4096]), st.integers(0, 999))
def test_mistakes_and_errors_stay_within_their_limits(size, seed):
    trace = play(PerceptronScene("halving", lines=size, rounds=40, seed=seed))
    assert trace.mistakes(40) <= math.log2(size)
    errors = lines.disagreement(trace.hypotheses, trace.hypotheses[trace.target])
    for t in (0, 5, 40):
        worst = errors[trace.alive(t)].max()
        assert trace.worst_errors(np.array([t]))[0] == worst
        assert worst <= trace.agreement(t).open_share + 1e-9
        assert all(story(trace, t, phase).headline for phase in Phase)


def test_the_pac_bound_fails_at_most_delta_of_the_time_and_is_withdrawn_for_chosen_points():
    scene = PerceptronScene("halving", lines=64, rounds=30, delta=Decimal("0.2"))
    end = np.array([30])
    traces = [play(replace(scene, seed=seed)) for seed in range(100)]
    assert traces[0].pac_bounds(end)[0] == pytest.approx((math.log(64) + math.log(5)) / 30)
    assert sum(trace.worst_errors(end)[0] > trace.pac_bounds(end)[0] for trace in traces) <= 20
    assert play(scene.placing((Decimal(1), Decimal(1)))).pac_bounds(np.array([1])) is None
