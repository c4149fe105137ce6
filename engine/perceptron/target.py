"""The target line, which labels simulated samples and the adversary's points. They keep a margin from it."""

from decimal import Decimal

import numpy as np

from engine.core.arrays import Integers
from engine.core.chance import Purpose, positions, uniform
from engine.geometry.points import Coordinates

TARGET = (Decimal("0.6"), Decimal("0.8"))  # w*, of length 1
RADIUS = 5  # no point is further from the origin
MARGINS = tuple(map(Decimal, ("0.05", "0.07", "0.1", "0.15", "0.2", "0.3", "0.5", "0.7", "1", "1.5", "2")))
HUNDREDTHS = 100

_TENTHS = 10


def height(at: Coordinates) -> Decimal:
    """The signed distance from the target's boundary."""
    return TARGET[0] * at[0] + TARGET[1] * at[1]


def promised_bound(margin: Decimal) -> Decimal:
    """R²/γ²."""
    return (RADIUS / margin) ** 2


def draw_sample(size: int, margin: Decimal, seed: int, number: int = 0) -> tuple[Integers, Integers]:
    """Points in hundredths, evenly spread over the disc outside the margin, and their labels."""
    reach = RADIUS * HUNDREDTHS
    plenty = 4 * size + 200
    draws = uniform(seed, Purpose.PLACE, positions(0, plenty, 2), number)
    points = np.rint((2 * draws - 1) * reach).astype(np.int64)
    target_in_tenths = np.array([int(_TENTHS * value) for value in TARGET])
    heights = points @ target_in_tenths
    is_in_disc = (points**2).sum(axis=1) <= reach**2
    keeps_margin = abs(heights) >= float(margin * _TENTHS * HUNDREDTHS)
    kept = np.flatnonzero(is_in_disc & keeps_margin)[:size]
    return points[kept], np.sign(heights[kept])
