"""Triangles, and other common parts of k half-planes."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise

import numpy as np

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.declarations.parameters import Parameter
from engine.geometry.evidence import Clash, Segment, Trapped, point_names
from engine.geometry.lines import clipped
from engine.geometry.points import Coordinates, Exact, Labeling, PointSet, Vector, dot
from engine.geometry.polygons import convex_hull, enclosing_corners, turn
from engine.geometry.runs import alternating
from engine.geometry.shapes import ClosedCurve, Extent, HalfSpace, Hypothesis, Nowhere, Polygon
from engine.geometry.sides import Compass, Crowding
from engine.shattering.arrangements import on_a_circle
from engine.shattering.by_hand import Handles
from engine.shattering.classes.half_planes import HalfPlanes
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass
from engine.text.words import agree, counted

_NOUNS = {1: "half-plane", 2: "wedge", 3: "triangle", 4: "quadrilateral"}
_LAYOUTS = {
    1: ((0.05, 0.45), (0.95, 0.45)),
    2: ((0.3, 0.7), (0.45, 0.3), (0.7, 0.65)),
    3: ((0.3, 0.3), (0.7, 0.35), (0.45, 0.7)),
    4: ((0.3, 0.3), (0.7, 0.35), (0.65, 0.65), (0.35, 0.7)),
}


@dataclass(frozen=True)
class CommonPart(Hypothesis):
    """Of some half-planes, their edges included."""

    sides: tuple[HalfSpace, ...]
    is_closed: bool = False

    def label(self, point: Exact) -> bool:
        return all(side.label(point) is not False for side in self.sides)

    def region(self, extent: Extent) -> list[ClosedCurve]:
        left, right, bottom, top, _ = extent
        corners = np.array([(left, bottom), (right, bottom), (right, top), (left, top)], dtype=float)
        for side in self.sides:
            normal, offset = side.unit_form()
            corners = clipped(corners, np.array([*normal, offset]))
        return [ClosedCurve(corners.tolist())]


class Polygons(HypothesisClass):
    """Each of the k sides must keep every + point, and between them they must cut off every −."""

    name = "polygons"
    title = "Triangles and k-gons"
    spaces = range(2, 3)
    group = ClassGroup.PLANE
    vc_formula = "2k + 1"
    parameters = (Parameter("size", "Number of sides k", default=3, high=4, symbol="k", type=int),)
    most_judged = limits.JUDGED_POLYGON_POINTS
    keeps_up_with_a_drag = False
    how_to_adjust = "drag its handles, and scroll to zoom out for more room"

    def __init__(self, dimensions: int, size: int) -> None:
        super().__init__(dimensions)
        self.size = size
        self.noun = _NOUNS[size]
        if size >= 3:
            self.definition = f"+ in all of {size} half-planes: a {self.noun}, or a shape that is open on one side"
        elif size == 2:
            self.definition = "+ in both of two half-planes"
        self.is_symmetric = size == 1
        self.action_swaps_sides = size == 1
        self.handle_layout = _LAYOUTS[size]
        self.handle_action = {1: "Swap its + and − sides", 2: ""}.get(size, "Open or close the shape")

    @property
    def label(self) -> str:
        return "One half-plane" if self.size == 1 else f"{self.noun.capitalize()}s"

    @property
    def vc_dimension(self) -> int:
        return 2 * self.size + 1

    @property
    def upper_bound(self) -> str:
        k = self.size
        return (
            f"If one of {2 * k + 2} points is in the hull of the others, whatever holds those holds it too. Otherwise "
            "they form a ring: label them + and − in turn. A side that cut off two − points would cut off a + point "
            f"between them. So each − point needs a side of its own. That takes {k + 1} sides, and there "
            f"{agree(k, 'is', 'are')} only {k}."
        )

    def arrangement(self, size: int) -> list[Coordinates]:
        return on_a_circle(size)

    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Trapped | Clash:
        positives, negatives = points.split(labeling)
        if not positives:
            return Nowhere()
        hull = convex_hull(points.whole[i] for i in positives)
        point_at = {points.whole[i]: i for i in positives}
        rim = [point_at[corner] for corner in hull]
        for i in negatives:
            if corners := enclosing_corners(hull, points.whole[i]):
                around = [rim[corner] for corner in corners]
                return Trapped(self.noun, tuple(sorted(around)), (i,), Polygon(tuple(map(points.exact, around))))

        outside = [points.whole[i] for i in negatives]
        compass = Compass(hull, outside)
        if self.size >= 3 and (facings := compass.facings(self.size, closed=True)):
            return CommonPart(_sides(facings, hull, outside, points), is_closed=True)
        for count in range(1, self.size + 1):
            if facings := compass.facings(count, closed=False):
                return CommonPart(_sides(facings, hull, outside, points))
        return self._too_few_sides(compass.crowding(self.size), rim, negatives, points)

    def _too_few_sides(self, crowding: Crowding, rim: list[int], negatives: list[int], points: PointSet) -> Clash:
        """Two − points need different sides if the segment between them meets the hull of the + points."""
        members = [negatives[place] for place in crowding.members]
        names = point_names(sorted(members))
        keeping = f"a side that keeps {point_names(sorted(rim), most=5)}"
        if crowding.most_at_once == 1:
            reason = f"{keeping} can cut off only one of {names}, so it would take {len(members)} sides"
            links = list(combinations(members, 2))
        else:
            too_few = f"{counted(self.size, 'side')} cannot cut off all {len(members)}"
            reason = f"{keeping} can cut off only {crowding.most_at_once} of {names}, so {too_few}"
            links = list(pairwise([*members, members[0]]))
        segments = [Segment(points.exact(a), points.exact(b), False) for a, b in links]
        segments += [Segment(points.exact(a), points.exact(b), True) for a, b in pairwise([*rim, rim[0]])]
        return Clash(tuple(sorted(rim)), tuple(sorted(members)), reason, segments, rings_plus=False)

    def describe(self, found: Hypothesis) -> str:
        if not isinstance(found, CommonPart):
            return f"This labeling is possible: a {self.noun} can lie away from all the points."
        if found.is_closed or self.size < 3:
            return super().describe(found)
        return (
            f"This labeling is possible with {self.size} half-planes, but only if their common part is open on one "
            f"side. No closed {self.noun} realises it."
        )

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        halves = list((yield from HalfPlanes(2).realised(points)))
        masks = set(halves)
        for sides in range(1, self.size):
            narrowed: set[int] = set()
            for done, half in enumerate(halves):
                narrowed.update([mask & half for mask in masks])
                yield (sides - 1 + done / len(halves)) / (self.size - 1)
            masks = narrowed
        return masks

    def argue(self, points: PointSet) -> Argument:
        hull = convex_hull(points.whole)
        corners = [points.whole.index(corner) for corner in hull]
        if len(corners) < len(points):
            return self.refuting(points, tuple(i in corners for i in range(len(points))))
        return self.refuting(points, alternating([corners.index(i) for i in range(len(points))]))

    def from_handles(self, handles: Handles) -> Hypothesis:
        """With k handles, they are its corners. With one more, it is open: the first and last sides go on for ever."""
        if self.size >= 3 and len(handles) == self.size:
            corners = PointSet(handles)
            hull = convex_hull(corners.whole)
            return Polygon(tuple(corners.exact(corners.whole.index(corner)) for corner in hull))
        chain = self.require_handles(handles, self.size + 1)
        if any(start == end for start, end in pairwise(handles)):
            raise InputError("A side needs two handles in different places.")
        turns_left = self.size == 1 or turn(*chain.whole[:3]) >= 0
        in_order = handles if turns_left else handles[::-1]
        return CommonPart(tuple(map(HalfPlanes(2).from_handles, pairwise(in_order))))

    def after_action(self, handles: Handles) -> Handles:
        if self.size < 3:
            return handles[::-1]
        if len(handles) > self.size:
            return handles[:-1]
        # The new last side runs beside the first, so that the two never meet.
        first, second, *_, last = handles
        return (*handles, tuple(start + a - b for start, a, b in zip(last, first, second, strict=True)))


def _sides(
    facings: list[Vector], hull: list[Vector], outside: Sequence[Vector], points: PointSet
) -> tuple[HalfSpace, ...]:
    """Each point is cut off by the side that has most room for that, and the side goes up to halfway to it."""
    tops = [max(dot(facing, corner) for corner in hull) for facing in facings]
    lengths = [math.isqrt(dot(facing, facing)) for facing in facings]
    rooms = [points.elbow_room * points.scale * length for length in lengths]
    for point in outside:
        gaps = [dot(facing, point) - top for facing, top in zip(facings, tops, strict=True)]
        best = max(range(len(facings)), key=lambda side: Fraction(gaps[side], lengths[side]))
        rooms[best] = min(rooms[best], Fraction(gaps[best], 2))
    return tuple(
        HalfSpace((-x, -y), (top + room) / points.scale) for (x, y), top, room in zip(facings, tops, rooms, strict=True)
    )
