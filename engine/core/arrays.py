"""Names for the arrays that traces are made of."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Singles: TypeAlias = NDArray[np.float32]

_ROUNDING = 4 * np.finfo(float).eps  # the most that one term can add, relative to its sum


class Frozen:
    """A base for dataclasses whose arrays no view may alter."""

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False


def running_total(values: Bools | Floats) -> Floats:
    """Element t is the sum of the first t values, so element 0 is 0."""
    totals = np.zeros(len(values) + 1)
    totals[1:] = values
    return totals.cumsum(out=totals)


def difference(total: Floats, other: Floats, terms: Integers | int) -> Floats:
    """Of two sums of so many terms. It is 0 where rounding alone could have set them apart.

    >>> difference(np.array([0.1 + 0.2, 0.5]), np.array([0.3, 0.25]), terms=2).tolist()
    [0.0, 0.25]
    """
    gap = total - other
    gap[abs(gap) <= _ROUNDING * terms * total] = 0
    return gap
