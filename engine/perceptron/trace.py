"""The perceptron's weights through a run, with the geometry that bounds its mistakes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.core import limits
from engine.core.arrays import Floats, Integers, running_total
from engine.geometry.evidence import HullsMeet
from engine.geometry.points import Coordinates, PointSet
from engine.geometry.polynomials import Polynomial
from engine.geometry.separation import separate
from engine.perceptron.ledger import brief_ledger, ledger
from engine.perceptron.margin import SampleGeometry
from engine.perceptron.record import MistakeRecord
from engine.perceptron.run import PerceptronRun
from engine.perceptron.settings import PerceptronSettings
from engine.text.ledger import Ledger

_QUADRATIC_TERMS = ((1, 0), (0, 1), (2, 0), (1, 1), (0, 2), (0, 0))  # the powers of x₁ and x₂, for each weight
_FEW_POINTS = 40
_CELLS_AT_ONCE = 1_000_000


class MarginBand(NamedTuple):
    """The points x of the plane with |normal · x − offset| < half_width."""

    normal: tuple[float, float]
    offset: float
    half_width: float = 0.0


@dataclass(frozen=True, eq=False)
class WeightsTrace(MistakeRecord):
    """What the traces of all modes that run the perceptron have in common."""

    bound_formula = "R²/γ²"

    scene: PerceptronSettings
    places: Sequence[Coordinates]
    run: PerceptronRun
    geometry: SampleGeometry
    lacks_only_bias: bool = False

    @property
    def length(self) -> int:
        return self.run.rounds

    @property
    def awaits_move(self) -> bool:
        return self.is_game and self.length < limits.POINTS

    @property
    def has_bias(self) -> bool:
        return self.run.sample.has_bias

    @cached_property
    def is_flat(self) -> bool:
        """The points have two coordinates, and so lie on the canvas."""
        return self.is_game or self.scene.source_dimensions == 2

    @property
    def is_quadratic(self) -> bool:
        return not self.is_game and self.scene.features == "quadratic"

    @property
    def is_straight(self) -> bool:
        """Its boundaries are lines on the canvas."""
        return self.is_flat and not self.is_quadratic

    @property
    def bound(self) -> float | None:
        return None if self.run.normalised else self.geometry.bound

    @property
    def mistake_rounds(self) -> Integers:
        return self.run.mistake_rounds

    @property
    def circle(self) -> float:
        """The radius of the circle in which the ball of radius R meets the canvas."""
        if not self.is_straight:
            return 0
        lift = 1 if self.has_bias else 0
        return math.sqrt(max(0, self.geometry.radius**2 - lift**2))

    @property
    def band(self) -> MarginBand | None:
        """The part of the canvas that is within γ of the best separator."""
        separator = self.geometry.separator
        margin = self.geometry.margin
        return boundary(separator, margin) if separator and margin and self.is_straight else None

    @cached_property
    def ledgers(self) -> tuple[Ledger, Ledger]:
        whole = ledger(self.run)
        return brief_ledger(self.run) if self.run.sample.dimensions > limits.DIMENSIONS else whole, whole

    @cached_property
    def evidence(self) -> HullsMeet | None:
        """With a bias, the origin is in the hull of the lifted y·x exactly when the two labels' hulls meet."""
        if not (self.geometry.conflict and self.has_bias and self.is_straight):
            return None
        labeling = tuple(label > 0 for label in self.run.sample.labels)
        found = separate(PointSet(self.places), labeling, 2)
        assert isinstance(found, HullsMeet)
        return found

    def curve(self, weights: Sequence[float]) -> Polynomial | None:
        """What these weights of the quadratic features are on the canvas. None if they are all 0."""
        if not any(weights):
            return None
        coefficients = dict(zip(_QUADRATIC_TERMS, map(Fraction, weights), strict=False))
        through = [tuple(map(Fraction, place)) for place in self.places] if len(self.places) <= _FEW_POINTS else []
        return Polynomial(coefficients, (Fraction(0), Fraction(0)), Fraction(1), through)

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
        return None if self.geometry.separator is None else self._shadows[ks]

    def shadow_of(self, weights: Sequence[float]) -> tuple[float, ...] | None:
        """The point along w* that is w·w* from the origin."""
        separator = self.geometry.separator
        if separator is None or len(separator) != len(weights):
            return None
        length = float(np.dot(weights, separator))
        return tuple(length * value for value in separator)

    def norms(self, ks: Integers) -> Floats:
        """‖w‖."""
        return self._norms[ks]

    def greatest_norms(self, ks: Floats) -> Floats:
        """R√k."""
        return self.geometry.radius * np.sqrt(ks)

    @cached_property
    def _shadows(self) -> Floats:
        """Element k is w·w* after k mistakes."""
        of_points = self.run.sample.signed_floats @ np.array(self.geometry.separator)
        return running_total(of_points[self.run.mistaken])

    @cached_property
    def _norms(self) -> Floats:
        """The same for ‖w‖. A million mistakes are taken a part at a time."""
        signed = self.run.sample.signed_floats
        mistaken = self.run.mistaken
        at_once = _CELLS_AT_ONCE // signed.shape[1]
        weights = np.zeros((1, signed.shape[1]))
        norms = [np.zeros(1)]
        for start in range(0, len(mistaken), at_once):
            weights = weights[-1] + signed[mistaken[start : start + at_once]].cumsum(axis=0)
            norms.append(np.sqrt(np.einsum("kd,kd->k", weights, weights)))
        return np.concatenate(norms)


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
