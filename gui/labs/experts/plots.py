"""Halving's two curves, each beside its bound."""

import math

import numpy as np

from engine.experts import narration
from engine.experts.trace import ExpertsTrace
from engine.words import rounded
from gui.theme import theme
from gui.widgets.plot import Label, Plot, horizon, round_ticks, staircase

_WITHDRAWN = "no bound: nobody is perfect"


class SurvivorsPlot(Plot):
    """On a logarithmic axis, where every halving is the same step down. Zero gets a step of its own."""

    def __init__(self) -> None:
        super().__init__("Surviving experts")
        self.bound, self.survivors = self.curve(is_bound=True), self.curve()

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
        self.survivors.setData(*staircase(heights))
        labels = [Label(t, heights[-1], f"{left:,} left", theme.colours.accent)]
        self.bound.setVisible(left > 0)
        if left:
            limits = np.log2(trace.survivor_bound[: t + 1])
            self.bound.setData(*staircase(limits))
            labels.append(Label(t, limits[-1], narration.survivor_bound(trace, t), theme.colours.muted, bold=False))
        self.set_labels(labels)


class MistakesPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Mistakes")
        self.bound, self.mistakes = self.curve(is_bound=True), self.curve()

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        end, bound = horizon(t, len(trace.data.outcomes)), trace.mistake_bound(t)
        top = math.floor(math.log2(trace.experts) * 1.15) + 1
        self.set_axes(end, 0, top, round_ticks(0, top))
        self.set_title("Mistakes", _WITHDRAWN if bound is None else "the bound needs a perfect expert")

        self.mistakes.setData(*staircase(trace.mistakes[: t + 1]))
        labels = [Label(t, trace.mistakes[t], f"Halving: {trace.mistakes[t]:.0f}", theme.colours.accent)]
        self.bound.setVisible(bound is not None)
        if bound is not None:
            self.bound.setData([0, end], [bound, bound])
            words = f"bound: log₂ N {'=' if bound.is_integer() else '≈'} {rounded(bound, 4)}"
            labels.insert(0, Label(0, bound, words, theme.colours.muted, bold=False, above=True))
        self.set_labels(labels)
