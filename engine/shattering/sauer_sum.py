"""Sauer's bound on the growth function."""

import math


def sauer(m: int, vc: int) -> int:
    """No class of this VC dimension has more labelings of m points."""
    return sum(math.comb(m, i) for i in range(vc + 1))
