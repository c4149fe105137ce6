"""Coins sorted into columns by their share of heads."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from engine.bounds.coins.tails import Tails
from engine.core.arrays import Floats, Integers
from engine.text.decimals import round_step

_MOST_COLUMNS = 101
_TOO_RARE_TO_SEE = math.log(1e-10)  # even in a thousand rounds of 100,000 coins
_WIDEST_CLOSE_UP = 0.2  # to either side of the bias


class PileColumns(NamedTuple):
    flips: int
    starts: Integers  # the fewest heads in each, and then one more than the most in the last

    @property
    def edges(self) -> Floats:
        """As shares of heads."""
        return (self.starts - 0.5) / self.flips

    @property
    def are_single_counts(self) -> bool:
        return bool(self.starts[-1] - self.starts[0] == len(self.starts) - 1)

    def index_of(self, share: float) -> int:
        return int(np.searchsorted(self.edges[1:-1], share))

    def counts(self, heads: Integers) -> Integers:
        return self.totals(np.bincount(heads, minlength=self.flips + 1))

    def totals(self, by_heads: np.ndarray) -> np.ndarray:
        return np.add.reduceat(by_heads[: self.starts[-1]], self.starts[:-1])


class Pile(NamedTuple):
    columns: PileColumns
    counts: Integers  # so far
    chances: Floats  # exact
    total: int  # when all have landed
    top: float  # the tallest that a column is then, or is expected to be


def columns_for(tails: Tails) -> PileColumns:
    """One edge is that of the low tail."""
    lowest, highest = _heads_on_show(tails)
    width = math.ceil((highest - lowest + 1) / _MOST_COLUMNS)
    first_inner = lowest + 1 + (tails.at_most - lowest) % width
    return PileColumns(tails.flips, np.array([lowest, *range(first_inner, highest + 1, width), highest + 1]))


def _heads_on_show(tails: Tails) -> tuple[int, int]:
    """All of them, so that the pile is seen to narrow as m grows; unless both it and ε are small."""
    flips = tails.flips
    bias = float(tails.bias)
    lowest, highest = tails.law.likely_range(_TOO_RARE_TO_SEE)
    reach = float(round_step(max(1.5 * tails.epsilon, bias - lowest / flips, highest / flips - bias, 1 / flips)))
    if flips < _MOST_COLUMNS or reach > _WIDEST_CLOSE_UP:
        return 0, flips
    return max(0, math.floor((bias - reach) * flips)), min(flips, math.ceil((bias + reach) * flips))


def pile_of(heads: Integers, landed: int, total: int, chances: Floats, columns: PileColumns) -> Pile:
    """`heads` may go on past those that have landed."""
    by_column = columns.totals(chances)
    top = max(columns.counts(heads).max(), total * by_column.max())
    return Pile(columns, columns.counts(heads[:landed]), by_column, total, float(top))


def tail_ends(tails: Tails) -> tuple[float, float]:
    """As shares: half way between the last count in each tail and the first that is not."""
    half = Fraction(1, 2)
    return float((tails.at_most + half) / tails.flips), float((tails.at_least - half) / tails.flips)
