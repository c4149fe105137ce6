"""The perceptron's passes over a sample, kept so that any round can be shown."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from engine.core.arrays import Frozen, Integers
from engine.core.jobs import Job
from engine.geometry.points import Coordinates, PointSet, Vector
from engine.perceptron.algorithm import Normalising, Numbers, Perceptron

_MISTAKES_PER_CHECKPOINT = 32


@dataclass(frozen=True, eq=False)
class Sample:
    """Points in whole numbers, of which `one` make 1. With a bias, they are lifted by a last coordinate of 1."""

    points: Sequence[Vector]
    labels: Sequence[int]  # +1 or −1
    one: int
    dimensions: int

    @classmethod
    def of(cls, places: Sequence[Coordinates], labeling: Iterable[bool], bias: bool) -> Self:
        exact = PointSet(places)
        points = [point + (exact.scale,) * bias for point in exact.whole]
        return cls(points, [2 * label - 1 for label in labeling], exact.scale, len(points[0]) if points else 2 + bias)

    @cached_property
    def signed(self) -> list[Vector]:
        """Each y·x."""
        return [tuple([y * value for value in x]) for x, y in zip(self.points, self.labels, strict=True)]

    def learner(self, normalise: bool) -> Perceptron:
        return Normalising(self.dimensions, self.one) if normalise else Perceptron(self.dimensions)

    def as_decimal(self, value: float, power: int = 1) -> Decimal:
        """In the user's units again. Only the normalising variant has floats, and they are rounded."""
        return Decimal(value) / self.one**power if isinstance(value, int) else Decimal(f"{value / self.one**power:.4g}")


class Step(NamedTuple):
    which: int  # of the points
    pass_number: int
    point: Coordinates
    label: int
    score: Decimal
    is_mistake: bool
    before: Coordinates
    after: Coordinates

    @property
    def unscaled(self) -> Coordinates:
        """The weights after the update, before any normalising."""
        return tuple(w + self.is_mistake * self.label * x for w, x in zip(self.before, self.point, strict=True))


@dataclass(frozen=True, eq=False)
class Run(Frozen):
    sample: Sample
    order: Sequence[int]
    normalised: bool
    passes: int
    converged: bool  # the last pass made no mistake
    mistake_rounds: Integers
    checkpoints: list[Numbers]

    @property
    def rounds(self) -> int:
        return self.passes * len(self.order)

    @property
    def mistaken(self) -> Integers:
        """The point of each mistake."""
        return np.array(self.order, np.int64)[(self.mistake_rounds - 1) % max(1, len(self.order))]

    def mistakes(self, t: int) -> int:
        return int(self.mistake_rounds.searchsorted(t, "right"))

    def mistakes_by(self, times: Integers) -> Integers:
        return self.mistake_rounds.searchsorted(times, "right")

    def weights(self, t: int) -> Coordinates:
        return tuple(map(self.sample.as_decimal, self._learner(t).weights))

    def step(self, t: int) -> Step:
        earlier, position = divmod(t - 1, len(self.order))
        sample = self.sample
        index = self.order[position]
        learner = self._learner(t - 1)
        x = sample.points[index]
        y = sample.labels[index]
        before = learner.weights
        score = sample.as_decimal(learner.score(x), power=2)
        is_mistake = learner.learn(x, y)
        point, old, new = (tuple(map(sample.as_decimal, each)) for each in (x, before, learner.weights))
        return Step(index, earlier + 1, point, y, score, is_mistake, old, new)

    def _learner(self, t: int) -> Perceptron:
        """As it was after round t: the last checkpoint, and the updates since."""
        count = self.mistakes(t)
        learner = self.sample.learner(self.normalised)
        block, since = divmod(count, _MISTAKES_PER_CHECKPOINT)
        learner.weights = self.checkpoints[block]
        for when in self.mistake_rounds[count - since : count].tolist():
            index = self.order[(when - 1) % len(self.order)]
            learner.update(self.sample.points[index], self.sample.labels[index])
        return learner


def learn(sample: Sample, most_passes: int, order: Sequence[int] | None = None, normalise: bool = False) -> Job[Run]:
    """Until a pass makes no mistake."""
    order = range(len(sample.points)) if order is None else order
    examples = [(sample.points[i], sample.labels[i]) for i in order]
    learner = sample.learner(normalise)
    mistakes = array("q")
    checkpoints = [learner.weights]
    passes = 0
    is_clean = False
    while passes < most_passes and not is_clean:
        is_clean = True
        for t, (x, y) in enumerate(examples, start=passes * len(examples) + 1):
            if learner.learn(x, y):
                is_clean = False
                mistakes.append(t)
                if len(mistakes) % _MISTAKES_PER_CHECKPOINT == 0:
                    checkpoints.append(learner.weights)
        passes += 1
        yield passes / most_passes
    return Run(sample, order, normalise, passes, is_clean, np.array(mistakes, np.int64), checkpoints)
