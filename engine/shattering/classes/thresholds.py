"""Classes that compare one coordinate with a threshold."""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import cycle, islice

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, instantly
from engine.geometry.evidence import HullsMeet, NoAttributeSplits, Trapped
from engine.geometry.points import Coordinates, Labeling, PointSet, along_axis, minus, prefixes
from engine.geometry.separation import clear_of, separate
from engine.geometry.shapes import HalfSpace, Hypothesis
from engine.shattering.by_hand import Handles
from engine.shattering.classes.half_spaces import HalfSpaces
from engine.shattering.classes.ordered import few_changes
from engine.shattering.exact_text import decimal_text
from engine.shattering.hypothesis_class import ClassGroup, HypothesisClass
from engine.shattering.stump_orders import orders_with_every_split
from engine.text.words import attribute_name


class Rays(HypothesisClass):
    """+ where x ≥ a."""

    name = "rays"
    title = "Rays"
    noun = "ray"
    spaces = range(1, 2)
    group = ClassGroup.LINE
    vc_formula = "1"
    most_counted = limits.POINTS
    vc_dimension = 1
    with_opposites = few_changes(1)
    growth_formula = "m + 1"
    handle_layout = ((0.45,),)
    upper_bound = (
        "Of any two points, label the left one + and the right one −. A ray x ≥ a that holds the left one "
        "holds everything to its right."
    )

    def growth(self, m: int) -> int:
        return m + 1

    def judge(self, points: PointSet, labeling: Labeling) -> HalfSpace | Trapped:
        positives, negatives = points.split(labeling)
        first = min(positives, key=points.x, default=None)
        last = max(negatives, key=points.x, default=None)
        if first is None:
            return clear_of(points, False, 1)
        if last is None:
            return _ray(points.exact(first)[0] - points.elbow_room)
        if points.x(last) >= points.x(first):
            return Trapped(self.noun, (first,), (last,), _ray(points.exact(first)[0]))
        return _ray((points.exact(first)[0] + points.exact(last)[0]) / 2)

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(prefixes([-x for (x,) in points.whole]))

    def from_handles(self, handles: Handles) -> HalfSpace:
        return _ray(self.require_handles(handles, 1).exact(0)[0])


class HalfLines(HalfSpaces):
    """Either side of a threshold on a line."""

    key_suffix = "-1d"
    title = "Half-spaces on a line"
    noun = "threshold"
    spaces = range(1, 2)
    group = ClassGroup.LINE
    vc_formula = "2"
    most_counted = limits.POINTS
    growth_formula = "2m"
    handle_layout = ((0.45,), (0.65,))
    last_handle_says = "+ side"
    points_with_handle = True
    handle_action = "Swap its + and − sides"
    action_swaps_sides = True
    upper_bound = (
        "Of any three points, give the middle one the other label. One threshold makes two pieces of the "
        "line, and this labeling needs three."
    )

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return _one_attribute_splits(points, 1)

    def from_handles(self, handles: Handles) -> HalfSpace:
        return _pointed(self.require_handles(handles, 2))

    def after_action(self, handles: Handles) -> Handles:
        return _mirrored(handles)


