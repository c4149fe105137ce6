"""Known distributions to draw samples from: points spread evenly over a square, and labeled by a target."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, NamedTuple

import numpy as np

from engine.bounds.formulas.bound import Bound
from engine.bounds.formulas.finite import AgnosticBound, ConsistentBound
from engine.bounds.formulas.vc import VapnikBound
from engine.bounds.quantities import HYPOTHESES, VC_DIMENSION
from engine.bounds.settings import Trials, WorldName
from engine.bounds.trials.fitting import best_half_plane
from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job
from engine.geometry import lines

CELLS = 30  # along each side of a mosaic

_MOSAICS_PER_SLICE = 64
_PREDICTIONS_PER_SLICE = 500_000
_USUAL_TARGET = np.array([0.6, 0.8, 0.5])


class FittedLine(NamedTuple):
    line: Floats

    def labels(self, points: Floats) -> Bools:
        return lines.labels(self.line[None], points)[:, 0]


class Mosaic(NamedTuple):
    cells: Bools  # row by row, from the bottom left

    def labels(self, points: Floats) -> Bools:
        return self.cells[_cells_of(points)]


class Fit(NamedTuple):
    hypothesis: FittedLine | Mosaic
    train: float
    true: float

    @property
    def gap(self) -> float:
        return self.true - self.train


class World(ABC):
    """A target, a class of hypotheses to fit it with, and the bound that is put to the test."""

    title: ClassVar[str]
    about: ClassVar[str]
    bound_type: ClassVar[type[Bound]]
    ignores_size: ClassVar[bool] = False  # its bound is that for a single hypothesis
    has_noise: ClassVar[bool] = True
    is_finite: ClassVar[bool] = True

    def __init__(self, trials: Trials, seed: int) -> None:
        self.size = trials.hypotheses
        self.seed = seed
        self.noise = float(trials.noise) if self.has_noise else 0.0
        self.target = _USUAL_TARGET

    @abstractmethod
    def fit(self, points: Floats, labels: Bools) -> Job[Fit]:
        """The hypothesis with the lowest training error; in a finite class, the first of those."""

    def bound(self) -> Bound:
        return self.bound_type.given({HYPOTHESES.name: math.log(self.size)})

    def honest_bound(self) -> Bound | None:
        """The one that holds, in a world where `bound` is misused."""
        return None

    def sample(self, m: int, number: int) -> tuple[Floats, Bools]:
        points = lines.random_points(m, self.seed, number)
        is_flipped = uniform(self.seed, Purpose.OUTCOME, np.arange(m), number) < self.noise
        return points, self.clean_labels(points) != is_flipped

    def clean_labels(self, points: Floats) -> Bools:
        return FittedLine(self.target).labels(points)

    def true_error(self, line: Floats) -> float:
        disagreement = float(lines.disagreement(line[None], self.target)[0])
        return self.noise + (1 - 2 * self.noise) * disagreement


class AllLines(World):
    title = "Half-planes (VC)"
    about = "Simulated. The class is every half-plane, with VC dimension 3."
    bound_type = VapnikBound
    is_finite = False

    def bound(self) -> Bound:
        return self.bound_type.given({VC_DIMENSION.name: 3})

    def fit(self, points: Floats, labels: Bools) -> Job[Fit]:
        line = yield from best_half_plane(points, labels)
        best = FittedLine(line)
        train = float((best.labels(points) != labels).mean())
        return Fit(best, train, self.true_error(line))


class NoisyLines(World):
    title = "Finite class, noisy"
    about = "Simulated. The class is a fixed set of lines, and the noise is a label’s chance of being flipped."
    bound_type: ClassVar[type[Bound]] = AgnosticBound

    def __init__(self, trials: Trials, seed: int) -> None:
        super().__init__(trials, seed)
        self._lines = lines.evenly_spread(self.size)
        self.target = self._lines[lines.pick_target(self.size, seed)]

    def fit(self, points: Floats, labels: Bools) -> Job[Fit]:
        errors = yield from _error_rates(lambda some: lines.labels(self._lines, some), self.size, points, labels)
        line = self._lines[errors.argmin()]
        return Fit(FittedLine(line), float(errors.min()), self.true_error(line))


class CleanLines(NoisyLines):
    title = "Finite class, no noise"
    about = "Simulated. The class is a fixed set of lines, and one of them is the target."
    bound_type = ConsistentBound
    has_noise = False


class RandomMosaics(World):
    """The trap: each hypothesis colours the cells at random, and the bound is that for a single one."""

    title = "The union-bound trap"
    about = "Simulated. Each hypothesis is a random mosaic, so its true error is near ½."
    bound_type = AgnosticBound
    ignores_size = True
    has_noise = False

    def __init__(self, trials: Trials, seed: int) -> None:
        super().__init__(trials, seed)
        self._truth = Mosaic(FittedLine(self.target).labels(_middles_of_cells()))
        self._mosaics: Bools | None = None  # until the first fit

    def bound(self) -> Bound:
        return self.bound_type.given({HYPOTHESES.name: math.log(1)})

    def honest_bound(self) -> Bound:
        return self.bound_type.given({HYPOTHESES.name: math.log(self.size)})

    def clean_labels(self, points: Floats) -> Bools:
        return self._truth.labels(points)

    def fit(self, points: Floats, labels: Bools) -> Job[Fit]:
        if self._mosaics is None:
            self._mosaics = yield from self._drawn_mosaics()
        mosaics = self._mosaics
        errors = yield from _error_rates(lambda some: mosaics[_cells_of(some)], self.size, points, labels)
        cells = mosaics[:, errors.argmin()]
        true = float((cells != self._truth.cells).mean())
        return Fit(Mosaic(cells), float(errors.min()), true)

    def _drawn_mosaics(self) -> Job[Bools]:
        """Cells × hypotheses, since a cell's row is quicker to look up than its column."""
        mosaics = np.empty((CELLS**2, self.size), dtype=bool)
        for start in range(0, self.size, _MOSAICS_PER_SLICE):
            stop = min(start + _MOSAICS_PER_SLICE, self.size)
            draws = uniform(self.seed, Purpose.ADVICE, positions(start, stop, CELLS**2))
            mosaics[:, start:stop] = draws.T < 0.5
            yield start / self.size
        return mosaics


