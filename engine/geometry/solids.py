"""Pictures of hypotheses in three or more dimensions. Floats will do: no verdict depends on these."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats
from engine.geometry import projection
from engine.geometry.shapes import Box, Disc, HalfSpace, Hypothesis, Opposite, Ring

_PIECES_OF_A_CIRCLE = 48
_TALL = 100  # times the points' own spread


class SideView(NamedTuple):
    """A flat picture in which every point stays on its own side of the boundary."""

    places: list[list[float]]
    shape: Hypothesis
    across: str = ""  # what runs from left to right, if that has a name
    on_boundary: Sequence[Sequence[float]] = ()  # for a view to take in


def side_view(hypothesis: Hypothesis | None, places: projection.Places, dimensions: int) -> SideView | None:
    if isinstance(hypothesis, HalfSpace):
        frame, line = projection.edge_on(hypothesis)
        return SideView(projection.project(places, frame), line, projection.attribute_across(hypothesis))
    if isinstance(hypothesis, Opposite):
        view = side_view(hypothesis.other, places, dimensions)
        return view and view._replace(shape=Opposite(view.shape))
    if not len(places):
        return None

    points = np.array(places, dtype=float)
    if isinstance(hypothesis, Disc):
        distances = np.linalg.norm(points - np.array(hypothesis.centre, dtype=float), axis=1)
        return _along(distances, None, math.sqrt(hypothesis.radius_squared), "The distance from its centre")
    if isinstance(hypothesis, Ring):
        inner = math.sqrt(hypothesis.inner_squared)
        outer = math.sqrt(hypothesis.outer_squared)
        return _along(np.linalg.norm(points, axis=1), inner, outer, "The distance from the origin")
    if isinstance(hypothesis, Box):
        below = np.array(hypothesis.low, dtype=float) - points
        above = points - np.array(hypothesis.high, dtype=float)
        return _along(np.maximum(below, above).max(axis=1), None, 0, "The distance beyond its walls")
    return None


def _along(distances: Floats, low: float | None, high: float, across: str) -> SideView:
    """+ from `low` to `high`. Each point has a row of its own, so that none hides another."""
    spread = float(np.ptp([*distances, high])) or 1
    rows = np.linspace(spread / 2, -spread / 2, len(distances))
    reach = Fraction(_TALL * spread)
    left = Fraction(high) - reach if low is None else Fraction(low)
    inside = Box((left, -reach), (Fraction(high), reach))
    return SideView(np.column_stack([distances, rows]).tolist(), inside, across, [(high, 0)])


def wires(hypothesis: Hypothesis | None) -> list[Floats]:
    """Lines over the surface of a solid in three dimensions, each as its corners."""
    if isinstance(hypothesis, Opposite):
        return wires(hypothesis.other)
    if isinstance(hypothesis, Box):
        corners = np.array(list(product((0, 1), repeat=3)))
        edges = [(start, end) for start, end in combinations(corners, 2) if sum(start != end) == 1]
        return list(np.where(edges, np.array(hypothesis.high, dtype=float), np.array(hypothesis.low, dtype=float)))
    return [centre + radius * circle for centre, radius in spheres(hypothesis) for circle in _great_circles()]


def spheres(hypothesis: Hypothesis | None) -> list[tuple[Floats, float]]:
    """The centre and radius of each that bounds it."""
    if isinstance(hypothesis, Opposite):
        return spheres(hypothesis.other)
    if isinstance(hypothesis, Disc):
        return [(np.array(hypothesis.centre, dtype=float), math.sqrt(hypothesis.radius_squared))]
    if isinstance(hypothesis, Ring):
        return [(np.zeros(3), math.sqrt(squared)) for squared in (hypothesis.inner_squared, hypothesis.outer_squared)]
    return []


def _great_circles() -> list[Floats]:
    angles = np.linspace(0, 2 * np.pi, _PIECES_OF_A_CIRCLE + 1)
    equator = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(len(angles))])
    return [np.roll(equator, turn, axis=1) for turn in range(3)]
