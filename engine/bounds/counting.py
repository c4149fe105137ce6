"""How many hypotheses, labelings or bits there are."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np


class TreeCount(NamedTuple):
    """A way to count the bits of a decision tree."""

    title: str
    bits: Callable[[int, int], float]  # of the leaves and the attributes
    aside: str = ""  # if it is not the length of the code on show: the words before its number
    caveat: str = ""  # if it gives no proven bound


def attribute_bits(attributes: int) -> int:
    """⌈log₂ n⌉"""
    return (attributes - 1).bit_length()


def tree_code_bits(leaves: int, attributes: int) -> int:
    """2k − 1 bits of shape, k of labels, and an attribute for each of the k − 1 splits."""
    return 3 * leaves - 1 + (leaves - 1) * attribute_bits(attributes)


def lecture_tree_bits(leaves: int, attributes: int) -> float:
    """An approximation: from 4 leaves on, no prefix-free code is this short."""
    return 2 * leaves + (leaves - 1) * math.log2(attributes)


@lru_cache(maxsize=512)  # a slider that is dragged to and fro asks for the same ones
def log_sauer(m: int, d: int) -> float:
    """ln Σ C(m, i) over i ≤ d, for numbers far too large to add up."""
    log_labelings = m * math.log(2)
    if d >= m:
        return log_labelings
    if 2 * d > m:
        share_in_other_tail = math.exp(log_sauer(m, m - d - 1) - log_labelings)
        return log_labelings + math.log1p(-share_in_other_tail)
    # Going down from the largest term, the terms vanish within a few √d steps.
    steps = 8 * math.isqrt(d) + 40
    i = np.arange(d, max(0, d - steps), -1, dtype=float)
    shares_of_largest = (i / (m + 1 - i)).cumprod()
    return _log_choose(m, d) + math.log1p(shares_of_largest.sum())


def _log_choose(m: int, d: int) -> float:
    """For d ≤ m/2. Subtracting log-factorials would lose every digit when m is large, so this is Stirling's series."""
    if d < 100:
        return math.log(math.comb(m, d))
    rest = m - d
    entropy = d * math.log(m / d) - rest * math.log1p(-d / m)
    spread = math.log(math.tau * d * rest / m) / 2
    correction = _stirling_correction(m) - _stirling_correction(d) - _stirling_correction(rest)
    return entropy - spread + correction


def _stirling_correction(n: int) -> float:
    return 1 / (12 * n) - 1 / (360 * n**3)
