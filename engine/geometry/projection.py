"""Flat pictures of points in three or more dimensions. Floats will do: no verdict depends on these."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations, product
from typing import SupportsFloat

import numpy as np

from engine.core.arrays import Floats
from engine.geometry.shapes import HalfSpace
from engine.text.words import attribute_name

Places = Sequence[Sequence[SupportsFloat]]


def project(places: Places, frame: Floats) -> list[list[float]]:
    """A frame has two orthonormal rows: right, and up."""
    return (np.array(places, dtype=float).reshape(-1, frame.shape[1]) @ frame.T).tolist()


def star_frame(dimensions: int) -> Floats:
    """The axes fan out evenly, so that none is hidden."""
    angles = 2 * np.pi * np.arange(dimensions) / dimensions
    return np.array([wave(angles) * math.sqrt(2 / dimensions) for wave in (np.cos, np.sin)])


def edge_on(half_space: HalfSpace) -> tuple[Floats, HalfSpace]:
    """A frame in which the hyperplane is a vertical line, and that line. Every point stays on its own side."""
    normal, offset = half_space.unit_form()
    sign = 1 if next(n for n in normal if n) > 0 else -1  # so that a stump's attribute grows to the right
    right = sign * np.array(normal)
    ramp = np.arange(1.0, len(normal) + 1)
    # Of two directions that use every axis, at least one is far from `right`.
    upwards = [direction - (direction @ right) * right for direction in (ramp, -ramp[::-1])]
    up = max(upwards, key=lambda direction: float(direction @ direction))
    frame = np.array([right, up / np.linalg.norm(up)])
    return frame, HalfSpace((sign, 0), -Fraction(offset), half_space.margin)


def attribute_across(half_space: HalfSpace) -> str:
    """The name of the horizontal axis when seen edge on, if it is a single attribute."""
    used = [axis for axis, weight in enumerate(half_space.weights) if weight]
    return attribute_name(used[0], len(half_space.weights)) if len(used) == 1 else ""


def turned_frame(yaw: float, pitch: float) -> Floats:
    """For three dimensions, with the third axis upright."""
    return np.array(
        [
            [math.cos(yaw), math.sin(yaw), 0],
            [-math.sin(yaw) * math.sin(pitch), math.cos(yaw) * math.sin(pitch), math.cos(pitch)],
        ]
    )


def angles_along(plane: HalfSpace) -> tuple[float, float]:
    """The yaw and pitch from which a plane is seen edge on."""
    (a, b, c), _ = plane.unit_form()
    if abs(c) < 0.3:
        return math.atan2(b, a), 0.0
    yaw = math.atan2(b, a) + 0.4  # a little aside, so that fewer points hide each other
    return yaw, math.atan((b * math.cos(yaw) - a * math.sin(yaw)) / c)


def cube_edges(places: Places) -> Floats:
    """The 12 edges of a cube around the points: edges × ends × coordinates."""
    points = np.array(places or [(0, 0, 0)], dtype=float)
    centre = (points.min(axis=0) + points.max(axis=0)) / 2
    half = 0.7 * float(np.ptp(points, axis=0).max()) or 1
    corners = np.array(list(product((-1, 1), repeat=3)))
    neighbours = [(start, end) for start, end in combinations(corners, 2) if sum(start != end) == 1]
    return centre + half * np.array(neighbours)


def cross_section(plane: HalfSpace, edges: Floats) -> list[list[float]]:
    """Where the plane cuts the cube, as corners in order."""
    normal, offset = plane.unit_form()
    heights = edges @ np.array(normal) - offset
    cut = heights[:, 0] * heights[:, 1] < 0
    shares = (heights[cut, 0] / (heights[cut, 0] - heights[cut, 1]))[:, None]
    corners = edges[cut, 0] + shares * (edges[cut, 1] - edges[cut, 0])
    if not len(corners):
        return []
    spokes = corners - corners.mean(axis=0)
    angles = np.arctan2(spokes @ np.cross(normal, spokes[0]), spokes @ spokes[0])
    return corners[np.argsort(angles)].tolist()
