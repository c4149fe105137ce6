"""Discs in the plane: + inside a circle."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS, Pattern, avoiding, circuits, signs
from engine.geometry.evidence import Trapped
from engine.geometry.hulls import closest_pair
from engine.geometry.points import Exact, Labeling, PointSet, Vector, dot, minus
from engine.geometry.shapes import Disc
from engine.shattering.hypothesis_class import Handles, HypothesisClass

_ORIGIN = (0, 0, 0, 0)


class _Centre(NamedTuple):
    """The place (x / below, y / below), among points that are whole numbers."""

    x: int
    y: int
    below: int

    def exact(self, scale: int) -> Exact:
        return Fraction(self.x, self.below * scale), Fraction(self.y, self.below * scale)


class _Lifted(NamedTuple):
    vectors: list[Vector]  # the last is the point at infinity
    middle: tuple[int, int]  # of the points, doubled
    size: int


class Discs(HypothesisClass):
    """A disc is where a·x + b·y + c·(x² + y²) + d > 0 with c < 0: a half-space of lifted points.

    One more vector, always labelled −, keeps c negative. It is the point at infinity.
    """

    name = "discs"
    title = "Discs"
    noun = "disc"
    spaces = range(2, 3)
    most_counted = MOST_POINTS
    vc_dimension = 3
    growth_formula = "Σ C(m, i) over i ≤ 3"
    handle_layout = ((0.45, 0.45), (0.65, 0.45))
    upper_bound = (
        "If one of four points is in the hull of the others, label it − and them +: discs are convex. Otherwise "
        "they form two crossing diagonals. A disc for each diagonal alone would need two circles that cross "
        "four times, so one of the two has none."
    )

    def growth(self, m: int) -> int:
        return sum(math.comb(m, i) for i in range(4))

    def judge(self, points: PointSet, labeling: Labeling) -> Disc | Trapped:
        positives, _ = points.split(labeling)
        if not positives:
            return Disc(points.empty_spot(2), (points.elbow_room / 3) ** 2)
        # The middle of the + points often works, and gives the disc that a person would draw.
        return _disc_around(_middle(points, positives), points, labeling) or self._by_lifting(points, labeling)

    def _by_lifting(self, points: PointSet, labeling: Labeling) -> Disc | Trapped:
        """A half-space with the right sign at every vector exists unless the signed vectors surround the origin."""
        lifted = _lift(points)
        labels = (*labeling, False)
        signed = [
            vector if label else minus(_ORIGIN, vector) for vector, label in zip(lifted.vectors, labels, strict=True)
        ]
        is_signed_vector = (True,) * len(signed) + (False,)
        pair = closest_pair([*signed, _ORIGIN], is_signed_vector)
        if pair.touching:
            members = [i for i in range(len(points)) if i in pair.weights]
            return self._trapped(points, labeling, members)
        a, b, c, _ = pair.plus
        x, y = lifted.middle
        disc = _disc_around(_Centre(a * lifted.size - c * x, b * lifted.size - c * y, below=-2 * c), points, labeling)
        assert disc is not None
        return disc

    def _trapped(self, points: PointSet, labeling: Labeling, members: list[int]) -> Trapped:
        positives = tuple(i for i in members if labeling[i])
        negatives = tuple(i for i in members if not labeling[i])
        centre = _middle(points, positives)
        unit = centre.below * points.scale
        reach = Fraction(max(_squared_distances(centre, points, positives)), unit**2)
        return Trapped(self.noun, positives, negatives, Disc(centre.exact(points.scale), reach))

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        ruled_out = map(signs, circuits(_lift(points).vectors))
        return avoiding(len(points), (_with_minus_at(len(points), patterns) for patterns in ruled_out))

    def from_handles(self, handles: Handles) -> Disc:
        """Its centre, and a point on its rim."""
        ends = self.require_handles(handles, 2)
        radius = minus(*ends.whole)
        return Disc(ends.exact(0), Fraction(dot(radius, radius), ends.scale**2))


def _middle(points: PointSet, members: Sequence[int]) -> _Centre:
    """Of their bounding box."""
    xs = [points.whole[i][0] for i in members] or [0]
    ys = [points.whole[i][1] for i in members] or [0]
    return _Centre(min(xs) + max(xs), min(ys) + max(ys), below=2)


def _lift(points: PointSet) -> _Lifted:
    """Centred and of even size, so that the widest half-space is also a natural-looking disc."""
    middle = _middle(points, range(len(points)))
    offsets = [(2 * x - middle.x, 2 * y - middle.y) for x, y in points.whole]
    size = max((abs(value) for offset in offsets for value in offset), default=0) or 1
    vectors: list[Vector] = [(2 * size * x, 2 * size * y, x * x + y * y, size * size) for x, y in offsets]
    infinity = (0, 0, size * size, 0)
    return _Lifted([*vectors, infinity], (middle.x, middle.y), size)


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
    cx, cy, below = centre
    return [(below * x - cx) ** 2 + (below * y - cy) ** 2 for x, y in (points.whole[i] for i in members)]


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
