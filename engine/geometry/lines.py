"""Lines across a square on which points fall evenly, so that a true error is an area.

A line is a row (a, b, c), and labels a point + if a·x + b·y ≥ c.
"""

import math
from functools import lru_cache

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.chance import Purpose, positions, uniform

REACH = 5  # the square runs from −REACH to REACH
SQUARE = REACH * np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1]])

_AREA = (2 * REACH) ** 2
_ROUNDING = 1e-9
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def evenly_spread(count: int) -> Floats:
    """A finite class, fixed before any data. Each line is a little further from the centre, and turned."""
    numbers = np.arange(count)
    angles = 0.6 + _GOLDEN_ANGLE * numbers
    sides = np.where(numbers % 2 == 1, 1, -1)
    offsets = sides * REACH * (numbers + 0.5) / count
    return np.column_stack([np.cos(angles), np.sin(angles), offsets])


def pick_target(count: int, seed: int) -> int:
    """One of the lines nearer the centre, so that both labels are common."""
    (draw,) = uniform(seed, Purpose.EXPERT, np.arange(1))
    return int(draw * count * 0.4)


def random_points(count: int, seed: int, number: int = 0) -> Floats:
    draws = uniform(seed, Purpose.PLACE, positions(0, count, 2), number)
    return REACH * (2 * draws - 1)


def labels(lines: Floats, points: Floats) -> Bools:
    """Points × lines."""
    return points @ lines[:, :2].T >= lines[:, 2]


def disagreement(lines: Floats, target: Floats) -> Floats:
    """The share of the square that each line labels differently from the target."""
    truly_minus, truly_plus = _sides_of(*target.tolist())
    wrongly_plus = _areas(truly_minus, lines)
    wrongly_minus = _areas(truly_plus, -lines)
    is_target = (lines == target).all(axis=1)  # which rounding would not leave at exactly 0
    return np.where(is_target, 0, (wrongly_plus + wrongly_minus) / _AREA)


def common_side(lines: Floats) -> Floats:
    """The corners of the part of the square that all these lines label +."""
    corners = SQUARE
    while len(corners):
        lowest_heights = (corners @ lines[:, :2].T - lines[:, 2]).min(axis=0)
        still_cuts = lowest_heights <= -_ROUNDING
        if not still_cuts.any():
            break
        corners = clipped(corners, lines[lowest_heights.argmin()])
        lines = lines[still_cuts]
    return corners


def share_of_square(corners: Floats) -> float:
    next_corners = np.roll(corners, -1, axis=0)
    area = float(_cross(corners, next_corners).sum()) / 2
    return area / _AREA


def clipped(corners: Floats, line: Floats) -> Floats:
    """The + part of a convex polygon."""
    heights = (corners @ line[:2] - line[2]).tolist()
    kept = []
    for i, here in enumerate(heights):
        before = heights[i - 1]
        crosses_line = (before < 0) != (here < 0)
        if crosses_line:
            kept.append(corners[i - 1] + (corners[i] - corners[i - 1]) * before / (before - here))
        if here >= 0:
            kept.append(corners[i])
    return np.array(kept).reshape(-1, 2)


def chords(lines: Floats) -> Floats:
    """Lines × 2 ends × 2 coordinates: where each line enters and leaves the square."""
    feet = _feet(lines)
    along = np.column_stack([-lines[:, 1], lines[:, 0]])
    along[along == 0] = 1e-300  # so a line that is parallel to two sides meets them very far away
    entries, exits = np.sort([(-REACH - feet) / along, (REACH - feet) / along], axis=0)
    ends = np.column_stack([entries.max(axis=1), exits.min(axis=1)])
    return feet[:, None] + ends[:, :, None] * along[:, None]


@lru_cache(maxsize=4)  # a target is asked about for sample after sample
def _sides_of(a: float, b: float, c: float) -> tuple[Floats, Floats]:
    line = np.array([a, b, c])
    return clipped(SQUARE, -line), clipped(SQUARE, line)


def _areas(corners: Floats, lines: Floats) -> Floats:
    """Of a convex polygon's + part, for each line. Seen from a point on the line, the cut itself has no area."""
    starts = corners - _feet(lines)[:, None]
    heights = (starts * lines[:, None, :2]).sum(axis=2)
    following = np.arange(1 - len(corners), 1)  # each corner's successor, the last being the first
    next_heights = heights[:, following]
    spans = abs(heights) + abs(next_heights)
    spans_above = np.maximum(heights, 0) + np.maximum(next_heights, 0)
    shares_above = spans_above / np.where(spans > 0, spans, 1)  # of each edge
    parallelograms = _cross(starts, starts[:, following])
    return (shares_above * parallelograms).sum(axis=1) / 2


def _feet(lines: Floats) -> Floats:
    """The point of each line that is nearest the centre."""
    normals = lines[:, :2]
    steps = lines[:, 2] / (normals**2).sum(axis=1)
    return normals * steps[:, None]


def _cross(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]
