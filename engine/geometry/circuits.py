"""Minimal linear dependences among vectors, which are all that can make a labeling impossible.

If Σ cᵢ vᵢ = 0, no linear function has the sign of cᵢ at each vᵢ. Conversely, every impossible
labeling agrees with the signs of some minimal dependence: a circuit. For points, with a 1 appended
to each, the two signs of a circuit are a Radon split.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np

from engine.core.jobs import Job
from engine.geometry.points import Vector

MOST_POINTS = 16  # the search doubles with each point

Circuit: TypeAlias = dict[int, int]  # vector → its coefficient, never 0
Pattern: TypeAlias = dict[int, bool]  # the labels of a few points


def circuits(vectors: Sequence[Vector]) -> Iterator[Circuit]:
    """Each circuit at least once, by Gaussian elimination along every independent subset."""
    width = len(vectors[0]) if vectors else 0
    return _search(_rows_of(vectors), width)


def radon_splits(points: Sequence[Vector]) -> Iterator[Circuit]:
    return circuits([(*point, 1) for point in points])


def smallest_radon_split(points: Sequence[Vector]) -> Circuit:
    """Of d + 2 points. Unless they lie in one hyperplane they have only one, which needs no search."""
    vectors = [(*point, 1) for point in points]
    basis = _dependences(vectors)
    return basis[0] if len(basis) == 1 else min(filter(None, circuits(vectors)), key=len)


def _dependences(vectors: Sequence[Vector]) -> list[Circuit]:
    """One for each vector that depends on those before it."""
    width = len(vectors[0])
    rows = _rows_of(vectors)
    found = []
    while rows:
        pivot, *rows = rows
        if any(pivot[:width]):
            column = next(i for i, value in enumerate(pivot) if value)
            rows = [_cleared(row, pivot, column) for row in rows]
            width -= 1
        else:
            found.append(_combination(pivot, width))
    return found


def _rows_of(vectors: Sequence[Vector]) -> list[list[int]]:
    size = len(vectors)
    return [[*vector, *(int(i == j) for j in range(size))] for i, vector in enumerate(vectors)]


def _combination(row: list[int], width: int) -> Circuit:
    return {i: coefficient for i, coefficient in enumerate(row[width:]) if coefficient}


def _search(rows: list[list[int]], width: int) -> Iterator[Circuit]:
    """A row is the `width` numbers that are left of a vector, followed by the combination of vectors that it is."""
    free = []
    for row in rows:
        if any(row[:width]):
            free.append(row)
        else:
            yield _combination(row, width)
    if width == 1:  # then every two of them are a circuit, and most of the search is this
        for first, second in combinations(free, 2):
            yield _combination(_cleared(second, first, 0), 0)
        return
    for place, pivot in enumerate(free[:-1]):
        column = next(i for i, value in enumerate(pivot) if value)
        yield from _search([_cleared(row, pivot, column) for row in free[place + 1 :]], width - 1)
    if len(free) > 3:
        yield {}  # a pause, for searches that find nothing for a long time


def _cleared(row: list[int], pivot: list[int], column: int) -> list[int]:
    a = pivot[column]
    b = row[column]
    result = [a * x - b * p for x, p in zip(row, pivot, strict=True)]
    del result[column]
    divisor = math.gcd(*result)
    return [x // divisor for x in result] if divisor > 1 else result


def signs(circuit: Circuit) -> list[Pattern]:
    """The two labelings of its members that a circuit rules out."""
    if not circuit:
        return []
    pattern = {i: coefficient > 0 for i, coefficient in circuit.items()}
    opposite = {i: coefficient < 0 for i, coefficient in circuit.items()}
    return [pattern, opposite]


def avoiding(size: int, forbidden: Iterable[list[Pattern]]) -> Job[list[int]]:
    """The masks of the labelings that contain none of the patterns."""
    allowed = np.ones((2,) * size, dtype=bool)  # an axis for each point, the last point first
    for done, patterns in enumerate(forbidden):
        for pattern in patterns:
            index: list[int | slice] = [slice(None)] * size
            for point, label in pattern.items():
                index[-1 - point] = int(label)
            allowed[tuple(index)] = False
        if done % 16 == 0:
            yield done / (done + 2**size / 4)
    return np.flatnonzero(allowed).tolist()
