"""Which of many points is the lowest in some direction, exactly. Floats only rule out those that are far from it."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from engine.core.arrays import Floats
from engine.geometry.points import Vector, dot

_MOST_UNSCREENED = 200  # coordinates in all; so few are quicker without numpy
_ROUNDING = 2.0**-50  # eight times a float's


class Cloud:
    """Some of the points."""

    def __init__(self, points: Sequence[Vector], members: list[int]) -> None:
        self._points = points
        self._members = members

    def lowest(self, direction: Vector) -> int:
        """The first, if several are level. The direction must not be 0.

        >>> Cloud([(0, 9), (2, 1), (1, 1), (3, 1)], members=[0, 2, 3]).lowest((0, 1))
        2
        """
        return min(self._candidates(direction), key=lambda i: dot(direction, self._points[i]))

    def highest(self, direction: Vector) -> int:
        return self.lowest(tuple(-x for x in direction))

    def _candidates(self, direction: Vector) -> list[int]:
        if len(self._members) * len(direction) <= _MOST_UNSCREENED:
            return self._members
        largest = max(map(abs, direction))
        heights = self._floats @ [x / largest for x in direction]
        is_near = heights <= heights.min() + self._doubt
        return [self._members[place] for place in np.flatnonzero(is_near).tolist()]

    @cached_property
    def _floats(self) -> Floats:
        coordinates = chain.from_iterable(map(self._points.__getitem__, self._members))
        return np.fromiter(coordinates, dtype=float).reshape(len(self._members), -1)

    @cached_property
    def _doubt(self) -> float:
        """More than two heights can be out by together. Each has a rounding for every coordinate, and two more."""
        roundings = self._floats.shape[1] + 2
        return roundings * _ROUNDING * float(np.abs(self._floats).sum(axis=1).max())
