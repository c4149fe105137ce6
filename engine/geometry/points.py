"""Points with exact coordinates."""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import mul, sub
from typing import TypeAlias

from msgspec import Struct

from engine.core import limits
from engine.text.decimals import check_each, round_step

Coordinates: TypeAlias = tuple[Decimal, ...]
Exact: TypeAlias = tuple[Fraction, ...]
Vector: TypeAlias = tuple[int, ...]
Labeling: TypeAlias = tuple[bool, ...]  # True is +


class Point(Struct, frozen=True, forbid_unknown_fields=True):
    at: Coordinates  # those past the scene's dimensions are kept for another class
    positive: bool = True

    def __post_init__(self) -> None:
        limits.require_at_most("The number of coordinates", len(self.at), limits.TABLE_COLUMNS)
        check_each(self.at)


class PointSet:
    """The user's decimals times one common `scale`, which makes them whole numbers.

    Scaling changes no verdict, and whole numbers need no tolerance.
    """

    def __init__(self, points: Iterable[Sequence[Decimal | Fraction | int]]) -> None:
        ratios = [[value.as_integer_ratio() for value in point] for point in points]
        self.scale = math.lcm(*{below for point in ratios for _, below in point})
        self.whole: list[Vector] = [tuple(above * (self.scale // below) for above, below in point) for point in ratios]

    def __len__(self) -> int:
        return len(self.whole)

    @cached_property
    def elbow_room(self) -> Fraction:
        """A distance that looks like a small gap beside these points, and is a round number."""
        extent = max((max(axis) - min(axis) for axis in zip(*self.whole, strict=True)), default=0)
        return Fraction(round_step(extent / self.scale / 15)) if extent else Fraction(1)

    def empty_spot(self, dimensions: int) -> Exact:
        """Just above and to the right of them all."""
        tops = [max(axis) for axis in zip(*self.whole, strict=True)] or [0] * dimensions
        return tuple(Fraction(top, self.scale) + self.elbow_room for top in tops)

    def split(self, labeling: Labeling) -> tuple[list[int], list[int]]:
        """The + points and the − points."""
        positives = [i for i, label in enumerate(labeling) if label]
        negatives = [i for i, label in enumerate(labeling) if not label]
        return positives, negatives

    def along(self, axis: int) -> "PointSet":
        """The same points with one coordinate only."""
        return self._of_this_scale([(point[axis],) for point in self.whole])

    def only(self, indices: Iterable[int]) -> "PointSet":
        return self._of_this_scale([self.whole[i] for i in indices])

    def axis(self, axis: int) -> list[int]:
        """One coordinate of every point."""
        return [point[axis] for point in self.whole]

    def x(self, index: int) -> int:
        return self.whole[index][0]

    def exact(self, index: int) -> Exact:
        return tuple(Fraction(value, self.scale) for value in self.whole[index])

    def _of_this_scale(self, whole: list[Vector]) -> "PointSet":
        points = PointSet(())
        points.scale = self.scale
        points.whole = whole
        return points


class _LastPointSet:
    """A verdict, a count and a change of tab all ask for the same one, which may have 100,000 coordinates."""

    def __init__(self) -> None:
        self._places: tuple[Coordinates, ...] = ()
        self._points = PointSet(())

    def __call__(self, places: tuple[Coordinates, ...]) -> PointSet:
        if places != self._places:  # `lru_cache` would hash the decimals, which is as slow as scaling them
            self._points = PointSet(places)
            self._places = places
        return self._points


shared_point_set = _LastPointSet()


def dot(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(map(mul, a, b))


def minus(a: Vector, b: Vector) -> Vector:
    return tuple(map(sub, a, b))


def along_axis(axis: int, length: int, dimensions: int) -> Vector:
    return tuple(length if each == axis else 0 for each in range(dimensions))


def as_labeling(mask: int, size: int) -> Labeling:
    """Long lists of labelings are kept as masks, in which bit i is set if point i is +."""
    return tuple(bool((mask >> i) & 1) for i in range(size))


def as_mask(labeling: Labeling) -> int:
    return sum(1 << i for i, label in enumerate(labeling) if label)


def prefixes(values: Sequence[int]) -> list[int]:
    """The masks of the points up to each threshold, from none to all. Equal values stay together."""
    groups: dict[int, int] = {}
    for i, value in enumerate(values):
        groups[value] = groups.get(value, 0) | (1 << i)
    return list(accumulate((groups[value] for value in sorted(groups)), initial=0))
