"""A noisy threshold: the errors of every threshold on one sample, and the means over all samples."""

import numpy as np

from engine.bounds.scene import BoundsScene
from engine.bounds.threshold import narration
from engine.bounds.threshold.trace import BOUND, VC_DIMENSION, ThresholdTrace
from engine.bounds.threshold.view import BOUND_CARD, CURVES, MEANS
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.gauge_card import GaugeCard
from gui.labs.bounds.pane import BoundsPane, two_columns
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series
from gui.widgets.plots.ticks import round_ticks

_PLACES = 200  # to the unit; points that are closer than this would cover each other


class ThresholdPane(BoundsPane[ThresholdTrace]):
    def __init__(self) -> None:
        self.plot = Plot(CURVES, margin=74)
        self.means = GaugeCard(MEANS)
        self.card = BoundCard(BOUND_CARD)
        super().__init__(two_columns([self.plot], [self.means, self.card]))
        self.results = [self.plot, self.means]
        self.card.show_bound(BOUND, remark=f"thresholds have d = {VC_DIMENSION}")

    def show_round(self, scene: BoundsScene, trace: ThresholdTrace, t: int) -> None:
        self.means.show_gauges(narration.gauges(trace))
        self._show_sample(trace, trace.sample_at(t))

    def _show_sample(self, trace: ThresholdTrace, number: int) -> None:
        """The points lie in two rows below the curves."""
        colours = theme.colours
        fit = trace.fit(number)
        curves = trace.curves(number)
        top = 0.8 if max(curves.train[1].max(), curves.true[1].max()) <= 0.7 else 1
        plus_row = -0.06 * top
        minus_row = -0.12 * top
        across = (-1.03, round_ticks(-1, 1, is_whole=False), "x of a point, or of a threshold")
        self.plot.set_axes(1.03, -0.15 * top, top, round_ticks(0, top, 5, is_whole=False), across)
        self.plot.set_title(narration.fit_title(number, fit))

        xs, labels = trace.sample(number)
        pluses, minuses = (np.unique((xs[labels == label] * _PLACES).round()) / _PLACES for label in (True, False))
        series = [
            Series([fit.at, fit.at], [-0.15 * top, top], colours.text, "thin"),
            Series(*curves.true, colours.wrong),
            Series(*curves.train, colours.accent),
            Series(pluses, np.full(len(pluses), plus_row), colours.plus, "dots"),
            Series(minuses, np.full(len(minuses), minus_row), colours.minus, "squares"),
            Series([fit.at], [fit.train], colours.accent, "dots"),
            Series([fit.at], [fit.true], colours.wrong, "dots"),
        ]
        names = [
            Label(1, curves.true[1][-1], "true", colours.wrong, at_end=True),
            Label(1, curves.train[1][-1], "training", colours.accent, at_end=True),
        ]
        self.plot.show_series(series, [*names, Label(fit.at, top, narration.fit_errors(fit), colours.text)])
