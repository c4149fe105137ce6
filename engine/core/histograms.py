"""Sorting the results of many runs into bins."""

import math

import numpy as np

from engine.core.arrays import Floats, Integers

_MOST_BINS = 24


def histogram(values: Floats | Integers, lattice: float | None = None) -> tuple[Integers, Floats]:
    """Counts and edges. Values on a lattice get bins that hold equally many of its points, or some would tower."""
    low = float(values.min())
    high = float(values.max())
    bins = min(_MOST_BINS, math.isqrt(len(values)) + 1)
    gaps = np.diff(np.unique(values.round(12)))
    step = 1.0 if values.dtype.kind == "i" else float(gaps.min()) if len(gaps) else max(abs(high) / 10, 0.01)
    step = lattice or step
    width = step * max(1, math.ceil((high - low) / bins / step))
    return np.histogram(values, low - step / 2 + width * np.arange(int((high - low + step / 2) / width) + 2))
