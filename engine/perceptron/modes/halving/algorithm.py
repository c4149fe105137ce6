"""Halving, over a class that holds the target."""

from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Bools, Frozen, Integers
from engine.core.jobs import Job


@dataclass(frozen=True, eq=False)
class HalvingVotes(Frozen):
    for_plus: Integers  # in each round, among the survivors
    guesses: Bools
    lifetimes: Integers  # for each hypothesis, the rounds that it gets right before its first mistake


def halve(said: Bools, labels: Bools) -> Job[HalvingVotes]:
    """Predict the survivors' majority, and + on a tie. Then drop those that were wrong.

    `said` is rounds × hypotheses, and one of its columns is `labels`.

    >>> from engine.core.jobs import finish
    >>> votes = finish(halve(np.array([[True, False], [True, False]]), np.array([False, False])))
    >>> votes.guesses.tolist(), votes.lifetimes.tolist()
    ([True, False], [0, 2])
    """
    rounds, size = said.shape
    survivors = np.arange(size)
    lifetimes = np.full(size, rounds, np.int64)
    # Once the target is left alone, the one vote and the guess are the label. So those rounds need no playing.
    for_plus = labels.astype(np.int64)
    guesses = labels.copy()
    for t, label in enumerate(labels):
        if len(survivors) == 1:
            break
        votes = said[t][survivors]
        plus = np.count_nonzero(votes)
        for_plus[t] = plus
        guesses[t] = 2 * plus >= len(survivors)
        if 0 < plus < len(survivors):  # otherwise they all agree with the target
            lifetimes[survivors[votes != label]] = t
            survivors = survivors[votes == label]
        yield t / rounds
    return HalvingVotes(for_plus, guesses, lifetimes)
