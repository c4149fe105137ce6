"""Training and test error against the number of updates, as means over many runs."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Floats, Frozen, Integers
from engine.core.jobs import Job, share
from engine.perceptron.errors import ErrorCounter
from engine.perceptron.keeping import LastWeights
from engine.perceptron.sample import ExactSample
from engine.perceptron.schedule import Schedule


@dataclass(frozen=True, eq=False)
class LearningCurves(Frozen):
    """Element k is after k updates. A run that has ended keeps its last errors."""

    runs: int
    mean_mistakes: float
    training: Floats  # of the weights that are kept
    test: Floats | None
    of_last: Floats  # the training error of the w that the perceptron has at the time


class _RunningMean:
    def __init__(self, points: int) -> None:
        self._points = points
        self._totals = np.zeros(1, np.int64)
        self._runs = 0

    def add(self, errors: Integers) -> None:
        length = max(len(errors), len(self._totals))
        self._totals = _held(self._totals, length) + _held(errors, length)
        self._runs += 1

    def shares(self) -> Floats:
        return self._totals / max(1, self._runs * self._points)


def follow_errors(
    sample: ExactSample,
    test: ExactSample | None,
    schedule: Schedule,
    keeper: type[LastWeights],
    runs: int,
    report: Callable[[LearningCurves], None] = lambda _: None,
) -> Job[LearningCurves]:
    """An order that is not random is played once, since every run would be the same."""
    runs = runs if schedule.is_random else 1
    on_training = ErrorCounter(sample)
    on_test = ErrorCounter(test) if test else None
    of_last = _RunningMean(len(sample.points))
    training = _RunningMean(len(sample.points))
    tested = _RunningMean(len(test.points) if test else 0)
    mistakes = 0

    def play(number: int) -> Job[int]:
        run = yield from schedule.play(sample, number)
        kept = yield from keeper.of(run)
        of_last.add((yield from LastWeights(run).errors(on_training)))
        training.add((yield from kept.errors(on_training)))
        if on_test:
            tested.add((yield from kept.errors(on_test)))
        return run.total_mistakes

    for done in range(1, runs + 1):
        mistakes += yield from share(play(done - 1), (done - 1) / runs, 0)
        test_shares = tested.shares() if test else None
        curves = LearningCurves(done, mistakes / done, training.shares(), test_shares, of_last.shares())
        if done % 10 == 1:
            report(curves)
    return curves


def _held(values: Integers, length: int) -> Integers:
    return np.pad(values, (0, length - len(values)), "edge")
