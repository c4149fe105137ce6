"""Which points some weights get wrong. Floating point decides wherever it safely can, and whole numbers the rest."""

from collections.abc import Iterable, Sequence
from itertools import islice
from operator import mul

import numpy as np

from engine.core.arrays import Bools, Integers
from engine.core.jobs import Job
from engine.perceptron.algorithm import Numbers
from engine.perceptron.sample import ExactSample

_ROUNDING = 1e-11  # of a dot product, relative to the two lengths: enough for 10,000 coordinates
_WORK_PER_SLICE = 200_000
_WORK_PER_WEIGHT = 40  # they come from plain Python, and the scores from numpy


class ErrorCounter:
    """y (w·x) ≤ 0 is wrong."""

    def __init__(self, sample: ExactSample) -> None:
        self._sample = sample
        self._columns = np.ascontiguousarray(sample.signed_floats.T)
        self._slack = _ROUNDING * np.linalg.norm(sample.signed_floats, axis=1)

    def wrong(self, weights: Numbers) -> Bools:
        return self._wrong([weights])[0]

    def share_wrong(self, weights: Numbers) -> float:
        return float(self.wrong(weights).mean())

    def counts(self, many: Iterable[Numbers], total: int) -> Job[Integers]:
        """Of the wrong points, for each of `total` weight vectors."""
        dimensions, points = self._columns.shape
        per_slice = 1 + _WORK_PER_SLICE // (points + _WORK_PER_WEIGHT * (dimensions + 5))
        counts = np.zeros(total, np.int64)
        remaining = iter(many)
        for start in range(0, total, per_slice):
            some = list(islice(remaining, per_slice))
            counts[start : start + per_slice] = self._wrong(some).sum(axis=1)
            yield start / total
        return counts

    def _wrong(self, many: Sequence[Numbers]) -> Bools:
        """Weight vectors × points."""
        weights = np.array(many, float) / float(self._sample.one)
        scores = weights @ self._columns
        wrong = scores <= 0
        is_close = abs(scores) < abs(weights).sum(axis=1, keepdims=True) * self._slack
        if is_close.any():
            for row, point in np.argwhere(is_close).tolist():
                wrong[row, point] = sum(map(mul, many[row], self._sample.signed[point])) <= 0
        return wrong
