"""Turning a value for every round into few enough points to draw in a frame."""

import math

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.text.decimals import round_step
from engine.text.words import power

Ticks = list[tuple[float, str]]

_BINS = 120


def horizon(t: int, length: int) -> int:
    """The end of the round axis. It grows in steps, as rescaling in every frame is slow and hard to read."""
    return length if length <= 30 else min(length, int(round_step(max(20, t))))


def round_ticks(low: float, high: float, most: int = 4, is_whole: bool = True, outward: bool = False) -> Ticks:
    """At round numbers within the range or, if `outward`, around it."""
    step = round_step(max(is_whole, (high - low) / most))
    first, last = (math.floor, math.ceil) if outward else (math.ceil, math.floor)
    return [
        (float(n * step), f"{n * step + 0:,f}".replace("-", "−"))
        for n in range(first(low / float(step)), last(high / float(step)) + 1)
    ]


def log_ticks(low: float, high: float, most: int = 7) -> Ticks:
    """For an axis of exponents of ten."""
    exponents = [int(at) for at, _ in round_ticks(low, high, most)]
    return [(n, f"{10.0**n:,g}" if -3 < n < 5 else power(10, n)) for n in exponents]


def sampled(t: int) -> Integers:
    """Rounds from 0 to t, for a curve that has no sharp peaks."""
    return np.arange(t + 1) if t <= _BINS else np.arange(_BINS + 1) * t // _BINS


def staircase(values: Floats) -> tuple[Floats, Floats]:
    """The corners of a curve that holds each value until the next."""
    jumps = np.flatnonzero(np.diff(values)) + 1
    xs = np.concatenate([[0.0], jumps.repeat(2), [len(values) - 1]])
    return xs, values[np.concatenate([[0], jumps])].repeat(2)


def thinned(values: Floats, end: int, bins: int = _BINS) -> tuple[Floats, Floats]:
    """Few enough points to draw quickly on an axis up to `end`, keeping every peak and trough."""
    width = end // bins
    if width < 3:
        return np.arange(len(values), dtype=float), values
    parts = values[: len(values) // width * width].reshape(-1, width)
    extremes = np.sort([parts.argmin(axis=1), parts.argmax(axis=1)], axis=0) + np.arange(len(parts)) * width
    kept = np.concatenate([[0], extremes.T.ravel(), [len(values) - 1]])
    return kept.astype(float), values[kept]
