"""The perceptron's weights through a run, with the geometry that bounds its mistakes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from engine.core import limits
from engine.core.arrays import Floats, Integers
from engine.geometry.evidence import HullsMeet
from engine.geometry.points import Coordinates, PointSet
from engine.geometry.separation import separate
from engine.perceptron.ledger import ledger
from engine.perceptron.margin import SampleGeometry, lacks_only_bias
from engine.perceptron.run import PerceptronRun
from engine.perceptron.settings import PerceptronSettings
from engine.text.ledger import Ledger


class MarginBand(NamedTuple):
    """The points x of the plane with |normal · x − offset| < half_width."""

    normal: tuple[float, float]
    offset: float
    half_width: float = 0.0


@dataclass(frozen=True, eq=False)
class WeightsTrace:
    """What the traces of all modes that run the perceptron have in common."""

    is_game: ClassVar[bool]  # the user supplies the rounds, so there is no last one

    scene: PerceptronSettings
    places: Sequence[Coordinates]
    run: PerceptronRun
    geometry: SampleGeometry

    @property
    def length(self) -> int:
        return self.run.rounds

    @property
    def awaits_move(self) -> bool:
        return self.is_game and self.length < limits.POINTS

    @property
    def has_bias(self) -> bool:
        return self.run.sample.has_bias

    @property
    def bound(self) -> float | None:
        return None if self.run.normalised else self.geometry.bound

    @property
    def allowed_mistakes(self) -> int | None:
        return None if self.bound is None else int(self.bound)

    @property
    def circle(self) -> float:
        """The radius of the circle in which the ball of radius R meets the canvas."""
        lift = 1 if self.has_bias else 0
        return math.sqrt(max(0, self.geometry.radius**2 - lift**2))

    @property
    def band(self) -> MarginBand | None:
        """The part of the canvas that is within γ of the best separator."""
        separator = self.geometry.separator
        margin = self.geometry.margin
        return boundary(separator, margin) if separator and margin else None

    @cached_property
    def lacks_only_bias(self) -> bool:
        return lacks_only_bias(self.run.sample, self.geometry)

    @cached_property
    def ledger(self) -> Ledger:
        return ledger(self.run)

    @cached_property
    def evidence(self) -> HullsMeet | None:
        """With a bias, the origin is in the hull of the lifted y·x exactly when the two labels' hulls meet."""
        if not (self.geometry.conflict and self.has_bias):
            return None
        labeling = tuple(label > 0 for label in self.run.sample.labels)
        found = separate(PointSet(self.places), labeling, 2)
        assert isinstance(found, HullsMeet)
        return found

    def mistakes(self, t: int) -> int:
        return self.run.mistakes(t)

    def boundary_after(self, t: int) -> MarginBand | None:
        """Or after its last round, if it has fewer."""
        played = min(t, self.length)
        return boundary([float(value) for value in self.run.step(played).after]) if played else None

    def reflected(self, index: int) -> tuple[float, ...]:
        """A point's y·x."""
        sample = self.run.sample
        return tuple(value / sample.one for value in sample.signed[index])

    # The proof: after k mistakes, kγ ≤ w·w* ≤ ‖w‖ ≤ R√k. The first two need a separator.

    def least_progress(self, ks: Floats) -> Floats | None:
        """kγ."""
        margin = self.geometry.margin
        return None if margin is None else ks * margin

    def progress(self, ks: Integers) -> Floats | None:
        """w·w*."""
        separator = self.geometry.separator
        return None if separator is None else self._weights[ks] @ np.array(separator)

    def shadow_of(self, weights: Sequence[float]) -> tuple[float, ...] | None:
        """The point along w* that is w·w* from the origin."""
        separator = self.geometry.separator
        if separator is None or len(separator) != len(weights):
            return None
        length = float(np.dot(weights, separator))
        return tuple(length * value for value in separator)

    def norms(self, ks: Integers) -> Floats:
        """‖w‖."""
        return np.linalg.norm(self._weights[ks], axis=1)

    def greatest_norms(self, ks: Floats) -> Floats:
        """R√k."""
        return self.geometry.radius * np.sqrt(ks)

    @cached_property
    def _weights(self) -> Floats:
        """Row k is w after k mistakes."""
        sample = self.run.sample
        signed = np.array(sample.signed, float).reshape(-1, sample.dimensions)
        weights = np.zeros((self.run.total_mistakes + 1, sample.dimensions))
        np.take(signed / float(sample.one), self.run.mistaken, axis=0, out=weights[1:])
        return weights.cumsum(axis=0, out=weights)  # in place, since there may be a million rows


def boundary(weights: Sequence[float], margin: float = 0) -> MarginBand | None:
    """Where w·x = 0 on the canvas. None if that is nowhere, or everywhere."""
    across, up = weights[:2]
    length = math.hypot(across, up)
    if length == 0:
        return None
    return MarginBand((across / length, up / length), -bias_of(weights) / length, margin / length)


def bias_of(weights: Sequence[float]) -> float:
    """The third weight, if there is one. Where there is no boundary, it is w·x for every x."""
    return weights[2] if len(weights) > 2 else 0.0
