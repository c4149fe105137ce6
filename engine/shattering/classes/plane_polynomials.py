"""Polynomials in the plane: + where p(x₁, x₂) > 0."""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.core import limits
from engine.core.jobs import Job
from engine.declarations.parameters import Parameter
from engine.geometry.circuits import MOST_POINTS, avoiding, circuits, dependences, signs
from engine.geometry.evidence import Clash, clash_among, coinciding, point_names
from engine.geometry.points import Coordinates, Exact, Labeling, PointSet, Vector, dot
from engine.geometry.polynomials import Polynomial, terms_up_to
from engine.geometry.separation import separate
from engine.geometry.shapes import HalfSpace, Hypothesis
from engine.shattering.arrangements import outward_spiral
from engine.shattering.by_hand import Handles
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass

_MOST_JUDGED = {1: limits.POINTS, 2: limits.POINTS, 3: 200, 4: 30}  # by the degree, so that a verdict is still quick
_HIGHEST_WRITTEN = 2  # degree; more terms would not be read
_GOLDEN_ANGLE = 2.4  # radians


class _Terms(NamedTuple):
    """The value of each term at each point, as whole numbers. The constant term is first."""

    vectors: list[Vector]
    centre: Exact
    size: Fraction


class PlanePolynomials(HypothesisClass):
    """Give each point a coordinate for each term. A polynomial is then a half-space of those lifted points."""

    name = "polynomials"
    title = "Polynomials in 2-D"
    noun = "polynomial"
    definition = "+ where p(x₁, x₂) > 0, for p of degree D or less"
    spaces = range(2, 3)
    group = ClassGroup.PLANE
    vc_formula = "C(D+2, 2)"
    parameters = (Parameter("size", "Degree D", default=2, high=4, symbol="D", type=int),)
    is_symmetric = True
    most_counted = MOST_POINTS
    keeps_up_with_a_drag = False
    last_handle_says = "+ here"
    how_to_adjust = "drag its handles"

    def __init__(self, dimensions: int, size: int) -> None:
        super().__init__(dimensions)
        self.degree = size
        self.can_be_lifted = size >= 2
        self.most_judged = _MOST_JUDGED[size]
        self._terms = terms_up_to(size)
        self.handle_layout = [*_on_a_curve(len(self._terms) - 1), (0.6, 0.42)]

    @property
    def label(self) -> str:
        return f"Degree {self.degree}, in the plane"

    @property
    def vc_dimension(self) -> int:
        return len(self._terms)

    @property
    def upper_bound(self) -> str:
        c = self.vc_dimension
        return (
            f"A polynomial of degree {self.degree} has {c} terms, and one is constant. Take the other {c - 1} as the "
            f"coordinates of a point. The polynomial is then a half-space in {c - 1} dimensions, and those shatter no "
            f"{c + 1} points (Radon’s theorem)."
        )

    @property
    def growth_formula(self) -> str:
        return f"2 Σ C(m−1, i) over i < {self.vc_dimension}"

    def growth(self, m: int) -> int:
        return 2 * sum(math.comb(m - 1, i) for i in range(self.vc_dimension))

    def arrangement(self, size: int) -> list[Coordinates]:
        """A triangle of grid points, on which a polynomial can take any values at all. Then others."""
        triangle = [(Decimal(2 * a - self.degree), Decimal(2 * b - self.degree)) for a, b in self._terms]
        return [*triangle, *outward_spiral(size - len(triangle), 2)][:size]

    def judge(self, points: PointSet, labeling: Labeling) -> Polynomial | Clash:
        lifted = _lift(points, self.degree)
        if len(set(labeling)) < 2:
            return Polynomial({(0, 0): Fraction(1 if all(labeling) else -1)}, lifted.centre, lifted.size)
        answer = separate(PointSet(vector[1:] for vector in lifted.vectors), labeling, len(self._terms) - 1)
        if not isinstance(answer, HalfSpace):
            return self._meeting([*answer.plus, *answer.minus], labeling)
        one = lifted.vectors[0][0]
        coefficients = dict(zip(self._terms, [answer.bias / one, *map(Fraction, answer.weights)], strict=True))
        return Polynomial(coefficients, lifted.centre, lifted.size, _to_be_seen(points))

    def _meeting(self, members: list[int], labeling: Labeling) -> Clash:
        positives = sorted(i for i in members if labeling[i])
        negatives = sorted(i for i in members if not labeling[i])
        if len(members) == 2:
            return coinciding(*positives, *negatives)
        reason = (
            f"even with a coordinate for each term up to degree {self.degree}, the hull of {point_names(positives)} "
            f"meets the hull of {point_names(negatives)}"
        )
        return clash_among(members, labeling, reason)

    def describe(self, found: Hypothesis) -> str:
        assert isinstance(found, Polynomial)
        if any(value for term, value in found.coefficients.items() if sum(term) > _HIGHEST_WRITTEN):
            return f"This labeling is possible: a polynomial of degree at most {self.degree} is 0 on this curve."
        return f"This labeling is possible: + where p ≈ {found} is above 0."

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return avoiding(len(points), map(signs, circuits(_lift(points, self.degree).vectors)))

    def shatters(self, points: PointSet) -> bool:
        return len(points) <= self.vc_dimension and not dependences(_lift(points, self.degree).vectors)

    def argue(self, points: PointSet) -> Argument:
        pattern, _ = signs(min(dependences(_lift(points, self.degree).vectors), key=len))
        labeling = tuple(pattern.get(i, True) for i in range(len(points)))
        return Argument(labeling, self._meeting(list(pattern), labeling))

    def from_handles(self, handles: Handles) -> Polynomial:
        """Just enough to fix the curve on which it is 0, and then a place where it is +."""
        self.require_handles(handles, len(self._terms))
        return _through(handles, self.degree)


