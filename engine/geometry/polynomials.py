"""Polynomials in two coordinates, with exact coefficients."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import TypeAlias

import numpy as np

from engine.core.arrays import Floats
from engine.geometry.fields import positive_part
from engine.geometry.points import Exact
from engine.geometry.shapes import Extent, Hypothesis, Patch
from engine.text.words import attribute_name, raised, rounded

Term: TypeAlias = tuple[int, int]  # the powers of x₁ and x₂


def terms_up_to(degree: int) -> list[Term]:
    """From the lowest.

    >>> [term_text(term) for term in terms_up_to(2)]
    ['1', 'x₁', 'x₂', 'x₁²', 'x₁x₂', 'x₂²']
    """
    return [(total - second, second) for total in range(degree + 1) for second in range(total + 1)]


def term_text(term: Term) -> str:
    return "".join(raised(attribute_name(axis, 2), power) for axis, power in enumerate(term) if power) or "1"


@dataclass(frozen=True)
class Polynomial(Hypothesis):
    """+ where it is above 0. Its terms are of (x − centre) / size, which keeps their values near 1 for drawing."""

    coefficients: Mapping[Term, Fraction]
    centre: Exact
    size: Fraction
    through: Sequence[Exact] = field(default=(), compare=False)  # the points that it must be seen to get right

    def label(self, point: Exact) -> bool | None:
        u, v = ((x - c) / self.size for x, c in zip(point, self.centre, strict=True))
        value = sum(coefficient * u**a * v**b for (a, b), coefficient in self.coefficients.items())
        return None if value == 0 else value > 0

    def region(self, extent: Extent) -> Sequence[Patch]:
        return positive_part(self._heights, extent, 2, np.array(self.through, dtype=float).reshape(-1, 2))

    def _heights(self, place: Sequence[Floats]) -> Floats:
        """On a grid: a row of x₁, and a column of x₂."""
        u, v = ((x.ravel() - float(c)) / float(self.size) for x, c in zip(place, self.centre, strict=True))
        count = len(self._table)
        return np.vander(v, count, increasing=True) @ self._table @ np.vander(u, count, increasing=True).T

    @cached_property
    def _table(self) -> Floats:
        """By the power of x₂, and then of x₁."""
        largest = max(map(abs, self.coefficients.values()))
        count = max(map(sum, self.coefficients)) + 1
        table = np.zeros((count, count))
        for (a, b), coefficient in self.coefficients.items():
            table[b, a] = coefficient / largest
        return table

    def expanded(self) -> dict[Term, Fraction]:
        """Its terms in x₁ and x₂ themselves, scaled so that the largest coefficient is ±1. None is 0."""
        c1, c2 = self.centre
        sums: dict[Term, Fraction] = {}
        for (a, b), coefficient in self.coefficients.items():
            for i, j in product(range(a + 1), range(b + 1)):
                share = math.comb(a, i) * (-c1) ** (a - i) * math.comb(b, j) * (-c2) ** (b - j)
                sums[i, j] = sums.get((i, j), Fraction(0)) + coefficient * share / self.size ** (a + b)
        largest = max(map(abs, sums.values()))
        return {term: value / largest for term, value in sums.items() if value}

    def __str__(self) -> str:
        """To three digits, with the highest terms first."""
        words = ""
        for term, value in sorted(self.expanded().items(), key=lambda entry: (sum(entry[0]), entry[0]), reverse=True):
            size = rounded(abs(float(value)))
            if any(term):
                size = term_text(term) if size == "1" else size + term_text(term)
            words += f" {'+' if value > 0 else '−'} {size}"
        first_sign = "−" if words.startswith(" − ") else ""
        return first_sign + words[len(" + ") :]
