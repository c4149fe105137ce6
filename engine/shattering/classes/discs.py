import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS, avoiding, circuits, signs
from engine.geometry.evidence import Trapped
from engine.geometry.hulls import closest_pair
from engine.geometry.points import Labeling, PointSet, Vector, dot, minus
from engine.geometry.shapes import Disc
from engine.shattering.hypothesis_class import Handles, HypothesisClass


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
        positives, negatives = points.split(labeling)
        if not positives:
            return Disc(points.empty_spot(2), (points.elbow_room / 3) ** 2)
        # The middle of the + points often works, and gives the disc that a person would draw.
        middle = _middle([points.whole[i] for i in positives])
        if disc := _centred(points, middle, 2, positives, negatives):
            return disc

        # A half-space with the right sign at every vector exists unless the signed vectors surround the origin.
        centre, size, vectors = _lifted(points)
        signed = [v if label else tuple(-x for x in v) for v, label in zip(vectors, (*labeling, False), strict=True)]
        pair = closest_pair([*signed, (0, 0, 0, 0)], (*[True] * len(signed), False))
        if pair.touching:
            plus, minuses = (tuple(i for i in side if i in pair.weights) for side in (positives, negatives))
            middle = _middle([points.whole[i] for i in plus])
            reach = Fraction(max(_squared_distances(points, middle, 2, plus)), (2 * points.scale) ** 2)
            return Trapped(self.noun, plus, minuses, Disc(tuple(Fraction(x, 2 * points.scale) for x in middle), reach))
        a, b, c, _ = pair.plus
        disc = _centred(points, (a * size - c * centre[0], b * size - c * centre[1]), -2 * c, positives, negatives)
        assert disc is not None
        return disc

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        infinity = len(points)
        ruled_out = map(signs, circuits(_lifted(points)[2]))
        return avoiding(len(points), ([p for p in pair if not p.pop(infinity, False)] for pair in ruled_out))

    def from_handles(self, handles: Handles) -> Disc:
        """Its centre, and a point on its rim."""
        ends = self.require_handles(handles, 2)
        radius = minus(*ends.whole)
        return Disc(ends.exact(0), Fraction(dot(radius, radius), ends.scale**2))


def _middle(points: Sequence[Vector]) -> Vector:
    """Twice the centre of their bounding box, which is whole."""
    return tuple(min(axis) + max(axis) for axis in zip(*points, strict=True))


def _lifted(points: PointSet) -> tuple[Vector, int, list[Vector]]:
    """Centred and of even size, so that the widest half-space is also a natural-looking disc."""
    centre = _middle(points.whole)
    offsets = [(2 * x - centre[0], 2 * y - centre[1]) for x, y in points.whole]
    size = max((abs(value) for offset in offsets for value in offset), default=0) or 1
    vectors: list[Vector] = [(2 * size * x, 2 * size * y, x * x + y * y, size * size) for x, y in offsets]
    return centre, size, [*vectors, (0, 0, size * size, 0)]


def _squared_distances(points: PointSet, centre: Vector, below: int, members: Sequence[int]) -> list[int]:
    """From centre / below, in units of 1 / below."""
    return [(below * x - centre[0]) ** 2 + (below * y - centre[1]) ** 2 for x, y in (points.whole[i] for i in members)]


def _centred(points: PointSet, centre: Vector, below: int, positives: list[int], negatives: list[int]) -> Disc | None:
    """A disc around centre / below that holds just the + points, if there is one."""
    unit = below * points.scale
    inner = Fraction(max(_squared_distances(points, centre, below, positives)), unit**2)
    outer = Fraction(min(_squared_distances(points, centre, below, negatives), default=0), unit**2)
    if negatives and outer <= inner:
        return None
    roomy = (Fraction(math.sqrt(inner)) + points.elbow_room) ** 2
    radius_squared = max(inner, min(roomy, (inner + outer) / 2) if negatives else roomy)
    return Disc(tuple(Fraction(x, unit) for x in centre), radius_squared)
