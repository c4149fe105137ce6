"""The panes that play the same sequence again: with other algorithms, or at other rates."""

import numpy as np
from msgspec.structs import replace

from engine.core.jobs import Job, instantly
from engine.experts.race import Sweep, race, sweep
from engine.experts.rules import ALGORITHMS
from engine.experts.trace import ExpertsTrace, Run
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import Ticklist
from gui.widgets.panes.study import Study
from gui.widgets.plots.curves import horizon, round_ticks, sampled
from gui.widgets.plots.plot import Plot, Trail
from gui.widgets.plots.sweep import SweepPlot

_COLOURS = dict(zip(ALGORITHMS, (4, 0, 5, 1), strict=True))


class ComparePane(Study[ExpertsTrace, list[Run]]):
    def __init__(self) -> None:
        self.plot = Plot("On the same sequence", margin=160)
        self.rivals = Ticklist("Algorithms in the race", {name: rule.title for name, rule in ALGORITHMS.items()})
        super().__init__(self.plot, self.rivals)
        self.rivals.ticked.connect(lambda names: self.edited.emit(lambda scene: replace(scene, rivals=names)))

    def job(self, trace: ExpertsTrace) -> Job[list[Run]]:
        self.rivals.show_ticks(trace.scene.rivals)
        return race(trace)

    def redraw(self, trace: ExpertsTrace, t: int, result: list[Run] | None) -> None:
        runs = result or []
        colours = theme.colours
        end = horizon(t, trace.run.data.length)
        own = trace.own_mistakes
        times = sampled(t)
        trails = [Trail("best expert", times, trace.run.best[times], colours.nth(2), "dashed")]
        for run in runs:
            played = sampled(min(t, run.rounds))
            title = run.rule.short_title
            name = f"{title} (stopped)" if not run.weight_sums[played[-1]] else title
            trails.append(Trail(name, played, run.loss[played], colours.nth(_COLOURS[run.rule.name])))
        if own is not None:
            trails.append(Trail("you", times, own[times], colours.wrong))
        peaks = [run.loss[min(end, run.rounds)] for run in (trace.run, *runs)]
        top = 1.1 * max(1, *peaks, *(np.max(trail.ys) for trail in trails))
        self.plot.set_axes(end, 0, top, round_ticks(0, top))
        is_random = any(run.rule.is_random for run in runs)
        self.plot.set_title("Loss on the same sequence", "Gradient: expected loss" * is_random)
        self.plot.show_trails(trails)


class SweepPane(Study[ExpertsTrace, Sweep | None]):
    def __init__(self) -> None:
        self.plot = SweepPlot()
        self.note = Note("The rate", height=104)
        super().__init__(self.plot, self.note)

    def job(self, trace: ExpertsTrace) -> Job[Sweep | None]:
        return sweep(trace) if trace.length else instantly(None)

    def redraw(self, trace: ExpertsTrace, t: int, result: Sweep | None) -> None:
        if result is None:
            self.note.say("Playing the whole sequence at each rate…" if trace.length else "Play a round first.")
            self.plot.show_nothing()
            return
        self.note.say(result.lesson)
        self.plot.set_title(f"{result.title}, final loss")
        self.plot.show_sweep(
            result.symbol, result.rates, ("loss", result.losses), result.bounds, result.tuned, result.best
        )
