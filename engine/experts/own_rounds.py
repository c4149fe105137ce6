"""Where experts sleep, the regret against each is counted over the rounds in which it was awake."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats
from engine.core.jobs import Job
from engine.experts.rounds import Rounds
from engine.experts.totals import Totals

_PLACES = 9  # so that a regret of 0 is not lost to rounding


class OwnRounds(NamedTuple):
    regrets: Callable[[int], Floats]  # against each expert, after so many rounds
    largest: Floats  # of them, after each round
    final: Floats  # against each


def over_own_rounds(data: Rounds, expected: Floats) -> Job[OwnRounds]:
    """`expected` is the rule's loss in each round."""
    awake = data.awake
    assert awake is not None

    def excess(start: int, stop: int) -> Floats:
        return (expected[start:stop, None] * data.parts - data.losses(start, stop)) * awake[start:stop]

    totals = Totals(data, excess)
    largest = np.zeros(data.length + 1)
    for block in totals.blocks():
        largest[block.start : block.stop + 1] = block.totals.max(axis=1)
        yield block.stop / data.length
    return OwnRounds(lambda t: totals.after(t).round(_PLACES), largest.round(_PLACES), totals.after(data.length))
