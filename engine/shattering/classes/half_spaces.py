import math
from collections.abc import Iterable
from fractions import Fraction

from engine.core import limits
from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS, avoiding, circuits, signs
from engine.geometry.evidence import HullsMeet
from engine.geometry.points import Labeling, PointSet, dot
from engine.geometry.separation import separate
from engine.geometry.shapes import HalfSpace
from engine.shattering.hypothesis_class import Argument, HypothesisClass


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