def _lift(points: PointSet, degree: int) -> _Terms:
    """Measured from the origin if that is among the points, since the formula is then simpler."""
    axes = [points.axis(axis) or [0] for axis in (0, 1)]
    centre = [0 if min(axis) <= 0 <= max(axis) else (min(axis) + max(axis)) // 2 for axis in axes]
    offsets = [(x - centre[0], y - centre[1]) for x, y in points.whole]
    size = max((abs(value) for offset in offsets for value in offset), default=0) or 1
    terms = terms_up_to(degree)
    vectors = [tuple([u**a * v**b * size ** (degree - a - b) for a, b in terms]) for u, v in offsets]
    return _Terms(vectors, tuple(Fraction(c, points.scale) for c in centre), Fraction(size, points.scale))


@lru_cache(maxsize=4)  # a scene asks each time that it checks itself
def _through(handles: Handles, degree: int) -> Polynomial:
    """It has one term more than there are handles on the curve, so some mix of the terms is 0 at them all."""
    lifted = _lift(PointSet(handles), degree)
    *on_curve, where_plus = lifted.vectors
    mix = dependences(list(zip(*on_curve, strict=True)))[0]
    weights = [mix.get(term, 0) for term in range(len(where_plus))]
    sign = 1 if dot(weights, where_plus) >= 0 else -1
    coefficients = {term: Fraction(sign * weight) for term, weight in zip(terms_up_to(degree), weights, strict=True)}
    return Polynomial(coefficients, lifted.centre, lifted.size)


def _to_be_seen(points: PointSet) -> list[Exact]:
    """A crowd would make the drawing slow."""
    return list(map(points.exact, range(len(points)))) if len(points) <= MOST_POINTS else []


def _on_a_curve(count: int) -> list[tuple[float, float]]:
    """Up to five lie on an ellipse. More must not, or they would not fix the curve."""
    if count <= 5:
        polar = [(0.25, 0.4 + math.tau * n / max(count, 3)) for n in range(count)]
    else:
        polar = [(0.12 + 0.3 * n / count, _GOLDEN_ANGLE * n) for n in range(count)]
    return [(0.5 + 1.2 * radius * math.cos(angle), 0.5 + radius * math.sin(angle)) for radius, angle in polar]
