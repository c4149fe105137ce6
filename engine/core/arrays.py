"""Names for the arrays that traces are made of."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Bools: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]


class Frozen:
    """A base for dataclasses whose arrays no view may alter."""

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                value.flags.writeable = False


def running_total(values: Bools | Floats) -> Floats:
    """Element t is the sum of the first t values, so element 0 is 0."""
    return np.concatenate([[0.0], np.cumsum(values, dtype=np.float64)])
