"""The panes that play the same sequence again: with other algorithms, or at other rates."""

import numpy as np

from engine.experts.race import Sweep, race, sweep
from engine.experts.rules import ALGORITHMS
from engine.experts.trace import ExpertsTrace, Run
from engine.words import rounded
from gui.tasks import TaskRunner
from gui.theme import theme
from gui.widgets.controls import Column, Ticklist
from gui.widgets.curves import horizon, round_ticks, sampled
from gui.widgets.plot import Label, Plot, Series, Trail
from gui.widgets.texts import Note

_COLOURS = dict(zip(ALGORITHMS, (4, 0, 5, 1), strict=True))


class ComparePane(Column):
    def __init__(self) -> None:
        self.plot = Plot("On the same sequence", margin=160)
        self.rivals = Ticklist("Algorithms in the race", {name: rule.title for name, rule in ALGORITHMS.items()})
        super().__init__(self.plot, self.rivals)
        self.tasks = TaskRunner(self)
        self._runs: list[Run] = []
        self._shown: tuple[ExpertsTrace, int] | None = None

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        previous, self._shown = self._shown, (trace, t)
        if previous is None or previous[0] is not trace:
            self._runs = []
            self.rivals.show_ticks(trace.scene.rivals)
            self.tasks.start(race(trace), self._take)
        self._redraw()

    def _take(self, runs: list[Run]) -> None:
        self._runs = runs
        self._redraw()

    def _redraw(self) -> None:
        assert self._shown is not None
        (trace, t), colours = self._shown, theme.colours
        end, own, times = horizon(t, trace.run.data.length), trace.own_mistakes, sampled(t)
        trails = [Trail("best expert", times, trace.run.best[times], colours.nth(2), "dashed")]
        for run in self._runs:
            played, title = sampled(min(t, run.rounds)), run.rule.short_title
            name = f"{title} (stopped)" if not run.weight_sums[played[-1]] else title
            trails.append(Trail(name, played, run.loss[played], colours.nth(_COLOURS[run.rule.name])))
        if own is not None:
            trails.append(Trail("you", times, own[times], colours.wrong))
        peaks = [run.loss[min(end, run.rounds)] for run in (trace.run, *self._runs)]
        top = 1.1 * max(1, *peaks, *(np.max(trail.ys) for trail in trails))
        self.plot.set_axes(end, 0, top, round_ticks(0, top))
        is_random = any(run.rule.is_random for run in self._runs)
        self.plot.set_title("Loss on the same sequence", "Gradient: expected loss" * is_random)
        self.plot.show_trails(trails)


class SweepPane(Column):
    def __init__(self) -> None:
        self.plot, self.note = Plot("Final loss against the rate", margin=104), Note("The rate", height=104)
        super().__init__(self.plot, self.note)
        self.tasks = TaskRunner(self)
        self.sweep: Sweep | None = None
        self._trace: ExpertsTrace | None = None

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        if trace is not self._trace:
            self._trace, self.sweep = trace, None
            self.tasks.cancel()
            self.note.say("Playing the whole sequence at each rate…" if trace.length else "Play a round first.")
            if trace.length:
                self.tasks.start(sweep(trace), self._take)
        self._take(self.sweep)

    def _take(self, result: Sweep | None) -> None:
        self.sweep, colours = result, theme.colours
        if result is None:
            self.plot.show_series([], [])
            return
        self.note.say(result.lesson)
        place = np.log10 if result.is_logarithmic else np.asarray
        xs, top = place(result.rates), 1.2 * max(result.losses.max(), 1.3 * result.bounds.min())
        across = [(float(x), rounded(rate, 2)) for x, rate in zip(xs[1::4], result.rates[1::4], strict=True)]
        self.plot.set_title(f"{result.title}, final loss")
        self.plot.set_axes(xs[-1], 0, top, round_ticks(0, top), (xs[0], across, result.symbol))

        fits = result.bounds <= top
        trails = [
            Trail("best expert", xs[[0, -1]], [result.best] * 2, colours.nth(2)),
            Trail("bound", xs[fits], result.bounds[fits], colours.muted, "dashed"),
            Trail("loss", xs, result.losses, colours.accent),
        ]
        tuned = float(np.clip(place(result.tuned), xs[0], xs[-1]))
        mark = Series([tuned, tuned], [0, top * 0.9], colours.wrong, "thin")
        words = Label(tuned, top * 0.9, f"tuned: {rounded(result.tuned, 2)}", colours.wrong, above=True)
        self.plot.show_trails(trails, with_values=False, extra=[(mark, words)])
