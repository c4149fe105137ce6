"""Half-planes: + on one side of a line, − on the other."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.errors import InputError
from engine.jobs import Job
from engine.shattering.evidence import HullsMeet
from engine.shattering.hulls import closest_pair
from engine.shattering.hypothesis import Hypothesis, HypothesisClass
from engine.shattering.points import Coordinates, Labeling, PointSet, Vector, dot, minus


@dataclass(frozen=True)
class HalfSpace(Hypothesis):
    """+ where weights · x + bias > 0, and − where it is < 0."""

    weights: Vector
    bias: Fraction
    margin: float | None = None  # the distance to the nearest point, if no separator has a larger one

    def label(self, point: Sequence[Fraction]) -> bool | None:
        score = sum(w * x for w, x in zip(self.weights, point, strict=True)) + self.bias
        return None if score == 0 else score > 0

    def unit_form(self) -> tuple[tuple[float, ...], float]:
        """For drawing: the unit normal towards +, and how far along it the boundary lies."""
        largest = max(map(abs, self.weights))
        normal = [weight / largest for weight in self.weights]
        length = math.hypot(*normal)
        return tuple(n / length for n in normal), float(-self.bias / largest) / length


class HalfSpaces(HypothesisClass):
    """Turn a separating line until it rests on two points, one of each label, with none between them.

    Each labeling with both signs comes to rest on exactly one such ordered pair, and each pair comes
    from one labeling. So counting them needs no search through 2^m labelings, and collinear points are
    no special case. In general position every pair qualifies, which gives m(m − 1) + 2.
    """

    name = "half-spaces"
    title = "Half-planes"
    noun = "line"
    vc_dimension = 3

    def judge(self, points: PointSet, labeling: Labeling) -> HalfSpace | HullsMeet:
        if len(set(labeling)) < 2:
            return _clear_of(points, all(labeling))
        pair = closest_pair(points.whole, labeling)
        unit = pair.total * points.scale
        if pair.touching:
            plus = tuple(sorted(i for i in pair.weights if labeling[i]))
            minuses = tuple(sorted(i for i in pair.weights if not labeling[i]))
            return HullsMeet(plus, minuses, tuple(Fraction(x, unit) for x in pair.plus))
        gap = minus(pair.plus, pair.minus)
        bias = Fraction(-dot(gap, pair.plus) - dot(gap, pair.minus), 2 * unit)
        return HalfSpace(gap, bias, margin=math.hypot(*(x / unit for x in gap)) / 2)

    def count(self, points: PointSet) -> Job[int]:
        places = set(points.whole)
        total = 2 if places else 1
        for done, place in enumerate(places):
            total += len(_directions(place, points))
            yield done / len(places)
        return total

    def dichotomies(self, points: PointSet) -> Iterator[Labeling]:
        yield from dict.fromkeys([(True,) * len(points), (False,) * len(points)])
        for place in dict.fromkeys(points.whole):
            offsets = [minus(point, place) for point in points.whole]
            for dx, dy in _directions(place, points):
                # + is to the left of the line, and on the line it is ahead of `place`.
                yield tuple((dx * y - dy * x or dx * x + dy * y) > 0 for x, y in offsets)

    def from_handles(self, handles: Sequence[Coordinates]) -> HalfSpace:
        """The line through two handles, with + on the left going from the first to the second."""
        if len(handles) != 2 or handles[0] == handles[1]:
            raise InputError("A line needs two handles in different places.")
        ends = PointSet(handles)
        dx, dy = minus(ends.whole[1], ends.whole[0])
        return HalfSpace((-dy, dx), Fraction(-dot((-dy, dx), ends.whole[0]), ends.scale))

    def first_handles(self, low: Sequence[float], high: Sequence[float]) -> list[tuple[float, ...]]:
        (left, bottom), (right, top) = low, high
        return [(left + (right - left) * part, (bottom + top) / 2) for part in (0.12, 0.88)]


def _directions(place: Vector, points: PointSet) -> list[Vector]:
    """The distinct directions in which other points lie, each in lowest terms."""
    offsets = ((x - place[0], y - place[1]) for x, y in points.whole)
    return list({(x // d, y // d): None for x, y in offsets if (d := math.gcd(x, y))})


def _clear_of(points: PointSet, label: bool) -> HalfSpace:
    """A line a little to the right of all the points, which gives them all one label."""
    axes = list(zip(*points.whole, strict=True)) or [(0,), (0,)]
    extent = max(max(axis) - min(axis) for axis in axes) or 6 * points.scale
    edge = Fraction(6 * max(axes[0]) + extent, 6 * points.scale)
    sign = -1 if label else 1
    return HalfSpace((sign, *[0] * (len(axes) - 1)), -sign * edge)
