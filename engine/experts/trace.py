"""A whole run of Halving, from which any round can be shown."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Floats, Frozen, Integers, running_total
from engine.experts.halving import ALGORITHMS, Halving
from engine.experts.scene import TABLE, ExpertsScene
from engine.experts.sources import SOURCES, Rounds
from engine.jobs import Job, share

_ROUNDS_PER_SLICE = 200


@dataclass(frozen=True)
class Vote(Frozen):
    """One round."""

    advice: Bools
    voters: Bools
    up: int
    down: int
    prediction: bool
    outcome: bool

    @property
    def dropped(self) -> int:
        return self.down if self.outcome else self.up

    @property
    def left(self) -> int:
        return self.up if self.outcome else self.down


@dataclass(frozen=True, eq=False)
class ExpertsTrace(Frozen):
    """Rounds count from 1. Element t of a curve is its value after t rounds."""

    scene: ExpertsScene
    data: Rounds
    predictions: Bools
    rounds_right: Integers  # for each expert, before their first mistake
    survivors: Integers
    mistakes: Floats
    survivor_bound: Floats  # N / 2^mistakes

    @property
    def experts(self) -> int:
        return len(self.data.names)

    @property
    def length(self) -> int:
        """Fewer rounds than the data has, if Halving ran out of experts."""
        return len(self.predictions)

    def mistake_bound(self, t: int) -> float | None:
        """None once no expert is perfect."""
        return Halving.mistake_bound(self.experts) if self.survivors[t] else None

    def alive(self, t: int) -> Bools:
        return self.rounds_right >= t

    def losses(self, t: int) -> Integers:
        wrong: Integers = np.sum(self.data.advice[:t] != self.data.outcomes[:t, None], axis=0)
        return wrong

    def vote(self, t: int) -> Vote:
        advice, voters = self.data.advice[t - 1], self.alive(t - 1)
        up = int(np.count_nonzero(advice & voters))
        down = int(self.survivors[t - 1]) - up
        return Vote(advice, voters, up, down, bool(self.predictions[t - 1]), bool(self.data.outcomes[t - 1]))


def run(scene: ExpertsScene) -> Job[ExpertsTrace]:
    if scene.source == TABLE and scene.table:
        data = scene.table.rounds()
    else:
        data = yield from share(SOURCES[scene.source].generate(scene.experts, scene.rounds, scene.seed), 0, 0.3)

    experts = len(data.names)
    learner = ALGORITHMS[scene.algorithm](experts)
    predictions, survivors = [], [experts]
    rounds_right = np.zeros(experts, dtype=np.int64)
    for advice, outcome in zip(data.advice, data.outcomes, strict=True):
        predictions.append(learner.predict(advice))
        learner.update(advice, outcome)
        rounds_right += learner.alive
        survivors.append(int(np.count_nonzero(learner.alive)))
        if not survivors[-1]:
            break
        if len(predictions) % _ROUNDS_PER_SLICE == 0:
            yield 0.3 + 0.7 * len(predictions) / len(data.outcomes)

    predicted = np.array(predictions)
    mistakes = running_total(predicted != data.outcomes[: len(predicted)])
    bound = experts / 2**mistakes
    return ExpertsTrace(scene, data, predicted, rounds_right, np.array(survivors), mistakes, bound)
