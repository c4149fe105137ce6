"""The chance in a problem. A seed gives the same throws in every release."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from engine.core.chance import Purpose, uniform

Item = TypeVar("Item")

_AT_ONCE = 256  # throws


class Dice:
    """
    >>> dice = Dice(seed=1)
    >>> dice.between(1, 6), dice.pick("abc"), dice.several(range(10), 3)
    (3, 'a', [9, 5, 0])
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._thrown = 0
        self._draws: list[float] = []

    def between(self, low: int, high: int) -> int:
        """Both ends can come up."""
        lap, place = divmod(self._thrown, _AT_ONCE)
        if place == 0:
            self._draws = uniform(self._seed, Purpose.PROBLEM, np.arange(_AT_ONCE), run=lap).tolist()
        self._thrown += 1
        return low + int(self._draws[place] * (high - low + 1))

    def flip(self) -> bool:
        return self.between(0, 1) == 1

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def several(self, items: Sequence[Item], count: int) -> list[Item]:
        """None twice."""
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return self.several(items, len(items))
