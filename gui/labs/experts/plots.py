"""The plots of one run, each beside its bound."""

import math

import numpy as np

from engine.experts import narration
from engine.experts.sources.learners import SIDE
from engine.experts.trace import ExpertsTrace
from engine.text.words import power, rounded
from gui.style.theme import theme
from gui.widgets.plots.bands import BandsPlot
from gui.widgets.plots.curves import horizon, round_ticks, sampled, staircase, thinned
from gui.widgets.plots.plot import Label, Plot, Series, Trail

_MARGIN = 116


def window(trace: ExpertsTrace, t: int) -> tuple[int, int]:
    """The end of the round axis, and the last round on it that was played. A player's future stays unseen."""
    end = horizon(t, trace.run.data.length)
    return end, min(end, trace.length)


class SurvivorsPlot(Plot):
    """On a logarithmic axis, where every halving is the same step down. Zero gets a step of its own."""

    def __init__(self) -> None:
        super().__init__("Surviving experts")

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        left = int(run.weight_sums[t])
        top = math.ceil(math.log2(run.experts))
        stride = math.ceil(top / 5)
        ticks = [(float(power), f"{2**power:,}") for power in range(0, top + 1, stride)]
        floor = 0 if left else -stride
        self.set_axes(window(trace, t)[0], floor, top * 1.15, ticks if left else [(floor, "0"), *ticks])
        self.set_title("Surviving experts", "against N / 2ᵏ after k mistakes" if left else "")

        heights = np.log2(np.maximum(run.weight_sums[: t + 1], 2.0**floor))
        series = [Series(*staircase(heights), theme.colours.accent)]
        labels = [Label(t, heights[-1], f"{left:,} left", theme.colours.accent)]
        if left:
            limits = math.log2(run.experts) - run.loss[: t + 1]
            series.insert(0, Series(*staircase(limits), theme.colours.muted, "dashed"))
            labels.append(Label(t, limits[-1], narration.survivor_bound(run, t), theme.colours.muted, bold=False))
        self.show_series(series, labels)


class WeightsPlot(BandsPlot):
    def __init__(self) -> None:
        super().__init__("Shares of the weight", most=7, names_all=True)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        self.set_title(self.accessibleName(), "after the update" + " · pale: the rest" * (run.experts > 7))
        self.show_shares(run.shares, run.data.names, t, *window(trace, t))


class LossPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Mistakes", margin=_MARGIN)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        end, last = window(trace, t)
        times = sampled(t)
        colours = theme.colours
        bound = run.bound(t)
        top = 1.1 * max(run.loss[last], run.sampled_loss[last], run.bound(last) or run.bound(0) or 0, run.best[last], 1)
        self.set_axes(end, 0, top, round_ticks(0, top))
        self.set_title("Mistakes" if run.data.advice else "Total loss", narration.bound_remark(run, t))

        trails = [Trail("best expert", times, run.best[times], colours.nth(2))]
        if run.rule.is_random:
            trails.append(Trail("its draws", times, run.sampled_loss[times], colours.minus, "thin"))
        trails.append(
            Trail("expected" if run.rule.is_random else run.rule.short_title, times, run.loss[times], colours.accent)
        )
        if bound is not None:
            ahead = np.array([0, end]) if run.rule.needs_perfect_expert else times  # that bound is known in advance
            trails.insert(0, Trail("bound", ahead, run.bounds(np.minimum(ahead, t)), colours.muted, "dashed"))
        self.show_trails(trails)


class ProofPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Total weight, squeezed", margin=_MARGIN)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        end, last = window(trace, t)
        colours = theme.colours
        if not run.weight_sums[last]:  # an empty version space has no logarithm
            last -= 1
        times = sampled(min(t, last))
        whole = run.squeeze(sampled(last))
        now = run.squeeze(times)
        if whole is None or now is None or t > last:
            self.set_title("Total weight, squeezed", "no bound, so no proof")
            self.set_axes(1, 0, 1, [], (0, [], "round"))
            self.show_series([], [])
            return
        low = min(float(whole[0].min()), -0.1)
        high = float(whole[2].max()) + 0.1
        self.set_title("Total weight, squeezed", "on a log scale")
        self.set_axes(end, low, high, [(at, power(10, int(at))) for at, _ in round_ticks(low, high)])
        floor, total, ceiling = now
        trails = [
            Trail("upper bound", times, ceiling, colours.muted, "dashed"),
            Trail("best expert", times, floor, colours.nth(2), "dashed"),
            Trail("total weight", times, total, colours.accent),
        ]
        self.show_trails(trails, with_values=False)


class RegretPlot(Plot):
    """Regret in total, or on average per round."""

    def __init__(self, is_average: bool) -> None:
        super().__init__("Regret", margin=_MARGIN)
        self._is_average = is_average

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        end, last = window(trace, t)
        times = sampled(t)
        colours = theme.colours
        regret = (run.average_regret if self._is_average else run.regret)[: last + 1]
        bounds = run.regret_bounds(np.append(times, last), self._is_average)
        has_bound = run.bound(t) is not None and (t > 0 or not self._is_average)
        # The average's bound starts far above anything that can happen.
        known = np.nan_to_num(bounds)
        reach = max(0.1, 1.5 * known[-1]) if self._is_average else max(1, known.max())
        low = float(regret.min())
        high = 1.1 * max(float(regret.max()), float(reach))
        self.set_axes(end, low, high, round_ticks(low, high, is_whole=not self._is_average))
        title = ("Average " if self._is_average else "") + ("expected regret" if run.rule.is_random else "regret")
        self.set_title(title.capitalize(), "regret / rounds" if self._is_average else "its loss − the best expert’s")

        trails = [Trail(run.rule.short_title, *thinned(regret[: t + 1], end), colours.accent)]
        if has_bound:
            shown = slice(int(self._is_average), len(times))  # there is no average before the first round
            trails.insert(0, Trail("bound", times[shown], bounds[shown], colours.muted, "dashed"))
        self.show_trails(trails)


class PricePlot(Plot):
    def __init__(self) -> None:
        super().__init__("Price", across="day", margin=_MARGIN)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        assert run.data.prices is not None
        end = window(trace, t)[0]
        prices = run.data.prices[: t + 1]  # even the axis must not give the future away
        pad = max(float(np.ptp(prices)) / 8, abs(prices[0]) / 50, 1e-9)
        ticks = round_ticks(prices.min() - pad, prices.max() + pad, is_whole=False, outward=True)
        self.set_axes(end, ticks[0][0], ticks[-1][0], ticks)
        self.set_title(
            "Closing price" if run.data.dates else "Simulated price",
            run.data.dates[t - 1] if t and run.data.dates else "",
        )
        line = Series(*thinned(prices, end), theme.colours.nth(0))
        self.show_series([line], [Label(t, prices[-1], rounded(prices[-1], 4), theme.colours.nth(0), in_margin=True)])


class StreamPlot(Plot):
    """The points that the learners have seen lately."""

    def __init__(self) -> None:
        super().__init__("The stream of points", across="x₁")

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        assert run.data.points is not None and run.data.advice is not None
        recent = slice(max(0, t - 120), t)
        self.set_axes(SIDE, 0, SIDE, round_ticks(0, SIDE))
        xs, ys = run.data.points[recent].T
        labels = run.data.advice.outcomes[recent]
        plus = Series(xs[labels], ys[labels], theme.colours.plus, "dots")
        minus = Series(xs[~labels], ys[~labels], theme.colours.minus, "squares")
        self.show_series([plus, minus], [Label(xs[-1], ys[-1], "latest", theme.colours.text)] if t else [])
