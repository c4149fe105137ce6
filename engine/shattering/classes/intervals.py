"""Intervals on a line, and unions of k of them: + inside."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from engine.core import limits
from engine.core.jobs import Job, instantly
from engine.declarations.parameters import Parameter
from engine.geometry.evidence import Clash, Evidence, coinciding, point_names
from engine.geometry.points import Coordinates, Exact, Labeling, PointSet
from engine.geometry.runs import alternating, runs, tie
from engine.geometry.shapes import Box, Extent, Hypothesis, Stripes
from engine.shattering.arrangements import well_spread
from engine.shattering.by_hand import Handles
from engine.shattering.classes.boxes import Boxes
from engine.shattering.classes.ordered import few_changes, within_intervals
from engine.shattering.hypothesis_class import Argument, ClassGroup
from engine.text.words import counted


@dataclass(frozen=True)
class UnionOfIntervals(Hypothesis):
    intervals: tuple[Box, ...]  # from left to right

    def label(self, point: Exact) -> bool:
        return any(interval.label(point) for interval in self.intervals)

    def region(self, extent: Extent) -> list[Stripes]:
        return [Stripes([(float(each.low[0]), float(each.high[0])) for each in self.intervals])]


class Intervals(Boxes):
    """Each run of + points needs an interval of its own. A single interval is a box, and is judged as one."""

    name = "intervals"
    key_suffix = ""
    title = "Intervals"
    spaces = range(1, 2)
    group = ClassGroup.LINE
    vc_formula = "2k"
    parameters = (Parameter("size", "Number of intervals k", default=1, high=8, symbol="k", type=int),)
    most_counted = limits.POINTS

    def __init__(self, dimensions: int, size: int) -> None:
        super().__init__(dimensions)
        self.size = size
        self.with_opposites = few_changes(2 * size)
        self.noun = "interval"
        self.handle_layout = ((0.3,), (0.6,))
        if size > 1:
            self.noun = f"union of {size} intervals"
            self.handle_layout = [((end + 0.5) / (2 * size),) for end in range(2 * size)]

    @property
    def label(self) -> str:
        return "Intervals" if self.size == 1 else f"Unions of {self.size} intervals"

    @property
    def vc_dimension(self) -> int:
        return 2 * self.size

    @property
    def upper_bound(self) -> str:
        k = self.size
        if k == 1:
            return "Of any three points, label the outer two +. An interval that holds them holds the middle one too."
        return (
            f"Label any {2 * k + 1} points + − + … + from left to right. An interval that holds two of the + points "
            f"holds a − point too. So each of the {k + 1} needs its own, and there are only {k}."
        )

    @property
    def growth_formula(self) -> str:
        return "C(m+1, 2) + 1" if self.size == 1 else f"Σ C(m+1, 2i) over i ≤ {self.size}"

    def growth(self, m: int) -> int:
        return sum(math.comb(m + 1, 2 * i) for i in range(self.size + 1))

    def arrangement(self, size: int) -> list[Coordinates]:
        return well_spread(size, 1)

    def judge(self, points: PointSet, labeling: Labeling) -> Hypothesis | Evidence:
        if self.size == 1:
            return super().judge(points, labeling)
        if both := tie(points.axis(0), labeling):
            return coinciding(*both)
        all_runs = runs(points.axis(0), labeling)
        plus_runs = [number for number, run in enumerate(all_runs) if labeling[run[0]]]
        if len(plus_runs) <= self.size:
            return UnionOfIntervals(tuple(_around(all_runs, number, points) for number in plus_runs))
        in_turn = [run[0] for run in all_runs[plus_runs[0] : plus_runs[self.size] + 1]]
        plus = tuple(in_turn[::2])
        minus = tuple(in_turn[1::2])
        reason = f"{point_names(plus)} need an interval each, to leave out {point_names(minus)}"
        return Clash(plus, minus, reason)

    def describe(self, found: Hypothesis) -> str:
        if not isinstance(found, UnionOfIntervals):
            return super().describe(found)
        return f"This labeling is possible: it takes {counted(len(found.intervals), 'interval')}, of the {self.size}."

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(within_intervals(points.axis(0), self.size))

    def count(self, points: PointSet) -> Job[int]:
        return instantly(self.growth(len(set(points.whole))))

    def shatters(self, points: PointSet) -> bool:
        return len(set(points.whole)) == len(points) <= self.vc_dimension

    def argue(self, points: PointSet) -> Argument:
        if self.size == 1:
            return super().argue(points)
        return self.refuting(points, alternating(points.axis(0)))

    def from_handles(self, handles: Handles) -> Hypothesis:
        """From left to right, each pair is the ends of an interval."""
        if self.size == 1:
            return super().from_handles(handles)
        points = self.require_handles(handles, 2 * self.size)
        ends = sorted(map(points.exact, range(len(points))))
        return UnionOfIntervals(tuple(map(Box, ends[::2], ends[1::2])))


def _around(all_runs: list[list[int]], number: int, points: PointSet) -> Box:
    """An interval that holds one run, and reaches up to halfway to the next."""
    low = points.x(all_runs[number][0])
    high = points.x(all_runs[number][-1])
    gaps = [low - points.x(run[-1]) for run in all_runs[:number][-1:]]
    gaps += [points.x(run[0]) - high for run in all_runs[number + 1 :][:1]]
    room = min([points.elbow_room, *(Fraction(gap, 2 * points.scale) for gap in gaps)])
    return Box((Fraction(low, points.scale) - room,), (Fraction(high, points.scale) + room,))
