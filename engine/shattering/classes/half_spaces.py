import math
from collections.abc import Iterable
from fractions import Fraction

from engine import limits
from engine.jobs import Job
from engine.shattering.circuits import MOST_POINTS, avoiding, circuits, signs
from engine.shattering.evidence import HullsMeet
from engine.shattering.hulls import closest_pair
from engine.shattering.hypothesis_class import Argument, HypothesisClass
from engine.shattering.points import Labeling, PointSet, dot, minus
from engine.shattering.shapes import HalfSpace


class HalfSpaces(HypothesisClass):
    """Either side of a hyperplane. Lines and thresholds inherit the verdict, and count faster."""

    name = "half-spaces"
    title = "Half-spaces in d-D"
    noun = "hyperplane"
    spaces = range(3, limits.DIMENSIONS + 1)
    most_counted = MOST_POINTS
    growth_formula = "2 Σ C(m−1, i) over i ≤ d"

    @property
    def label(self) -> str:
        return "Half-planes" if self.dimensions == 2 else f"{self.dimensions}-D half-spaces"

    @property
    def vc_dimension(self) -> int:
        return self.dimensions + 1

    @property
    def upper_bound(self) -> str:
        d = self.dimensions
        return (
            f"Any {d + 2} points in {d} dimensions are affinely dependent: some weights, not all zero, sum to zero "
            "and combine the points to zero. Label each point by the sign of its weight. The hulls of the two "
            "labels then share a point (Radon’s theorem), and no hyperplane has a point on both sides."
        )

    def growth(self, m: int) -> int:
        """Cover's count, reached in general position."""
        return 2 * sum(math.comb(m - 1, i) for i in range(self.dimensions + 1))

    def judge(self, points: PointSet, labeling: Labeling) -> HalfSpace | HullsMeet:
        return separate(points, labeling, self.dimensions)

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return avoiding(len(points), map(signs, circuits([(*point, 1) for point in points.whole])))

    def argue(self, points: PointSet) -> Argument:
        """The Radon split with the fewest points."""
        circuit = min(filter(None, circuits([(*point, 1) for point in points.whole])), key=len)
        pattern = max(signs(circuit), key=lambda pattern: (sum(pattern.values()), pattern[min(pattern)]))
        plus, minuses = (tuple(i for i in pattern if pattern[i] == label) for label in (True, False))
        weights = [abs(circuit[i]) for i in plus]
        axes = zip(*(points.whole[i] for i in plus), strict=True)
        where = tuple(Fraction(dot(weights, axis), sum(weights) * points.scale) for axis in axes)
        return Argument(tuple(pattern.get(i, True) for i in range(len(points))), HullsMeet(plus, minuses, where))


def separate(points: PointSet, labeling: Labeling, dimensions: int) -> HalfSpace | HullsMeet:
    """The widest separator, or a point in both hulls."""
    if len(set(labeling)) < 2:
        return clear_of(points, all(labeling), dimensions)
    pair = closest_pair(points.whole, labeling)
    unit = pair.total * points.scale
    if pair.touching:
        plus, minuses = (tuple(sorted(i for i in pair.weights if labeling[i] == label)) for label in (True, False))
        return HullsMeet(plus, minuses, tuple(Fraction(x, unit) for x in pair.plus))
    gap = minus(pair.plus, pair.minus)
    divisor = math.gcd(*gap)
    weights = tuple(x // divisor for x in gap)
    bias = Fraction(-dot(weights, pair.plus) - dot(weights, pair.minus), 2 * unit)
    return HalfSpace(weights, bias, margin=math.hypot(*(x / unit for x in gap)) / 2)


def clear_of(points: PointSet, label: bool, dimensions: int) -> HalfSpace:
    """A boundary a little to the right of all the points, which gives them all one label."""
    edge = Fraction(max((point[0] for point in points.whole), default=0), points.scale) + points.elbow_room
    sign = -1 if label else 1
    return HalfSpace((sign, *[0] * (dimensions - 1)), -sign * edge)
