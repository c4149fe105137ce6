"""Half-spaces in three or more dimensions, and all that those on a line and in the plane share with them."""

import math
from collections.abc import Iterable
from fractions import Fraction

from engine.core import limits
from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS, Pattern, avoiding, radon_splits, signs, smallest_radon_split
from engine.geometry.evidence import HullsMeet
from engine.geometry.points import Labeling, PointSet, dot
from engine.geometry.separation import separate
from engine.geometry.shapes import HalfSpace, Hypothesis
from engine.shattering.exact_text import SHORT, fraction_text, vector_text
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass
from engine.text.words import letter, listed, rounded


class HalfSpaces(HypothesisClass):
    """Either side of a hyperplane. Lines and thresholds inherit the verdict, and count faster."""

    name = "half-spaces"
    title = "Half-spaces in d-D"
    noun = "hyperplane"
    spaces = range(3, limits.DIMENSIONS + 1)
    group = ClassGroup.SPACE
    vc_formula = "d + 1"
    most_counted = MOST_POINTS
    is_linear = True
    is_symmetric = True

    @property
    def label(self) -> str:
        return f"{self.dimensions}-D half-spaces"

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

    @property
    def growth_formula(self) -> str:
        return f"2 Σ C(m−1, i) over i ≤ {self.dimensions}"

    def growth(self, m: int) -> int:
        """Cover's count, reached in general position."""
        return 2 * sum(math.comb(m - 1, i) for i in range(self.dimensions + 1))

    def judge(self, points: PointSet, labeling: Labeling) -> HalfSpace | HullsMeet:
        return separate(points, labeling, self.dimensions)

    def describe(self, found: Hypothesis) -> str:
        assert isinstance(found, HalfSpace)
        if self.dimensions > 2:
            return f"This labeling is possible: + where w·x + b > 0, with {_weights_text(found)}."
        if found.margin is None:
            return super().describe(found)
        margin = rounded(found.margin)
        return f"This labeling is possible. The widest separator keeps a margin of {margin} on each side."

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return avoiding(len(points), map(signs, radon_splits(points.whole)))

    def argue(self, points: PointSet) -> Argument:
        """The Radon split with the fewest points. Those outside it are labelled +."""
        circuit = smallest_radon_split(points.whole)
        pattern = max(signs(circuit), key=_preference)
        positives = tuple(i for i in pattern if pattern[i])
        negatives = tuple(i for i in pattern if not pattern[i])
        weights = [abs(circuit[i]) for i in positives]
        axes = zip(*(points.whole[i] for i in positives), strict=True)
        where = tuple(Fraction(dot(weights, axis), sum(weights) * points.scale) for axis in axes)
        labeling = tuple(pattern.get(i, True) for i in range(len(points)))
        return Argument(labeling, HullsMeet(positives, negatives, where))

    def remark_on_argument(self, argument: Argument) -> str:
        split = argument.evidence
        assert isinstance(split, HullsMeet)
        if self.dimensions <= 2:
            return ""
        positives = listed(map(letter, split.plus), most=14)
        negatives = listed(map(letter, split.minus), most=14)
        words = (
            f"The Radon split: {positives} against {negatives}. In both hulls: the point {vector_text(split.where)}."
        )
        if len(split.plus) + len(split.minus) <= self.vc_dimension:
            return f"{words} The others have weight 0."
        return words


def _preference(pattern: Pattern) -> tuple[int, bool]:
    """For more + points, and then for + on the first."""
    return sum(pattern.values()), pattern[min(pattern)]


def _weights_text(half_space: HalfSpace) -> str:
    """Whole numbers if they are short, since those can be checked on paper."""
    weights = [weight * half_space.bias.denominator for weight in half_space.weights]
    bias = half_space.bias.numerator
    largest = max(map(abs, [*weights, bias]))
    if largest < SHORT:
        return f"w = {vector_text(map(Fraction, weights))} and b = {fraction_text(Fraction(bias))}"
    scaled = ", ".join(rounded(weight / largest, 4) for weight in weights)
    return f"w ≈ ({scaled}) and b ≈ {rounded(bias / largest, 4)}"
