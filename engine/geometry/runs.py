"""Points in the order of one number each, such as their place on a line or their distance from the origin."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, groupby
from operator import xor

from engine.geometry.points import Labeling


def in_order(values: Sequence[int]) -> list[int]:
    return sorted(range(len(values)), key=values.__getitem__)


def tie(values: Sequence[int], labeling: Labeling) -> tuple[int, int] | None:
    """A + point and a − point that have the same value."""
    plus_at = {value: i for i, value in enumerate(values) if labeling[i]}
    for i, value in enumerate(values):
        if not labeling[i] and value in plus_at:
            return plus_at[value], i
    return None


def runs(values: Sequence[int], labeling: Labeling) -> list[list[int]]:
    """Of neighbours with the same label, from the lowest up.

    >>> runs([5, 1, 9, 3], (True, True, True, False))
    [[1], [3], [0, 2]]
    """
    return [list(run) for _, run in groupby(in_order(values), key=labeling.__getitem__)]


def alternating(values: Sequence[int]) -> Labeling:
    """+ − + … from the lowest up."""
    plus = set(in_order(values)[::2])
    return tuple(i in plus for i in range(len(values)))


def flipped_at(cuts: Sequence[int], count: int) -> Iterator[int]:
    """The masks that change label at `count` of the cuts. A cut is the mask of the points below it."""
    for chosen in combinations(cuts, count):
        yield reduce(xor, chosen, 0)
