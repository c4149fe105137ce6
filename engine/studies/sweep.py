"""How the end of a run depends on one number."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from engine.core.arrays import Floats
from engine.core.jobs import Job, share
from engine.studies.dimensions import ROUNDS, Dimension
from engine.studies.runs import ManyRuns, Yardstick, table_as_csv
from engine.text.rankings import least
from engine.text.words import Story, counted, rounded

MOST_SWEPT_RUNS = 100

_LEAST_FOR_A_SLOPE = 3  # points
_WELL_UNDER_A_ROOT = 0.35
_CLEAR_FALL = 0.15


class Slope(NamedTuple):
    """A straight line through some points on log-log axes, by least squares."""

    value: float
    ends: Floats  # of the swept number
    heights: Floats  # of the line there


@dataclass(frozen=True, eq=False)
class Sweep:
    title: str  # of the algorithm
    dimension: Dimension
    points: list[ManyRuns]  # for each value so far

    @property
    def is_whole(self) -> bool:
        return len(self.points) == len(self.dimension.values)

    @property
    def yardstick(self) -> Yardstick:
        return self.points[0].yardstick

    @property
    def count(self) -> int:
        """Of runs at each value."""
        return self.points[0].count

    @cached_property
    def values(self) -> Floats:
        return self.dimension.values[: len(self.points)]

    @cached_property
    def results(self) -> Floats:
        """The means. NaN where a run could not be played to its end."""
        return np.array([np.nan if runs.stopped else runs.mean[-1] for runs in self.points])

    @cached_property
    def band(self) -> Floats:
        band = np.transpose([runs.band[:, -1] for runs in self.points])
        return np.where(np.isnan(self.results), np.nan, band)

    @cached_property
    def bounds(self) -> Floats:
        """On the means. NaN where there is none."""
        return np.array([None if runs.stopped else runs.bound_on_mean for runs in self.points], dtype=float)

    @cached_property
    def tuned(self) -> float | None:
        """Where no value is tuned in advance, the candidate whose bound is least."""
        candidates = [each for each in self.dimension.candidates if self.values[0] <= each <= self.values[-1]]
        if candidates and self.is_whole and not np.isnan(self.bounds).any():
            return min(candidates, key=lambda value: np.interp(value, self.values, self.bounds))
        return self.dimension.tuned

    @cached_property
    def slopes(self) -> tuple[Slope | None, Slope | None]:
        """Of the first half of the points, and of the second."""
        middle = len(self.values) // 2
        early = slice(middle + 1)
        late = slice(middle, None)
        return slope(self.values[early], self.results[early]), slope(self.values[late], self.results[late])

    @cached_property
    def as_shares(self) -> "Sweep":
        return replace(self, points=[runs.as_shares for runs in self.points])

    def as_csv(self) -> Job[str]:
        results = [f"mean {self.yardstick.name}", "5th percentile", "95th percentile", "bound"]
        table = np.column_stack([self.values, self.results, *self.band, self.bounds])
        return table_as_csv([self.dimension.symbol, *results], table)


def sweeping(
    title: str, dimension: Dimension, scene: Any, many: Callable[[Any], Job[ManyRuns]], report: Callable[[Sweep], None]
) -> Job[Sweep]:
    """`report` gets the points so far."""
    points: list[ManyRuns] = []
    work = dimension.values if dimension.key == ROUNDS else np.ones(len(dimension.values))
    done = 0.0
    for value, part in zip(dimension.values.tolist(), (work / work.sum()).tolist(), strict=True):
        if points:
            report(Sweep(title, dimension, points.copy()))
        points.append((yield from share(many(dimension.applied(scene, value)), done, part)))
        done += part
    return Sweep(title, dimension, points)


def slope(values: Floats, results: Floats) -> Slope | None:
    """None unless all the numbers have logarithms.

    >>> round(slope(np.array([1.0, 4, 9]), np.array([5.0, 10, 15])).value, 6)
    0.5
    """
    if len(values) < _LEAST_FOR_A_SLOPE or not (values > 0).all() or not (results > 0).all():
        return None
    steepness, intercept = np.polyfit(np.log(values), np.log(results), 1)
    ends = values[[0, -1]]
    return Slope(float(steepness), ends, math.exp(intercept) * ends**steepness)


def sweep_story(sweep: Sweep | None, is_log_log: bool) -> Story:
    if sweep is None or not sweep.is_whole:
        return Story("Playing at each value…", "")
    if np.isnan(sweep.results).any():
        headline = f"{sweep.title} ran out of experts at {np.isnan(sweep.results).sum()} of {len(sweep.values)} values"
        return Story(headline, "It needs a perfect expert. Those values have no point on the plot.")
    each = f"Each point is the mean of {counted(sweep.count, 'run')} of {sweep.title}."
    if not is_log_log:
        each += f" A sweep plays at most {MOST_SWEPT_RUNS}, or fewer if they are large."
    if sweep.count == 1:
        each = f"Each point is one run of {sweep.title}. On other data, the result may differ."
    if is_log_log:
        return _of_the_slope(sweep, each)
    return Story(_of_the_growth(sweep) if sweep.dimension.is_size else _of_the_best(sweep), each)


def _of_the_best(sweep: Sweep) -> str:
    yardstick = sweep.yardstick
    symbol = sweep.dimension.symbol
    sign = -1 if yardstick.more_is_better else 1
    costs = dict(zip(sweep.values.tolist(), (sign * sweep.results).tolist(), strict=True))
    best = least(costs)
    outcome = f"{yardstick.name}: {yardstick.shown(sign * costs[best[0]], 4)}"
    extreme = "largest" if yardstick.more_is_better else "least"
    if len(best) == len(costs):
        return f"Every {symbol} that was tried gives the same {outcome}"
    if len(best) > 1:
        return f"{len(best)} of the {len(costs)} values of {symbol} tie for the {extreme} {outcome}"
    return f"Of {len(costs)} values, {symbol} = {rounded(best[0])} gives the {extreme} {outcome}"


def _of_the_growth(sweep: Sweep) -> str:
    """At the two ends, and at the top of any hump between them."""
    places = dict.fromkeys([0, int(sweep.results.argmax()), len(sweep.values) - 1])
    parts = [
        f"{sweep.yardstick.shown(sweep.results[place])} at {sweep.dimension.symbol} = {rounded(sweep.values[place])}"
        for place in places
    ]
    return f"The {sweep.yardstick.name} is {', '.join(parts)}"


def _of_the_slope(sweep: Sweep, each: str) -> Story:
    symbol = sweep.dimension.symbol
    early, late = sweep.slopes
    if late is None:
        why = "That takes three points or more in the second half, all above 0. Log axes leave out the others."
        return Story("No slope can be measured here", f"{why} {each}")
    start, end = map(rounded, late.ends)
    headline = f"From {symbol} = {start} to {end}, the {sweep.yardstick.name} has slope {shown_slope(late)}"
    sentences = [f"Before that, it has slope {shown_slope(early)}."] if early else []
    is_a_count = sweep.dimension.is_size and sweep.values[0] >= 1  # and not a gap
    if not is_a_count or sweep.yardstick.more_is_better:
        return Story(headline, " ".join([*sentences, each]))
    if late.value < _WELL_UNDER_A_ROOT:
        sentences.append(f"So here it grows more slowly than √{symbol}, if at all.")
    elif early and early.value - late.value > _CLEAR_FALL:
        sentences.append(f"It has not settled, so try a larger {symbol} before you conclude.")
    sentences.append(f"{symbol} itself has slope 1 and √{symbol} has 0.5, while that of log {symbol} sinks towards 0.")
    return Story(headline, " ".join(sentences))


def shown_slope(line: Slope) -> str:
    return f"{round(line.value, 2) + 0.0:.2f}".replace("-", "−")
