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
        block_after = np.arange(len(pulled)) // _SPACING + 1
        by_block = np.bincount(block_after * arms + pulled, values, blocks * arms).reshape(blocks, arms)
        self._checkpoints = by_block.cumsum(axis=0)

    def after(self, t: int) -> Floats:
        since = slice(t - t % _SPACING, t)
        recent = np.bincount(self._pulled[since], self._values[since], self._arms)
        return self._checkpoints[t // _SPACING] + recent
