"""Every way to cut a row of labeled points in two."""

import numpy as np

from engine.core.arrays import Bools, Integers


def mistakes_by_cut(labels: Bools) -> Integers:
    """With − before the cut and + after it. Cut j has j points before it, so the last axis grows by one.

    >>> mistakes_by_cut(np.array([False, True, False, True])).tolist()
    [2, 1, 2, 1, 2]
    """
    *rows, m = labels.shape
    changes = np.empty((*rows, m + 1), np.int32)
    changes[..., 0] = m - labels.sum(axis=-1)
    changes[..., 1:] = 2 * labels.view(np.int8) - 1  # passing a + makes a mistake, and passing a − mends one
    return changes.cumsum(axis=-1, dtype=np.int32)
