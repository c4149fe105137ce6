"""Conjunctions on n bits: + where all of some attributes are as required."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.core.jobs import Job
from engine.geometry.circuits import MOST_POINTS
from engine.geometry.evidence import Trapped
from engine.geometry.points import Coordinates, Exact, Labeling, PointSet, Vector
from engine.geometry.shapes import Hypothesis
from engine.shattering.by_hand import OwnValues
from engine.shattering.classes.bits import BitFormula, OnBits, bit_name, ones_of
from engine.shattering.classes.intersections import ClosedUnderIntersection

Literal = tuple[int, int]  # an attribute, and the bit that it must be


@dataclass(frozen=True)
class Conjunction(BitFormula):
    literals: tuple[Literal, ...] | None  # None is never +

    def label(self, point: Exact | Vector) -> bool:
        return self.literals is not None and all(point[axis] == bit for axis, bit in self.literals)

    def uses(self) -> dict[int, bool]:
        return {axis: bool(bit) for axis, bit in self.literals or ()}

    def __str__(self) -> str:
        return " ∧ ".join(bit_name(axis) if bit else f"¬{bit_name(axis)}" for axis, bit in self.literals or ())


class Conjunctions(OnBits, ClosedUnderIntersection):
    """The conjunction of all that the + points agree on is the tightest that holds them, so it decides."""

    name = "conjunctions"
    title = "Conjunctions"
    noun = "conjunction"
    definition = "+ where some chosen bits are all as required, such as x₁ ∧ ¬x₃: x₁ is 1 and x₃ is 0"
    vc_formula = "n, for n ≥ 2"
    most_counted = MOST_POINTS
    settings: Sequence[str] = ("1", "0")

    @property
    def vc_dimension(self) -> int:
        return max(2, self.dimensions)

    @property
    def upper_bound(self) -> str:
        n = self.dimensions
        if n == 1:
            return "One bit makes only two different points, and the same point cannot have two labels."
        return (
            f"To leave out just one of {n + 1} points takes a condition that fails there alone. So {n + 1} different "
            f"conditions are needed, and two of them must be about the same one of the {n} bits: x and ¬x. Both would "
            "have to hold at a third point, and they cannot."
        )

    def arrangement(self, size: int) -> list[Coordinates]:
        """Each has one 0, in a place of its own."""
        all_ones = 2**self.dimensions - 1
        return self.rows_of([*(all_ones ^ 1 << axis for axis in range(self.dimensions)), all_ones], size)

    def judge(self, points: PointSet, labeling: Labeling) -> Conjunction | Trapped:
        positives, negatives = points.split(labeling)
        if not positives:
            return Conjunction(None)
        agreed = self._agreed(points, positives)
        tightest = Conjunction(tuple(agreed))
        for i in negatives:
            if tightest.label(points.whole[i]):
                culprits = self._forcing(points, positives, points.whole[i])
                return Trapped(self.noun, culprits, (i,), Conjunction(tuple(self._agreed(points, culprits))))

        # The literals that leave out most go first, so that the formula is short.
        needed = []
        left = [points.whole[i] for i in negatives]
        while left:
            axis, bit = max(agreed, key=lambda literal: sum(point[literal[0]] != literal[1] for point in left))
            needed.append((axis, bit))
            left = [point for point in left if point[axis] == bit]
        return Conjunction(tuple(sorted(needed)))

    def _literals(self) -> list[Literal]:
        return [(axis, int(bit)) for axis in range(self.dimensions) for bit in self.settings]

    def _agreed(self, points: PointSet, members: Iterable[int]) -> list[Literal]:
        rows = [points.whole[i] for i in members]
        return [(axis, bit) for axis, bit in self._literals() if all(row[axis] == bit for row in rows)]

    def _forcing(self, points: PointSet, positives: list[int], minus: Vector) -> tuple[int, ...]:
        """A few + points that between them fail every literal which would leave the − point out."""
        chosen: set[int] = set()
        left = [(axis, bit) for axis, bit in self._literals() if minus[axis] != bit]
        while left or not chosen:
            best = max(positives, key=lambda i: sum(points.whole[i][axis] != bit for axis, bit in left))
            chosen.add(best)
            left = [(axis, bit) for axis, bit in left if points.whole[best][axis] == bit]
        return tuple(sorted(chosen))

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        all_plus = 2 ** len(points) - 1
        masks = {0, all_plus}
        for axis, bit in self._literals():
            holding = ones_of(points, axis) if bit else all_plus ^ ones_of(points, axis)
            masks.update([mask & holding for mask in masks])
            yield axis / self.dimensions
        return masks

    def from_values(self, values: OwnValues) -> Hypothesis:
        return Conjunction(tuple((axis, int(is_plain)) for axis, is_plain in self.used_in(values).items()))


class MonotoneConjunctions(Conjunctions):
    """With no attribute negated."""

    name = "monotone-conjunctions"
    title = "Monotone conjunctions"
    noun = "monotone conjunction"
    definition = "+ where some chosen bits are all 1, such as x₁ ∧ x₃"
    vc_formula = "n"
    settings = ("1",)

    @property
    def vc_dimension(self) -> int:
        return self.dimensions

    @property
    def upper_bound(self) -> str:
        n = self.dimensions
        return (
            f"To leave out just one of {n + 1} points takes a bit that is 0 there and 1 at all the others. Each point "
            f"needs a bit of its own for that, and a point has only {n}."
        )
