"""The panes that show the one run being played."""

import numpy as np

from engine.bandits import narration
from engine.bandits.learners.exp3 import ExponentialWeights
from engine.bandits.trace import BanditsTrace
from engine.core.arrays import Floats, Integers
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import VBox
from gui.widgets.plots.bands import BandsPlot
from gui.widgets.plots.curves import horizon, round_ticks, sampled, thinned
from gui.widgets.plots.plot import Label, Plot, Series, Trail

_ROOM_FOR_A_BOUND = 12  # one this many times the curve's height would squash it flat


class RunPane(VBox):
    def __init__(self) -> None:
        self.shares = BandsPlot("Where the probability went")
        self.regret = Plot("Regret")
        super().__init__(self.shares, self.regret)

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        end = horizon(t, trace.length)
        self.shares.set_title(
            "Where the probability went"
            if isinstance(trace.learner, ExponentialWeights)
            else "Share of the pulls so far"
        )
        self.shares.show_shares(trace.shares, trace.arms.names, t, end, trace.length)

        values = trace.score.regret
        measure = trace.scene.shown_measure
        colours = theme.colours
        low = float(values[: end + 1].min())
        peak = max(1, float(values[: end + 1].max()))
        times = sampled(end)[::3]
        bounds = trace.bounds(times := np.append(times, end))
        if bounds is not None and (bounds[-1] >= end or bounds[-1] > _ROOM_FOR_A_BOUND * peak):
            bounds = None
        top = peak if bounds is None else max(peak, float(bounds[-1]))
        self.regret.set_axes(end, low, 1.25 * top, round_ticks(low, 1.25 * top))
        self.regret.set_title(f"{measure.capitalize()}, one run", narration.MEANINGS[measure])
        series = [] if bounds is None else [Series(times, bounds, colours.muted, "dashed")]
        labels = [
            Label(end, top, narration.bound(trace, t, bounds is not None), colours.muted, bold=False, above=True),
            Label(
                t, values[t], f"{trace.learner.title if trace.learner else 'you'}: {rounded(values[t])}", colours.accent
            ),
        ]
        self.regret.show_series([*series, Series(*thinned(values[: t + 1], end), colours.accent)], labels)


class EstimatesPane(VBox):
    """For EXP3: the importance-weighted totals beside the true ones, for the best, a middling and the worst arm."""

    def __init__(self) -> None:
        self.plot = Plot("Estimated totals", margin=128)
        self.note = Note("Unbiased, but noisy", height=104)
        super().__init__(self.plot, self.note)
        self._window: tuple[BanditsTrace, int] | None = None
        self._times: Integers = np.zeros(0, dtype=np.int64)
        self._totals: Floats = np.zeros(0)

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        if not isinstance(trace.learner, ExponentialWeights):
            self.note.say("Only EXP3 divides by the chance of a pull. Choose either form of it to see its estimates.")
            self.plot.show_series([], [])
            return
        end = horizon(t, trace.length)
        if self._window != (trace, end):
            self._window = (trace, end)
            self._times = sampled(end)
            self._totals = np.array([trace.estimated_and_true(each) for each in self._times.tolist()])
        past = self._times < t
        times = np.append(self._times[past], t)
        totals = np.concatenate([self._totals[past], [trace.estimated_and_true(t)]])
        arms = trace.telling_arms
        top = 1.05 * max(1, float(self._totals[:, :, arms].max()))
        self.plot.set_axes(end, 0, top, round_ticks(0, top))
        self.plot.set_title(f"Total {trace.learner.estimates}", "solid: estimated · dashed: true")
        trails = []
        for arm in arms:
            name = trace.arms.names[arm]
            colour = theme.colours.nth(arm)
            trails += [
                Trail(f"{name} true", times, totals[:, 1, arm], colour, "dashed"),
                Trail(name, times, totals[:, 0, arm], colour),
            ]
        self.plot.show_trails(trails)
        self.note.say(
            "Each estimate is right on average over all possible draws. But a rarely pulled arm’s estimate "
            "stands still and then jumps, so in any one run it can be far off."
        )
