"""A scene's run, with the geometry that bounds it."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.core import limits
from engine.core.arrays import Floats, Integers
from engine.core.chance import shuffled
from engine.core.jobs import Job
from engine.geometry.evidence import HullsMeet
from engine.geometry.points import Coordinates, PointSet
from engine.geometry.separation import separate
from engine.perceptron.margin import Geometry, measure
from engine.perceptron.run import Run, Sample, learn
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.sources import RADIUS, TARGET


class Band(NamedTuple):
    """The points x of the plane with |normal · x − offset| < half_width."""

    normal: tuple[float, float]
    offset: float
    half_width: float = 0.0


@dataclass(frozen=True, eq=False)
class PerceptronTrace:
    scene: PerceptronScene
    run: Run
    geometry: Geometry

    @property
    def length(self) -> int:
        return self.run.rounds

    @property
    def awaits_move(self) -> bool:
        return self.scene.mode == "adversary" and self.length < limits.POINTS

    @property
    def bound(self) -> float | None:
        return None if self.run.normalised else self.geometry.bound

    @property
    def circle(self) -> float:
        """The radius of the circle in which the ball of radius R meets the canvas."""
        return math.sqrt(max(0, self.geometry.radius**2 - self.scene.has_bias))

    @property
    def band(self) -> Band | None:
        """The part of the canvas that is within γ of the best separator."""
        separator = self.geometry.separator
        margin = self.geometry.margin
        return boundary(separator, margin) if separator and margin else None

    @cached_property
    def evidence(self) -> HullsMeet | None:
        """With a bias, the origin is in the hull of the lifted y·x exactly when the two labels' hulls meet."""
        if not (self.geometry.conflict and self.scene.has_bias):
            return None
        found = separate(PointSet(self.scene.places), self.scene.labeling, 2)
        assert isinstance(found, HullsMeet)
        return found

    def reflected(self, index: int) -> tuple[float, ...]:
        """A point's y·x."""
        return tuple(value / self.run.sample.one for value in self.run.sample.signed[index])

    def proof_limits(self, ks: Floats) -> tuple[Floats | None, Floats]:
        """After k mistakes, kγ ≤ w·w* and ‖w‖ ≤ R√k. The first needs a separator."""
        margin = self.geometry.margin
        return None if margin is None else ks * margin, self.geometry.radius * np.sqrt(ks)

    def proof_values(self, ks: Integers) -> tuple[Floats | None, Floats]:
        """w·w* and ‖w‖."""
        weights = self._weights[ks]
        separator = self.geometry.separator
        return None if separator is None else weights @ np.array(separator), np.linalg.norm(weights, axis=1)

    @cached_property
    def _weights(self) -> Floats:
        sample = self.run.sample
        steps = np.array(sample.signed, float).reshape(-1, sample.dimensions)[self.run.mistaken] / float(sample.one)
        return np.vstack([np.zeros(sample.dimensions), steps]).cumsum(axis=0)


def boundary(weights: Coordinates | tuple[float, ...], margin: float = 0) -> Band | None:
    """Where w·x = 0 on the canvas, a third weight being the bias. None if that is nowhere, or everywhere."""
    across, up, bias = (*map(float, weights), 0.0)[:3]
    length = math.hypot(across, up)
    return Band((across / length, up / length), -bias / length, margin / length) if length else None


def run(scene: PerceptronScene) -> Job[PerceptronTrace]:
    sample = Sample.of(scene.places, scene.labeling, scene.has_bias)
    if scene.mode == "adversary":  # the bound is that of the rules, whatever points are placed
        promised = Geometry(RADIUS, float(scene.margin), float((RADIUS / scene.margin) ** 2), tuple(map(float, TARGET)))
        return PerceptronTrace(scene, (yield from learn(sample, 1)), promised)
    order = shuffled(len(sample.points), scene.seed) if scene.shuffled else None
    result = yield from learn(sample, 1 if scene.one_pass else scene.pass_limit, order, scene.normalise)
    return PerceptronTrace(scene, result, measure(sample))
