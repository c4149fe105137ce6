"""The half-plane with the lowest training error.

Any line can be slid until it touches a point. So turn a line half way round each point in turn: the others change
sides one by one, and the error changes by 1 each time. The pivot itself can be left on either side.
"""

import math

import numpy as np

from engine.core.arrays import Bools, Floats, Integers
from engine.core.jobs import Job

_CELLS_PER_SLICE = 12_000  # few enough to stay in the processor's cache


def best_half_plane(points: Floats, labels: Bools) -> Job[Floats]:
    """A true minimiser, as a line (a, b, c), for points in general position, as random ones are."""
    pivot = yield from _first_best_pivot(points, labels)
    return _clear_of_pivot(pivot, _best_direction(points, labels, pivot), points, labels)


def _first_best_pivot(points: Floats, labels: Bools) -> Job[int]:
    """A best line with points on both sides can be slid onto a point of either label, so the rarer label finds it."""
    size = len(points)
    is_rarer = labels if 2 * labels.sum() <= size else ~labels
    fewest = np.full(size, size)
    yield from _try_pivots(np.flatnonzero(is_rarer), points, labels, fewest)
    beats_one_label_for_all = fewest.min() < is_rarer.sum()
    last_rival = fewest.argmin() if beats_one_label_for_all else size  # on a tie, the earlier pivot wins
    yield from _try_pivots(np.flatnonzero(~is_rarer[:last_rival]), points, labels, fewest)
    return int(fewest.argmin())


def _try_pivots(pivots: Integers, points: Floats, labels: Bools, fewest: Integers) -> Job[None]:
    """Fills in their places in `fewest`."""
    xs, ys = points.T.copy()
    per_slice = max(1, _CELLS_PER_SLICE // len(points))
    for first in range(0, len(pivots), per_slice):
        some = pivots[first : first + per_slice]
        fewest[some] = _fewest_mistakes(xs, ys, labels, some)
        yield first / len(pivots)


def _fewest_mistakes(xs: Floats, ys: Floats, labels: Bools, pivots: Integers) -> Integers:
    """Of any line through each pivot. Nearly all the time goes here, so it takes no angles and sorts only once."""
    own_place = np.arange(len(pivots)), pivots
    rises = ys - ys[pivots, None]
    rises[own_place] = 1
    starts_wrong = (rises > 0) != labels
    turns = xs[pivots, None] - xs
    turns /= rises  # this grows with the angle at which the line meets the point
    turns[own_place] = np.finfo(float).max

    # Each point's state rides through the sort in the last bit of its number.
    bits = turns.view(np.int64)
    bits &= ~1
    bits |= starts_wrong
    turns.sort(axis=1)
    was_wrong = bits.astype(np.int16) & 1
    changes = 1 - 2 * was_wrong
    changes[:, -1] = 0  # the pivot itself
    net_changes = changes.cumsum(axis=1, dtype=np.int16)

    # After half a turn every other point has changed sides, which tells how many were wrong at the start.
    others = len(xs) - 1
    at_start = (others - net_changes[:, -1]) // 2
    fewest = at_start + net_changes.min(axis=1)
    fewest_if_swapped = others - at_start - net_changes.max(axis=1)
    return np.minimum(fewest, fewest_if_swapped)


def _best_direction(points: Floats, labels: Bools, pivot: int) -> float:
    """Of a line through the pivot, with + on its left. In the second half turn, the sides are swapped."""
    offsets = points - points[pivot]
    bearings = np.arctan2(offsets[:, 1], offsets[:, 0])
    starts_wrong = (bearings >= 0) != labels
    starts_wrong[pivot] = False
    changes = 1 - 2 * starts_wrong  # −1 for a point that is put right, and +1 for one that is put wrong
    changes[pivot] = 0

    angles = bearings % math.pi
    in_turn = angles.argsort()
    mistakes = starts_wrong.sum() + changes[in_turn].cumsum()
    mistakes_if_swapped = len(points) - 1 - mistakes
    half_turns, passed = divmod(np.concatenate([mistakes, mistakes_if_swapped]).argmin(), len(points))
    stops = np.append(angles[in_turn], math.pi)
    return float((stops[passed] + stops[passed + 1]) / 2 + half_turns * math.pi)


def _clear_of_pivot(pivot: int, direction: float, points: Floats, labels: Bools) -> Floats:
    """Slide the line half way to the nearest other point, so that the pivot too is on its right side."""
    normal = np.array([-math.sin(direction), math.cos(direction)])
    heights = points @ normal
    room = np.delete(abs(heights - heights[pivot]), pivot).min(initial=1)
    shift = -room / 2 if labels[pivot] else room / 2
    return np.array([*normal, heights[pivot] + shift])
