"""Intervals and axis-aligned rectangles: + inside a box."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations

from engine.core import limits
from engine.core.jobs import Job, instantly
from engine.geometry.evidence import Trapped
from engine.geometry.points import Labeling, PointSet, prefixes
from engine.geometry.shapes import Box
from engine.shattering.hypothesis_class import Argument, Handles, HypothesisClass


class _Boxes(HypothesisClass):
    """Every box that holds the + points holds their bounding box, so that box decides."""

    def judge(self, points: PointSet, labeling: Labeling) -> Box | Trapped:
        positives, negatives = points.split(labeling)
        if not positives:
            return _box_beside(points, self.dimensions)
        extremes = _extremes(points, positives, self.dimensions)
        axes = list(zip(*(points.whole[i] for i in extremes), strict=True))
        lows = [min(axis) for axis in axes]
        highs = [max(axis) for axis in axes]

        def outside_by(i: int) -> int:
            return max(max(low - x, x - high) for low, x, high in zip(lows, points.whole[i], highs, strict=True))

        def grown(by: Fraction) -> Box:
            return Box(
                tuple(Fraction(low, points.scale) - by for low in lows),
                tuple(Fraction(high, points.scale) + by for high in highs),
            )

        nearest = min(negatives, key=outside_by, default=None)
        if nearest is None:
            return grown(points.elbow_room)
        gap = Fraction(outside_by(nearest), points.scale)
        if gap <= 0:
            return Trapped(self.noun, extremes, (nearest,), grown(Fraction(0)))
        return grown(min(gap / 2, points.elbow_room))

    def argue(self, points: PointSet) -> Argument:
        extremes = _extremes(points, list(range(len(points))), self.dimensions)
        return self.refuting(points, tuple(i in extremes for i in range(len(points))))

    def from_handles(self, handles: Handles) -> Box:
        corners = self.require_handles(handles, 2)
        first = corners.exact(0)
        second = corners.exact(1)
        return Box(tuple(map(min, first, second)), tuple(map(max, first, second)))


class Intervals(_Boxes):
    name = "intervals"
    title = "Intervals"
    noun = "interval"
    spaces = range(1, 2)
    most_counted = limits.POINTS
    vc_dimension = 2
    growth_formula = "C(m+1, 2) + 1"
    handle_layout = ((0.3,), (0.6,))
    upper_bound = "Of any three points, label the outer two +. An interval that holds them holds the middle one too."

    def growth(self, m: int) -> int:
        return math.comb(m + 1, 2) + 1

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(_runs(points, 0))

    def count(self, points: PointSet) -> Job[int]:
        return instantly(self.growth(len(set(points.whole))))


class Rectangles(_Boxes):
    name = "rectangles"
    title = "Axis-aligned rectangles"
    label = "Rectangles"
    noun = "rectangle"
    spaces = range(2, 3)
    most_counted = 40
    vc_dimension = 4
    handle_layout = ((0.3, 0.3), (0.6, 0.6))
    upper_bound = (
        "Of any five points, label + a leftmost, a rightmost, a highest and a lowest. That is four at most, "
        "so one is left over, and every rectangle that holds those holds it too."
    )

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        columns = list(_runs(points, 0))
        rows = list(_runs(points, 1))
        masks: set[int] = set()
        for done, column in enumerate(columns):
            masks.update([column & row for row in rows])
            yield done / len(columns)
        return masks


def _runs(points: PointSet, axis: int) -> Iterator[int]:
    """The masks of the points within each interval of one coordinate."""
    yield 0
    for lower, upper in combinations(prefixes([point[axis] for point in points.whole]), 2):
        yield upper ^ lower


def _extremes(points: PointSet, among: list[int], dimensions: int) -> tuple[int, ...]:
    """A lowest and a highest point along each axis."""
    extremes = set()
    for axis in range(dimensions):
        coordinate = points.along(axis).x
        extremes.add(min(among, key=coordinate))
        extremes.add(max(among, key=coordinate))
    return tuple(sorted(extremes))


def _box_beside(points: PointSet, dimensions: int) -> Box:
    centre = points.empty_spot(dimensions)
    half = points.elbow_room / 3
    return Box(tuple(x - half for x in centre), tuple(x + half for x in centre))
