"""Looking back along a daily series. Element t of every result depends on days 0 to t only."""

import numpy as np

from engine.core.arrays import Floats


def earlier(series: Floats, days: int) -> Floats:
    """The value so many days before; or the first, where the series is too young."""
    return series[np.maximum(np.arange(len(series)) - days, 0)]


def average(series: Floats, days: int) -> Floats:
    """Over the last so many days, or as many as there have been."""
    ends = np.arange(1, len(series) + 1)
    starts = np.maximum(ends - days, 0)
    sums = np.concatenate([[0], series.cumsum()])
    return (sums[ends] - sums[starts]) / (ends - starts)
