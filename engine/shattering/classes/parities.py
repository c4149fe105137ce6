"""Parities on n bits: + where an odd number of some attributes are 1."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import xor

from engine.core import limits
from engine.core.jobs import Job, instantly
from engine.geometry.evidence import Clash, clash_among, coinciding, point_names
from engine.geometry.points import Coordinates, Exact, Labeling, PointSet, as_labeling, as_mask
from engine.shattering.by_hand import OwnValues
from engine.shattering.classes.bits import BitFormula, OnBits, bit_name, ones_of
from engine.shattering.hypothesis_class import Argument, WithOpposites
from engine.text.words import letter


@dataclass(frozen=True)
class Parity(BitFormula):
    axes: tuple[int, ...]

    def label(self, point: Exact) -> bool:
        return sum(point[axis] for axis in self.axes) % 2 == 1

    def uses(self) -> dict[int, bool]:
        return dict.fromkeys(self.axes, True)

    def __str__(self) -> str:
        return " ⊕ ".join(map(bit_name, self.axes))


class _Span:
    """All the sums, modulo 2, of some rows of bits. A row is a number, and so is a choice of rows."""

    def __init__(self, rows: Iterable[int]) -> None:
        self.basis: list[tuple[int, int]] = []  # a sum, and the rows that make it
        self.zero_sums: list[int] = []  # for each row that depends on earlier ones, the rows that add up to 0
        for index, row in enumerate(rows):
            rest, used = self.reduced(row)
            if rest:
                self.basis.append((rest, used | 1 << index))
            else:
                self.zero_sums.append(used | 1 << index)

    def reduced(self, row: int) -> tuple[int, int]:
        """What is left after taking away all that the rows can make, and the rows that were taken away."""
        used = 0
        for total, rows in self.basis:
            if row ^ total < row:
                row ^= total
                used ^= rows
        return row, used

    def __iter__(self) -> Iterator[int]:
        for choice in range(2 ** len(self.basis)):
            yield reduce(xor, (total for place, (total, _) in enumerate(self.basis) if choice >> place & 1), 0)


class Parities(OnBits):
    """A parity's labels are a sum of columns, modulo 2. So this is linear algebra, with 1 + 1 = 0."""

    name = "parities"
    title = "Parities"
    noun = "parity"
    definition = "+ where an odd number of some chosen bits are 1, such as x₁ ⊕ x₃"
    most_counted = limits.POINTS

    def __init__(self, dimensions: int) -> None:
        super().__init__(dimensions)
        n = dimensions
        self.with_opposites = WithOpposites(
            vc_dimension=n + 1,
            upper_bound=f"There are only 2 × {2**n:,} hypotheses, and {n + 2} points have {2 ** (n + 2):,} labelings.",
            impossible=lambda points: _one_of(_Span(2 * row + 1 for row in _rows(points)).zero_sums[0], len(points)),
            growth=lambda m: 2 ** min(m, n + 1),
            growth_formula=f"2^min(m, {n + 1})",
            count=lambda points: 2 ** len(_Span(2 * row + 1 for row in _rows(points)).basis),
        )

    @property
    def vc_dimension(self) -> int:
        return self.dimensions

    @property
    def upper_bound(self) -> str:
        n = self.dimensions
        return (
            f"Each bit is in the formula or not, so there are only {2**n:,} parities, and {n + 1} points have "
            f"{2 ** (n + 1):,} labelings. To find one that fails, take some points whose bits add up to an even number "
            "in every column, and label just one of them +."
        )

    @property
    def growth_formula(self) -> str:
        return f"2^min(m, {self.dimensions})"

    def growth(self, m: int) -> int:
        return 2 ** min(m, self.dimensions)

    def arrangement(self, size: int) -> list[Coordinates]:
        """Each has one 1, in a place of its own. With either sign, a row of 0s can join them."""
        return self.rows_of([*(1 << axis for axis in range(self.dimensions)), 0], size)

    def judge(self, points: PointSet, labeling: Labeling) -> Parity | Clash:
        wanted = as_mask(labeling)
        rest, used = self._columns(points).reduced(wanted)
        if not rest:
            return Parity(tuple(_members(used)))
        odd_ones = [rows for rows in _Span(_rows(points)).zero_sums if (rows & wanted).bit_count() % 2]
        return _even_in_every_column(_members(min(odd_ones, key=int.bit_count)), labeling)

    def realised(self, points: PointSet) -> Job[Iterable[int]]:
        return instantly(self._columns(points))

    def count(self, points: PointSet) -> Job[int]:
        return instantly(2 ** len(self._columns(points).basis))

    def argue(self, points: PointSet) -> Argument:
        return self.refuting(points, _one_of(_Span(_rows(points)).zero_sums[0], len(points)))

    def from_values(self, values: OwnValues) -> Parity:
        return Parity(tuple(self.used_in(values)))

    def _columns(self, points: PointSet) -> _Span:
        return _Span(ones_of(points, axis) for axis in range(self.dimensions))


def _rows(points: PointSet) -> list[int]:
    return [sum(bit << axis for axis, bit in enumerate(point)) for point in points.whole]


def _members(mask: int) -> list[int]:
    return [i for i in range(mask.bit_length()) if mask >> i & 1]


def _one_of(members: int, size: int) -> Labeling:
    """The last of them alone is +."""
    return as_labeling(1 << members.bit_length() - 1, size)


def _even_in_every_column(members: Sequence[int], labeling: Labeling) -> Clash:
    if len(members) == 1:
        return clash_among(members, labeling, f"{letter(members[0])} has no 1s, so no parity holds it")
    if len(members) == 2:
        return coinciding(*sorted(members, key=labeling.__getitem__, reverse=True))
    held = sum(labeling[i] for i in members)
    reason = (
        f"each column of {point_names(members)} has an even number of 1s, so a parity holds an even number of those "
        f"points, and not {held}"
    )
    return clash_among(members, labeling, reason)
