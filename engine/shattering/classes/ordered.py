"""What is shared by the classes that look at one number of each point: its place on a line, or its distance."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.geometry.points import PointSet, dot, prefixes
from engine.geometry.runs import alternating, flipped_at
from engine.shattering.hypothesis_class import WithOpposites
from engine.text.words import counted

_FORMULAS = {1: "2m", 2: "m² − m + 2"}


def places_on_line(points: PointSet) -> list[int]:
    return points.axis(0)


def squared_lengths(points: PointSet) -> list[int]:
    return [dot(point, point) for point in points.whole]


def within_intervals(values: Sequence[int], most: int) -> Iterator[int]:
    """The masks of the points whose values lie in up to this many intervals."""
    cuts = prefixes(values)
    for intervals in range(most + 1):
        yield from flipped_at(cuts, 2 * intervals)


def labelings_with_changes(most: int, m: int) -> int:
    """Of m points in a row, those whose sign changes no more often than this."""
    if m == 0:
        return 1
    return 2 * sum(math.comb(m - 1, changes) for changes in range(most + 1))


def few_changes(
    most: int, values: Callable[[PointSet], list[int]] = places_on_line, order: str = "from left to right"
) -> WithOpposites:
    """With either sign, a class of this kind has just the labelings whose sign changes at most so many times."""
    growth = partial(labelings_with_changes, most)
    return WithOpposites(
        vc_dimension=most + 1,
        upper_bound=(
            f"Label any {most + 2} points + and − in turn, {order}. The sign then changes {most + 1} times. "
            f"Whichever way round it is, a hypothesis has only {counted(most, 'place')} at which to change."
        ),
        impossible=lambda points: alternating(values(points)),
        growth=growth,
        growth_formula=_FORMULAS.get(most, f"2 Σ C(m−1, i) over i ≤ {most}"),
        count=lambda points: growth(len(set(values(points)))),
    )
