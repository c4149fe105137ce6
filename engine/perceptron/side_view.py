"""A flat picture of points that have any number of coordinates. Floats will do: no verdict depends on it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.geometry.points import Coordinates
from engine.perceptron.sample import ExactSample

MOST_NAMED_POINTS = 16
_LONGEST_NAME = 24
_POWER_STEPS = 20


class FlatView(NamedTuple):
    title: str
    across_name: str
    across: Floats
    up: Floats
    labels: Bools
    is_edge_on: bool = False  # so a boundary stands upright at 0
    margin: float | None = None  # of that boundary
    shortfalls: Floats | None = None  # of each point, from that margin

    def segments(self) -> Floats:
        """From each point that falls short to the edge of the band on its own side."""
        if self.shortfalls is None:
            return np.zeros((0, 2, 2))
        starts = np.column_stack([self.across, self.up])
        ends = np.column_stack([self.across + np.where(self.labels, self.shortfalls, -self.shortfalls), self.up])
        return np.stack([starts, ends], axis=1)[self.shortfalls > 0]


def on_columns(
    places: Sequence[Coordinates], sample: ExactSample, names: Sequence[str], axes: tuple[int, int]
) -> FlatView:
    """`axes` count from 0."""
    across, up = (np.array([float(place[axis]) for place in places]) for axis in axes)
    labels = np.array(sample.labels) > 0
    across_name, up_name = (names[axis][:_LONGEST_NAME] for axis in axes)
    return FlatView(f"{up_name} against {across_name}", across_name, across, up, labels)


def edge_on(sample: ExactSample, direction: Sequence[float], name: str, margin: float | None) -> FlatView:
    """Each point is as far across as it is from the boundary, so it stays on its own side."""
    labels = np.array(sample.labels)
    points = sample.signed_floats * labels[:, None]
    unit = np.array(direction) / np.linalg.norm(direction)
    own_axes = slice(-1 if sample.has_bias else None)
    up = _widest_spread(points[:, own_axes], unit[own_axes])
    across_name = f"{name}·x"
    return FlatView(f"Edge on to {name}", across_name, points @ unit, up, labels > 0, True, margin)


def _widest_spread(points: Floats, normal: Floats) -> Floats:
    """The points' places along the direction, at right angles to the normal, in which they vary most."""
    if len(points) == 0:
        return np.zeros(0)
    centred = points - points.mean(axis=0)
    normal = normal / (np.linalg.norm(normal) or 1)
    rest = centred - np.outer(centred @ normal, normal)
    lengths = np.linalg.norm(rest, axis=1)
    if lengths.max() <= 1e-9 * abs(centred).max():
        return np.zeros(len(points))
    direction = rest[lengths.argmax()] / lengths.max()
    for _ in range(_POWER_STEPS):
        direction = (rest @ direction / lengths.max()) @ rest
        direction /= np.linalg.norm(direction)
    return rest @ direction
