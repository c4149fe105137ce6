"""Labeled points in whole numbers, so that the perceptron's arithmetic on them is exact."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import Self

from engine.geometry.points import Coordinates, PointSet, Vector


@dataclass(frozen=True, eq=False)
class ExactSample:
    points: Sequence[Vector]
    labels: Sequence[int]  # +1 or −1
    one: int  # the whole number that stands for 1
    dimensions: int
    has_bias: bool = False  # if so, the points are lifted by a last coordinate of 1

    @classmethod
    def of(cls, places: Sequence[Coordinates], labeling: Iterable[bool], has_bias: bool) -> Self:
        exact = PointSet(places)
        labels = [1 if positive else -1 for positive in labeling]
        dimensions = len(places[0]) if places else 2
        sample = cls(exact.whole, labels, exact.scale, dimensions)
        return sample.lifted() if has_bias else sample

    def lifted(self) -> Self:
        """With a bias."""
        points = [(*point, self.one) for point in self.points]
        return replace(self, points=points, dimensions=self.dimensions + 1, has_bias=True)

    def part(self, indices: Sequence[int]) -> Self:
        points = [self.points[index] for index in indices]
        labels = [self.labels[index] for index in indices]
        return replace(self, points=points, labels=labels)

    @cached_property
    def signed(self) -> list[Vector]:
        """Each y·x."""
        return [tuple([y * value for value in x]) for x, y in zip(self.points, self.labels, strict=True)]

    def as_decimal(self, value: float, power: int = 1) -> Decimal:
        """In the user's units again. Only the normalising variant has floats, and they are rounded."""
        unit = self.one**power
        if isinstance(value, int):
            return Decimal(value) / unit
        return Decimal(f"{value / unit:.4g}")

    def as_coordinates(self, values: Iterable[float]) -> Coordinates:
        return tuple(map(self.as_decimal, values))
