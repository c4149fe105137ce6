"""The heights at which a plot's labels can stand, and how much of the curves a label would cover at each."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QRectF

from engine.core.arrays import Floats

_STEPS_IN_A_LABEL = 4
_SAMPLES = np.linspace(0, 1, 12)  # along a label
_COST_OF_COVERING = 3  # a curve, in label heights of distance from the anchor

PixelCurve = tuple[Floats, Floats]  # from left to right


class LabelRows:
    def __init__(self, room: QRectF, label_height: float) -> None:
        self._label_height = label_height
        highest = room.top() + label_height / 2
        lowest = max(room.bottom() - label_height / 2, highest)
        self._heights = np.arange(highest, lowest + 0.01, label_height / _STEPS_IN_A_LABEL)

    @property
    def capacity(self) -> int:
        """How many labels fit one above the other."""
        return (len(self._heights) - 1) // _STEPS_IN_A_LABEL + 1

    def heights_for(
        self, places: Sequence[QRectF], anchors: Sequence[float], curves: Sequence[PixelCurve]
    ) -> list[float]:
        """For labels from the top down: in that order and apart, near their anchors' heights, and off the curves."""
        distances = abs(self._heights - np.array(anchors)[:, None]) / self._label_height
        costs = distances + distances**2 / 4
        leftmost = min(place.left() for place in places)
        in_the_way = [(xs, ys) for xs, ys in curves if xs[-1] > leftmost]
        if in_the_way:
            costs += _COST_OF_COVERING * self._covered(places, in_the_way)
        return self._stacked(costs)

    def _covered(self, places: Sequence[QRectF], curves: Sequence[PixelCurve]) -> Floats:
        """Labels × heights: how many curves would lie under it, on average along it."""
        extents = np.array([(place.left(), place.width()) for place in places])
        along = extents[:, :1] + extents[:, 1:] * _SAMPLES
        on_curves = np.concatenate([np.interp(along, xs, ys, left=np.inf, right=np.inf) for xs, ys in curves], axis=1)
        is_under = abs(on_curves[:, :, None] - self._heights) < 0.6 * self._label_height
        return is_under.sum(axis=1) / len(_SAMPLES)

    def _stacked(self, costs: Floats) -> list[float]:
        """At the least total cost, by dynamic programming."""
        totals = costs.copy()
        totals[1:, :_STEPS_IN_A_LABEL] = np.inf
        for above, total in pairwise(totals):
            total[_STEPS_IN_A_LABEL:] += np.minimum.accumulate(above)[:-_STEPS_IN_A_LABEL]

        chosen = []
        limit = len(self._heights)
        for total in totals[::-1]:
            row = int(total[:limit].argmin())
            chosen.append(float(self._heights[row]))
            limit = row - _STEPS_IN_A_LABEL + 1
        return chosen[::-1]
