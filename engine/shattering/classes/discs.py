"""Discs in the plane, and balls in any dimension: + inside."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple

from engine.core import limits
from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS, Pattern, avoiding, circuits, signs, smallest_radon_split
from engine.geometry.evidence import Trapped
from engine.geometry.points import Exact, Labeling, PointSet, Vector, dot, minus
from engine.geometry.separation import separate_through_origin
from engine.geometry.shapes import Disc, Hypothesis
from engine.shattering.by_hand import Handles
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass
from engine.text.words import rounded


class _Centre(NamedTuple):
    """The place `above / below`, among points that are whole numbers."""

    above: Vector
    below: int

    def exact(self, scale: int) -> Exact:
        return tuple(Fraction(x, self.below * scale) for x in self.above)

    def offset(self, point: Vector) -> Vector:
        """In units of 1 / below."""
        return tuple([self.below * x - c for x, c in zip(point, self.above, strict=True)])


class _Lifted(NamedTuple):
    vectors: list[Vector]  # the last is the point at infinity
    middle: Vector  # of the points, doubled
    size: int


class Balls(HypothesisClass):
    """A ball is where a·x + c·‖x‖² + d > 0 with c < 0: a half-space of lifted points.

    One more vector, always labelled −, keeps c negative. It is the point at infinity.
    """

    name = "discs"
    key_suffix = "-nd"
    title = "Balls"
    noun = "ball"
    spaces: ClassVar[Sequence[int]] = (1, *range(3, limits.DIMENSIONS + 1))
    usual_dimensions = 3
    group = ClassGroup.SPACE
    vc_formula = "d + 1"
    most_counted = MOST_POINTS
    shown_flat = "by distance from the ball’s centre"
    handle_layout = ((0.45, 0.45), (0.65, 0.45))

    @property
    def label(self) -> str:
        return f"{self.dimensions}-D balls"

    @property
    def vc_dimension(self) -> int:
        return self.dimensions + 1

    @property
    def upper_bound(self) -> str:
        return (
            f"Any {self.dimensions + 2} points split into two parts whose hulls meet (Radon’s theorem). If each part "
            "had a ball to itself, the hyperplane in which the two spheres cross, or one between them, would separate "
            "the parts. None can, so one part has no ball."
        )

    @property
    def growth_formula(self) -> str:
        return f"Σ C(m, i) over i ≤ {self.vc_dimension}"

    def growth(self, m: int) -> int:
        return sum(math.comb(m, i) for i in range(self.vc_dimension + 1))

    def judge(self, points: PointSet, labeling: Labeling) -> Disc | Trapped:
        positives, _ = points.split(labeling)
        if not positives:
            return Disc(points.empty_spot(self.dimensions), (points.elbow_room / 3) ** 2)
        # The middle of the + points often works, and gives the disc that a person would draw.
        return _disc_around(_middle(points, positives), points, labeling) or self._by_lifting(points, labeling)

    def _by_lifting(self, points: PointSet, labeling: Labeling) -> Disc | Trapped:
        lifted = _lift(points)
        answer = separate_through_origin(lifted.vectors, (*labeling, False))
        if isinstance(answer, list):
            return self._trapped(points, labeling, [i for i in answer if i < len(points)])
        *slopes, c, _ = answer
        above = tuple(a * lifted.size - c * x for a, x in zip(slopes, lifted.middle, strict=True))
        disc = _disc_around(_Centre(above, below=-2 * c), points, labeling)
        assert disc is not None
        return disc

    def _trapped(self, points: PointSet, labeling: Labeling, members: list[int]) -> Trapped:
        positives = tuple(i for i in members if labeling[i])
        negatives = tuple(i for i in members if not labeling[i])
        centre = _middle(points, positives)
        unit = centre.below * points.scale
        reach = Fraction(max(_squared_distances(centre, points, positives)), unit**2)
        return Trapped(self.noun, positives, negatives, Disc(centre.exact(points.scale), reach))

    def describe(self, found: Hypothesis) -> str:
        if self.dimensions <= 2:
            return super().describe(found)
        assert isinstance(found, Disc)
        centre = ", ".join(rounded(float(x)) for x in found.centre)
        radius = rounded(math.sqrt(found.radius_squared))
        return f"This labeling is possible: + inside a ball with centre ≈ ({centre}) and radius ≈ {radius}."

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        vectors = _lift(points).vectors if len(points) else []
        ruled_out = map(signs, circuits(vectors))
        return avoiding(len(points), (_with_minus_at(len(points), patterns) for patterns in ruled_out))

    def argue(self, points: PointSet) -> Argument:
        """One side of a Radon split, or else the other."""
        one_way, other_way = signs(smallest_radon_split(points.whole))
        members = list(one_way)
        has_ball = isinstance(self.judge(points.only(members), tuple(one_way.values())), Disc)
        pattern = other_way if has_ball else one_way
        return self.refuting(points, tuple(pattern.get(i, False) for i in range(len(points))))

    def from_handles(self, handles: Handles) -> Disc:
        """Its centre, and a point on its rim."""
        ends = self.require_handles(handles, 2)
        radius = minus(*ends.whole)
        return Disc(ends.exact(0), Fraction(dot(radius, radius), ends.scale**2))


class Discs(Balls):
    key_suffix = ""
    title = "Discs"
    label = "Discs"
    noun = "disc"
    spaces = range(2, 3)
    group = ClassGroup.PLANE
    vc_formula = "3"
    upper_bound = (
        "If one of four points is in the hull of the others, label it − and them +: discs are convex. Otherwise "
        "they form two crossing diagonals. A disc for each diagonal alone would need two circles that cross "
        "four times, so one of the two has none."
    )


def _middle(points: PointSet, members: Sequence[int]) -> _Centre:
    """Of their bounding box."""
    axes = zip(*[points.whole[i] for i in members], strict=True)
    return _Centre(tuple([min(axis) + max(axis) for axis in axes]), below=2)


def _lift(points: PointSet) -> _Lifted:
    """Centred and of even size, so that the widest half-space is also a natural-looking disc."""
    middle = _middle(points, range(len(points)))
    offsets = list(map(middle.offset, points.whole))
    size = max(abs(value) for offset in offsets for value in offset) or 1
    vectors = [(*[2 * size * x for x in offset], dot(offset, offset), size * size) for offset in offsets]
    infinity = (*[0] * len(middle.above), size * size, 0)
    return _Lifted([*vectors, infinity], middle.above, size)


def _with_minus_at(infinity: int, patterns: list[Pattern]) -> list[Pattern]:
    """The patterns in which the point at infinity is − or absent. It is taken out of them."""
    kept = []
    for pattern in patterns:
        is_plus_at_infinity = pattern.pop(infinity, False)
        if not is_plus_at_infinity:
            kept.append(pattern)
    return kept


def _squared_distances(centre: _Centre, points: PointSet, members: Sequence[int]) -> list[int]:
    """In units of 1 / below."""
    offsets = [centre.offset(points.whole[i]) for i in members]
    return [dot(offset, offset) for offset in offsets]


def _disc_around(centre: _Centre, points: PointSet, labeling: Labeling) -> Disc | None:
    """One that holds just the + points, if there is one with this centre. Lengths are squared."""
    positives, negatives = points.split(labeling)
    unit = centre.below * points.scale
    farthest_plus = max(_squared_distances(centre, points, positives))
    nearest_minus = min(_squared_distances(centre, points, negatives), default=0)
    if negatives and nearest_minus <= farthest_plus:
        return None
    inner = Fraction(farthest_plus, unit**2)
    outer = Fraction(nearest_minus, unit**2)
    least_radius = 3 * points.elbow_room  # or in a thumbnail, a lone point would hide its disc
    roomy = max(Fraction(math.sqrt(inner)) + points.elbow_room, least_radius) ** 2
    wanted = min(roomy, (inner + outer) / 2) if negatives else roomy
    return Disc(centre.exact(points.scale), max(inner, wanted))
