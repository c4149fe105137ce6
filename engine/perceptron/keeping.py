"""Which weights to keep from a run: the last, the best so far, or the mean of them all."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import ClassVar, Literal, Self

import numpy as np

from engine.core.arrays import Integers
from engine.core.jobs import Job, instantly
from engine.geometry.points import Coordinates
from engine.perceptron.algorithm import Numbers
from engine.perceptron.errors import ErrorCounter
from engine.perceptron.run import MISTAKES_PER_CHECKPOINT, PerceptronRun

KeptKind = Literal["last", "pocket", "average"]


class LastWeights:
    """The plain perceptron keeps whatever w it has. The others build on this."""

    title: ClassVar[str] = "The last w"
    noun: ClassVar[str] = "last w"

    def __init__(self, run: PerceptronRun) -> None:
        self.run = run

    @classmethod
    def of(cls, run: PerceptronRun) -> Job[Self]:
        return instantly(cls(run))

    def direction(self, t: int) -> Numbers:
        """Exactly, after t rounds: some positive multiple of the weights."""
        return self.run.exact_weights(t)

    def weights(self, t: int) -> Coordinates:
        return self.run.sample.as_coordinates(self.direction(t))

    def floats(self, t: int) -> tuple[float, ...]:
        return tuple(value / self.run.sample.one for value in self.direction(t))

    def errors(self, counter: ErrorCounter) -> Job[Integers]:
        """At the start, and after each update. The last is that at the end of the run."""
        return counter.counts(self.run.replay(), self.run.total_mistakes + 1)


class PocketWeights(LastWeights):
    """Gallant's pocket (1990): the w with the fewest training errors so far, and the earliest on a tie."""

    title = "The pocket’s w"
    noun = "pocket’s w"

    def __init__(self, run: PerceptronRun, training_errors: Integers) -> None:
        super().__init__(run)
        fewest_so_far = np.minimum.accumulate(training_errors)
        is_better = np.diff(fewest_so_far, prepend=fewest_so_far[0]) < 0
        self._in_pocket = np.maximum.accumulate(np.where(is_better, np.arange(len(is_better)), 0))

    @classmethod
    def of(cls, run: PerceptronRun) -> Job[Self]:
        return cls(run, (yield from LastWeights(run).errors(ErrorCounter(run.sample))))

    def direction(self, t: int) -> Numbers:
        update = int(self._in_pocket[self.run.mistakes(t)])
        return self.run.exact_weights(self.run.round_of(update))

    def errors(self, counter: ErrorCounter) -> Job[Integers]:
        of_each_w = yield from super().errors(counter)
        return of_each_w[self._in_pocket]


class AverageWeights(LastWeights):
    """The mean of w after each example seen. Its direction is their sum."""

    title = "The average w"
    noun = "average w"

    def __init__(self, run: PerceptronRun) -> None:
        super().__init__(run)
        self._checkpoints: list[Numbers] = [(0,) * run.sample.dimensions]

    @classmethod
    def of(cls, run: PerceptronRun) -> Job[Self]:
        average = cls(run)
        for total in islice(average._sums(0), MISTAKES_PER_CHECKPOINT, None, MISTAKES_PER_CHECKPOINT):
            average._checkpoints.append(total)
            yield len(average._checkpoints) / len(run.checkpoints)
        return average

    def direction(self, t: int) -> Numbers:
        updates = self.run.mistakes(t)
        checkpoint, since = divmod(updates, MISTAKES_PER_CHECKPOINT)
        at_last_update = next(islice(self._sums(checkpoint), since, None))
        rounds_since = t - self.run.round_of(updates)
        pairs = zip(at_last_update, self.run.exact_weights(t), strict=True)
        return tuple(total + rounds_since * w for total, w in pairs)

    def weights(self, t: int) -> Coordinates:
        """Rounded."""
        return self.run.sample.as_coordinates(total / max(1, t) for total in self.direction(t))

    def floats(self, t: int) -> tuple[float, ...]:
        return tuple(total / (self.run.sample.one * max(1, t)) for total in self.direction(t))

    def errors(self, counter: ErrorCounter) -> Job[Integers]:
        counts = yield from counter.counts(self._sums(0), self.run.total_mistakes + 1)
        counts[-1] = counter.wrong(self.direction(self.run.rounds)).sum()
        return counts

    def _sums(self, checkpoint: int) -> Iterator[Numbers]:
        """Of w over the rounds so far: at that checkpoint, and then after each later update."""
        first = checkpoint * MISTAKES_PER_CHECKPOINT
        totals = self._checkpoints[checkpoint]
        yield totals
        for update, (before, after) in enumerate(pairwise(self.run.replay(first)), first + 1):
            waited = self.run.round_of(update) - self.run.round_of(update - 1) - 1
            totals = tuple([total + waited * old + new for total, old, new in zip(totals, before, after, strict=True)])
            yield totals


KEEPERS: dict[str, type[LastWeights]] = {"last": LastWeights, "pocket": PocketWeights, "average": AverageWeights}
