"""The plots of one run, each beside its bound."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from engine.core.arrays import Floats
from engine.declarations.panels import BOUND_LAYER
from engine.declarations.pins import Ghost
from engine.experts import benchmarks, curves, narration, panels
from engine.experts.run import ExpertsRun
from engine.experts.sources.learners import SIDE
from engine.experts.trace import ExpertsTrace
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.plots.bands import BandsPlot, Span
from gui.widgets.plots.curves import sampled, staircase, thinned
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail, ghost_trail
from gui.widgets.plots.ticks import horizon, round_ticks

_MOST_BANDS = 7
_RECENT_POINTS = 120


def window(trace: ExpertsTrace, t: int) -> tuple[int, int]:
    """The end of the round axis, and the last round on it that was played. A player's future stays unseen."""
    end = horizon(t, trace.run.data.length)
    return end, min(end, trace.length)


def _pinned(
    ghosts: Sequence[Ghost], curve: Callable[[ExpertsRun], Floats], t: int, end: int
) -> tuple[list[Trail], Floats]:
    """Each ghost's curve so far, and all the values that the axis must have room for."""
    trails = []
    values = [np.zeros(1)]
    for ghost in ghosts:
        on_axis = curve(ghost.trace.run)[: min(end, ghost.trace.length) + 1]
        trails.append(ghost_trail(ghost, *thinned(on_axis[: t + 1], end)))
        values.append(np.array([on_axis.min(), on_axis.max()]))
    return trails, np.concatenate(values)


def _alike(ghosts: Sequence[Ghost], run: ExpertsRun) -> list[Ghost]:
    """Those whose regret is of the same kind."""
    return [ghost for ghost in ghosts if ghost.trace.run.regret_name == run.regret_name]


class SurvivingExpertsPlot(Plot):
    def __init__(self) -> None:
        super().__init__(panels.SURVIVORS, margin=30)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        colours = theme.colours
        end, _ = window(trace, t)
        survivors = curves.survivors(trace.run, t)
        self.set_axes(end, survivors.low, survivors.high * 1.15, survivors.ticks)
        has_bound = survivors.left and self.shows(BOUND_LAYER)
        self.set_title(panels.SURVIVORS.title, "against N / 2ᵏ after k mistakes" if has_bound else "")

        series = [Series(*staircase(survivors.heights), colours.accent)]
        labels = [Label(t, survivors.heights[-1], f"{survivors.left:,} left", colours.accent)]
        if survivors.limits is not None and self.shows(BOUND_LAYER):
            series.insert(0, Series(*staircase(survivors.limits), colours.muted, "dashed"))
            words = narration.survivor_bound(trace.run, t)
            labels.append(Label(t, survivors.limits[-1], words, colours.muted, bold=False))
        self.show_series(series, labels)


class WeightsPlot(BandsPlot):
    def __init__(self) -> None:
        super().__init__(panels.WEIGHTS, most=_MOST_BANDS, names_all=True)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        remark = "after the update · unnamed: the rest" if run.experts > _MOST_BANDS else "after the update"
        end, last = window(trace, t)
        ribbon = [Span(*stretch) for stretch in run.sequence.stretches] if run.sequence else []
        marks = run.narrator.restarts(t)
        if marks:
            remark = "upright lines: restarts"
        elif ribbon:
            marks = [span.start for span in ribbon[1:] if span.start <= t]
        if ribbon:
            remark = "on top: the best sequence, in hindsight"
        only = curves.hardest_sleepers(run) if run.own_rounds and run.experts > _MOST_BANDS else ()
        self.set_title(panels.WEIGHTS.title, remark)
        self.show_shares(run.shares, run.data.names, t, end, run.quick_rounds(sampled(last)), ribbon, marks, only)


class LossPlot(Plot):
    def __init__(self) -> None:
        super().__init__(panels.LOSS)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        end, last = window(trace, t)
        times = sampled(t)
        colours = theme.colours
        trails, pinned = _pinned(self.ghosts, lambda pinned_run: pinned_run.loss, t, end)
        shows_bound = self.shows(BOUND_LAYER)
        highest_bound = (run.bound(last) or run.bound(0) or 0) if shows_bound else 0
        top = 1.1 * max(run.loss[last], run.sampled_loss[last], run.best[last], highest_bound, pinned.max(), 1)
        self.set_axes(end, 0, top, round_ticks(0, top))
        remark = narration.bound_remark(run, t) if shows_bound else ""
        self.set_title("Mistakes" if run.data.advice else "Total loss", remark)

        bound = run.bound(t) if shows_bound else None
        if bound is not None and run.rule.needs_perfect_expert:  # that bound is known in advance
            trails.append(Trail("bound", [0, end], [bound, bound], colours.muted, "dashed"))
        elif bound is not None:
            trails.append(Trail("bound", *curves.loss_bounds(run, times), colours.muted, "dashed"))
        if run.sequence:
            trails.append(Trail("best expert", times, run.best[times], colours.muted, "thin"))
        trails.append(Trail(run.benchmark_name, times, run.benchmark[times], colours.target))
        if run.rule.is_random:
            trails.append(Trail("its draws", times, run.sampled_loss[times], colours.observed, "thin"))
        name = "expected" if run.rule.is_random else run.rule.short_title
        trails.append(Trail(name, times, run.loss[times], colours.accent))
        self.show_trails(trails, extra=_restarts(run, t, 0, top))


