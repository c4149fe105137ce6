"""A class as a table. A set of its hypotheses is a whole number, with a bit for each row."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

VersionSpace: TypeAlias = int


class Division(NamedTuple):
    """Of some hypotheses, by what they say of a point."""

    point: int
    minus: VersionSpace
    plus: VersionSpace

    def side(self, label: bool) -> VersionSpace:
        return self.plus if label else self.minus

    @property
    def smaller_size(self) -> int:
        return min(self.minus.bit_count(), self.plus.bit_count())

    @property
    def majority(self) -> bool:
        """A tie is +."""
        return self.plus.bit_count() >= self.minus.bit_count()


class ClassTable:
    def __init__(self, rows: Sequence[str]) -> None:
        """Equal rows count once."""
        self.rows = rows
        self.points = len(rows[0])
        self.everyone = sum(1 << index for index, row in enumerate(rows) if rows.index(row) == index)
        self._saying_plus = [
            sum(1 << index for index, row in enumerate(rows) if row[point] == "1") for point in range(self.points)
        ]

    @property
    def size(self) -> int:
        return self.everyone.bit_count()

    def divided(self, space: VersionSpace, point: int) -> Division:
        plus = space & self._saying_plus[point]
        return Division(point, space ^ plus, plus)

    def divisions(self, space: VersionSpace) -> list[Division]:
        """By the points on which they disagree, the most even first."""
        every = (self.divided(space, point) for point in range(self.points))
        return sorted((each for each in every if each.minus and each.plus), key=lambda each: -each.smaller_size)


def first_of(space: VersionSpace) -> int:
    """The row of its first hypothesis."""
    return (space & -space).bit_length() - 1


def hypothesis_name(row: int) -> str:
    return f"h{row + 1}"
