"""Points and handles that the app places for the user."""

import math
from collections.abc import Sequence
from decimal import Decimal

from engine.core.chance import Purpose, positions, uniform
from engine.geometry.points import Coordinates
from engine.shattering.hypothesis_class import Handles, HypothesisClass
from engine.text.decimals import nearest_multiple, power_step


def well_spread(size: int, dimensions: int) -> list[Coordinates]:
    """On a line or in the plane, every class shatters these if it shatters any set of this size.

    In more dimensions they begin with the origin and the unit vectors, which half-spaces shatter.
    """
    if dimensions == 1:
        return [(Decimal(2 * i - size + 1),) for i in range(size)]
    if dimensions == 2:
        angles = (2 * math.pi * i / size for i in range(size))
        ellipse = ((3.5 * math.sin(angle), 3 * math.cos(angle)) for angle in angles)
        return [tuple(nearest_multiple(value, Decimal("0.1")) for value in place) for place in ellipse]
    simplex = [tuple(Decimal(axis == i - 1) for axis in range(dimensions)) for i in range(min(size, dimensions + 1))]
    draws = uniform(0, Purpose.PLACE, positions(0, size - len(simplex), dimensions))
    return simplex + [tuple(nearest_multiple(1.2 * draw - 0.4, Decimal("0.1")) for draw in row) for row in draws]


def first_handles(hypotheses: HypothesisClass, places: Sequence[Coordinates]) -> Handles:
    """Among the points, but not on the answer."""
    axes = [[float(place[axis]) for place in places] or [0.0] for axis in range(hypotheses.dimensions)]
    centres = [(min(axis) + max(axis)) / 2 for axis in axes]
    extent = 1.3 * max(max(axis) - min(axis) for axis in axes) or 8
    extent = max(extent, *(abs(centre) * 1e-9 for centre in centres))
    step = power_step(extent / 40)
    return tuple(
        tuple(
            nearest_multiple(centre + (part - 0.5) * extent, step) for centre, part in zip(centres, spot, strict=False)
        )
        for spot in hypotheses.handle_layout
    )
