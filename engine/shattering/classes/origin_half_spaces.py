"""Half-spaces whose boundary goes through the origin: + where w·x > 0."""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS, avoiding, circuits, dependences, signs
from engine.geometry.evidence import Clash, Segment, clash_among, point_names
from engine.geometry.points import Coordinates, Exact, Labeling, PointSet, along_axis
from engine.geometry.separation import separate_through_origin
from engine.geometry.shapes import HalfSpace, Hypothesis
from engine.shattering.arrangements import handles_around_origin, outward_spiral
from engine.shattering.by_hand import Handles
from engine.shattering.exact_text import SHORT, vector_text
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass
from engine.text.words import letter, rounded


class OriginHalfSpaces(HypothesisClass):
    name = "origin-half-spaces"
    title = "Half-spaces through 0"
    spaces = range(1, limits.DIMENSIONS + 1)
    group = ClassGroup.SPACE
    vc_formula = "d"
    definition = "+ where w·x > 0, so the boundary goes through the origin"
    is_symmetric = True
    is_about_origin = True
    most_counted = MOST_POINTS
    handle_layout = ((0.4, 0.3),)
    last_handle_says = "w"
    points_with_handle = True
    handle_action = "Swap its + and − sides"
    action_swaps_sides = True
    how_to_adjust = "drag the tip of w"

    def __init__(self, dimensions: int) -> None:
        super().__init__(dimensions)
        boundary = {1: "threshold at", 2: "line through", 3: "plane through"}.get(dimensions, "hyperplane through")
        self.noun = f"{boundary} the origin"

    @property
    def label(self) -> str:
        return f"{self.dimensions}-D half-spaces through 0"

    @property
    def vc_dimension(self) -> int:
        return self.dimensions

    @property
    def upper_bound(self) -> str:
        d = self.dimensions
        return (
            f"Any {d + 1} of these vectors are linearly dependent: some numbers c, not all zero, give Σ c·x = 0. Label "
            "each point by the sign of its c. A w that got them right would make Σ c·(w·x) positive, and yet that sum "
            "is w·0 = 0."
        )

    @property
    def growth_formula(self) -> str:
        return f"2 Σ C(m−1, i) over i < {self.dimensions}"

    def growth(self, m: int) -> int:
        return 2 * sum(math.comb(m - 1, i) for i in range(self.dimensions))

    def check_places(self, places: Sequence[Coordinates]) -> None:
        for index, place in enumerate(places):
            if not any(place):
                raise InputError(
                    f"Point {letter(index)} cannot be at the origin: there w·x is always 0, which is neither + nor −."
                )

    def arrangement(self, size: int) -> list[Coordinates]:
        """One on each axis, and then others."""
        on_axes = [tuple(map(Decimal, along_axis(axis, 3, self.dimensions))) for axis in range(self.dimensions)]
        others = [tuple(-x for x in place) for place in outward_spiral(size, self.dimensions)[1:]]
        return [*on_axes, *others][:size]

    def judge(self, points: PointSet, labeling: Labeling) -> HalfSpace | Clash:
        answer = separate_through_origin(points.whole or [along_axis(0, 1, self.dimensions)], labeling or (True,))
        if isinstance(answer, list):
            return _surrounding(answer, points, labeling)
        return HalfSpace(answer, Fraction(0))

    def describe(self, found: Hypothesis) -> str:
        assert isinstance(found, HalfSpace)
        largest = max(map(abs, found.weights))
        weights = f"= {vector_text(map(Fraction, found.weights))}"
        if largest >= SHORT:
            weights = f"≈ ({', '.join(rounded(weight / largest, 4) for weight in found.weights)})"
        return f"This labeling is possible: + where w·x > 0, with w {weights}."

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return avoiding(len(points), map(signs, circuits(points.whole)))

    def argue(self, points: PointSet) -> Argument:
        pattern = max(signs(dependences(points.whole)[0]), key=lambda labels: sum(labels.values()))
        labeling = tuple(pattern.get(i, True) for i in range(len(points)))
        return Argument(labeling, _surrounding(list(pattern), points, labeling))

    def first_handles(self, places: Sequence[Coordinates]) -> Handles:
        return handles_around_origin(self.handle_layout, places, self.dimensions)

    def from_handles(self, handles: Handles) -> HalfSpace:
        """The tip of w."""
        (weights,) = self.require_handles(handles, 1).whole
        if not any(weights):
            raise InputError("w cannot be 0: it must point somewhere.")
        return HalfSpace(weights, Fraction(0))

    def after_action(self, handles: Handles) -> Handles:
        return tuple(tuple(-x for x in handle) for handle in handles)


def _surrounding(members: list[int], points: PointSet, labeling: Labeling) -> Clash:
    """With the − points among them turned round, these have the origin in their hull."""

    def turned(i: int) -> Exact:
        return points.exact(i) if labeling[i] else tuple(-x for x in points.exact(i))

    negatives = [i for i in members if not labeling[i]]
    if len(negatives) in (0, len(members)):
        reason = f"the origin is in the hull of {point_names(members)}, so they cannot all be on one side of it"
        segments = [Segment(points.exact(a), points.exact(b), not negatives) for a, b in combinations(members, 2)]
        return clash_among(members, labeling, reason, segments)
    if len(members) == 2:
        reason = f"{point_names(members)} lie in one direction from the origin, so they are always on the same side"
        origin = (Fraction(0),) * len(points.whole[0])
        return clash_among(members, labeling, reason, [Segment(origin, points.exact(i), labeling[i]) for i in members])
    positives = [i for i in members if labeling[i]]
    reason = (
        f"mirror {point_names(negatives)} in the origin, onto the + side. The hull of that and "
        f"{point_names(positives)} would be all +, and yet it holds the origin"
    )
    segments = [Segment(points.exact(i), turned(i), False) for i in negatives]
    segments += [Segment(turned(a), turned(b), True) for a, b in combinations(members, 2)]
    return clash_among(members, labeling, reason, segments)
