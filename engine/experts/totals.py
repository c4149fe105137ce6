"""The experts' total losses after any round, without a row for every round."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rounds import Advice, Rounds

_CELLS_PER_BLOCK = 32_768  # small enough for the processor's cache
_LONGEST_BLOCK = 512


class RoundsBlock(NamedTuple):
    """Some consecutive rounds. Its tables are rounds × experts."""

    start: int  # the number of rounds before it
    losses: Floats  # in parts
    totals: Floats  # before each round, and after the last
    advice: Advice | None

    @property
    def stop(self) -> int:
        return self.start + len(self.losses)


class Totals:
    """They are kept for the start of each block, and summed from there."""

    def __init__(self, data: Rounds, cells: Callable[[int, int], Floats] | None = None) -> None:
        """`cells` gives something to sum in place of the losses."""
        self._cells = cells or data.losses
        self._data = data
        self._block_size = min(_LONGEST_BLOCK, _CELLS_PER_BLOCK // data.experts)
        self._at_starts = [np.zeros(data.experts)]  # in parts

    def blocks(self) -> Iterator[RoundsBlock]:
        """Go through these once, before asking for any round in them."""
        data = self._data
        for start in range(0, data.length, self._block_size):
            stop = start + self._block_size
            losses = self._cells(start, stop)
            totals = np.cumsum(np.vstack([self._at_starts[-1], losses]), axis=0)
            self._at_starts.append(totals[-1].copy())
            totals /= data.parts
            yield RoundsBlock(start, losses, totals, data.advice and data.advice.between(start, stop))

    def after(self, t: int) -> Floats:
        block, since = divmod(t, self._block_size)
        recent = self._cells(t - since, t).sum(axis=0)
        return (self._at_starts[block] + recent) / self._data.parts
