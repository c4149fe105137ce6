"""Does a bound hold? Fit many samples, and compare each gap between true and training error with it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.bounds.scene import BoundsScene
from engine.bounds.worlds import WORLDS, Fit, Mosaics, World
from engine.core.arrays import Floats
from engine.core.jobs import Job, share

SIZES = (10, 20, 50, 100, 200, 500)
SAMPLES_PER_SIZE = 100

_SAMPLES_PER_REPORT = 20


@dataclass(frozen=True, eq=False)
class Outcome:
    scene: BoundsScene
    world: World
    fits: tuple[Fit, ...]
    curve: tuple[float, ...] = ()  # `needed`, for the first few of SIZES

    @cached_property
    def gaps(self) -> Floats:
        return np.array([fit.gap for fit in self.fits])

    @property
    def epsilon(self) -> float:
        return self.epsilon_at(self.scene.trials.m)

    @property
    def honest_epsilon(self) -> float | None:
        """In the trap, the bound with its union over the class."""
        return self.honest_epsilon_at(self.scene.trials.m)

    @property
    def needed(self) -> float:
        """The least that a bound could be and still fail in at most δ of these samples."""
        return _needed(self.gaps, self.scene)

    def epsilon_at(self, m: int) -> float:
        return self.world.bound.epsilon(self.world.complexity, m, self.scene.log_delta)

    def honest_epsilon_at(self, m: int) -> float | None:
        world = self.world
        return (
            world.bound.epsilon(world.honest_complexity, m, self.scene.log_delta)
            if isinstance(world, Mosaics)
            else None
        )

    def failures(self, epsilon: float) -> int:
        return int((self.gaps > epsilon).sum())


def fit_samples(scene: BoundsScene, report: Callable[[Outcome], None] = lambda _: None) -> Job[Outcome]:
    trials = scene.trials
    world = WORLDS[trials.case](trials, scene.seed)
    fits = []
    for number in range(trials.samples):
        fits.append((yield from _trial(world, trials.m, number, number / trials.samples)))
        if number % _SAMPLES_PER_REPORT == 0:
            report(Outcome(scene, world, tuple(fits)))
    return Outcome(scene, world, tuple(fits))


def run(scene: BoundsScene, report: Callable[[Outcome], None] = lambda _: None) -> Job[Outcome]:
    """The samples of the chosen size, and then the other sizes."""
    outcome = yield from share(fit_samples(scene, report), 0, 0.5)
    for done, m in enumerate(SIZES):
        report(outcome)
        gaps = []
        for number in range(SAMPLES_PER_SIZE):
            progress = (1 + (done + number / SAMPLES_PER_SIZE) / len(SIZES)) / 2
            gaps.append((yield from _trial(outcome.world, m, number, progress)).gap)
        outcome = replace(outcome, curve=(*outcome.curve, _needed(np.array(gaps), scene)))
    return outcome


def _trial(world: World, m: int, number: int, progress: float) -> Job[Fit]:
    yield progress
    return (yield from share(world.fit(*world.sample(m, number)), progress, 0))


def _needed(gaps: Floats, scene: BoundsScene) -> float:
    return float(np.sort(gaps)[-1 - int(scene.delta * len(gaps))])
