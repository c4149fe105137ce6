"""The panes that show the one run being played."""

from functools import lru_cache

import numpy as np

from engine.bandits import narration, panels
from engine.bandits.tab_stories import estimates_story
from engine.bandits.trace import BanditsTrace
from engine.core import limits
from engine.core.arrays import Floats, Integers
from engine.declarations.panels import BOUND_LAYER
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import VBox
from gui.widgets.panes.tabbed import Pane
from gui.widgets.plots.bands import BandsPlot
from gui.widgets.plots.curves import ThinnedCurve, sampled
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail, ghost_trail
from gui.widgets.plots.ticks import horizon, round_ticks

_ROOM_FOR_A_BOUND = 12  # one this many times the curve's height would squash it flat


class OneRunPane(VBox):
    def __init__(self) -> None:
        self.shares = BandsPlot(panels.SHARES)
        self.regret = Plot(panels.REGRET)
        super().__init__(self.shares, self.regret)
        self._curve = lru_cache(maxsize=limits.PINS + 1)(lambda trace, end: ThinnedCurve(trace.score.regret, end))

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        end = horizon(t, trace.length)
        self.shares.set_title(trace.narrator.shares_title)
        self.shares.show_shares(trace.shares, trace.arms.names, t, end, sampled(end))
        self._show_regret(trace, t, end)

    def _show_regret(self, trace: BanditsTrace, t: int, end: int) -> None:
        colours = theme.colours
        regret = self._curve(trace, end)
        measure = trace.scene.shown_measure
        ghosts = [ghost for ghost in self.regret.ghosts if ghost.trace.has_curve_of(measure)]
        curves = [regret, *(self._curve(ghost.trace, end) for ghost in ghosts)]
        low = min(curve.low for curve in curves)
        peak = max(1, *(curve.high for curve in curves))
        shows_bound = self.regret.shows(BOUND_LAYER)
        bound = _bound_curve(trace, end, peak) if shows_bound else None
        top = peak if bound is None else max(peak, float(np.asarray(bound.ys)[-1]))
        self.regret.set_axes(end, low, 1.25 * top, round_ticks(low, 1.25 * top))
        self.regret.set_title(f"{measure.capitalize()}, one run", narration.MEANINGS[measure])

        extra: list[tuple[Series | None, Label | None]] = []
        if shows_bound:
            words = narration.bound(trace, t, bound is not None)
            extra.append((bound, Label(end, top, words, colours.muted, bold=False, above=True)))
        trails = [ghost_trail(ghost, *self._curve(ghost.trace, end).up_to(t)) for ghost in ghosts]
        trails.append(Trail(trace.scene.chosen_learner.title, *regret.up_to(t), colours.accent))
        self.regret.show_trails(trails, extra=extra)


def _bound_curve(trace: BanditsTrace, end: int, peak: float) -> Series | None:
    """None if there is none, or it says nothing, or it is too high to share an axis with the regret."""
    times = np.append(sampled(end)[::3], end)
    bounds = trace.bounds(times)
    if bounds is None or bounds[-1] >= end or bounds[-1] > _ROOM_FOR_A_BOUND * peak:
        return None
    exists = ~np.isnan(bounds)
    return Series(times[exists], bounds[exists], theme.colours.muted, "dashed")


class EstimatesPane(Pane):
    """The importance-weighted totals beside the true ones, for the best, a middling and the worst arm."""

    def __init__(self) -> None:
        self.plot = Plot(panels.ESTIMATES)
        self.note = Note(panels.ESTIMATES_NOTE, height=104)
        super().__init__(self.plot, self.note)
        self._whole_axis = lru_cache(maxsize=1)(_estimates_up_to)

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        self.tell(estimates_story(trace, t))
        if not trace.narrator.estimated:
            self.note.say(trace.narrator.about_estimates, "No estimates here")
            self.plot.set_title(panels.ESTIMATES.title)
            self.plot.show_nothing()
            return
        self.note.say(trace.narrator.about_estimates, "" if trace.narrator.is_unbiased else "Biased, but steadier")
        end = horizon(t, trace.length)
        all_times, all_totals = self._whole_axis(trace, end)
        top = 1.05 * max(1, float(all_totals[:, :, trace.telling_arms].max()))
        self.plot.set_axes(end, 0, top, round_ticks(0, top))
        self.plot.set_title(f"Total {trace.narrator.estimated}", "solid: estimated · dashed: true")

        is_past = all_times < t
        times = np.append(all_times[is_past], t)
        estimated, true = np.concatenate([all_totals[is_past], [trace.estimates(t)]]).swapaxes(0, 1)
        trails = []
        for arm in trace.telling_arms:
            name = trace.arms.names[arm]
            colour = theme.colours.nth(arm)
            trails.append(Trail(f"{name} true", times, true[:, arm], colour, "dashed"))
            trails.append(Trail(name, times, estimated[:, arm], colour))
        self.plot.show_trails(trails)


def _estimates_up_to(trace: BanditsTrace, end: int) -> tuple[Integers, Floats]:
    """Some rounds, and for each the estimated and the true totals."""
    times = sampled(end)
    return times, np.array([trace.estimates(t) for t in times.tolist()])
