"""Deciding a weighted vote that is too close for floats. Ten weights of 0.1 tie with one of 1, but sum to less."""

import math
from collections import Counter
from fractions import Fraction

from engine.core.arrays import Bools, Floats

TOO_CLOSE = 1e-9  # far above the rounding error of a sum of weights


def plus_wins_exactly(beta: Fraction, mistakes: Floats, advice: Bools) -> bool:
    """Whether Σ ±β^mistakes is at least 0. The heaviest experts are added first."""
    net_votes = Counter[int]()  # by the number of mistakes
    for count, says_plus in zip(mistakes.tolist(), advice.tolist(), strict=True):
        net_votes[int(count)] += 1 if says_plus else -1

    margin = Fraction(0)
    level = 0  # the margin is in units of β^level
    for count in sorted(count for count in net_votes if net_votes[count]):
        if margin:
            log_margin = math.log(abs(margin.numerator)) - math.log(margin.denominator)
            if log_margin - (count - level) * math.log(beta) > math.log(2 * len(mistakes)):
                break  # all the lighter experts together cannot overturn it
            margin /= beta ** (count - level)
        margin += net_votes[count]
        level = count
    return margin >= 0
