"""Turning a value for every round into few enough points to draw in a frame."""

import numpy as np

from engine.arrays import Floats
from engine.decimals import round_step
from engine.words import rounded

Ticks = list[tuple[float, str]]

_BINS = 120


def horizon(t: int, length: int) -> int:
    """The end of the round axis. It grows in steps, as rescaling in every frame is slow and hard to read."""
    return length if length <= 30 else min(length, int(round_step(max(20, t))))


def round_ticks(low: float, high: float, most: int = 4) -> Ticks:
    """At whole numbers, within the range."""
    step = float(round_step(max(1, (high - low) / most)))
    return [(n * step, rounded(n * step)) for n in range(int(np.ceil(low / step)), int(high // step) + 1)]


def staircase(values: Floats) -> tuple[Floats, Floats]:
    """The corners of a curve that holds each value until the next."""
    jumps = np.flatnonzero(np.diff(values)) + 1
    xs = np.concatenate([[0.0], jumps.repeat(2), [len(values) - 1]])
    return xs, values[np.concatenate([[0], jumps])].repeat(2)


def thinned(values: Floats, end: int) -> tuple[Floats, Floats]:
    """Few enough points to draw quickly on an axis up to `end`, keeping every peak and trough."""
    width = end // _BINS
    if width < 3:
        return np.arange(len(values), dtype=float), values
    bins = values[: len(values) // width * width].reshape(-1, width)
    extremes = np.sort([bins.argmin(axis=1), bins.argmax(axis=1)], axis=0) + np.arange(len(bins)) * width
    kept = np.concatenate([[0], extremes.T.ravel(), [len(values) - 1]])
    return kept.astype(float), values[kept]
