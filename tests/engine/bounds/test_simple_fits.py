"""A line, the tightest box and the noisy threshold, against brute force."""

import math
from decimal import Decimal
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.bounds.learning import narration as learning
from engine.bounds.learning.trace import judge
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Learning, Threshold, Tightest
from engine.bounds.threshold import narration as threshold
from engine.bounds.threshold.trace import fit_thresholds
from engine.bounds.tightest import narration as tightest
from engine.bounds.tightest.trace import STRIP_NAMES, fit_tightly
from engine.core.jobs import finish
from engine.geometry import lines

seeds = st.integers(0, 999)
places = st.tuples(*[st.integers(-9, 9).map(Decimal)] * 2)
MIDDLES = (np.arange(400) + 0.5) / 400  # of a fine grid on the unit interval


def decimals(*texts):
    return st.sampled_from(texts).map(Decimal)


@settings(max_examples=40)
@given(places, places, seeds)
def test_a_lines_true_error_is_the_share_of_a_fine_grid_that_it_gets_wrong(start, end, seed):
    assume(start != end)
    trace = judge(BoundsScene(learning=Learning(line=(start, end)), seed=seed))
    xs, ys = np.meshgrid(10 * MIDDLES - 5, 10 * MIDDLES - 5)
    x1, y1, x2, y2 = map(float, (*start, *end))

    def is_left(x, y):
        return (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1)

    a, b, c = trace.target
    assert trace.true == pytest.approx((is_left(xs, ys) != (a * xs + b * ys >= c)).mean(), abs=0.004)
    assert trace.true == pytest.approx(sum(map(lines.share_of_square, trace.disagreement())))
    assert trace.mistakes == (is_left(*trace.points.T) != trace.labels).sum()


def test_a_new_sample_moves_only_the_training_error():
    traces = [judge(BoundsScene(learning=Learning(sample=number))) for number in range(1, 200)]
    assert len({trace.true for trace in traces}) == 1
    assert np.mean([trace.train for trace in traces]) == pytest.approx(traces[0].true, abs=0.02)
    assert list(traces[2].train_by_sample.values()) == [trace.train for trace in traces[:3]]


def test_nothing_gives_the_true_error_away_before_it_is_revealed():
    hidden = Learning()
    trace = judge(BoundsScene(learning=hidden))
    said = str((learning.story(hidden, trace), learning.gauges(hidden, trace), learning.outcome(hidden, trace)))
    assert f"{trace.true:.3g}" not in said
    assert f"{trace.true:.3g}" in learning.story(Learning(is_revealed=True), trace).headline


@given(st.sampled_from([1, 2]), st.integers(1, 60), decimals("0.01", "0.1", "0.25", "1"), seeds)
def test_the_tightest_fit_its_strips_and_what_is_said_of_them(dimensions, m, epsilon, seed):
    trace = finish(fit_tightly(BoundsScene(tightest=Tightest(dimensions, m, epsilon, runs=4), seed=seed)))
    for number in range(4):
        points, labels = trace.sample(number)
        assert labels.tolist() == [all(0.25 <= x <= 0.75 for x in point) for point in points]
        fit = math.prod(max(axis) - min(axis) for axis in points[labels].T) if labels.any() else 0
        assert trace.true_errors[number] == pytest.approx(0.5**dimensions - fit)

        story = tightest.sample_story(trace, number)
        for index in range(trace.strips):
            lows, highs = trace.strip(index).T
            is_hit = ((lows <= points) & (points <= highs)).all(axis=1).any()
            assert (highs - lows).prod() == pytest.approx(float(epsilon) / (2 * dimensions))
            assert trace.missed[number, index] != is_hit
            assert (STRIP_NAMES[index] in story.detail) != is_hit
        assert ("is bad" in story.headline) == (trace.true_errors[number] > epsilon)
        assert trace.missed[number].any() or not trace.are_bad[number]


@pytest.mark.parametrize(("dimensions", "m"), [(1, 5), (1, 50), (2, 10), (2, 100)])
def test_the_tightest_fit_against_its_exact_mean_and_its_bound(dimensions, m):
    trace = finish(fit_tightly(BoundsScene(tightest=Tightest(dimensions, m, runs=10_000))))
    weight = 0.5**dimensions
    # k points span (k − 1)/(k + 1) of a side, on average.
    covered = sum(
        math.comb(m, k) * weight**k * (1 - weight) ** (m - k) * ((k - 1) / (k + 1)) ** dimensions
        for k in range(1, m + 1)
    )
    assert trace.mean_error == pytest.approx(weight * (1 - covered), rel=0.03)
    assert trace.failures <= 0.05 * 10_000
    assert trace.misses <= 10_000 * math.exp(trace.log_miss_bound)


