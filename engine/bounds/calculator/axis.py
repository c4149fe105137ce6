"""The chart's horizontal axis, which is logarithmic."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.bounds.quantities import Quantity

_CURVE_POINTS = 40


class ChartAxis(NamedTuple):
    quantity: Quantity
    start: float  # these three are log₁₀
    end: float
    here: float
    places: Sequence[float]  # where the curves are worked out

    @property
    def title(self) -> str:
        return self.quantity.axis_title or self.quantity.title


def axis_around(quantity: Quantity, number: float) -> ChartAxis:
    """It spans the quantity's usual values, and reaches further if this one is outside them."""
    low, high = quantity.axis_ends or _ends_of_slider(quantity)
    place = quantity.to_axis(number)
    if low < 1:
        return _axis_of_fractions(quantity, low, high, place)
    return _axis_of_counts(quantity, low, high, place)


def _ends_of_slider(quantity: Quantity) -> tuple[float, float]:
    first_above_zero = next(number for number in map(quantity.number, quantity.stops) if number > 0)
    return first_above_zero, quantity.number(quantity.stops[-1])


def _axis_of_counts(quantity: Quantity, low: float, high: float, place: float) -> ChartAxis:
    here = math.log10(max(1, place))
    start = min(math.log10(low), here)
    end = max(math.log10(high), math.ceil(here))
    if quantity.high is not None:
        end = min(end, math.log10(quantity.high))
    counts = {round(value) for value in np.logspace(start, end, _CURVE_POINTS).tolist()}
    return ChartAxis(quantity, start, end, here, sorted(counts))


def _axis_of_fractions(quantity: Quantity, low: float, high: float, place: float) -> ChartAxis:
    here = math.log10(place if place > 0 else low)
    start = min(math.log10(low), here)
    end = max(math.log10(high), here)
    return ChartAxis(quantity, start, end, here, np.logspace(start, end, _CURVE_POINTS).tolist())
