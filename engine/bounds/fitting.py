"""The half-plane with the lowest training error."""

import math

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.jobs import Job

_CELLS_PER_SLICE = 40_000


def best_half_plane(points: Floats, labels: Bools) -> Job[Floats]:
    """A true minimiser, as a line (a, b, c), for points in general position, as random ones are.

    Any line can be slid until it touches a point. So turn a line half way round each point in turn: the others
    change sides one by one, and the error changes by 1 each time. The pivot itself can be left on either side.
    """
    size = len(points)
    step = max(1, _CELLS_PER_SLICE // len(points))
    best = (size + 1, 0, 0.0)  # mistakes, pivot, the direction that has + on its left
    for start in range(0, size, step):
        offsets = points - points[start : start + step, None]
        angles = np.arctan2(offsets[..., 1], offsets[..., 0])
        is_wrong = (angles >= 0) != labels
        is_other = offsets.any(axis=2)
        angles %= math.pi
        order = angles.argsort(axis=1)
        changes = np.take_along_axis((1 - 2 * is_wrong) * is_other, order, axis=1)
        mistakes = (is_wrong & is_other).sum(axis=1, keepdims=True) + changes.cumsum(axis=1)
        for counts, flip in ((mistakes, 0.0), (size - 1 - mistakes, math.pi)):
            row, passed = np.unravel_index(counts.argmin(), counts.shape)
            stops = np.append(angles[row, order[row]], math.pi)
            best = min(best, (int(counts[row, passed]), start + int(row), stops[passed : passed + 2].mean() + flip))
        yield start / size

    _, pivot, direction = best
    normal = np.array([-math.sin(direction), math.cos(direction)])
    heights = points @ normal
    room = np.delete(abs(heights - heights[pivot]), pivot).min(initial=1)
    return np.array([*normal, heights[pivot] + (-room if labels[pivot] else room) / 2])
