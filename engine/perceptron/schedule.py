"""In what order the perceptron meets the points, and when it stops."""

from typing import Literal, NamedTuple

from engine.core import limits
from engine.core.chance import shuffled
from engine.core.jobs import Job
from engine.perceptron.run import PerceptronRun, learn, learn_from_mistakes
from engine.perceptron.sample import ExactSample

PointOrder = Literal["file", "shuffled", "random-mistake"]


class Schedule(NamedTuple):
    order: PointOrder = "file"
    passes: int = limits.USUAL_PASSES
    updates: int | None = None
    seed: int = 1
    normalise: bool = False

    @property
    def is_random(self) -> bool:
        return self.order != "file"

    @property
    def makes_passes(self) -> bool:
        return self.order != "random-mistake"

    @property
    def most_updates(self) -> int | None:
        """With no passes to count, something else must end a run on points that cannot be separated."""
        return self.updates if self.makes_passes else self.updates or limits.USUAL_UPDATES

    def play(self, sample: ExactSample, number: int = 0) -> Job[PerceptronRun]:
        """Each `number` gives another run. A shuffled one keeps its order from pass to pass."""
        if not self.makes_passes:
            return learn_from_mistakes(sample, self.most_updates or 0, self.seed, number, self.normalise)
        order = shuffled(len(sample.points), self.seed, number) if self.is_random else None
        return learn(sample, self.passes, order, self.normalise, self.updates)
