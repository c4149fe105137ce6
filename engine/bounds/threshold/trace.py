"""Points fall evenly on [−1, 1]. The label is the sign of x, but is flipped with the chance of the noise."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.bounds.cuts import mistakes_by_cut
from engine.bounds.formulas.vc import VapnikBound
from engine.bounds.repeats import draws, repeated
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Threshold
from engine.bounds.view import no_report
from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose
from engine.core.jobs import Job

BOUND = VapnikBound
VC_DIMENSION = 2  # of thresholds that may face either way


class ThresholdFit(NamedTuple):
    at: float
    is_plus_right: bool
    train: float
    true: float


class ErrorCurves(NamedTuple):
    """Of every threshold that faces the way of the fit. Each is its xs and its ys."""

    train: tuple[Floats, Floats]
    true: tuple[Floats, Floats]


@dataclass(frozen=True, eq=False)
class ThresholdTrace:
    settings: Threshold
    seed: int
    log_delta: float
    fits: Floats  # samples so far × the fields of a ThresholdFit

    awaits_move = False

    @property
    def length(self) -> int:
        return self.settings.runs

    @property
    def mean(self) -> ThresholdFit:
        """Only its errors mean anything."""
        return ThresholdFit(*self.fits.mean(axis=0).tolist())

    @property
    def epsilon(self) -> float:
        return BOUND(VC_DIMENSION).epsilon(self.settings.m, self.log_delta)

    @property
    def failures(self) -> int:
        *_, train, true = self.fits.T
        return int((true - train > self.epsilon).sum())

    def sample_at(self, t: int) -> int:
        return min(max(t, 1), len(self.fits)) - 1

    def fit(self, number: int) -> ThresholdFit:
        at, is_plus_right, train, true = self.fits[number].tolist()
        return ThresholdFit(at, bool(is_plus_right), train, true)

    def sample(self, number: int) -> tuple[Floats, Bools]:
        (xs,), (labels,) = _samples(self.settings, self.seed, np.array([number]))
        return xs, labels

    def curves(self, number: int) -> ErrorCurves:
        xs, labels = self.sample(number)
        is_plus_right = self.fit(number).is_plus_right
        train = mistakes_by_cut(labels == is_plus_right) / len(xs)
        steps = np.concatenate([[-1], xs.repeat(2), [1]])
        corners = np.array([-1.0, 0, 1])
        true = _true_errors(corners, np.full(3, is_plus_right), self.settings)
        return ErrorCurves((steps, train.repeat(2)), (corners, true))


def fit_thresholds(scene: BoundsScene, report: Callable[[ThresholdTrace], None] = no_report) -> Job[ThresholdTrace]:
    settings = scene.threshold
    best_fits = partial(_best_fits, settings, scene.seed)
    trace = partial(ThresholdTrace, settings, scene.seed, scene.log_delta)
    return repeated(best_fits, settings.runs, settings.m, trace, report)


def _samples(settings: Threshold, seed: int, numbers: Integers) -> tuple[Floats, Bools]:
    """Each in order from left to right."""
    xs = 2 * draws(seed, Purpose.PLACE, numbers, settings.m) - 1
    xs.sort(axis=1)
    are_flipped = draws(seed, Purpose.OUTCOME, numbers, settings.m) < float(settings.noise)
    return xs, (xs > 0) != are_flipped


def _best_fits(settings: Threshold, seed: int, numbers: Integers) -> Floats:
    m = settings.m
    xs, labels = _samples(settings, seed, numbers)
    if_plus_right = mistakes_by_cut(labels)
    mistakes = np.hstack([if_plus_right, m - if_plus_right])
    fewest = mistakes.min(axis=1)
    chosen = _one_of_each_row(mistakes == fewest[:, None], draws(seed, Purpose.DRAW, numbers, 1)[:, 0])
    direction, cut = np.divmod(chosen, m + 1)

    rows = np.arange(len(numbers))
    left = np.where(cut > 0, xs[rows, cut - 1], -1)
    right = np.where(cut < m, xs[rows, cut % m], 1)
    at = (left + right) / 2
    is_plus_right = direction == 0
    return np.column_stack([at, is_plus_right, fewest / m, _true_errors(at, is_plus_right, settings)])


def _one_of_each_row(are_tied: Bools, lots: Floats) -> Integers:
    """The column of one of its ties, each as likely as the others."""
    rows, columns = np.divmod(np.flatnonzero(are_tied), are_tied.shape[1])
    ties = np.bincount(rows)
    first_of_row = ties.cumsum() - ties
    return columns[first_of_row + (lots * ties).astype(int)]


def _true_errors(at: Floats, is_plus_right: Bools, settings: Threshold) -> Floats:
    noise = float(settings.noise)
    between = abs(at) / 2  # the share of the line that lies between this threshold and the target's
    disagreement = np.where(is_plus_right, between, 1 - between)
    return noise + (1 - 2 * noise) * disagreement
