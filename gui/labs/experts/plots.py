"""Halving's two curves, each beside its bound."""

import math

import numpy as np

from engine.experts import narration
from engine.experts.trace import ExpertsTrace
from engine.words import rounded
from gui.theme import theme
from gui.widgets.curves import horizon, round_ticks, staircase
from gui.widgets.plot import Label, Plot, Series

_WITHDRAWN = "no bound: nobody is perfect"


class SurvivorsPlot(Plot):
    """On a logarithmic axis, where every halving is the same step down. Zero gets a step of its own."""

    def __init__(self) -> None:
        super().__init__("Surviving experts")

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        left, top = int(trace.survivors[t]), math.ceil(math.log2(trace.experts))
        stride = math.ceil(top / 5)
        ticks = [(float(power), f"{2**power:,}") for power in range(0, top + 1, stride)]
        floor = 0 if left else -stride
        self.set_axes(
            horizon(t, len(trace.data.outcomes)), floor, top * 1.15, ticks if left else [(floor, "0"), *ticks]
        )
        self.set_title("Surviving experts", "against N / 2ᵏ after k mistakes" if left else "")

        heights = np.log2(np.maximum(trace.survivors[: t + 1], 2.0**floor))
        series = [Series(*staircase(heights), theme.colours.accent)]
        labels = [Label(t, heights[-1], f"{left:,} left", theme.colours.accent)]
        if left:
            limits = np.log2(trace.survivor_bound[: t + 1])
            series.insert(0, Series(*staircase(limits), theme.colours.muted, "dashed"))
            labels.append(Label(t, limits[-1], narration.survivor_bound(trace, t), theme.colours.muted, bold=False))
        self.show_series(series, labels)


class MistakesPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Mistakes")

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        end, bound = horizon(t, len(trace.data.outcomes)), trace.mistake_bound(t)
        top = math.floor(math.log2(trace.experts) * 1.15) + 1
        self.set_axes(end, 0, top, round_ticks(0, top))
        self.set_title("Mistakes", _WITHDRAWN if bound is None else "the bound needs a perfect expert")

        series = [Series(*staircase(trace.mistakes[: t + 1]), theme.colours.accent)]
        labels = [Label(t, trace.mistakes[t], f"Halving: {trace.mistakes[t]:.0f}", theme.colours.accent)]
        if bound is not None:
            series.insert(0, Series([0, end], [bound, bound], theme.colours.muted, "dashed"))
            words = f"bound: log₂ N {'=' if bound.is_integer() else '≈'} {rounded(bound, 4)}"
            labels.insert(0, Label(0, bound, words, theme.colours.muted, bold=False, above=True))
        self.show_series(series, labels)
