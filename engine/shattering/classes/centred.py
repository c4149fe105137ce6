"""Balls and rings around the origin. Only a point's distance from it matters."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from engine.core import limits
from engine.core.jobs import Job, instantly
from engine.geometry.evidence import Trapped
from engine.geometry.points import Coordinates, Labeling, PointSet, prefixes
from engine.geometry.runs import alternating
from engine.geometry.shapes import Disc, Hypothesis, Nowhere, Ring
from engine.shattering.arrangements import handles_around_origin, outward_spiral
from engine.shattering.by_hand import Handles
from engine.shattering.classes.ordered import few_changes, squared_lengths, within_intervals
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass
from engine.text.words import rounded

_OUTWARDS = "from the origin outwards"


class _Centred(HypothesisClass):
    spaces = range(1, limits.DIMENSIONS + 1)
    group = ClassGroup.SPACE
    is_about_origin = True
    shown_flat = "by distance from the origin"
    most_counted = limits.POINTS
    how_to_adjust = "drag its handles"

    def arrangement(self, size: int) -> list[Coordinates]:
        return outward_spiral(size, self.dimensions)

    def first_handles(self, places: Sequence[Coordinates]) -> Handles:
        return handles_around_origin(self.handle_layout, places, self.dimensions)

    def count(self, points: PointSet) -> Job[int]:
        distances = len(set(squared_lengths(points)))
        return instantly(self.growth(distances) or 1)

    def describe(self, found: Hypothesis) -> str:
        if isinstance(found, Nowhere):
            return f"This labeling is possible: a {self.noun} may be empty."
        if isinstance(found, Ring):
            ends = f"from about {_radius_text(found.inner_squared)} to about {_radius_text(found.outer_squared)}"
            return f"This labeling is possible: + where the distance from the origin is {ends}."
        assert isinstance(found, Disc)
        return f"This labeling is possible: + within about {_radius_text(found.radius_squared)} of the origin."

    def squared_radii(self, handles: Handles) -> list[Fraction]:
        """A rim goes through each handle."""
        rims = self.require_handles(handles, len(self.handle_layout))
        return sorted(Fraction(squared, rims.scale**2) for squared in squared_lengths(rims))


class CentredBalls(_Centred):
    """+ where ‖x‖ ≤ r."""

    name = "centred-balls"
    title = "Centred balls"
    noun = "centred ball"
    definition = "+ within some distance of the origin"
    vc_formula = "1"
    vc_dimension = 1
    growth_formula = "m + 1"
    with_opposites = few_changes(1, squared_lengths, _OUTWARDS)
    handle_layout = ((0.55, 0.2),)
    upper_bound = (
        "Of any two points, label + one that is furthest from the origin, and the other −. A ball around the origin "
        "that holds the first holds everything that is no further out. The dimension makes no difference."
    )

    def growth(self, m: int) -> int:
        return m + 1

    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Trapped:
        positives, negatives = points.split(labeling)
        if not positives:
            return Nowhere()
        squared = _exact_squared_lengths(points)
        furthest = max(positives, key=squared.__getitem__)
        nearest = min(negatives, key=squared.__getitem__, default=None)
        if nearest is None:
            return self._ball(_beyond(squared[furthest], None, points.elbow_room))
        if squared[nearest] <= squared[furthest]:
            return Trapped(self.noun, (furthest,), (nearest,), self._ball(squared[furthest]))
        return self._ball(_beyond(squared[furthest], squared[nearest], points.elbow_room))

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(prefixes(squared_lengths(points)))

    def from_handles(self, handles: Handles) -> Disc:
        return self._ball(*self.squared_radii(handles))

    def _ball(self, radius_squared: Fraction) -> Disc:
        return Disc((Fraction(0),) * self.dimensions, radius_squared)


class Rings(_Centred):
    """+ where a ≤ ‖x‖ ≤ b."""

    name = "rings"
    title = "Centred rings"
    noun = "ring"
    definition = "+ between two distances from the origin"
    vc_formula = "2"
    vc_dimension = 2
    growth_formula = "C(m+1, 2) + 1"
    with_opposites = few_changes(2, squared_lengths, _OUTWARDS)
    handle_layout = ((0.35, 0.1), (0.75, 0.2))
    upper_bound = (
        "Of any three points, label + the nearest to the origin and the furthest, and the other −. A ring that holds "
        "those two holds every distance between theirs. The dimension makes no difference."
    )

    def growth(self, m: int) -> int:
        return math.comb(m + 1, 2) + 1

    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Trapped:
        positives, negatives = points.split(labeling)
        if not positives:
            return Nowhere()
        squared = _exact_squared_lengths(points)
        ends = tuple(sorted({end(positives, key=squared.__getitem__) for end in (min, max)}))
        inner = min(squared[i] for i in ends)
        outer = max(squared[i] for i in ends)
        for i in negatives:
            if inner <= squared[i] <= outer:
                return Trapped(self.noun, ends, (i,), Ring(inner, outer, self.dimensions))
        within = max((squared[i] for i in negatives if squared[i] < inner), default=Fraction(0))
        without = min((squared[i] for i in negatives if squared[i] > outer), default=None)
        room = points.elbow_room
        return Ring(_short_of(inner, within, room), _beyond(outer, without, room), self.dimensions)

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(within_intervals(squared_lengths(points), 1))

    def argue(self, points: PointSet) -> Argument:
        return self.refuting(points, alternating(squared_lengths(points)))

    def from_handles(self, handles: Handles) -> Ring:
        inner, outer = self.squared_radii(handles)
        return Ring(inner, outer, self.dimensions)


def _exact_squared_lengths(points: PointSet) -> list[Fraction]:
    return [Fraction(squared, points.scale**2) for squared in squared_lengths(points)]


def _beyond(squared: Fraction, limit: Fraction | None, room: Fraction) -> Fraction:
    """A radius a little beyond this one, and short of the limit. All but the room are squared."""
    roomy = max(squared, (Fraction(math.sqrt(squared)) + room) ** 2)
    return roomy if limit is None else min(roomy, (squared + limit) / 2)


def _short_of(squared: Fraction, limit: Fraction, room: Fraction) -> Fraction:
    roomy = min(squared, max(Fraction(math.sqrt(squared)) - room, Fraction(0)) ** 2)
    return max(roomy, (squared + limit) / 2)


def _radius_text(squared: Fraction) -> str:
    return rounded(math.sqrt(squared))
