"""Labeled points in whole numbers, so that the perceptron's arithmetic on them is exact."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Literal, Self

import numpy as np

from engine.core.arrays import Floats
from engine.geometry.points import Coordinates, PointSet, Vector

FeatureKind = Literal["linear", "quadratic"]


@dataclass(frozen=True, eq=False)
class ExactSample:
    points: Sequence[Vector]
    labels: Sequence[int]  # +1 or −1
    one: int  # the whole number that stands for 1
    dimensions: int
    has_bias: bool = False  # if so, the points are lifted by a last coordinate of 1

    @classmethod
    def of(
        cls,
        places: Sequence[Coordinates],
        labeling: Iterable[bool],
        has_bias: bool,
        features: FeatureKind = "linear",
        dimensions: int = 2,
    ) -> Self:
        """`dimensions` is for a sample with no points."""
        exact = PointSet(places)
        labels = [1 if positive else -1 for positive in labeling]
        sample = cls(exact.whole, labels, exact.scale, len(places[0]) if places else dimensions)
        if features == "quadratic":
            sample = sample.with_products()
        return sample.lifted() if has_bias else sample

    def with_products(self) -> Self:
        """(x₁, x₂) becomes (x₁, x₂, x₁², x₁x₂, x₂²).

        >>> ExactSample([(2, 3)], [1], one=1, dimensions=2).with_products().points
        [(2, 3, 4, 6, 9)]
        """
        pairs = pairs_of_axes(self.dimensions)
        points = [(*[x * self.one for x in point], *[point[i] * point[j] for i, j in pairs]) for point in self.points]
        return replace(self, points=points, one=self.one**2, dimensions=self.dimensions + len(pairs))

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

    @cached_property
    def signed_floats(self) -> Floats:
        """The same in the user's units, with a row for each point."""
        signed = np.array(self.points, float).reshape(-1, self.dimensions) * np.array(self.labels)[:, None]
        return signed / float(self.one)

    def as_decimal(self, value: float, power: int = 1) -> Decimal:
        """In the user's units again. Only the normalising variant has floats, and they are rounded."""
        unit = self.one**power
        if isinstance(value, int):
            return Decimal(value) / unit
        return Decimal(f"{value / unit:.4g}")

    def as_coordinates(self, values: Iterable[float]) -> Coordinates:
        return tuple(map(self.as_decimal, values))


def pairs_of_axes(dimensions: int) -> list[tuple[int, int]]:
    return list(combinations_with_replacement(range(dimensions), 2))


def feature_names(names: Sequence[str], features: FeatureKind, has_bias: bool) -> list[str]:
    """One for each weight.

    >>> feature_names(["x₁", "x₂"], "quadratic", has_bias=True)
    ['x₁', 'x₂', 'x₁²', 'x₁·x₂', 'x₂²', 'bias']
    """
    found = list(names)
    if features == "quadratic":
        found += [f"{names[i]}²" if i == j else f"{names[i]}·{names[j]}" for i, j in pairs_of_axes(len(names))]
    return [*found, "bias"] if has_bias else found
