"""Axis-aligned rectangles, and boxes in any dimension: + inside."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import ClassVar

from engine.core import limits
from engine.core.jobs import Job
from engine.geometry.evidence import Evidence, Trapped
from engine.geometry.points import Coordinates, Labeling, PointSet, along_axis
from engine.geometry.shapes import Box, Hypothesis
from engine.shattering.arrangements import well_spread
from engine.shattering.by_hand import Handles
from engine.shattering.classes.intersections import ClosedUnderIntersection
from engine.shattering.classes.ordered import within_intervals
from engine.shattering.exact_text import decimal_text
from engine.shattering.hypothesis_class import Argument, ClassGroup
from engine.text.words import attribute_name, listed


class Boxes(ClosedUnderIntersection):
    """Every box that holds the + points holds their bounding box, so that box decides."""

    name = "rectangles"
    key_suffix = "-nd"
    title = "Boxes"
    noun = "box"
    spaces: ClassVar[Sequence[int]] = (1, *range(3, limits.DIMENSIONS + 1))
    usual_dimensions = 3
    group = ClassGroup.SPACE
    vc_formula = "2d"
    shown_flat = "by distance beyond the box’s walls"
    handle_layout: Sequence[tuple[float, ...]] = ((0.3, 0.3), (0.6, 0.6))

    @property
    def label(self) -> str:
        return f"{self.dimensions}-D boxes"

    @property
    def vc_dimension(self) -> int:
        return 2 * self.dimensions

    @property
    def upper_bound(self) -> str:
        most = self.vc_dimension
        return (
            f"Of any {most + 1} points, label + a lowest and a highest along each axis. That is {most} at most, "
            "so one is left over, and every box that holds those holds it too."
        )

    def arrangement(self, size: int) -> list[Coordinates]:
        """Two on each axis, and any others among them."""
        tips = [along_axis(axis, end, self.dimensions) for axis in range(self.dimensions) for end in (1, -1)]
        inside = [(Decimal(n) / 10,) * self.dimensions for n in range(size - len(tips))]
        return [tuple(map(Decimal, tip)) for tip in tips[:size]] + inside

    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Evidence:
        positives, negatives = points.split(labeling)
        if not positives:
            return box_beside(points, self.dimensions)
        extremes = extremes_of(points, positives, self.dimensions)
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

    def describe(self, found: Hypothesis) -> str:
        if self.dimensions <= 2:
            return super().describe(found)
        assert isinstance(found, Box)
        sides = [
            f"{decimal_text(low)} ≤ {attribute_name(axis, self.dimensions)} ≤ {decimal_text(high)}"
            for axis, (low, high) in enumerate(zip(found.low, found.high, strict=True))
        ]
        return f"This labeling is possible: + where {listed(sides, most=4)}."

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        masks = set(within_intervals(points.axis(0), 1))
        for axis in range(1, self.dimensions):
            slabs = list(within_intervals(points.axis(axis), 1))
            narrowed: set[int] = set()
            for done, slab in enumerate(slabs):
                narrowed.update([mask & slab for mask in masks])
                yield (axis - 1 + done / len(slabs)) / (self.dimensions - 1)
            masks = narrowed
        return masks

    def argue(self, points: PointSet) -> Argument:
        extremes = extremes_of(points, list(range(len(points))), self.dimensions)
        return self.refuting(points, tuple(i in extremes for i in range(len(points))))

    def from_handles(self, handles: Handles) -> Hypothesis:
        corners = self.require_handles(handles, 2)
        first = corners.exact(0)
        second = corners.exact(1)
        return Box(tuple(map(min, first, second)), tuple(map(max, first, second)))


class Rectangles(Boxes):
    key_suffix = ""
    title = "Axis-aligned rectangles"
    label = "Rectangles"
    noun = "rectangle"
    spaces = range(2, 3)
    group = ClassGroup.PLANE
    vc_formula = "4"
    most_counted = 40
    upper_bound = (
        "Of any five points, label + a leftmost, a rightmost, a highest and a lowest. That is four at most, "
        "so one is left over, and every rectangle that holds those holds it too."
    )

    def arrangement(self, size: int) -> list[Coordinates]:
        return well_spread(size, 2)


def extremes_of(points: PointSet, among: list[int], dimensions: int) -> tuple[int, ...]:
    """A lowest and a highest point along each axis."""
    extremes = set()
    for axis in range(dimensions):
        coordinate = points.along(axis).x
        extremes.add(min(among, key=coordinate))
        extremes.add(max(among, key=coordinate))
    return tuple(sorted(extremes))


def box_beside(points: PointSet, dimensions: int) -> Box:
    centre = points.empty_spot(dimensions)
    half = points.elbow_room / 3
    return Box(tuple(x - half for x in centre), tuple(x + half for x in centre))