def _error_rates(predict: Callable[[Floats], Bools], hypotheses: int, points: Floats, labels: Bools) -> Job[Floats]:
    """Of every hypothesis. `predict` gives a table of points × hypotheses."""
    mistakes = np.zeros(hypotheses)
    step = _PREDICTIONS_PER_SLICE // hypotheses
    for start in range(0, len(points), step):
        some = slice(start, start + step)
        mistakes += (predict(points[some]) != labels[some, None]).sum(axis=0)
        yield start / len(points)
    return mistakes / len(points)


def _cells_of(points: Floats) -> Integers:
    columns, rows = ((points / lines.REACH + 1) / 2 * CELLS).astype(np.int64).T
    return rows * CELLS + columns


def _middles_of_cells() -> Floats:
    along_a_side = lines.REACH * ((2 * np.arange(CELLS) + 1) / CELLS - 1)
    return np.column_stack([np.tile(along_a_side, CELLS), along_a_side.repeat(CELLS)])


WORLDS: dict[WorldName, type[World]] = {
    "consistent": CleanLines,
    "agnostic": NoisyLines,
    "half-planes": AllLines,
    "trap": RandomMosaics,
}


def world_type(trials: Trials) -> type[World]:
    return WORLDS[trials.case]


def misuses_bound(trials: Trials) -> bool:
    """With only one hypothesis, there is no luckiest to pick."""
    return world_type(trials).ignores_size and trials.hypotheses > 1
