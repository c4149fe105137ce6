"""Either side of a line in the plane."""

import math
from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, instantly
from engine.geometry.evidence import HullsMeet
from engine.geometry.points import PointSet, Vector, dot, minus
from engine.geometry.shapes import HalfSpace
from engine.shattering.by_hand import Handles
from engine.shattering.classes.half_spaces import HalfSpaces
from engine.shattering.hypothesis_class import Argument, ClassGroup, WorkedCase

# The sizes of the two sides of a Radon split in the plane.
_CASES = {(2, 2): "convex position", (3, 1): "one inside", (2, 1): "three on a line", (1, 1): "two coinciding"}
_EXAMPLES = (
    [(-3, 1), (2, 2), (3, -1), (-2, -2)],
    [(-3, -2), (0, 2), (3, -2), (0, -1)],
    [(-3, -2), (0, 0), (3, 2), (3, -2)],
    [(-3, 0), (-3, 0), (3, 2), (2, -2)],
)


class HalfPlanes(HalfSpaces):
    """Turn a separating line until it rests on two points, one of each label, with none between them.

    Each labeling with both signs comes to rest on exactly one such ordered pair, and each pair comes
    from one labeling. So counting them needs no search through 2^m labelings, and collinear points are
    no special case. In general position every pair qualifies, which gives m(m − 1) + 2.
    """

    key_suffix = "-2d"
    title = "Half-planes"
    label = "Half-planes"
    noun = "line"
    spaces = range(2, 3)
    group = ClassGroup.PLANE
    vc_formula = "3"
    most_counted = limits.COUNTED_HALF_PLANE_POINTS
    growth_formula = "m² − m + 2"
    handle_layout = ((0.05, 0.45), (0.95, 0.45))
    handle_action = "Swap its + and − sides"
    action_swaps_sides = True
    upper_bound = (
        "Any four points fall into one of these cases, and each case has an impossible labeling. "
        "Drag them and see. A triangle is shattered, so VC = 3."
    )

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(_masks(points))

    def count(self, points: PointSet) -> Job[int]:
        places = set(points.whole)
        total = 2 if places else 1
        for done, place in enumerate(places):
            total += len(_directions(place, points))
            yield done / len(places)
        return total

    def argue(self, points: PointSet) -> Argument:
        labeling, split, _ = super().argue(points)
        assert isinstance(split, HullsMeet)
        return Argument(labeling, split, _CASES[len(split.plus), len(split.minus)])

    @cached_property
    def cases(self) -> list[WorkedCase]:
        sets = [[tuple(map(Decimal, place)) for place in example] for example in _EXAMPLES]
        return [WorkedCase(places, self.argue(PointSet(places))) for places in sets]

    def from_handles(self, handles: Handles) -> HalfSpace:
        """The line through two handles, with + on the left going from the first to the second."""
        ends = self.require_handles(handles, 2)
        dx, dy = minus(ends.whole[1], ends.whole[0])
        if not (dx or dy):
            raise InputError("A line needs two handles in different places.")
        normal = (-dy, dx)
        return HalfSpace(normal, Fraction(-dot(normal, ends.whole[0]), ends.scale))

    def after_action(self, handles: Handles) -> Handles:
        return handles[::-1]


def _masks(points: PointSet) -> Iterator[int]:
    all_plus = 2 ** len(points) - 1
    yield from {0, all_plus}
    for place in dict.fromkeys(points.whole):
        offsets = list(enumerate(minus(point, place) for point in points.whole))
        for dx, dy in _directions(place, points):
            # + is to the left of the line, and on the line it is ahead of `place`.
            yield sum(1 << i for i, (x, y) in offsets if (dx * y - dy * x or dx * x + dy * y) > 0)


def _directions(place: Vector, points: PointSet) -> list[Vector]:
    """The distinct directions in which other points lie, each in lowest terms."""
    directions: dict[Vector, None] = {}  # a set that keeps its order
    for x, y in points.whole:
        dx = x - place[0]
        dy = y - place[1]
        divisor = math.gcd(dx, dy)
        if divisor:
            directions[dx // divisor, dy // divisor] = None
    return list(directions)
