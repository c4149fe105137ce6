"""The panes that play the same sequence again: with other algorithms, or at other rates."""

import numpy as np

from engine.core.jobs import Job, instantly
from engine.declarations.panels import SWEEP_NOTE
from engine.experts import narration, panels, tab_stories
from engine.experts.race import RuleSweep, race, sweep, why_no_sweep
from engine.experts.rules import RULES
from engine.experts.run import ExpertsRun
from engine.experts.trace import ExpertsTrace
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.declared import view_of
from gui.widgets.panes.study import Study
from gui.widgets.plots.curves import sampled
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Trail, ghost_trail
from gui.widgets.plots.sweep import SweepPlot
from gui.widgets.plots.ticks import horizon, round_ticks

_COLOURS = (1, 0, 3, 4, 6)  # of the theme's series, leaving out those like the best expert's and the user's


class RulesComparePane(Study[ExpertsTrace, list[ExpertsRun]]):
    def __init__(self) -> None:
        self.plot = Plot(panels.RACE)
        super().__init__(self.plot, view_of(panels.RIVALS))

    def job(self, trace: ExpertsTrace) -> Job[list[ExpertsRun]]:
        return race(trace)

    def redraw(self, trace: ExpertsTrace, t: int, result: list[ExpertsRun] | None) -> None:
        self.tell(tab_stories.race_story(trace, t, result))
        runs = result or []
        colours = theme.colours
        times = sampled(t)
        trails = [Trail("best expert", times, trace.run.best[times], colours.target, "dashed")]
        trails += [_trail_of(run, t) for run in runs]
        for ghost in self.plot.ghosts:
            played = sampled(min(t, ghost.trace.length))
            trails.append(ghost_trail(ghost, played, ghost.trace.run.loss[played]))
        own = trace.own_mistakes
        if own is not None:
            trails.append(Trail("you", times, own[times], colours.accent))

        end = horizon(t, trace.run.data.length)
        peaks = [run.loss[min(end, run.rounds)] for run in (trace.run, *runs)]
        top = 1.1 * max(1, *peaks, *(np.max(trail.ys) for trail in trails))
        self.plot.set_axes(end, 0, top, round_ticks(0, top))
        self.plot.set_title("Loss on the same sequence", narration.race_remark(runs))
        self.plot.show_trails(trails)


def _trail_of(run: ExpertsRun, t: int) -> Trail:
    times = sampled(min(t, run.rounds))
    name = run.rule.short_title
    if not run.weight_sums[times[-1]]:
        name += " (stopped)"
    colour = _COLOURS[list(RULES).index(type(run.rule).name) % len(_COLOURS)]
    return Trail(name, times, run.loss[times], theme.colours.nth(colour))


class RuleSweepPane(Study[ExpertsTrace, RuleSweep | None]):
    def __init__(self) -> None:
        self.plot = SweepPlot()
        self.note = Note(SWEEP_NOTE, height=104)
        super().__init__(self.plot, self.note)

    def job(self, trace: ExpertsTrace) -> Job[RuleSweep | None]:
        return instantly(None) if why_no_sweep(trace) else sweep(trace)

    def redraw(self, trace: ExpertsTrace, t: int, result: RuleSweep | None) -> None:
        self.tell(tab_stories.sweep_story(trace, result))
        if result is None:
            self.note.say(why_no_sweep(trace) or "Playing the whole sequence at each rate…")
            self.plot.show_nothing()
            return
        self.note.say(result.lesson)
        self.plot.set_title(f"{result.title}, final loss")
        self.plot.show_sweep(result.sweep, "loss")
