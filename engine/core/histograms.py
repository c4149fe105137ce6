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
    step = lattice or _spacing(values)
    if not lattice and values.dtype.kind == "f" and high > low:  # a few values far apart must not get wide bars
        step /= max(1, math.ceil(step * bins / (high - low)) - 1)
    steps_per_bin = max(1, math.ceil((high - low) / bins / step))
    width = step * steps_per_bin
    first_edge = low - step / 2
    edge_count = int((high - low + step / 2) / width) + 2
    return np.histogram(values, first_edge + width * np.arange(edge_count))


def _spacing(values: Floats | Integers) -> float:
    """How far apart the points of the values' lattice seem to be."""
    if values.dtype.kind == "i":
        return 1.0
    gaps = np.diff(np.sort(values.round(12)))
    if gaps.any():
        return float(gaps[gaps > 0].min())
    only_value = float(values.max())
    return max(abs(only_value) / 10, 0.01)
