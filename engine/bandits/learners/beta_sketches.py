"""Which arm has the largest Beta draw, in each of many runs at once.

Only the winner matters, so the draws are first sketched in single precision, which is several times quicker. Whatever
the sketch cannot be sure of is drawn again exactly. The winners are therefore those of `beta_draws`.
"""

import numpy as np

from engine.bandits.learners.beta_draws import few_gammas
from engine.core.arrays import Bools, Floats, Integers, Singles
from engine.core.chance import Purpose, offsets, rough_draws, streams

_DRAWS_AT_ONCE = 20_000  # few enough for the processor's cache
_EDGE = 1e-3  # nearer than this to 0 or 1, single precision spoils the Box–Muller radius
_TOO_CLOSE = 3e-5  # elsewhere, a sketched Beta draw is out by less than half of this


class LargestBetaDraws:
    def __init__(self, arms: int, seed: int, runs: int) -> None:
        self._slots = 2 * arms
        self._streams = streams(seed, Purpose.POSTERIOR, np.arange(runs))
        self._slots_at_once = max(1, _DRAWS_AT_ONCE // runs)
        # Times a column of ticks, this gives the ticked arm if there is just one, and the number of ticks.
        self._counting = np.array([range(arms), [1] * arms], dtype=np.float32)

    def in_round(self, t: int, shapes: Floats) -> Integers:
        """`shapes` is 2 × arms × runs."""
        by_slot = shapes.reshape(self._slots, -1)
        places = t * self._slots + np.arange(self._slots)
        x, y = self._gammas(by_slot, places).reshape(shapes.shape)
        drawn = x / (x + y)
        may_win = drawn > drawn.max(axis=0) - _TOO_CLOSE
        winners, contenders = np.dot(self._counting, may_win.astype(np.float32)).astype(np.int64)
        close = np.flatnonzero(contenders > 1)
        if len(close):
            winners[close] = self._exact_winners(by_slot, places, close, may_win[:, close])
        return winners

    def _exact_winners(self, shapes: Floats, places: Integers, runs: Integers, may_win: Bools) -> Integers:
        arms, columns = np.nonzero(may_win)
        slots = np.concatenate([arms, arms + len(may_win)])
        whose = np.tile(runs[columns], 2)
        x, y = few_gammas(shapes[slots, whose], self._streams[whose], places[slots]).reshape(2, -1)
        drawn = np.zeros(may_win.shape)
        drawn[arms, columns] = x / (x + y)
        return drawn.argmax(axis=0)

    def _gammas(self, shapes: Floats, places: Integers) -> Singles:
        """Slots × runs."""
        drawn = np.empty(shapes.shape, dtype=np.float32)
        is_sure = np.empty(shapes.shape, dtype=bool)
        for start in range(0, self._slots, self._slots_at_once):
            part = slice(start, start + self._slots_at_once)
            drawn[part], is_sure[part] = self._sketch(shapes[part], places[part])
        slots, runs = np.divmod(np.flatnonzero(~is_sure), len(self._streams))
        if len(slots):
            drawn[slots, runs] = few_gammas(shapes[slots, runs], self._streams[runs], places[slots])
        return drawn

    def _sketch(self, shapes: Floats, places: Integers) -> tuple[Singles, Bools]:
        """The first attempt of the rejection method, and whether it is sure to be accepted.

        With w = z / √(9d), the chance of rejection is at most (zw)² / (12 (1 − |w|)), while |w| < 1.
        """
        steps = offsets(np.add.outer(np.arange(3), 3 * places))
        reach, turn, uniform = rough_draws(self._streams + steps[:, :, None])
        is_sure = (reach > _EDGE) & (reach < 1 - _EDGE)
        z = np.sqrt(-2 * np.log(1 - reach))
        z *= np.cos(2 * np.pi * turn)
        d = shapes.astype(np.float32) - 1 / 3
        w = z / np.sqrt(9 * d)
        root = 1 + w
        uniform *= 1 - abs(w)
        is_sure &= 11.9 * uniform > np.square(z * w)  # a little under 12, for rounding
        d *= root * root * root
        return d.astype(np.float32, copy=False), is_sure
