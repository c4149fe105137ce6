"""What every arm pays in every round. That is fixed before the run, as the bounds require."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np

from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, Streams, cutoffs, flips, offsets, positions, uniform
from engine.core.jobs import Job

Payer: TypeAlias = Callable[[Integers], Floats]

_ROUNDS_AT_ONCE = 4096


@dataclass(frozen=True, eq=False)
class Arms:
    names: tuple[str, ...]
    means: Callable[[Integers], Floats]  # rounds (from 0) → rounds × arms
    are_coins: bool = True  # they pay 1 with the probability of their mean; otherwise they pay the mean itself
    gaps: Floats | None = None  # to the best mean, if the means are fixed

    def __len__(self) -> int:
        return len(self.names)

    def rewards(self, start: int, stop: int, seed: int, run: int = 0) -> Floats:
        """What every arm pays in these rounds of one run."""
        means = self.means(np.arange(start, stop))
        if not self.are_coins:
            return means
        draws = uniform(seed, Purpose.REWARD, positions(start, stop, len(self)), run)
        return np.less(draws, means).astype(float)

    def best(self, rounds: int) -> Job[Callable[[Integers], Bools]]:
        """Rounds → rounds × arms: the coins with the highest mean then, or a table's arms with the highest total."""
        if self.are_coins:
            return lambda times: _are_highest(self.means(times))
        totals = np.zeros((1, len(self)))
        for start in range(0, rounds, _ROUNDS_AT_ONCE):
            totals += self.means(np.arange(start, min(start + _ROUNDS_AT_ONCE, rounds))).sum(axis=0)
            yield 0
        return lambda times: _are_highest(totals).repeat(len(times), axis=0)

    def payers(self, times: Integers, sources: Streams) -> Iterator[Payer]:
        """For each of these rounds, a function from the arm pulled in each of many runs to what it pays."""
        means = self.means(times)
        if not self.are_coins:
            return (row.take for row in means)

        def pay(steps: Streams, limits: Streams, pulled: Integers) -> Floats:
            return flips(sources + steps.take(pulled), limits.take(pulled)).astype(float)

        steps = offsets(times[:, None] * len(self) + np.arange(len(self)))
        return (partial(pay, *row) for row in zip(steps, cutoffs(means), strict=True))


def _are_highest(table: Floats) -> Bools:
    """In each row. Sums that differ only by rounding are equal."""
    return table >= table.max(axis=1, keepdims=True) * (1 - 1e-12)
