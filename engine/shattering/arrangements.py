"""Points and handles that the app places for the user."""

import math
from collections.abc import Sequence
from decimal import Decimal

from engine.core.chance import Purpose, positions, uniform
from engine.geometry.points import Coordinates, along_axis
from engine.text.decimals import nearest_multiple, power_step

_TENTH = Decimal("0.1")
_GOLDEN_ANGLE = 2.4  # radians


def well_spread(size: int, dimensions: int) -> list[Coordinates]:
    """Evenly along a line, or around an ellipse.

    In more dimensions they begin with the origin and the unit vectors, which half-spaces shatter.
    """
    if dimensions == 1:
        return [(Decimal(2 * i - size + 1),) for i in range(size)]
    if dimensions == 2:
        angles = [2 * math.pi * i / size for i in range(size)]
        return [_in_tenths((3.5 * math.sin(angle), 3 * math.cos(angle))) for angle in angles]
    origin = (0,) * dimensions
    unit_vectors = [along_axis(axis, 1, dimensions) for axis in range(dimensions)]
    simplex = [tuple(map(Decimal, corner)) for corner in [origin, *unit_vectors][:size]]
    draws = uniform(0, Purpose.PLACE, positions(0, size - len(simplex), dimensions))
    return simplex + [_in_tenths(1.2 * row - 0.4) for row in draws]


def on_a_circle(size: int) -> list[Coordinates]:
    angles = [2 * math.pi * i / size for i in range(size)]
    return [_in_tenths((4 * math.sin(angle), 4 * math.cos(angle))) for angle in angles]


def outward_spiral(size: int, dimensions: int) -> list[Coordinates]:
    """Each is further from the origin than the last, and in another direction."""
    if dimensions == 1:
        return [(Decimal(i + 1),) for i in range(size)]
    polar = [(1.3 + 0.9 * i, 0.6 + _GOLDEN_ANGLE * i) for i in range(size)]
    others = (0.0,) * (dimensions - 2)
    return [_in_tenths((radius * math.cos(angle), radius * math.sin(angle), *others)) for radius, angle in polar]


def handles_around_origin(
    layout: Sequence[tuple[float, ...]], places: Sequence[Coordinates], dimensions: int
) -> tuple[Coordinates, ...]:
    """The layout is in shares of the distance to the furthest point."""
    reach = max((math.hypot(*place) for place in places), default=0) or 4
    step = power_step(reach / 20)
    return tuple(tuple(nearest_multiple(share * reach, step) for share in shares[:dimensions]) for shares in layout)


def first_handles(
    layout: Sequence[tuple[float, ...]], places: Sequence[Coordinates], dimensions: int
) -> tuple[Coordinates, ...]:
    """Among the points, but not on the answer."""
    axes = [[float(place[axis]) for place in places] or [0.0] for axis in range(dimensions)]
    centres = [(min(axis) + max(axis)) / 2 for axis in axes]
    spread = 1.3 * max(max(axis) - min(axis) for axis in axes) or 8
    finest = 1e-9 * max(map(abs, centres))  # far from the origin, floats must still tell the handles apart
    extent = max(spread, finest)
    step = power_step(extent / 40)

    def placed(shares: tuple[float, ...]) -> Coordinates:
        return tuple(
            nearest_multiple(centres[axis] + (shares[axis] - 0.5) * extent, step) for axis in range(dimensions)
        )

    return tuple(map(placed, layout))


def _in_tenths(place: Sequence[float]) -> Coordinates:
    return tuple(nearest_multiple(value, _TENTH) for value in place)
