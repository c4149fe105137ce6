"""Lines across a square on which points fall evenly, so that a true error is an area.

A line is a row (a, b, c), and labels a point + if a·x + b·y ≥ c.
"""

import math

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.chance import Purpose, positions, uniform

REACH = 5  # the square runs from −REACH to REACH
SQUARE = REACH * np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def evenly_spread(count: int) -> Floats:
    """A finite class, fixed before any data. Each line is a little further from the centre, and turned."""
    angles = 0.6 + _GOLDEN_ANGLE * np.arange(count)
    sides = np.where(np.arange(count) % 2, 1, -1)
    return np.column_stack([np.cos(angles), np.sin(angles), sides * REACH * (np.arange(count) + 0.5) / count])


def pick_target(count: int, seed: int) -> int:
    """One of the lines nearer the centre, so that both labels are common."""
    return int(uniform(seed, Purpose.EXPERT, np.arange(1))[0] * count * 0.4)


def random_points(count: int, seed: int, number: int = 0) -> Floats:
    return REACH * (2 * uniform(seed, Purpose.PLACE, positions(0, count, 2), number) - 1)


def labels(lines: Floats, points: Floats) -> Bools:
    """Points × lines."""
    return points @ lines[:, :2].T >= lines[:, 2]


def disagreement(lines: Floats, target: Floats) -> Floats:
    """The share of the square that each line labels differently from the target."""
    wrong = _areas(clipped(SQUARE, -target), lines) + _areas(clipped(SQUARE, target), -lines)
    return np.where((lines == target).all(axis=1), 0, wrong / (2 * REACH) ** 2)


def common_side(lines: Floats) -> Floats:
    """The corners of the part of the square that all these lines label +."""
    corners = SQUARE
    while len(corners):
        depths = (corners @ lines[:, :2].T - lines[:, 2]).min(axis=0)
        if depths.min() > -1e-9:
            break
        corners = clipped(corners, lines[depths.argmin()])
        lines = lines[depths <= -1e-9]
    return corners


def share_of_square(corners: Floats) -> float:
    return float(_cross(corners, np.roll(corners, -1, axis=0)).sum()) / 2 / (2 * REACH) ** 2


def clipped(corners: Floats, line: Floats) -> Floats:
    """The + part of a convex polygon."""
    heights = (corners @ line[:2] - line[2]).tolist()
    kept = []
    for i, here in enumerate(heights):
        before = heights[i - 1]
        if (before < 0) != (here < 0):
            kept.append(corners[i - 1] + (corners[i] - corners[i - 1]) * before / (before - here))
        if here >= 0:
            kept.append(corners[i])
    return np.array(kept).reshape(-1, 2)


def chords(lines: Floats) -> Floats:
    """Lines × 2 ends × 2 coordinates: where each line enters and leaves the square."""
    feet = _feet(lines)
    along = np.column_stack([-lines[:, 1], lines[:, 0]])
    along[along == 0] = 1e-300
    limits = np.sort([(-REACH - feet) / along, (REACH - feet) / along], axis=0)
    ends = np.column_stack([limits[0].max(axis=1), limits[1].min(axis=1)])
    return feet[:, None] + ends[:, :, None] * along[:, None]


def _areas(corners: Floats, lines: Floats) -> Floats:
    """Of a convex polygon's + part, for each line. Seen from a point on the line, the cut itself has no area."""
    starts = corners - _feet(lines)[:, None]
    heights = (starts * lines[:, None, :2]).sum(axis=2)
    following = np.roll(heights, -1, axis=1)
    spans = abs(heights) + abs(following)
    inside = (np.maximum(heights, 0) + np.maximum(following, 0)) / np.where(spans > 0, spans, 1)
    return (inside * _cross(starts, np.roll(starts, -1, axis=1))).sum(axis=1) / 2


def _feet(lines: Floats) -> Floats:
    return lines[:, :2] * (lines[:, 2] / (lines[:, :2] ** 2).sum(axis=1))[:, None]


def _cross(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
