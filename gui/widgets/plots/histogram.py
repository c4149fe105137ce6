"""How a quantity is spread over many runs, with some values marked."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.histograms import histogram
from engine.declarations.panels import Panel
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.plots.curves import round_ticks
from gui.widgets.plots.plot import Label, Plot, Series

_FURTHEST = 12  # times the largest value; a mark beyond would squash the bars into a sliver


class Mark(NamedTuple):
    name: str
    value: float
    colour: str


class Histogram(Plot):
    def __init__(self, panel: Panel) -> None:
        super().__init__(panel, margin=20)

    def show_values(
        self,
        values: Floats | Integers,
        across: str,
        marks: Sequence[Mark],
        here: float | None = None,
        lattice: float | None = None,
    ) -> None:
        """`here` is the value of the run on show."""
        counts, edges = histogram(values, lattice)
        near = [mark for mark in marks if mark.value <= _FURTHEST * max(edges[-1], edges[-1] - edges[0], 0.1)]
        start = min(0, edges[0])
        height = 1.45 * counts.max()
        end = start + 1.08 * (max(edges[-1], 0, *(mark.value for mark in near)) - start)
        ticks = round_ticks(start, end, is_whole=values.dtype.kind == "i")
        self.set_axes(end, 0, height, round_ticks(0, height, 3), (start, ticks, across))
        bars = Series(edges.repeat(2), np.pad(counts.repeat(2), 1), theme.colours.accent, "area")
        top = height / 1.3
        dot = [] if here is None else [Series([here], [height / 14], theme.colours.minus, "dots")]
        self.show_series(
            [
                bars,
                bars._replace(style="solid"),
                *(Series([mark.value] * 2, [0, top], mark.colour, "dashed") for mark in near),
                *dot,
            ],
            [
                Label(min(x, end), top, f"{name} {rounded(x)}" + (" →" if x > end else ""), colour, above=True)
                for name, x, colour in marks
            ],
        )
