"""Polynomials on a line: + where p(x) > 0. One of degree D changes sign at most D times."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

import numpy as np

from engine.core import limits
from engine.core.arrays import Floats
from engine.core.jobs import Job, instantly
from engine.declarations.parameters import Parameter
from engine.geometry.evidence import Clash, clash_among, coinciding, point_names
from engine.geometry.points import Exact, Labeling, PointSet, prefixes
from engine.geometry.runs import alternating, flipped_at, runs, tie
from engine.geometry.shapes import Extent, Hypothesis, Stripes
from engine.shattering.by_hand import Handles
from engine.shattering.classes.ordered import labelings_with_changes
from engine.shattering.exact_text import decimal_text
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass
from engine.text.words import counted

_STEPS_OF_A_GRAPH = 160
_OUT_OF_VIEW = 10


@dataclass(frozen=True)
class ProductOfRoots(Hypothesis):
    """p(x) = sign · (x − r₁)(x − r₂)…"""

    sign: int
    roots: tuple[Fraction, ...]  # from left to right

    def label(self, point: Exact) -> bool | None:
        value = self.sign * math.prod(point[0] - root for root in self.roots)
        return None if value == 0 else value > 0

    def region(self, extent: Extent) -> list[Stripes]:
        roots = [min(max(float(root), extent.left), extent.right) for root in self.roots]
        from_the_right = list(pairwise([extent.left, *roots, extent.right]))[::-1]
        return [Stripes(from_the_right[0 if self.sign > 0 else 1 :: 2])]

    def graph(self, extent: Extent) -> Floats:
        """Scaled so that its humps fit. Its ends go out of view."""
        roots = np.array(self.roots, dtype=float)
        evenly = np.linspace(extent.left, extent.right, _STEPS_OF_A_GRAPH)
        xs = np.union1d(evenly, roots.clip(extent.left, extent.right))
        heights = self.sign * ((xs[:, None] - roots) / (extent.right - extent.left)).prod(axis=1)
        is_between_roots = (roots.min(initial=np.inf) < xs) & (xs < roots.max(initial=-np.inf))
        tallest = abs(heights[is_between_roots]).max(initial=0) or abs(heights).max() or 1
        return np.column_stack([xs, (0.8 * heights / tallest).clip(-_OUT_OF_VIEW, _OUT_OF_VIEW)])

    def __str__(self) -> str:
        factors = "".join(map(_factor_text, sorted(self.roots, key=bool))) or "1"
        return factors if self.sign > 0 else f"−{factors}"


class LinePolynomials(HypothesisClass):
    name = "polynomials"
    key_suffix = "-1d"
    title = "Polynomials in 1-D"
    noun = "polynomial"
    definition = "+ where p(x) > 0, for p of degree D or less"
    spaces = range(1, 2)
    group = ClassGroup.LINE
    vc_formula = "D + 1"
    parameters = (Parameter("size", "Degree D", default=2, high=10, symbol="D", type=int),)
    is_symmetric = True
    most_counted = limits.POINTS
    last_handle_says = "+ here"
    how_to_adjust = "drag its roots, and the handle that marks a + stretch"

    def __init__(self, dimensions: int, size: int) -> None:
        super().__init__(dimensions)
        self.degree = size
        self.handle_layout = [((place + 0.6) / (size + 1.2),) for place in range(size + 1)]

    @property
    def label(self) -> str:
        return f"Degree {self.degree}, on a line"

    @property
    def vc_dimension(self) -> int:
        return self.degree + 1

    @property
    def upper_bound(self) -> str:
        d = self.degree
        return (
            f"Label any {d + 2} points + and − in turn from left to right. Between each two, the polynomial must pass "
            f"through 0. That makes {d + 1} roots, and a polynomial of degree {d} has at most {d}."
        )

    @property
    def growth_formula(self) -> str:
        return f"2 Σ C(m−1, i) over i ≤ {self.degree}"

    def growth(self, m: int) -> int:
        return labelings_with_changes(self.degree, m)

    def judge(self, points: PointSet, labeling: Labeling) -> ProductOfRoots | Clash:
        if both := tie(points.axis(0), labeling):
            return coinciding(*both)
        all_runs = runs(points.axis(0), labeling)
        if len(all_runs) > self.degree + 1:
            members = [run[0] for run in all_runs[: self.degree + 2]]
            allowed = f"degree {self.degree} allows only {counted(self.degree, 'root')}"
            reason = f"the sign changes {self.degree + 1} times along {point_names(members)}, and {allowed}"
            return clash_among(members, labeling, reason)
        gaps = [(points.x(left[-1]), points.x(right[0])) for left, right in pairwise(all_runs)]
        ends_in_plus = not all_runs or labeling[all_runs[-1][0]]
        return ProductOfRoots(1 if ends_in_plus else -1, tuple(Fraction(a + b, 2 * points.scale) for a, b in gaps))

    def describe(self, found: Hypothesis) -> str:
        return f"This labeling is possible: + where p(x) = {found} is above 0."

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(self._masks(points) if len(points) else [0])

    def _masks(self, points: PointSet) -> Iterator[int]:
        _, *between, all_plus = prefixes(points.axis(0))
        for changes in range(self.degree + 1):
            for mask in flipped_at(between, changes):
                yield from (mask, mask ^ all_plus)

    def count(self, points: PointSet) -> Job[int]:
        return instantly(self.growth(len(set(points.whole))))

    def argue(self, points: PointSet) -> Argument:
        return self.refuting(points, alternating(points.axis(0)))

    def from_handles(self, handles: Handles) -> ProductOfRoots:
        """Its roots, and then a place where it is +."""
        places = self.require_handles(handles, self.degree + 1)
        roots = tuple(sorted(places.exact(i)[0] for i in range(self.degree)))
        is_right_way_up = ProductOfRoots(1, roots).label(places.exact(self.degree)) is not False
        return ProductOfRoots(1 if is_right_way_up else -1, roots)


def _factor_text(root: Fraction) -> str:
    if root == 0:
        return "x"
    return f"(x {'−' if root > 0 else '+'} {decimal_text(abs(root))})"
