"""The half-plane with the lowest training error.

Any line can be slid until it touches a point. So turn a line half way round each point in turn: the others change
sides one by one, and the error changes by 1 each time. The pivot itself can be left on either side.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Bools, Floats, Integers
from engine.core.jobs import Job

_CELLS_PER_SLICE = 40_000


class _PivotedLine(NamedTuple):
    """The least has the fewest mistakes."""

    mistakes: int
    pivot: int
    direction: float  # with + on its left


def best_half_plane(points: Floats, labels: Bools) -> Job[Floats]:
    """A true minimiser, as a line (a, b, c), for points in general position, as random ones are."""
    size = len(points)
    pivots_per_slice = max(1, _CELLS_PER_SLICE // size)
    candidates: list[_PivotedLine] = []
    for first in range(0, size, pivots_per_slice):
        candidates += _best_lines(points, labels, slice(first, first + pivots_per_slice))
        yield first / size
    return _clear_of_pivot(min(candidates), points, labels)


def _best_lines(points: Floats, labels: Bools, pivots: slice) -> Iterator[_PivotedLine]:
    """The best through these pivots in the first half turn, and in the second, where the sides are swapped."""
    angles, mistakes = _half_turn(points, labels, pivots)
    mistakes_if_swapped = len(points) - 1 - mistakes
    for counts, turned in ((mistakes, 0.0), (mistakes_if_swapped, math.pi)):
        row, passed = np.unravel_index(counts.argmin(), counts.shape)
        stops = np.append(np.sort(angles[row]), math.pi)
        between_stops = stops[passed : passed + 2].mean()
        yield _PivotedLine(int(counts[row, passed]), pivots.start + int(row), between_stops + turned)


def _half_turn(points: Floats, labels: Bools, pivots: slice) -> tuple[Floats, Integers]:
    """For each pivot: the angles at which the line meets the points, and its mistakes after each meeting in turn."""
    offsets = points - points[pivots, None]
    is_other = offsets.any(axis=2)
    bearings = np.arctan2(offsets[..., 1], offsets[..., 0])
    starts_wrong = (bearings >= 0) != labels
    mistakes_at_start = (starts_wrong & is_other).sum(axis=1, keepdims=True)

    angles = bearings % math.pi
    changes = 1 - 2 * starts_wrong  # −1 for a point that is put right, and +1 for one that is put wrong
    changes[~is_other] = 0
    changes_in_turn = np.take_along_axis(changes, angles.argsort(axis=1), axis=1)
    return angles, mistakes_at_start + changes_in_turn.cumsum(axis=1)


def _clear_of_pivot(line: _PivotedLine, points: Floats, labels: Bools) -> Floats:
    """Slide the line half way to the nearest other point, so that the pivot too is on its right side."""
    normal = np.array([-math.sin(line.direction), math.cos(line.direction)])
    heights = points @ normal
    pivot_height = heights[line.pivot]
    room = np.delete(abs(heights - pivot_height), line.pivot).min(initial=1)
    shift = -room / 2 if labels[line.pivot] else room / 2
    return np.array([*normal, pivot_height + shift])
