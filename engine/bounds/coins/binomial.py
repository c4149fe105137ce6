"""The exact chance of each number of heads. All is in logarithms, so a tail of 10⁻³⁰⁰⁰⁰ is still right."""

import math
from decimal import Decimal
from functools import lru_cache

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.text.expressions import log_of


class Binomial:
    def __init__(self, flips: int, bias: Decimal) -> None:
        self.flips = flips
        log_chances = _log_chances(flips, bias)
        self.log_chances = log_chances
        self.chances = np.exp(log_chances)
        self._log_at_most = np.minimum(0, np.logaddexp.accumulate(log_chances))
        self._log_at_least = np.minimum(0, np.logaddexp.accumulate(log_chances[::-1])[::-1])
        self._at_most = np.exp(self._log_at_most)

        # A chance near 1 will be raised to a high power, so it is taken from what it leaves out.
        below = np.append(0, self._at_most[:-1])
        is_likely = below < 0.5
        self._log_at_least[is_likely] = np.log1p(-below[is_likely])

    def log_at_most(self, heads: int) -> float:
        return -math.inf if heads < 0 else float(self._log_at_most[min(heads, self.flips)])

    def log_at_least(self, heads: int) -> float:
        return -math.inf if heads > self.flips else float(self._log_at_least[max(heads, 0)])

    def log_any_at_most(self, heads: int, coins: int) -> float:
        """1 − (1 − tail)ᴺ"""
        log_union = math.log(coins) + self.log_at_most(heads)
        if log_union < -40:
            return log_union  # two such coins at once are too rare to show in a float
        return math.log(-math.expm1(coins * self.log_at_least(heads + 1)))

    def chances_of_lowest(self, coins: int) -> Floats:
        """Of each number of heads being the fewest among so many coins."""
        all_reach = np.exp(coins * self._log_at_least)
        return all_reach - np.append(all_reach[1:], 0)

    def mean_of_lowest(self, coins: int) -> float:
        return float(np.exp(coins * self._log_at_least[1:]).sum())

    def likely_range(self, log_chance: float) -> tuple[int, int]:
        """Fewer heads than the first, or more than the second, are rarer than this."""
        lowest = (self._log_at_most < log_chance).sum()
        highest = (self._log_at_least >= log_chance).sum() - 1
        return int(lowest), int(highest)

    def heads(self, draws: Floats) -> Integers:
        """One uniform draw stands for all the flips of a coin. A lower draw never gives more heads."""
        return np.searchsorted(self._at_most[:-1], draws, side="right")


@lru_cache(maxsize=4)
def binomial(flips: int, bias: Decimal) -> Binomial:
    return Binomial(flips, bias)


def _log_chances(flips: int, bias: Decimal) -> Floats:
    """Outwards from the likeliest count, by the ratios of neighbours: log-factorials would cancel to few digits."""
    likeliest = min(flips, int((flips + 1) * bias))
    heads = np.arange(flips)
    log_ratios = np.log((flips - heads) / (heads + 1)) + log_of(bias) - log_of(1 - bias)
    above = log_ratios[likeliest:].cumsum()
    below = -log_ratios[:likeliest][::-1].cumsum()
    logs = np.concatenate([below[::-1], [0], above])
    return logs - math.log(np.exp(logs).sum())
