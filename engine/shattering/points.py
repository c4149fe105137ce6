"""Points with exact coordinates."""

import math
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from operator import mul, sub
from typing import TypeAlias

Coordinates: TypeAlias = tuple[Decimal, ...]
Vector: TypeAlias = tuple[int, ...]
Labeling: TypeAlias = tuple[bool, ...]  # True is +


class PointSet:
    """The user's decimals times one common `scale`, which makes them whole numbers.

    Scaling changes no verdict, and whole numbers need no tolerance.
    """

    def __init__(self, points: Iterable[Sequence[Decimal]]) -> None:
        ratios = [[value.as_integer_ratio() for value in point] for point in points]
        self.scale = math.lcm(*(below for point in ratios for _, below in point))
        self.whole: list[Vector] = [tuple(above * (self.scale // below) for above, below in point) for point in ratios]

    def __len__(self) -> int:
        return len(self.whole)

    def exact(self, index: int) -> tuple[Fraction, ...]:
        return tuple(Fraction(value, self.scale) for value in self.whole[index])


def dot(a: Sequence[int], b: Sequence[int]) -> int:
    total: int = sum(map(mul, a, b))
    return total


def minus(a: Vector, b: Vector) -> Vector:
    return tuple(map(sub, a, b))
