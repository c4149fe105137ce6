"""Which arm has the largest Beta draw, in each of many runs at once.

Only the winner matters, so the draws are sketched, and those that are too close to call are drawn again exactly.
The winners are therefore those of `beta_draws`.
"""

import numpy as np

from engine.bandits.learners.beta_draws import few_gammas
from engine.bandits.learners.gamma_sketches import GammaSketches
from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, streams

TOO_CLOSE = 1.5e-5  # a sketched Beta draw is out by less than half of this


class LargestBetaDraws:
    def __init__(self, arms: int, seed: int, runs: int) -> None:
        self._slots = 2 * arms
        self._streams = streams(seed, Purpose.POSTERIOR, np.arange(runs))
        self._sketches = GammaSketches(self._slots, self._streams)
        # Times a column of ticks, this gives the ticked arm if there is just one, and the number of ticks.
        self._counting = np.array([range(arms), [1] * arms], dtype=np.float32)

    def in_round(self, t: int, shapes: Floats) -> Integers:
        """`shapes` is 2 × arms × runs. None of them may be less than in an earlier round."""
        by_slot = shapes.reshape(self._slots, -1)
        x, y = self._sketches.in_round(t, by_slot).reshape(shapes.shape)
        drawn = x / (x + y)
        may_win = drawn > drawn.max(axis=0) - TOO_CLOSE
        winners, contenders = np.dot(self._counting, may_win.astype(np.float32)).astype(np.int64)
        close = np.flatnonzero(contenders > 1)
        if len(close):
            winners[close] = self._exact_winners(t, by_slot, close, may_win[:, close])
        return winners

    def _exact_winners(self, t: int, shapes: Floats, runs: Integers, may_win: Bools) -> Integers:
        arms, columns = np.nonzero(may_win)
        slots = np.concatenate([arms, arms + len(may_win)])
        whose = np.tile(runs[columns], 2)
        x, y = few_gammas(shapes[slots, whose], self._streams[whose], t * self._slots + slots).reshape(2, -1)
        drawn = np.zeros(may_win.shape)
        drawn[arms, columns] = x / (x + y)
        return drawn.argmax(axis=0)
