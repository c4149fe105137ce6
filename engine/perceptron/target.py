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


def can_be_fooled(weights: Coordinates, margin: Decimal) -> bool:
    """Whether w gets any point wrong that keeps the rules. The likeliest are where the band meets the circle."""
    along = height(weights)
    across = TARGET[1] * weights[0] - TARGET[0] * weights[1]
    return along <= 0 or (along * margin) ** 2 <= across**2 * (RADIUS**2 - margin**2)


def weak_spot(weights: Coordinates, margin: Decimal) -> tuple[float, float] | None:
    """The middle one of the points that w gets wrong, among those whose coordinates are tenths, as a click's are."""
    steps = np.arange(-RADIUS * _TENTHS, RADIUS * _TENTHS + 1)
    xs, ys = np.meshgrid(steps, steps)
    heights = int(_TENTHS * TARGET[0]) * xs + int(_TENTHS * TARGET[1]) * ys
    keeps_rules = (xs**2 + ys**2 <= steps[-1] ** 2) & (heights >= float(margin * _TENTHS**2))
    fools = keeps_rules & (float(weights[0]) * xs + float(weights[1]) * ys <= 0)
    if not fools.any():
        return None
    places = np.column_stack([xs[fools], ys[fools]])
    x, y = places[np.linalg.norm(places - places.mean(axis=0), axis=1).argmin()].tolist()
    return x / _TENTHS, y / _TENTHS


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
