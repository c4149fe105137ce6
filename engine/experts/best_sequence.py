"""The best sequence of experts that switches at most s times, by dynamic programming.

A sequence that ends on expert i after round t came to i after some round u, by the best sequence with one switch fewer.
It has lost that sequence's loss up to u, and i's from there on.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats, Frozen, Integers, running_total
from engine.core.jobs import Job
from engine.experts.rounds import Rounds

_CELLS_AT_ONCE = 32_768


class Stretch(NamedTuple):
    expert: int
    start: int  # the number of rounds before it
    stop: int


@dataclass(frozen=True, eq=False)
class BestSequence(Frozen):
    switches: int  # at most
    loss: Floats  # element t is that of the best for the first t rounds
    stretches: list[Stretch]  # of the best for all the rounds that were asked for, with as few switches as it needs


def best_sequence(data: Rounds, switches: int, traced_to: int = 0) -> Job[BestSequence]:
    """Its stretches are for the first `traced_to` rounds."""
    # A row for each number of switches. Losses are in whole parts, so ties are true ties.
    least = np.zeros((switches + 1, data.length + 1))
    last_expert = np.zeros(least.shape, dtype=np.int16)
    savings = np.zeros((switches + 1, data.experts))  # the most to be had by not following an expert from the start
    totals = np.zeros((1, data.experts))
    step = _CELLS_AT_ONCE // data.experts
    for start in range(0, data.length, step):
        totals = np.vstack([totals[-1], data.losses(start, start + step)]).cumsum(axis=0)
        rounds = slice(start, start + len(totals))
        ending_on = totals
        for k in range(switches + 1):
            if k:
                saved = totals - least[k - 1, rounds, None]
                saved[0] = savings[k]
                np.maximum.accumulate(saved, axis=0, out=saved)
                savings[k] = saved[-1]
                ending_on = totals - saved
            last_expert[k, rounds] = ending_on.argmin(axis=1)
            least[k, rounds] = ending_on.min(axis=1)
            yield start / data.length
    stretches = yield from _traced_back(data, least, last_expert, traced_to)  # type: ignore[arg-type]
    return BestSequence(switches, least[-1] / data.parts, stretches)


def _traced_back(data: Rounds, least: Floats, last_expert: Integers, stop: int) -> Job[list[Stretch]]:
    stretches: list[Stretch] = []
    allowed = len(least)
    while stop:
        needed = int(least[:allowed, stop].argmin())
        expert = int(last_expert[needed, stop])
        start = 0
        if needed:
            saved = running_total(data.losses_of(expert)[:stop]) - least[needed - 1, : stop + 1]
            start = int(saved.argmax())
        stretches.insert(0, Stretch(expert, start, stop))
        allowed = needed
        stop = start
        yield 1
    return stretches
