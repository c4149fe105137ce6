"""The perceptron's passes over a sample, kept so that any round can be shown."""

import math
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Frozen, Integers
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job
from engine.geometry.points import Coordinates
from engine.perceptron.algorithm import NormalisingPerceptron, Numbers, Perceptron
from engine.perceptron.errors import ErrorCounter
from engine.perceptron.sample import ExactSample

MISTAKES_PER_CHECKPOINT = 32

_DRAWS_PER_SLICE = 64


class PerceptronStep(NamedTuple):
    which: int  # of the points
    pass_number: int
    point: Coordinates
    label: int
    score: Decimal
    is_mistake: bool
    before: Coordinates
    after: Coordinates

    @property
    def is_positive(self) -> bool:
        return self.label > 0

    @property
    def guess(self) -> bool | None:
        """None if the point is on neither side."""
        return None if self.score == 0 else self.score > 0

    @property
    def unscaled(self) -> Coordinates:
        """The weights after the update, before any normalising."""
        if not self.is_mistake:
            return self.before
        return tuple(w + self.label * x for w, x in zip(self.before, self.point, strict=True))

    def weights_on_the_way(self, share: float) -> tuple[float, ...]:
        """From before the update, at 0, to after it, at 1."""
        pairs = zip(self.before, self.after, strict=True)
        return tuple(float(old) * (1 - share) + float(new) * share for old, new in pairs)


@dataclass(frozen=True, eq=False)
class PerceptronRun(Frozen):
    sample: ExactSample
    order: Sequence[int]  # of the points in a pass; or, where it picks mistakes, in the whole run
    normalised: bool
    rounds: int
    converged: bool  # the last pass made no mistake, or no mistake was left to pick
    mistake_rounds: Integers
    checkpoints: list[Numbers]

    @property
    def passes(self) -> int:
        """That were begun."""
        return math.ceil(self.rounds / len(self.order)) if self.order else 1

    @property
    def total_mistakes(self) -> int:
        return len(self.mistake_rounds)

    @property
    def mistaken(self) -> Integers:
        """The point of each mistake."""
        positions = (self.mistake_rounds - 1) % max(1, len(self.order))
        return np.array(self.order, np.int64)[positions]

    @cached_property
    def ends_separating(self) -> bool:
        """Whether the last w gets every point right, even if no pass was left to show it."""
        learner = self._learner_after(self.rounds)
        return all(y * learner.score(x) > 0 for x, y in zip(self.sample.points, self.sample.labels, strict=True))

    def mistakes(self, t: int) -> int:
        return int(self.mistake_rounds.searchsorted(t, "right"))

    def weights(self, t: int) -> Coordinates:
        return self.sample.as_coordinates(self.exact_weights(t))

    def exact_weights(self, t: int) -> Numbers:
        """In the sample's whole numbers."""
        return self._learner_after(t).weights

    def round_of(self, update: int) -> int:
        """Updates count from 1, and update 0 is the start."""
        return int(self.mistake_rounds[update - 1]) if update else 0

    def replay(self, first: int = 0) -> Iterator[Numbers]:
        """The exact weights after this many updates, and then after each later one."""
        learner = self._learner_after(self.round_of(first))
        yield learner.weights
        for when in self.mistake_rounds[first:]:
            self._update(learner, int(when))
            yield learner.weights

    def step(self, t: int) -> PerceptronStep:
        earlier_passes, position = divmod(t - 1, len(self.order))
        sample = self.sample
        index = self.order[position]
        x = sample.points[index]
        y = sample.labels[index]
        learner = self._learner_after(t - 1)
        before = learner.weights
        score = learner.score(x)
        is_mistake = learner.learn(x, y)
        return PerceptronStep(
            which=index,
            pass_number=earlier_passes + 1,
            point=sample.as_coordinates(x),
            label=y,
            score=sample.as_decimal(score, power=2),
            is_mistake=is_mistake,
            before=sample.as_coordinates(before),
            after=sample.as_coordinates(learner.weights),
        )

    def _learner_after(self, t: int) -> Perceptron:
        """From the last checkpoint, and the updates since."""
        count = self.mistakes(t)
        checkpoint, since = divmod(count, MISTAKES_PER_CHECKPOINT)
        learner = _new_learner(self.sample, self.normalised)
        learner.weights = self.checkpoints[checkpoint]
        for when in self.mistake_rounds[count - since : count].tolist():
            self._update(learner, when)
        return learner

    def _update(self, learner: Perceptron, t: int) -> None:
        index = self.order[(t - 1) % len(self.order)]
        learner.update(self.sample.points[index], self.sample.labels[index])


def learn(
    sample: ExactSample,
    most_passes: int,
    order: Sequence[int] | None = None,
    normalise: bool = False,
    most_updates: int | None = None,
) -> Job[PerceptronRun]:
    """Until a pass makes no mistake."""
    if order is None:
        order = range(len(sample.points))
    examples = [(sample.points[index], sample.labels[index]) for index in order]
    learner = _new_learner(sample, normalise)
    mistakes = array("q")
    checkpoints = [learner.weights]
    t = 0
    passes = 0
    is_clean = False
    while passes < most_passes and not is_clean and len(mistakes) != most_updates:
        is_clean = True
        for x, y in examples:
            t += 1
            if learner.learn(x, y):
                is_clean = False
                mistakes.append(t)
                if len(mistakes) % MISTAKES_PER_CHECKPOINT == 0:
                    checkpoints.append(learner.weights)
                if len(mistakes) == most_updates:
                    break
        passes += 1
        yield passes / most_passes
    return PerceptronRun(sample, order, normalise, t, is_clean, np.array(mistakes, np.int64), checkpoints)


def learn_from_mistakes(
    sample: ExactSample, most_updates: int, seed: int, number: int = 0, normalise: bool = False
) -> Job[PerceptronRun]:
    """Each round draws one of the points that w gets wrong, until there is none. So each round is a mistake."""
    counter = ErrorCounter(sample)
    learner = _new_learner(sample, normalise)
    picks: list[int] = []
    checkpoints = [learner.weights]
    wrong = np.flatnonzero(counter.wrong(learner.weights))
    while len(wrong) and len(picks) < most_updates:
        coming = np.arange(len(picks), min(len(picks) + _DRAWS_PER_SLICE, most_updates))
        for draw in uniform(seed, Purpose.MISTAKE, coming, number).tolist():
            pick = int(wrong[int(draw * len(wrong))])
            learner.update(sample.points[pick], sample.labels[pick])
            picks.append(pick)
            if len(picks) % MISTAKES_PER_CHECKPOINT == 0:
                checkpoints.append(learner.weights)
            wrong = np.flatnonzero(counter.wrong(learner.weights))
            if len(wrong) == 0:
                break
        yield len(picks) / most_updates
    every_round = np.arange(1, len(picks) + 1)
    return PerceptronRun(sample, picks, normalise, len(picks), len(wrong) == 0, every_round, checkpoints)


def _new_learner(sample: ExactSample, normalise: bool) -> Perceptron:
    if normalise:
        return NormalisingPerceptron(sample.dimensions, sample.one)
    return Perceptron(sample.dimensions)
