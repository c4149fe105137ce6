"""Many samples from one world, each with its fit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.bounds.formulas.bound import Bound
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Trials
from engine.bounds.trials.worlds import Fit, World, misuses_bound, world_type
from engine.bounds.view import no_report
from engine.core.arrays import Floats
from engine.core.jobs import Job, share
from engine.text.expressions import log_of

SIZES = (10, 20, 50, 100, 200, 500)
SAMPLES_PER_SIZE = 100

_SAMPLES_PER_REPORT = 60
_CURVE_POINTS = 30


class BoundsBySize(NamedTuple):
    sizes: list[int]
    epsilons: list[float]
    honest_epsilons: list[float] | None


@dataclass(frozen=True, eq=False)
class TrialsTrace:
    settings: Trials
    delta: Decimal
    world: World
    fits: tuple[Fit, ...]  # so far
    needed_by_size: tuple[float, ...] = ()  # for the first few of SIZES

    awaits_move = False

    @property
    def length(self) -> int:
        return self.settings.samples

    @cached_property
    def gaps(self) -> Floats:
        return np.array([fit.gap for fit in self.fits])

    @property
    def epsilon(self) -> float:
        return self._epsilon(self.world.bound(), self.settings.m)

    @property
    def honest_epsilon(self) -> float | None:
        """In the trap, the bound with its union over the class."""
        honest = self.world.honest_bound()
        return None if honest is None else self._epsilon(honest, self.settings.m)

    @property
    def needed(self) -> float:
        """The least that a bound could be and still fail in at most δ of these samples."""
        return _needed(self.gaps, self.delta)

    @property
    def failures(self) -> int:
        return self.gaps_above(self.epsilon)

    @property
    def honest_failures(self) -> int | None:
        honest = self.honest_epsilon
        return None if honest is None else self.gaps_above(honest)

    def gaps_above(self, epsilon: float) -> int:
        return int((self.gaps > epsilon).sum())

    def sample_at(self, t: int) -> int:
        """The number, from 0, of the sample on show at position t."""
        return min(max(t, 1), len(self.fits)) - 1

    def bounds_by_size(self) -> BoundsBySize:
        """Over SIZES, and as far as the chosen size."""
        ends = (*SIZES, self.settings.m)
        sizes = np.geomspace(min(ends), max(ends), _CURVE_POINTS).round().astype(int).tolist()
        bound = self.world.bound()
        epsilons = [self._epsilon(bound, m) for m in sizes]
        honest = self.world.honest_bound()
        if honest is None or not misuses_bound(self.settings):
            return BoundsBySize(sizes, epsilons, None)
        return BoundsBySize(sizes, epsilons, [self._epsilon(honest, m) for m in sizes])

    def _epsilon(self, bound: Bound, m: int) -> float:
        return bound.epsilon(m, log_of(self.delta))


def fit_samples(scene: BoundsScene, report: Callable[[TrialsTrace], None] = no_report) -> Job[TrialsTrace]:
    settings = scene.trials
    world = world_type(settings)(settings, scene.seed)
    fits = []
    for number in range(settings.samples):
        fit = yield from _trial(world, settings.m, number, progress=number / settings.samples)
        fits.append(fit)
        if number % _SAMPLES_PER_REPORT == 0:
            report(TrialsTrace(settings, scene.delta, world, tuple(fits)))
    return TrialsTrace(settings, scene.delta, world, tuple(fits))


def run_trials(scene: BoundsScene, report: Callable[[TrialsTrace], None] = no_report) -> Job[TrialsTrace]:
    """The samples of the chosen size, and then the other sizes."""
    trace = yield from share(fit_samples(scene, report), 0, 0.5)
    share_of_a_size = 0.5 / len(SIZES)
    for done, m in enumerate(SIZES):
        report(trace)
        gaps = yield from share(_gaps(trace.world, m), 0.5 + done * share_of_a_size, share_of_a_size)
        trace = replace(trace, needed_by_size=(*trace.needed_by_size, _needed(gaps, scene.delta)))
    return trace


def _gaps(world: World, m: int) -> Job[Floats]:
    gaps = []
    for number in range(SAMPLES_PER_SIZE):
        fit = yield from _trial(world, m, number, progress=number / SAMPLES_PER_SIZE)
        gaps.append(fit.gap)
    return np.array(gaps)


def _trial(world: World, m: int, number: int, progress: float) -> Job[Fit]:
    yield progress
    points, labels = world.sample(m, number)
    return (yield from share(world.fit(points, labels), progress, 0))


def _needed(gaps: Floats, delta: Decimal) -> float:
    allowed_failures = int(delta * len(gaps))
    largest_first = np.sort(gaps)[::-1]
    return float(largest_first[allowed_failures])
