"""Minimal linear dependences among vectors, which are all that can make a labeling impossible.

If Σ cᵢ vᵢ = 0, no linear function has the sign of cᵢ at each vᵢ. Conversely, every impossible
labeling agrees with the signs of some minimal dependence: a circuit. For points, with a 1 appended
to each, the two signs of a circuit are a Radon split.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from operator import neg
from typing import TypeAlias

from engine.core.jobs import Job
from engine.geometry.points import Vector, dot

MOST_POINTS = 16  # the search doubles with each point
_MINORS_PER_PAUSE = 50

Circuit: TypeAlias = dict[int, int]  # vector → its coefficient, never 0
Pattern: TypeAlias = dict[int, bool]  # the labels of a few points
_Minors: TypeAlias = dict[tuple[int, ...], int]  # some vectors → their determinant


def circuits(vectors: Sequence[Vector]) -> Iterator[Circuit]:
    """Each circuit at least once. An empty one is only a pause, in a search that may be long.

    In a space of rank r, Cramer's rule gives the dependence among any r + 1 vectors from their
    r × r minors. Those are built up a column at a time, by Laplace's expansion.
    """
    indices = range(len(vectors))
    minors: _Minors = {(): 1}
    rank = 0
    for column in zip(*vectors, strict=True):
        larger: _Minors = {}
        for subset in combinations(indices, rank + 1):
            larger[subset] = dot(_cofactors(subset, minors), [column[i] for i in subset])
            if len(larger) % _MINORS_PER_PAUSE == 0:
                yield {}
        if any(larger.values()):  # or else this column depends on the earlier ones
            minors = larger
            rank += 1

    for subset in combinations(indices, rank + 1):
        pairs = zip(subset, _cofactors(subset, minors), strict=True)
        yield {i: coefficient for i, coefficient in pairs if coefficient}


def _cofactors(subset: tuple[int, ...], minors: _Minors) -> list[int]:
    """For each member, the minor of the others, with signs that alternate."""
    without_each = [minors[others] for others in combinations(subset, len(subset) - 1)]
    without_each.reverse()
    without_each[1::2] = map(neg, without_each[1::2])
    return without_each


def radon_splits(points: Sequence[Vector]) -> Iterator[Circuit]:
    return circuits([(*point, 1) for point in points])


def smallest_radon_split(points: Sequence[Vector]) -> Circuit:
    """Of d + 2 points. Unless they lie in one hyperplane they have only one, which needs no search."""
    vectors = [(*point, 1) for point in points]
    basis = dependences(vectors)
    return basis[0] if len(basis) == 1 else min(filter(None, circuits(vectors)), key=len)


def dependences(vectors: Sequence[Vector]) -> list[Circuit]:
    """A circuit for each vector that depends on those before it."""
    if not vectors:
        return []
    width = len(vectors[0])
    rows = _rows_of(vectors)
    found = []
    last_pivot = 1
    while rows:
        pivot, *rows = rows
        if any(pivot[:width]):
            column = next(i for i, value in enumerate(pivot) if value)
            rows = [_cleared(row, pivot, column, last_pivot) for row in rows]
            last_pivot = pivot[column]
            width -= 1
        else:
            found.append(_combination(pivot, width))
    return found


def _rows_of(vectors: Sequence[Vector]) -> list[list[int]]:
    """A row is what is left of a vector, followed by the combination of vectors that it is."""
    size = len(vectors)
    return [[*vector, *(int(i == j) for j in range(size))] for i, vector in enumerate(vectors)]


def _combination(row: list[int], width: int) -> Circuit:
    return {i: coefficient for i, coefficient in enumerate(row[width:]) if coefficient}


def _cleared(row: list[int], pivot: list[int], column: int, last_pivot: int) -> list[int]:
    """Bareiss's step: the division is exact, and keeps the numbers small."""
    a = pivot[column]
    b = row[column]
    result = [(a * x - b * p) // last_pivot for x, p in zip(row, pivot, strict=True)]
    del result[column]
    return result


def signs(circuit: Circuit) -> list[Pattern]:
    """The two labelings of its members that a circuit rules out."""
    if not circuit:
        return []
    pattern = {i: coefficient > 0 for i, coefficient in circuit.items()}
    opposite = {i: coefficient < 0 for i, coefficient in circuit.items()}
    return [pattern, opposite]


def avoiding(size: int, forbidden: Iterable[list[Pattern]]) -> Job[list[int]]:
    """The masks of the labelings that contain none of the patterns.

    A set of labelings is held as one long number, with a bit for each mask.
    """
    everything = (1 << 2**size) - 1
    labelled = _labelings_by_label(size)
    ruled_out = 0
    for done, patterns in enumerate(forbidden):
        for pattern in patterns:
            containing = everything
            for point_and_label in pattern.items():
                containing &= labelled[point_and_label]
            ruled_out |= containing
        if done % 16 == 0:
            yield done / (done + 2**size / 4)
    bits = reversed(f"{ruled_out:0{2**size}b}")
    return [mask for mask, bit in enumerate(bits) if bit == "0"]


@cache
def _labelings_by_label(size: int) -> dict[tuple[int, bool], int]:
    """For a point and a label, the set of labelings that give it that label."""
    labelled = {}
    for point in range(size):
        run = 2**point
        repeats = 2**size // (2 * run)
        labelled[point, True] = int(("1" * run + "0" * run) * repeats, 2)
        labelled[point, False] = int(("0" * run + "1" * run) * repeats, 2)
    return labelled
