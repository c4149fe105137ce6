"""The heights at which a plot's labels can stand, and how much of the curves a label would cover at each."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF

from engine.core.arrays import Floats

STEPS_IN_A_LABEL = 6
_COLUMNS = 48

PixelCurve = tuple[Floats, Floats]  # from left to right


class LabelRows:
    def __init__(self, room: QRectF, label_height: float, curves: Sequence[PixelCurve]) -> None:
        half = label_height / 2
        self._edges = np.linspace(room.left(), room.right(), _COLUMNS + 1)
        self.heights = np.arange(
            room.top() + half, max(room.bottom() - half, room.top() + half) + 0.01, label_height / STEPS_IN_A_LABEL
        )

        at_edges = np.array([np.interp(self._edges, xs, ys, left=np.nan, right=np.nan) for xs, ys in curves])
        at_edges = at_edges.reshape(-1, 1, _COLUMNS + 1)
        tops = np.fmin(at_edges[..., :-1], at_edges[..., 1:]) - half - 1
        bottoms = np.fmax(at_edges[..., :-1], at_edges[..., 1:]) + half + 1
        heights = self.heights[:, None]
        self._crossings = ((tops < heights) & (heights < bottoms)).sum(axis=0)  # heights × columns

    @property
    def capacity(self) -> int:
        """How many labels fit one above the other."""
        return (len(self.heights) - 1) // STEPS_IN_A_LABEL + 1

    def covered(self, left: float, right: float) -> Floats:
        """At each height, how many curves lie under a label of this extent, on average along it."""
        first, last = np.searchsorted(self._edges, [left, right])
        return self._crossings[:, first:last].sum(axis=1) / max(1, last - first)

    def stack(self, costs: Sequence[Floats]) -> list[float]:
        """A height for each label, keeping them in order and apart, at the least total cost."""
        totals = [costs[0]]
        for cost in costs[1:]:
            best_above = np.full(len(cost), np.inf)
            best_above[STEPS_IN_A_LABEL:] = np.minimum.accumulate(totals[-1])[:-STEPS_IN_A_LABEL]
            totals.append(cost + best_above)

        chosen = []
        limit = len(self.heights)
        for total in reversed(totals):
            row = int(total[:limit].argmin())
            chosen.append(float(self.heights[row]))
            limit = row - STEPS_IN_A_LABEL + 1
        return chosen[::-1]
