"""Points fall evenly on the unit interval or square, and are + inside the target [¼, ¾]ᵈ.

The fit lies inside the target. If the sample has a point in each of the 2d strips of weight ε/2d along the target's
edges, all that the fit leaves out lies in those strips, so its true error is at most ε.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from engine.bounds.repeats import draws, repeated
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Tightest
from engine.bounds.view import no_report
from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose
from engine.core.jobs import Job

LOW = 0.25  # the target's ends, on each axis
HIGH = 0.75
SIDE = HIGH - LOW
STRIP_NAMES = ("left", "right", "bottom", "top")


@dataclass(frozen=True, eq=False)
class TightestTrace:
    settings: Tightest
    seed: int
    log_delta: float
    fits: Floats  # samples so far × axes × (low end, high end); with no + point, they are +∞ and −∞

    awaits_move = False

    @property
    def length(self) -> int:
        return self.settings.runs

    @property
    def strips(self) -> int:
        return 2 * self.settings.dimensions

    @property
    def strip_weight(self) -> float:
        return float(self.settings.epsilon) / self.strips

    @property
    def strip_width(self) -> float:
        return self.strip_weight / SIDE ** (self.settings.dimensions - 1)

    @cached_property
    def true_errors(self) -> Floats:
        sides = np.maximum(0, self.fits[..., 1] - self.fits[..., 0])
        return SIDE**self.settings.dimensions - sides.prod(axis=1)

    @property
    def mean_error(self) -> float:
        return float(self.true_errors.mean())

    @cached_property
    def missed(self) -> Bools:
        """Samples × strips, in the order of their names."""
        gaps = np.stack([self.fits[..., 0] - LOW, HIGH - self.fits[..., 1]], axis=-1)
        return gaps.reshape(-1, self.strips) > self.strip_width

    @cached_property
    def are_bad(self) -> Bools:
        return self.true_errors > float(self.settings.epsilon)

    @property
    def misses(self) -> int:
        """The samples that missed some strip."""
        return int(self.missed.any(axis=1).sum())

    @property
    def log_miss_bound(self) -> float:
        """2d·exp(−mε/2d), by the union bound over the strips."""
        return math.log(self.strips) - self.settings.m * self.strip_weight

    @property
    def bound(self) -> float:
        """The ε at which that comes to δ."""
        return self.strips / self.settings.m * (math.log(self.strips) - self.log_delta)

    @property
    def failures(self) -> int:
        return int((self.true_errors > self.bound).sum())

    def sample_at(self, t: int) -> int:
        """The number, from 0, of the sample on show. At the start it is the first bad one, if there is one."""
        return min(t, len(self.fits)) - 1 if t else int(self.are_bad.argmax())

    def next_bad(self, t: int) -> int | None:
        """Its position. After the last comes the first again."""
        positions = np.flatnonzero(self.are_bad) + 1
        if len(positions) == 0:
            return None
        following = np.searchsorted(positions, self.sample_at(t) + 1, side="right")
        return int(positions[following % len(positions)])

    def sample(self, number: int) -> tuple[Floats, Bools]:
        """Points × axes, and their labels."""
        (by_axis,), (labels,) = _samples(self.settings, self.seed, np.array([number]))
        return by_axis.T, labels

    def strip(self, index: int) -> Floats:
        """Axes × ends, like a fit."""
        axis, is_high = divmod(index, 2)
        box = np.tile([LOW, HIGH], (self.settings.dimensions, 1))
        box[axis] = (HIGH - self.strip_width, HIGH) if is_high else (LOW, LOW + self.strip_width)
        return box


def fit_tightly(scene: BoundsScene, report: Callable[[TightestTrace], None] = no_report) -> Job[TightestTrace]:
    settings = scene.tightest

    def tightest_boxes(numbers: Integers) -> Floats:
        points, labels = _samples(settings, scene.seed, numbers)
        lows = np.where(labels[:, None], points, np.inf).min(axis=2)
        highs = np.where(labels[:, None], points, -np.inf).max(axis=2)
        return np.stack([lows, highs], axis=-1)

    trace = partial(TightestTrace, settings, scene.seed, scene.log_delta)
    return repeated(tightest_boxes, settings.runs, settings.m * settings.dimensions, trace, report)


def _samples(settings: Tightest, seed: int, numbers: Integers) -> tuple[Floats, Bools]:
    """Samples × axes × points, and samples × points. A larger sample starts like a smaller one."""
    places = draws(seed, Purpose.PLACE, numbers, settings.m * settings.dimensions)
    points = places.reshape(len(numbers), settings.m, settings.dimensions).transpose(0, 2, 1).copy()
    return points, np.logical_and.reduce((points >= LOW) & (points <= HIGH), axis=1)
