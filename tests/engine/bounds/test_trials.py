from decimal import Decimal
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Trials
from engine.bounds.trials.fitting import best_half_plane
from engine.bounds.trials.trace import fit_samples
from engine.bounds.trials.worlds import WORLDS, AllLines
from engine.core.jobs import finish
from engine.geometry import lines
from engine.geometry.hulls import closest_pair


@given(st.integers(1, 7), st.integers(0, 9999), st.data())
def test_the_minimiser_against_every_separable_labeling(size, seed, data):
    points = lines.random_points(size, seed)
    labels = np.array(data.draw(st.lists(st.booleans(), min_size=size, max_size=size)))
    whole = [tuple(row) for row in (points * 2**40).astype(int).tolist()]
    possible = [
        y for y in product([False, True], repeat=size) if len(set(y)) == 1 or not closest_pair(whole, y).touching
    ]
    line = finish(best_half_plane(points, labels))
    assert (lines.labels(line[None], points)[:, 0] != labels).sum() == min((labels != y).sum() for y in possible)


def test_the_minimiser_in_slices_against_lines_through_pairs():
    points, labels = AllLines(Trials(noise=Decimal("0.3")), 3).sample(250, 0)
    fewest = len(points)
    for i, pivot in enumerate(points[:-1]):
        offsets = points - pivot
        sides = np.outer(offsets[i + 1 :, 0], offsets[:, 1]) - np.outer(offsets[i + 1 :, 1], offsets[:, 0])
        fewest = min(fewest, *((sides * sign * (2 * labels - 1) < 0).sum(axis=1).min() for sign in (1, -1)))
    line = finish(best_half_plane(points, labels))
    assert (lines.labels(line[None], points)[:, 0] != labels).sum() == fewest


def test_saved_trials_replay_the_same_fits():
    trace = finish(fit_samples(BoundsScene(trials=Trials("half-planes", samples=3))))
    assert [fit.true for fit in trace.fits] == pytest.approx([0.14490869, 0.12687452, 0.10717335])


@pytest.mark.parametrize("case", WORLDS)
def test_exact_true_errors_against_a_large_sample(case):
    world = WORLDS[case](Trials(case), 2)
    points, labels = world.sample(200_000, 999)
    for number in range(4):
        fit = finish(world.fit(*world.sample(12, number)))
        assert fit.true == pytest.approx((fit.hypothesis.labels(points) != labels).mean(), abs=0.004)


@pytest.mark.parametrize("case", WORLDS)
def test_a_bound_that_is_used_honestly_holds(case):
    trace = finish(fit_samples(BoundsScene(trials=Trials(case, samples=100))))
    assert trace.gaps_above(trace.needed) <= 5
    assert trace.gaps_above(trace.honest_epsilon or trace.epsilon) <= 5


def test_the_bound_for_one_hypothesis_fails_in_the_trap():
    trace = finish(fit_samples(BoundsScene(trials=Trials("trap", samples=100))))
    assert trace.failures > 50
    assert all(abs(fit.true - 0.5) < 0.07 for fit in trace.fits)
