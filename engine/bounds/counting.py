"""How many hypotheses, labelings or bits there are."""

import math

import numpy as np


def attribute_bits(attributes: int) -> int:
    """⌈log₂ n⌉"""
    return (attributes - 1).bit_length()


def tree_code_bits(leaves: int, attributes: int) -> int:
    """2k − 1 bits of shape, k of labels, and an attribute for each of the k − 1 splits."""
    return 3 * leaves - 1 + (leaves - 1) * attribute_bits(attributes)


def lecture_tree_bits(leaves: int, attributes: int) -> float:
    """An approximation: from 4 leaves on, no prefix-free code is this short."""
    return 2 * leaves + (leaves - 1) * math.log2(attributes)


def log_sauer(m: int, d: int) -> float:
    """ln Σ C(m, i) over i ≤ d, for numbers far too large to add up."""
    if d >= m:
        return m * math.log(2)
    if 2 * d > m:  # all labelings, but for those in the other tail
        return m * math.log(2) + math.log1p(-math.exp(log_sauer(m, m - d - 1) - m * math.log(2)))
    # Going down from the largest term, the terms vanish within a few √d steps.
    i = np.arange(d, max(0, d - 8 * math.isqrt(d) - 40), -1, dtype=float)
    return _log_choose(m, d) + math.log1p(np.cumprod(i / (m - i + 1)).sum())


def _log_choose(m: int, d: int) -> float:
    """For d ≤ m/2. Subtracting log-factorials would lose every digit when m is large, so this is Stirling's series."""
    if d < 100:
        return math.log(math.comb(m, d))
    rest = m - d
    series = sum(sign * (1 / (12 * n) - 1 / (360 * n**3)) for sign, n in ((1, m), (-1, d), (-1, rest)))
    return d * math.log(m / d) - rest * math.log1p(-d / m) - math.log(math.tau * d * rest / m) / 2 + series
