"""An AND or an OR of some bits, and simulated rows that it labels."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from engine.core.arrays import Bools, Integers
from engine.core.chance import Purpose, positions, shuffled, uniform
from engine.text.words import listed

_MOST_WRITTEN = 6


class BitTarget(NamedTuple):
    is_conjunction: bool
    axes: Integers
    wanted: Bools  # the value that each of those bits is asked to have

    @classmethod
    def drawn(cls, is_conjunction: bool, n: int, k: int, seed: int, number: int = 0) -> Self:
        """Only a conjunction negates some of its bits."""
        axes = np.sort(np.array(shuffled(n, seed, number)[:k], np.int64))
        coins = uniform(seed, Purpose.LABELING, np.arange(k), number) < 0.6
        return cls(is_conjunction, axes, coins if is_conjunction else np.ones(k, bool))

    def labels(self, rows: Bools) -> Bools:
        holding = rows[:, self.axes] == self.wanted
        return holding.all(axis=1) if self.is_conjunction else holding.any(axis=1)

    def simulated_rows(self, n: int, start: int, stop: int, seed: int, number: int = 0) -> Bools:
        """Its own bits are tilted so that half the rows are +. Each other bit is a fair coin."""
        chances = np.full(n, 0.5)
        share = 0.5 ** (1 / max(1, len(self.axes)))
        holds = share if self.is_conjunction else 1 - share
        chances[self.axes] = np.where(self.wanted, holds, 1 - holds)
        return uniform(seed, Purpose.PLACE, positions(start, stop, n), number) < chances

    def written(self, names: Sequence[str]) -> str:
        literals = [literal_name(names[axis], wanted) for axis, wanted in zip(self.axes, self.wanted, strict=True)]
        if not literals:
            return "always +" if self.is_conjunction else "always −"
        if len(set(self.axes.tolist())) < len(literals):
            return "always −"
        if len(literals) > _MOST_WRITTEN:
            return f"{'all' if self.is_conjunction else 'any'} of {listed(literals, 4)}"
        return (" ∧ " if self.is_conjunction else " ∨ ").join(literals)


def literal_name(name: str, is_plain: bool) -> str:
    return name if is_plain else f"¬{name}"
