"""How a quantity is spread over many runs, with some values marked."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.histograms import histogram
from engine.declarations.panels import Panel
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series
from gui.widgets.plots.ticks import round_ticks

_HEADROOM = 1.45
_FURTHEST = 12  # times the largest value; a mark beyond would squash the bars into a sliver


class Mark(NamedTuple):
    name: str
    value: float
    colour: str


class RunPile(NamedTuple):
    name: str
    values: Floats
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
        series = _bars(counts, edges, theme.colours.accent)
        if here is not None:
            series.append(Series([here], [_HEADROOM * counts.max() / 14], theme.colours.observed, "dots"))
        is_whole = np.issubdtype(values.dtype, np.signedinteger)
        self._show(series, [], edges, counts.max(), across, marks, is_whole)

    def show_piles(self, piles: Sequence[RunPile], across: str, marks: Sequence[Mark]) -> None:
        """Over each other, in the same bins."""
        _, edges = histogram(np.concatenate([pile.values for pile in piles]))
        series = []
        labels = []
        tallest = 0
        for pile in piles:
            counts, _ = np.histogram(pile.values, edges)
            series += _bars(counts, edges, pile.colour)
            tallest = max(tallest, counts.max())
            labels.append(Label(edges[counts.argmax() + 1], 1.25 * counts.max(), pile.name, pile.colour))
        self._show(series, labels, edges, tallest, across, marks, is_whole=False)

    def _show(
        self,
        series: list[Series],
        labels: list[Label],
        edges: Floats,
        tallest: float,
        across: str,
        marks: Sequence[Mark],
        is_whole: bool,
    ) -> None:
        near_marks = _near(marks, edges)
        start = min(0, edges[0])
        furthest = max(edges[-1], 0, *(mark.value for mark in near_marks))
        end = start + 1.08 * (furthest - start)
        height = _HEADROOM * tallest
        ticks = round_ticks(start, end, 6 if start < 0 else 4, is_whole)
        self.set_axes(end, 0, height, round_ticks(0, height, 3), (start, ticks, across))

        mark_height = height / 1.3
        for mark in near_marks:
            series.append(Series([mark.value, mark.value], [0, mark_height], mark.colour, "dashed"))
        self.show_series(series, [*(_label(mark, end, mark_height) for mark in marks), *labels])


def _near(marks: Sequence[Mark], edges: Floats) -> list[Mark]:
    size = max(edges[-1], edges[-1] - edges[0], 0.1)
    return [mark for mark in marks if mark.value <= _FURTHEST * size]


def _bars(counts: Integers, edges: Floats, colour: str) -> list[Series]:
    """Shaded, and outlined from the ground up."""
    xs = edges.repeat(2)
    ys = np.pad(counts.repeat(2), 1)
    return [Series(xs, ys, colour, "area"), Series(xs, ys, colour)]


def _label(mark: Mark, end: float, height: float) -> Label:
    words = f"{mark.name} {rounded(mark.value)}"
    if mark.value > end:
        words += " →"
    return Label(min(mark.value, end), height, words, mark.colour, above=True)
