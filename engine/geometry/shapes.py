"""Hypotheses. Each labels a point exactly; floats are for drawing only."""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from engine.geometry.points import Labeling, PointSet, Vector

Exact: TypeAlias = tuple[Fraction, ...]
Corner: TypeAlias = Sequence[int] | Sequence[Fraction]


class Hypothesis(ABC):
    @abstractmethod
    def label(self, point: Exact) -> bool | None:
        """None for a point on a boundary that belongs to neither side."""

    def mistakes(self, points: PointSet, labeling: Labeling) -> list[int]:
        return [i for i, wanted in enumerate(labeling) if self.label(points.exact(i)) is not wanted]


@dataclass(frozen=True)
class HalfSpace(Hypothesis):
    """+ where weights · x + bias > 0, and − where it is < 0."""

    weights: Vector
    bias: Fraction
    margin: float | None = None  # the distance to the nearest point, if no separator has a larger one
    on_boundary: bool | None = None

    def label(self, point: Exact) -> bool | None:
        score = sum(w * x for w, x in zip(self.weights, point, strict=True)) + self.bias
        return self.on_boundary if score == 0 else score > 0

    def unit_form(self) -> tuple[tuple[float, ...], float]:
        """The unit normal towards +, and how far along it the boundary lies."""
        largest = max(map(abs, self.weights))
        normal = [weight / largest for weight in self.weights]
        length = math.hypot(*normal)
        return tuple(n / length for n in normal), -self.bias.numerator / (self.bias.denominator * largest) / length


@dataclass(frozen=True)
class Box(Hypothesis):
    """An interval or an axis-aligned rectangle, edges included."""

    low: Exact
    high: Exact

    def label(self, point: Exact) -> bool:
        return all(low <= x <= high for low, x, high in zip(self.low, point, self.high, strict=True))


@dataclass(frozen=True)
class Disc(Hypothesis):
    """Its rim included."""

    centre: Exact
    radius_squared: Fraction

    def label(self, point: Exact) -> bool:
        return sum((x - c) ** 2 for x, c in zip(point, self.centre, strict=True)) <= self.radius_squared

    def tangent_near(self, place: Sequence[float]) -> tuple[tuple[float, ...], float]:
        """The rim where it is nearest to a place, in the form of `HalfSpace.unit_form`."""
        inward = [c - Fraction(x) for c, x in zip(self.centre, place, strict=True)]
        squared = sum(x * x for x in inward)
        distance = math.sqrt(squared)
        normal = tuple(float(x) / distance for x in inward) if distance else (1.0, 0.0)
        # Subtracting the two long lengths would lose the short gap between them.
        gap = float(squared - self.radius_squared) / (distance + math.sqrt(self.radius_squared))
        return normal, gap + sum(n * x for n, x in zip(normal, place, strict=True))


@dataclass(frozen=True)
class Polygon(Hypothesis):
    """A convex polygon, edges included. It may be flat, a single point, or empty."""

    corners: tuple[Exact, ...]  # anticlockwise
    clearance: float = 0.0  # it can be drawn this much larger without taking in another point

    def label(self, point: Exact) -> bool:
        return enclosing_corners(self.corners, point) is not None


def turn(a: Corner, b: Corner, c: Corner) -> int | Fraction:
    """Positive if a → b → c turns left."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def convex_hull(points: Iterable[Vector]) -> list[Vector]:
    """Its corners, anticlockwise, by Andrew's monotone chain."""
    ordered = sorted(set(points))
    hull = list[Vector]()
    for sweep in (ordered, ordered[::-1]):
        chain: list[Vector] = []
        for point in sweep:
            while len(chain) > 1 and turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull or ordered


def enclosing_corners(hull: Sequence[Corner], point: Corner) -> list[int] | None:
    """Up to three corners whose hull holds the point, or None if it is outside."""
    if len(hull) < 3:
        is_between = bool(hull) and tuple(hull[0]) <= tuple(point) <= tuple(hull[-1])
        return list(range(len(hull))) if is_between and turn(hull[0], hull[-1], point) == 0 else None
    if turn(hull[0], hull[1], point) < 0 or turn(hull[0], hull[-1], point) > 0:
        return None
    # The polygon is a fan of triangles from its first corner.
    far = bisect_left(range(len(hull)), True, lo=2, key=lambda i: turn(hull[0], hull[i], point) <= 0)
    return [0, far - 1, far] if turn(hull[far - 1], hull[far], point) >= 0 else None