def test_the_next_bad_sample_goes_round_them_all():
    trace = finish(fit_tightly(BoundsScene()))
    visited = [trace.next_bad(0)]
    while len(visited) < trace.are_bad.sum():
        visited.append(trace.next_bad(visited[-1]))
    assert sorted(visited) == (np.flatnonzero(trace.are_bad) + 1).tolist()
    assert finish(fit_tightly(BoundsScene(tightest=Tightest(m=2000, runs=3)))).next_bad(0) is None


@given(st.integers(2, 12), decimals("0", "0.2", "0.5"), seeds)
def test_the_best_threshold_against_all_of_them(m, noise, seed):
    trace = finish(fit_thresholds(BoundsScene(threshold=Threshold(m, noise, runs=3), seed=seed)))
    line = 2 * MIDDLES - 1
    for number in range(3):
        xs, labels = trace.sample(number)
        midpoints = [(left + right) / 2 for left, right in pairwise([-1, *xs, 1])]
        errors = {(at, way): (((xs > at) == way) != labels).mean() for at in midpoints for way in (True, False)}
        fit = trace.fit(number)
        assert fit.train == errors[fit.at, fit.is_plus_right] == min(errors.values())
        agrees = ((line > fit.at) == fit.is_plus_right) == (line > 0)
        assert fit.true == pytest.approx(np.where(agrees, float(noise), 1 - float(noise)).mean(), abs=0.002)
        curves = trace.curves(number)
        assert np.interp(fit.at, *curves.train) == pytest.approx(fit.train)
        assert np.interp(fit.at, *curves.true) == pytest.approx(fit.true)
    assert ("training error is below" in threshold.story(trace).detail) == (trace.mean.train < float(noise))


def test_a_tie_between_thresholds_goes_either_way():
    """On two points with the same label, either end does as well as the other."""
    trace = finish(fit_thresholds(BoundsScene(threshold=Threshold(2, Decimal("0.5"), runs=2000))))
    tied = [trace.fit(number) for number in range(2000) if trace.sample(number)[1].all()]
    assert np.mean([fit.is_plus_right for fit in tied]) == pytest.approx(0.5, abs=0.07)


def test_more_runs_start_like_fewer():
    few, many = (finish(fit_thresholds(BoundsScene(threshold=Threshold(500, runs=runs)))) for runs in (7, 300))
    assert few.fits.tolist() == many.fits[:7].tolist()


def test_known_values(ask):
    answer = ask("tightest --dimensions 2 --m 100 --runs 1000", "experiment")
    assert answer["bound"] == pytest.approx(0.17528106538695526)
    assert 0.0347 < answer["true"] < 0.0411
    answer = ask("threshold --m 50 --noise 0.1 --runs 1000", "experiment")
    assert 0.0882 < answer["train"] < 0.1024
    assert 0.1122 < answer["true"] < 0.1194
    assert ask("learning --line (-3,-1),(3,1)", "experiment")["true"] == judge(BoundsScene()).true


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("coins --flips 0", "flips must be between 1 and 100,000"),
        ("coins --coins 100001", "coins must be between"),
        ("coins --bias 1.5", "chance of heads"),
        ("coins --flips 10 --at-most 11", "between 0 and 10"),
        ("coins --at-most 1 --epsilon 0.1", "not both"),
        ("coins --bias 0.1", "No share of heads"),
        ("coins --flips ten", "--flips: “ten” is not a number"),
        ("tightest --dimensions 3", "1, for an interval, or 2"),
        ("tightest --delta 1", "δ"),
        ("tightest --m 10000 --runs 100000", "Examples × samples"),
        ("threshold --noise 0.6", "from 0 to 0.5"),
        ("threshold --m 1", "between 2 and"),
        ("learning --line 1,1,1,1", "different places"),
        ("learning --line 1,2,3", "four numbers"),
        ("stump --test other.csv", "goes with a training table"),
    ],
)
def test_impossible_settings_are_named(ask, arguments, words):
    assert words in ask(arguments, "experiment")
