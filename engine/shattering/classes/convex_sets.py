"""Convex sets in the plane, which shatter sets of every size."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

import numpy as np

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS, Pattern, avoiding, radon_splits, signs
from engine.geometry.evidence import Trapped
from engine.geometry.points import Labeling, PointSet, Vector
from engine.geometry.polygons import convex_hull, enclosing_corners
from engine.geometry.shapes import Polygon
from engine.shattering.by_hand import Handles
from engine.shattering.hypothesis_class import ClassGroup, HypothesisClass


class ConvexSets(HypothesisClass):
    """Every convex set that holds the + points holds their hull, so that hull decides."""

    name = "convex-sets"
    title = "Convex sets"
    noun = "convex set"
    spaces = range(2, 3)
    group = ClassGroup.PLANE
    vc_formula = "∞"
    most_counted = MOST_POINTS
    vc_dimension = None
    growth_formula = "2ᵐ"
    handle_layout = ((0.3, 0.3), (0.6, 0.3), (0.6, 0.6), (0.3, 0.6))
    handle_action = "Add a corner"
    upper_bound = (
        "There is no upper bound. Put any number of points on a circle: the hull of the + points then holds "
        "no other point, whatever the labeling."
    )

    def growth(self, m: int) -> int:
        return 2**m

    def judge(self, points: PointSet, labeling: Labeling) -> Polygon | Trapped:
        positives, negatives = points.split(labeling)
        if not positives:
            return Polygon((points.empty_spot(2),), float(points.elbow_room / 3))
        hull = convex_hull(points.whole[i] for i in positives)
        for i in negatives:
            if corners := enclosing_corners(hull, points.whole[i]):
                around = [hull[corner] for corner in corners]
                plus = sorted(next(j for j in positives if points.whole[j] == corner) for corner in around)
                return Trapped(self.noun, tuple(plus), (i,), _polygon(around, points.scale))
        gap = _distance(hull, [points.whole[i] for i in negatives]) / points.scale
        return _polygon(hull, points.scale, clearance=min(gap / 2, float(points.elbow_room)))

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        """Only a Radon split with a single − point rules a labeling out."""
        splits = map(signs, radon_splits(points.whole))
        return avoiding(len(points), map(_with_one_minus, splits))

    def shatters(self, points: PointSet) -> bool:
        return len(convex_hull(points.whole)) == len(points)

    def remark_on_set(self, points: PointSet) -> str:
        if self.shatters(points):
            return "Each of these points is a corner of their hull, so they are shattered."
        return "These particular points are not shattered, but one good set of each size is enough: try a circle."

    def from_handles(self, handles: Handles) -> Polygon:
        if not 1 <= len(handles) <= limits.CORNERS:
            raise InputError(f"A convex set has between 1 and {limits.CORNERS} handles.")
        corners = PointSet(handles)
        return _polygon(convex_hull(corners.whole), corners.scale)

    def after_action(self, handles: Handles) -> Handles:
        """A new handle halfway between two that are far apart and next in turn."""
        end = max(range(len(handles)), key=lambda i: math.dist(handles[i - 1], handles[i]))
        middle = tuple((a + b) / 2 for a, b in zip(handles[end - 1], handles[end], strict=True))
        return (*handles[:end], middle, *handles[end:])


def _with_one_minus(patterns: list[Pattern]) -> list[Pattern]:
    return [pattern for pattern in patterns if sum(pattern.values()) == len(pattern) - 1]


def _polygon(hull: Sequence[Vector], scale: int, clearance: float = 0.0) -> Polygon:
    return Polygon(tuple((Fraction(x, scale), Fraction(y, scale)) for x, y in hull), clearance)


def _distance(hull: list[Vector], outside: list[Vector]) -> float:
    """From the hull to the nearest point outside it, for drawing."""
    x0, y0 = hull[0]
    corners = np.array([complex(x - x0, y - y0) for x, y in [*hull, hull[0]]])
    points = np.array([complex(x - x0, y - y0) for x, y in outside])
    edges = corners[1:] - corners[:-1]
    offsets = points[:, None] - corners[:-1]
    along = ((offsets * edges.conj()).real / np.maximum(abs(edges) ** 2, 1)).clip(0, 1)
    return float(abs(offsets - along * edges).min(initial=math.inf))