class SleepersPlot(Plot):
    """It stands in for the loss, which cannot be compared with that of an expert who sleeps."""

    def __init__(self) -> None:
        super().__init__(panels.LOSS)
        self._whole_axis = lru_cache(maxsize=1)(curves.regrets_against_sleepers)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        assert run.own_rounds is not None
        end, last = window(trace, t)
        experts, times, regrets = self._whole_axis(run, last)
        bounds = curves.regret_bounds(run, sampled(t))
        shows_bound = self.shows(BOUND_LAYER)
        low = min(0.0, float(regrets.min()))
        high = 1.1 * max(1.0, float(regrets.max()), (curves.regret_bound(run, last) or 0) if shows_bound else 0)
        self.set_axes(end, low, high, round_ticks(low, high))
        remark = "while it is awake"
        if len(experts) < run.experts:
            remark += f" · the {len(experts)} that end highest"
        self.set_title("Regret against each", remark)

        is_past = times < t
        so_far = np.vstack([regrets[is_past], run.own_rounds.regrets(t)[experts]])
        xs = np.append(times[is_past], t)
        trails = [Trail("bound", *bounds, theme.colours.muted, "dashed")] if shows_bound else []
        for place, expert in enumerate(experts):
            colour = theme.colours.nth(expert if run.experts <= _MOST_BANDS else place)  # that of its band
            trails.append(Trail(run.data.names[expert], xs, so_far[:, place], colour))
        self.show_trails(trails)


def _restarts(run: ExpertsRun, t: int, low: float, high: float) -> list[tuple[Series, Label | None]]:
    """An upright line at each. The latest has a label."""
    colour = theme.colours.muted
    rounds = run.narrator.restarts(t)
    marks: list[tuple[Series, Label | None]] = [(Series([x, x], [low, high], colour, "faint"), None) for x in rounds]
    if marks:
        marks[-1] = (
            marks[-1][0],
            Label(rounds[-1], high, f"restart at {rounds[-1] + 1:,}", colour, bold=False, above=True),
        )
    return marks


class RegretPlot(Plot):
    def __init__(self) -> None:
        super().__init__(panels.REGRET)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        end, last = window(trace, t)
        regret = run.regret[: last + 1]
        bounds = curves.regret_bounds(run, sampled(t))
        coming = curves.regret_bounds(run, np.array([last]))
        ghosts, pinned = _pinned(_alike(self.ghosts, run), lambda pinned_run: pinned_run.regret, t, end)
        low = float(min(regret.min(), pinned.min()))
        high = 1.1 * float(max(regret.max(), pinned.max(), bounds.values.max(initial=1), coming.values.max(initial=1)))
        self.set_axes(end, low, high, round_ticks(low, high))
        self.set_title(benchmarks.regret_title(run).capitalize(), benchmarks.regret_remark(run))
        own = _regret_trails(trace, t, end, regret, bounds if self.shows(BOUND_LAYER) else None)
        self.show_trails(ghosts + own, extra=_restarts(run, t, low, high))


class AverageRegretPlot(Plot):
    def __init__(self) -> None:
        super().__init__(panels.AVERAGE_REGRET)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        end, last = window(trace, t)
        regret = run.average_regret[: last + 1]
        bounds = curves.average_regret_bounds(run, sampled(t))
        reach = 1.5 * curves.latest_average_regret_bound(run, last)  # earlier, it is far above all that can happen
        ghosts, pinned = _pinned(_alike(self.ghosts, run), lambda pinned_run: pinned_run.average_regret, t, end)
        low = float(min(regret.min(), pinned.min()))
        high = 1.1 * max(float(regret.max()), float(pinned.max()), reach, 0.1)
        self.set_axes(end, low, high, round_ticks(low, high, is_whole=False))
        self.set_title(f"Average {benchmarks.regret_title(run)}", "regret / rounds")
        self.show_trails(ghosts + _regret_trails(trace, t, end, regret, bounds if self.shows(BOUND_LAYER) else None))


def _regret_trails(
    trace: ExpertsTrace, t: int, end: int, regret: Floats, bounds: curves.BoundCurve | None
) -> list[Trail]:
    trails = []
    if bounds is not None and t in bounds.times:
        trails.append(Trail("bound", *bounds, theme.colours.muted, "dashed"))
    trails.append(Trail(trace.run.rule.short_title, *thinned(regret[: t + 1], end), theme.colours.accent))
    return trails


class PricePlot(Plot):
    def __init__(self) -> None:
        super().__init__(panels.PRICES, across="day")

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        data = trace.run.data
        assert data.prices is not None
        end, _ = window(trace, t)
        prices = data.prices[: t + 1]  # even the axis must not give the future away
        ticks = round_ticks(*curves.price_range(prices), is_whole=False, outward=True)
        self.set_axes(end, ticks[0][0], ticks[-1][0], ticks)
        if data.dates:
            self.set_title("Closing price", data.dates[t - 1] if t else "")
        else:
            self.set_title("Simulated price")
        colour = theme.colours.text
        latest = Label(t, prices[-1], rounded(prices[-1], 4), colour, at_end=True)
        self.show_series([Series(*thinned(prices, end), colour)], [latest])


class StreamPlot(Plot):
    """The points that the learners have seen lately."""

    def __init__(self) -> None:
        super().__init__(panels.STREAM, across="x₁", margin=30)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        data = trace.run.data
        assert data.points is not None and data.advice is not None
        recent = slice(max(0, t - _RECENT_POINTS), t)
        self.set_axes(SIDE, 0, SIDE, round_ticks(0, SIDE))
        xs, ys = data.points[recent].T
        labels = data.advice.outcomes[recent]
        plus = Series(xs[labels], ys[labels], theme.colours.plus, "dots")
        minus = Series(xs[~labels], ys[~labels], theme.colours.minus, "squares")
        latest = [Label(xs[-1], ys[-1], "latest", theme.colours.text)] if t else []
        self.show_series([plus, minus], latest)
