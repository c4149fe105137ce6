"""Known distributions to draw samples from: points spread evenly over a square, and labeled by a target."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.bounds.fitting import best_half_plane
from engine.bounds.formulas import BOUNDS, Bound, Complexity
from engine.bounds.scene import Case, Trials
from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job, instantly
from engine.geometry import lines

CELLS = 30  # along each side of a mosaic

_TARGET = np.array([0.6, 0.8, 0.5])


class Fit(NamedTuple):
    hypothesis: Floats | Bools  # a line, or the cells of a mosaic
    train: float
    true: float

    @property
    def gap(self) -> float:
        return self.true - self.train


class World:
    """Half-planes, with noisy labels. The other worlds change the class."""

    title = "Half-planes (VC)"
    about = "Simulated. The class is every half-plane, with VC dimension 3."
    bound: Bound = BOUNDS["vc"]
    has_noise = True
    is_finite = False

    def __init__(self, trials: Trials, seed: int) -> None:
        self.size = trials.hypotheses
        self.seed = seed
        self.noise = float(trials.noise) * self.has_noise
        self.complexity = Complexity(log_hypotheses=math.log(self.size), vc=3)
        self.target = _TARGET

    def sample(self, m: int, number: int) -> tuple[Floats, Bools]:
        points = lines.random_points(m, self.seed, number)
        return points, self.clean_labels(points) != (
            uniform(self.seed, Purpose.OUTCOME, np.arange(m), number) < self.noise
        )

    def clean_labels(self, points: Floats) -> Bools:
        return lines.labels(self.target[None], points)[:, 0]

    def fit(self, points: Floats, labels: Bools) -> Job[Fit]:
        """The hypothesis with the lowest training error; in a finite class, the first of those."""
        line = yield from best_half_plane(points, labels)
        return self._fit_of_line(line, float((lines.labels(line[None], points)[:, 0] != labels).mean()))

    def _fit_of_line(self, line: Floats, train: float) -> Fit:
        return Fit(
            line, train, self.noise + (1 - 2 * self.noise) * float(lines.disagreement(line[None], self.target)[0])
        )


class NoisyLines(World):
    title = "Finite class, noisy"
    about = "Simulated. The class is a fixed set of lines, and some labels are flipped."
    bound = BOUNDS["agnostic"]
    is_finite = True

    def __init__(self, trials: Trials, seed: int) -> None:
        super().__init__(trials, seed)
        self._lines = lines.evenly_spread(self.size)
        self.target = self._lines[lines.pick_target(self.size, seed)]

    def fit(self, points: Floats, labels: Bools) -> Job[Fit]:
        errors = (lines.labels(self._lines, points) != labels[:, None]).mean(axis=0)
        return instantly(self._fit_of_line(self._lines[errors.argmin()], float(errors.min())))


class CleanLines(NoisyLines):
    title = "Finite class, no noise"
    about = "Simulated. The class is a fixed set of lines, and one of them is the target."
    bound = BOUNDS["consistent"]
    has_noise = False


class Mosaics(World):
    """The trap: each hypothesis colours the cells at random, and the bound is that for a single one."""

    title = "The union-bound trap"
    about = "Simulated. Each hypothesis is a random mosaic, so its true error is near ½."
    bound = BOUNDS["agnostic"]
    has_noise = False
    is_finite = True

    def __init__(self, trials: Trials, seed: int) -> None:
        super().__init__(trials, seed)
        self.honest_complexity = self.complexity
        self.complexity = Complexity(log_hypotheses=0)
        middles = lines.REACH * ((2 * np.arange(CELLS) + 1) / CELLS - 1)
        self._truth = super().clean_labels(np.column_stack([np.tile(middles, CELLS), middles.repeat(CELLS)]))

    @cached_property
    def _mosaics(self) -> Bools:
        """Cells × hypotheses."""
        return uniform(self.seed, Purpose.ADVICE, positions(0, self.size, CELLS**2)).T.copy() < 0.5

    def clean_labels(self, points: Floats) -> Bools:
        return self._truth[cells_of(points)]

    def fit(self, points: Floats, labels: Bools) -> Job[Fit]:
        errors = (self._mosaics[cells_of(points)] != labels[:, None]).mean(axis=0)
        best = self._mosaics[:, errors.argmin()]
        return instantly(Fit(best, float(errors.min()), float((best != self._truth).mean())))


def cells_of(points: Floats) -> Integers:
    """Row by row, from the bottom left."""
    return ((points / lines.REACH + 1) / 2 * CELLS).astype(np.int64) @ np.array([1, CELLS])


WORLDS: dict[Case, type[World]] = {
    "consistent": CleanLines,
    "agnostic": NoisyLines,
    "half-planes": World,
    "trap": Mosaics,
}
