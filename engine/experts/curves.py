"""The curves that the lab draws of a run, each beside its bound."""

import math
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.experts.run import ExpertsRun

_SURVIVOR_TICKS = 5
_MOST_SLEEPERS = 5
_SLEEPER_POINTS = 60


class SurvivorCurves(NamedTuple):
    """In powers of two, so that every halving is the same step down. Zero gets a step of its own, below 1."""

    left: int
    heights: Floats
    limits: Floats | None  # N / 2ᵏ after k mistakes, while anyone is left
    low: int
    high: int
    ticks: list[tuple[float, str]]


class SleeperCurves(NamedTuple):
    experts: list[int]
    times: Integers
    regrets: Floats  # times × those experts


class BoundCurve(NamedTuple):
    """At those of the rounds asked for that have a bound."""

    times: Integers
    values: Floats


def survivors(run: ExpertsRun, t: int) -> SurvivorCurves:
    left = int(run.weight_sums[t])
    high = math.ceil(math.log2(run.experts))
    stride = math.ceil(high / _SURVIVOR_TICKS)
    ticks = [(float(power), f"{2**power:,}") for power in range(0, high + 1, stride)]
    low = 0 if left else -stride
    heights = np.log2(np.maximum(run.weight_sums[: t + 1], 2.0**low))
    if not left:
        return SurvivorCurves(left, heights, None, low, high, [(low, "0"), *ticks])
    limits = math.log2(run.experts) - run.loss[: t + 1]
    return SurvivorCurves(left, heights, limits, low, high, ticks)


def loss_bounds(run: ExpertsRun, times: Integers) -> BoundCurve:
    return _where_given(times, run.bounds(times))


def bounds_on_regret(run: ExpertsRun, times: Integers) -> Floats:
    """NaN where there is none."""
    if not run.bounds_its_regret:
        return np.full(len(times), np.nan)
    return run.bounds(times) - run.benchmark[times]


def regret_bounds(run: ExpertsRun, times: Integers) -> BoundCurve:
    return _where_given(times, bounds_on_regret(run, times))


def regret_bound(run: ExpertsRun, t: int) -> float | None:
    [value] = bounds_on_regret(run, np.array([t])).tolist()
    return None if math.isnan(value) else value


def average_regret_bounds(run: ExpertsRun, times: Integers) -> BoundCurve:
    """There is no average before the first round."""
    times, values = regret_bounds(run, times[times > 0])
    return BoundCurve(times, values / times)


def latest_average_regret_bound(run: ExpertsRun, t: int) -> float:
    """0 where there is none."""
    return (regret_bound(run, t) or 0.0) / max(t, 1)


def price_range(prices: Floats) -> tuple[float, float]:
    """With some room to either side, even if the price has not yet moved."""
    room = max(float(np.ptp(prices)) / 8, abs(prices[0]) / 50, 1e-9)
    return prices.min() - room, prices.max() + room


def hardest_sleepers(run: ExpertsRun) -> list[int]:
    """The few against whom the whole run ends worst."""
    assert run.own_rounds is not None
    return sorted(np.argsort(-run.own_rounds.final, kind="stable")[:_MOST_SLEEPERS].tolist())


def regrets_against_sleepers(run: ExpertsRun, last: int) -> SleeperCurves:
    """Up to that round, for the hardest of them."""
    assert run.own_rounds is not None
    regrets = run.own_rounds.regrets
    experts = hardest_sleepers(run)
    times = np.unique(np.arange(_SLEEPER_POINTS + 1) * last // _SLEEPER_POINTS)
    return SleeperCurves(experts, times, np.array([regrets(t)[experts] for t in times.tolist()]))


def _where_given(times: Integers, values: Floats) -> BoundCurve:
    exists = ~np.isnan(values)
    return BoundCurve(times[exists], values[exists])
