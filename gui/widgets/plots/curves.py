"""Turning a value for every round into few enough points to draw in a frame."""

import numpy as np

from engine.core.arrays import Floats, Integers

_BINS = 120


def sampled(t: int) -> Integers:
    """Rounds from 0 to t, for a curve that has no sharp peaks."""
    if t <= _BINS:
        return np.arange(t + 1)
    return np.arange(_BINS + 1) * t // _BINS


def staircase(values: Floats) -> tuple[Floats, Floats]:
    """The corners of a curve that holds each value until the next."""
    jumps = np.flatnonzero(np.diff(values)) + 1
    starts = np.concatenate([[0], jumps])
    xs = np.concatenate([[0.0], jumps.repeat(2), [len(values) - 1]])
    ys = values[starts].repeat(2)
    return xs, ys


def thinned(values: Floats, end: int, bins: int = _BINS) -> tuple[Floats, Floats]:
    """Few enough points to draw quickly on an axis up to `end`, keeping every peak and trough."""
    width = end // bins
    if width < 3:
        return np.arange(len(values), dtype=float), values
    full_bins = len(values) // width
    binned = values[: full_bins * width].reshape(full_bins, width)
    starts = np.arange(full_bins) * width
    troughs = starts + binned.argmin(axis=1)
    peaks = starts + binned.argmax(axis=1)
    kept = np.sort(np.concatenate([[0], troughs, peaks, [len(values) - 1]]))
    return kept.astype(float), values[kept]


class ThinnedCurve:
    """Thinned once for its whole axis. With a million rounds, that is too slow to do in every frame."""

    def __init__(self, values: Floats, end: int) -> None:
        self._values = values[: end + 1]
        self._xs, self._ys = thinned(self._values, end)
        self.low = float(self._values.min())
        self.high = float(self._values.max())

    def up_to(self, t: int) -> tuple[Floats, Floats]:
        last = min(t, len(self._values) - 1)
        before = np.searchsorted(self._xs, last)
        return np.append(self._xs[:before], last), np.append(self._ys[:before], self._values[last])
