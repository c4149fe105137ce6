import numpy as np

from engine.core.arrays import Floats, Integers

_SPACING = 256


class ArmTotals:
    """Each arm's total of some per-pull value, after any round.

    Checkpoints keep that quick without storing rounds × arms numbers.
    """

    def __init__(self, arms: int, pulled: Integers, values: Floats) -> None:
        self._arms = arms
        self._pulled = pulled
        self._values = values
        blocks = len(pulled) // _SPACING + 2
        slots = (np.arange(len(pulled)) // _SPACING + 1) * arms + pulled
        self._checkpoints = np.bincount(slots, values, blocks * arms).reshape(blocks, arms).cumsum(axis=0)

    def after(self, t: int) -> Floats:
        since = slice(t - t % _SPACING, t)
        recent = np.bincount(self._pulled[since], self._values[since], self._arms)
        return self._checkpoints[t // _SPACING] + recent