class Stumps(HypothesisClass):
    """Either side of a threshold on any one of n attributes."""

    name = "stumps"
    title = "Decision stumps"
    noun = "stump"
    spaces = range(1, limits.ATTRIBUTES + 1)
    group = ClassGroup.PLANE
    vc_formula = "3"  # in the plane, under which it is listed
    has_attributes = True
    is_symmetric = True
    most_counted = limits.POINTS
    growth_formula = "2(m−1)n + 2"
    growth_is_exact = False
    handle_layout = ((0.45, 0.45), (0.65, 0.45))
    last_handle_says = "+ side"
    points_with_handle = True
    handle_action = "Swap its + and − sides"
    action_swaps_sides = True

    @property
    def label(self) -> str:
        return f"Stumps, n = {self.dimensions}"

    @property
    def vc_dimension(self) -> int:
        m = 1
        while math.comb(m, m // 2) <= 2 * self.dimensions:
            m += 1
        return m - 1

    @property
    def upper_bound(self) -> str:
        m = self.vc_dimension + 1
        n = self.dimensions
        return (
            f"{m} points have {math.comb(m, m // 2)} labelings with exactly {m // 2} marked +. An attribute gives two "
            f"of them at most, its lowest {m // 2} and its highest {m // 2}. With n = {n} that makes only {2 * n}."
        )

    def growth(self, m: int) -> int:
        return min(2**m, 2 * (m - 1) * self.dimensions + 2)

    def arrangement(self, size: int) -> list[Coordinates]:
        if self.dimensions <= 2 or size > self.vc_dimension:
            return super().arrangement(size)
        orders = list(islice(cycle(orders_with_every_split(size)), self.dimensions))
        return [tuple(Decimal(order.index(point)) for order in orders) for point in range(size)]

    def judge(self, points: PointSet, labeling: Labeling) -> HalfSpace | NoAttributeSplits:
        if len(set(labeling)) < 2:
            return clear_of(points, all(labeling), self.dimensions)
        sides = points.split(labeling)
        answers = [_separate_along(axis, points, sides) for axis in range(self.dimensions)]
        splits = {axis: answer for axis, answer in enumerate(answers) if isinstance(answer, HalfSpace)}
        if not splits:
            return NoAttributeSplits(tuple(answer for answer in answers if isinstance(answer, HullsMeet)))
        best = max(splits, key=lambda axis: splits[axis].margin or 0)
        return HalfSpace(along_axis(best, splits[best].weights[0], self.dimensions), splits[best].bias)

    def describe(self, found: Hypothesis) -> str:
        assert isinstance(found, HalfSpace)
        axis = next(axis for axis, weight in enumerate(found.weights) if weight)
        weight = found.weights[axis]
        relation = ">" if weight > 0 else "<"
        threshold = decimal_text(-found.bias / weight)
        return f"This labeling is possible: + where {attribute_name(axis, self.dimensions)} {relation} {threshold}."

    def remark_on_count(self, size: int, count: int) -> str:
        n = self.dimensions
        proves = f"Shattered, so VC ≥ {size}." if count == 2**size else "One failed set proves no upper bound."
        return (
            f"Stumps on n = {n} attributes realise {count:,} labelings here. No {size:,} points allow more than "
            f"2mn = {2 * size * n:,} or, more tightly, 2(m−1)n + 2 = {2 * (size - 1) * n + 2:,}. {proves}"
        )

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return _one_attribute_splits(points, self.dimensions)

    def from_handles(self, handles: Handles) -> HalfSpace:
        return _pointed(self.require_handles(handles, 2))

    def after_action(self, handles: Handles) -> Handles:
        return _mirrored(handles)


def _ray(start: Fraction) -> HalfSpace:
    return HalfSpace((1,), -start, on_boundary=True)


def _separate_along(axis: int, points: PointSet, sides: tuple[list[int], list[int]]) -> HalfSpace | HullsMeet:
    """On a line, only the lowest and the highest point of each label matter."""
    values = [point[axis] for point in points.whole]
    plus_ends, minus_ends = ({end(side, key=values.__getitem__) for end in (min, max)} for side in sides)
    ends = sorted(plus_ends | minus_ends)
    answer = separate(points.only(ends).along(axis), tuple(i in plus_ends for i in ends), 1)
    if isinstance(answer, HalfSpace):
        return answer
    return HullsMeet(tuple(ends[i] for i in answer.plus), tuple(ends[i] for i in answer.minus), answer.where)


def _pointed(handles: PointSet) -> HalfSpace:
    """The threshold is at the first handle. The second picks the attribute, and the side that is +."""
    offset = minus(handles.whole[1], handles.whole[0])
    axis = max(range(len(offset)), key=lambda i: abs(offset[i]))
    if not offset[axis]:
        raise InputError("A threshold needs two handles in different places.")
    sign = 1 if offset[axis] > 0 else -1
    return HalfSpace(along_axis(axis, sign, len(offset)), -sign * handles.exact(0)[axis])


def _mirrored(handles: Handles) -> Handles:
    """Point the second handle the other way from the first."""
    anchor, tip = handles
    return anchor, tuple(2 * a - t for a, t in zip(anchor, tip, strict=True))


def _one_attribute_splits(points: PointSet, attributes: int) -> Job[Iterable[int]]:
    masks: set[int] = set()
    for axis in range(attributes):
        below = prefixes([point[axis] for point in points.whole])
        all_plus = below[-1]
        above = [all_plus ^ mask for mask in below]
        masks.update(below, above)
        yield axis / attributes
    return masks
