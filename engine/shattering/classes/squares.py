"""Axis-aligned squares in the plane: + inside."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations_with_replacement

from engine.core.jobs import Job
from engine.geometry.evidence import Trapped
from engine.geometry.points import Exact, Labeling, PointSet, minus
from engine.geometry.shapes import Box
from engine.shattering.by_hand import Handles
from engine.shattering.classes.boxes import box_beside, extremes_of
from engine.shattering.hypothesis_class import Argument, ClassGroup, HypothesisClass


class Squares(HypothesisClass):
    """A square that holds the + points holds one that fits their longer side exactly. That one can only slide."""

    name = "squares"
    title = "Axis-aligned squares"
    label = "Squares"
    noun = "square"
    spaces = range(2, 3)
    group = ClassGroup.PLANE
    vc_formula = "3"
    most_counted = 40
    vc_dimension = 3
    handle_layout = ((0.45, 0.45), (0.62, 0.45))
    upper_bound = (
        "If one of four points is in the bounding box of the others, a square that holds those holds it too. "
        "Otherwise they are a leftmost, a rightmost, a highest and a lowest. Label + the pair that spans more. "
        "A square that holds them is too large to pass between the other two."
    )

    def judge(self, points: PointSet, labeling: Labeling) -> Box | Trapped:
        positives, negatives = points.split(labeling)
        if not positives:
            return box_beside(points, 2)
        extremes = extremes_of(points, positives, 2)
        lows, highs = ([end(points.whole[i][axis] for i in extremes) for axis in (0, 1)] for end in (min, max))
        long = max((0, 1), key=lambda axis: highs[axis] - lows[axis])
        short = 1 - long
        side = highs[long] - lows[long]

        def square_from(start: Fraction | int) -> Box:
            corner = {long: lows[long], short: start}
            low = tuple(Fraction(corner[axis]) / points.scale for axis in (0, 1))
            return Box(low, tuple(x + Fraction(side, points.scale) for x in low))

        across = points.axis(short)
        in_the_way = [i for i in negatives if lows[long] <= points.whole[i][long] <= highs[long]]
        for i in in_the_way:
            if lows[short] <= across[i] <= highs[short]:
                return Trapped(self.noun, extremes, (i,), square_from(Fraction(lows[short] + highs[short] - side, 2)))
        below = max((i for i in in_the_way if across[i] < lows[short]), key=across.__getitem__, default=None)
        above = min((i for i in in_the_way if across[i] > highs[short]), key=across.__getitem__, default=None)
        earliest = highs[short] - side if below is None else max(highs[short] - side, across[below])
        latest = lows[short] if above is None else min(lows[short], across[above] - side)
        square = square_from(Fraction(earliest + latest, 2))
        if below is not None and above is not None and across[above] - across[below] <= side:
            return Trapped(self.noun, extremes, (min(below, above), max(below, above)), square)
        return _grown(square, list(map(points.exact, negatives)), points.elbow_room)

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        masks = {0}
        for long in (0, 1):
            spans = list(combinations_with_replacement(sorted(set(points.axis(long))), 2))
            for done, (low, high) in enumerate(spans):
                masks.update(_sliding(points, long, low, high))
                yield (long + done / len(spans)) / 2
        return masks

    def argue(self, points: PointSet) -> Argument:
        everyone = list(range(len(points)))
        plus = extremes_of(points, everyone, 2)
        if len(plus) == len(points):
            longer = max(points.axis(0), points.axis(1), key=lambda values: max(values) - min(values))
            plus = (longer.index(min(longer)), longer.index(max(longer)))
        return self.refuting(points, tuple(i in plus for i in everyone))

    def from_handles(self, handles: Handles) -> Box:
        """Its centre, and a point on its edge."""
        ends = self.require_handles(handles, 2)
        half = Fraction(max(map(abs, minus(*ends.whole))), ends.scale)
        return Box(tuple(x - half for x in ends.exact(0)), tuple(x + half for x in ends.exact(0)))


def _sliding(points: PointSet, long: int, low: int, high: int) -> Iterator[int]:
    """The masks of a square with these ends along one axis, as it slides along the other."""
    changes: dict[tuple[int, bool], int] = {}  # by where its lower edge is, and whether that is just past the place
    for i, point in enumerate(points.whole):
        if low <= point[long] <= high:
            enters = (point[1 - long] - (high - low), False)
            leaves = (point[1 - long], True)
            for moment in (enters, leaves):
                changes[moment] = changes.get(moment, 0) | 1 << i
    mask = 0
    for moment in sorted(changes):
        mask ^= changes[moment]
        yield mask


def _grown(square: Box, outside: list[Exact], room: Fraction) -> Box:
    """Up to halfway to the nearest point outside it."""
    left, bottom = square.low
    right, top = square.high
    gaps = [max(left - x, x - right, bottom - y, y - top) for x, y in outside]
    by = min([room, *(gap / 2 for gap in gaps)])
    return Box((left - by, bottom - by), (right + by, top + by))
