"""One pass of a learner over labeled rows of bits."""

from copy import copy
from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Bools, Frozen, Integers
from engine.core.jobs import Job
from engine.perceptron.modes.bits.find_s import FindS
from engine.perceptron.modes.bits.learner import BitLearner
from engine.perceptron.modes.bits.winnow import Winnow

BIT_LEARNERS: dict[str, type[BitLearner]] = {"find-s": FindS, "winnow": Winnow}

_ROWS_PER_SLICE = 50


@dataclass(frozen=True, eq=False)
class BitRun(Frozen):
    rows: Bools
    labels: Bools
    mistake_rounds: Integers
    learners: list[BitLearner]  # at the start, and after each mistake

    def learner_after(self, t: int) -> BitLearner:
        return self.learners[self.mistake_rounds.searchsorted(t, "right")]


def one_pass(kind: type[BitLearner], rows: Bools, labels: Bools) -> Job[BitRun]:
    learner = kind(rows.shape[1])
    learners = [copy(learner)]
    mistakes = []
    for t, (x, label) in enumerate(zip(rows, labels.tolist(), strict=True), 1):
        if learner.learn(x, label):
            learners.append(copy(learner))
            mistakes.append(t)
        if t % _ROWS_PER_SLICE == 0:
            yield t / len(rows)
    return BitRun(rows, labels, np.array(mistakes, np.int64), learners)
