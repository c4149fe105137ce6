"""Hypotheses. Each labels a point exactly, and says where it is + so that it can be drawn."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self, TypeAlias

from msgspec import Struct

from engine.core.arrays import Floats
from engine.geometry.points import Exact, Labeling, PointSet, Vector
from engine.geometry.polygons import enclosing_corners


class Extent(NamedTuple):
    """The part of the plane that is in view. On a line, only `left` and `right` matter."""

    left: float
    right: float
    bottom: float
    top: float
    pixel: float = 0.01  # the width of one


class Hypothesis(ABC):
    @abstractmethod
    def label(self, point: Exact) -> bool | None:
        """None for a point on a boundary that belongs to neither side."""

    @abstractmethod
    def region(self, extent: Extent) -> Sequence["Patch"]:
        """Patches that together cover just where it is +, at least within the extent. In one or two dimensions."""

    def graph(self, extent: Extent) -> Floats | None:
        """On a line, a curve that is above it just where it is +: rows of x and a height. From −1 to 1 is in view."""
        return None

    def is_too_fine(self, extent: Extent) -> bool:
        """Its sides alternate faster than the pixels can show."""
        return False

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

    def region(self, extent: Extent) -> list[Self]:
        return [self]

    def unit_form(self) -> tuple[tuple[float, ...], float]:
        """The unit normal towards +, and how far along it the boundary lies."""
        largest = max(map(abs, self.weights))
        normal = [weight / largest for weight in self.weights]
        length = math.hypot(*normal)
        offset = -self.bias.numerator / (self.bias.denominator * largest)
        return tuple(n / length for n in normal), offset / length


@dataclass(frozen=True)
class Box(Hypothesis):
    """An interval or an axis-aligned rectangle, edges included."""

    low: Exact
    high: Exact

    def label(self, point: Exact) -> bool:
        return all(low <= x <= high for low, x, high in zip(self.low, point, self.high, strict=True))

    def region(self, extent: Extent) -> list[Self]:
        return [self]


@dataclass(frozen=True)
class Disc(Hypothesis):
    """Its rim included."""

    centre: Exact
    radius_squared: Fraction

    def label(self, point: Exact) -> bool:
        return sum((x - c) ** 2 for x, c in zip(point, self.centre, strict=True)) <= self.radius_squared

    def region(self, extent: Extent) -> list["Patch"]:
        if len(self.centre) == 1:
            radius = math.sqrt(self.radius_squared)
            return [Stripes([(self.centre[0] - radius, self.centre[0] + radius)])]
        return [self]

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

    def region(self, extent: Extent) -> list[Self]:
        return [self]


@dataclass(frozen=True)
class Ring(Hypothesis):
    """Around the origin, both rims included."""

    inner_squared: Fraction
    outer_squared: Fraction
    dimensions: int

    def label(self, point: Exact) -> bool:
        return self.inner_squared <= sum(x * x for x in point) <= self.outer_squared

    def region(self, extent: Extent) -> list["Patch"]:
        origin = (Fraction(0),) * self.dimensions
        whole = Disc(origin, self.outer_squared).region(extent)
        return [Cutout(whole, Disc(origin, self.inner_squared).region(extent))]


@dataclass(frozen=True)
class Nowhere(Hypothesis):
    """− everywhere."""

    def label(self, point: Exact) -> bool:
        return False

    def region(self, extent: Extent) -> list["Patch"]:
        return []


@dataclass(frozen=True)
class Opposite(Hypothesis):
    """+ where the other is −."""

    other: Hypothesis

    def label(self, point: Exact) -> bool | None:
        label = self.other.label(point)
        return None if label is None else not label

    def region(self, extent: Extent) -> list["Patch"]:
        return [Cutout(None, self.other.region(extent))]

    def graph(self, extent: Extent) -> Floats | None:
        graph = self.other.graph(extent)
        return None if graph is None else graph * (1, -1)

    def is_too_fine(self, extent: Extent) -> bool:
        return self.other.is_too_fine(extent)


# These are only ever drawn.


class ClosedCurve(Struct, frozen=True):
    """The inside of any loop in the plane, given by enough points along it."""

    points: Sequence[tuple[float, float]]


class Contours(Struct, frozen=True):
    """Inside an odd number of these loops, so that one may be a hole in another."""

    loops: Sequence[Floats]


class Stripes(Struct, frozen=True):
    """Stretches of the number line that do not overlap, each from its left end to its right."""

    ends: Sequence[tuple[float, float]]


class Cutout(Struct, frozen=True):
    whole: Sequence["Patch"] | None  # None is everywhere
    holes: Sequence["Patch"]


# What the window knows how to draw.
Patch: TypeAlias = HalfSpace | Box | Disc | Polygon | ClosedCurve | Contours | Stripes | Cutout
