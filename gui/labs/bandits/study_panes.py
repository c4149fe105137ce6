"""The panes that need more runs: of other algorithms, of other seeds, and at other rates."""

from typing import NamedTuple

import numpy as np

from engine.bandits import narration, panels, tab_stories
from engine.bandits.learners import LEARNERS
from engine.bandits.many import many
from engine.bandits.playing import Score
from engine.bandits.race import race, sweep, swept_runs
from engine.bandits.runs import ManyRuns
from engine.bandits.scene import FULL_INFORMATION, RIVAL_TITLES
from engine.bandits.trace import BanditsTrace
from engine.core.arrays import Floats
from engine.core.jobs import Job, instantly
from engine.declarations.panels import BOUND_LAYER, SAVE_TABLE, SWEEP_NOTE
from engine.declarations.parameters import Sweep
from engine.declarations.pins import Ghost
from engine.text.words import counted
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.declared import plain_button, view_of
from gui.widgets.controls.inputs import caption
from gui.widgets.identity import with_id
from gui.widgets.panes.study import PinnedStudies, Study
from gui.widgets.plots.curves import sampled, thinned
from gui.widgets.plots.histogram import Histogram, Mark
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail, ghost_trail
from gui.widgets.plots.sweep import SweepPlot
from gui.widgets.plots.ticks import horizon, round_ticks

# Of the theme's series.
_COLOURS = (0, 1, 2, 3, 5, 6)
_FULL_INFORMATION_COLOUR = 4

_BINS = 60


class _Racer(NamedTuple):
    name: str
    values: Floats
    colour: str


class LearnersComparePane(Study[BanditsTrace, dict[str, Score]]):
    """Regret in a race; but winnings when the user plays, since regret would give the means away."""

    def __init__(self) -> None:
        self.plot = Plot(panels.RACE)
        self.note = Note(panels.RACE_NOTE, height=100)
        super().__init__(self.plot, view_of(panels.RIVALS), self.note)

    def job(self, trace: BanditsTrace) -> Job[dict[str, Score]]:
        return instantly({}) if trace.awaits_move else race(trace)

    def redraw(self, trace: BanditsTrace, t: int, result: dict[str, Score] | None) -> None:
        scene = trace.scene
        self.tell(None if scene.is_game else tab_stories.race_story(scene, t, result))
        end = scene.horizon if scene.is_game else horizon(t, trace.length)
        racers = _racers(trace, result or {})
        trails = [Trail(name, *thinned(values[: t + 1], end, _BINS), colour) for name, values, colour in racers]
        if scene.is_game and not trace.awaits_move:
            times = sampled(t)
            trails.insert(0, Trail("best arm", times, trace.score.best[times], theme.colours.text, "dashed"))

        least_top = end if scene.is_game else 1
        on_axis = [racer.values[sampled(min(end, len(racer.values) - 1))] for racer in racers]
        seen = np.concatenate([[0, least_top], *on_axis])
        low = float(seen.min())
        high = 1.1 * float(seen.max())
        self.plot.set_axes(end, low, high, round_ticks(low, high))
        remark = "the others appear at the end" if trace.awaits_move else "one run, on the same rewards"
        self.plot.set_title("Winnings" if scene.is_game else scene.shown_measure.capitalize(), remark)
        self.plot.show_trails(trails)
        self.note.say(narration.race_lesson(scene))


def _racers(trace: BanditsTrace, scores: dict[str, Score]) -> list[_Racer]:
    if not trace.scene.is_game:
        return [_Racer(RIVAL_TITLES[name], score.regret, _colour_of(name)) for name, score in scores.items()]
    others = [_Racer(RIVAL_TITLES[name], score.winnings, _colour_of(name)) for name, score in scores.items()]
    return [*others, _Racer("you", trace.score.winnings, theme.colours.accent)]


def _colour_of(name: str) -> str:
    if name == FULL_INFORMATION:
        return theme.colours.nth(_FULL_INFORMATION_COLOUR)
    return theme.colours.nth(_COLOURS[list(LEARNERS).index(name) % len(_COLOURS)])


class ManyRunsPane(Study[BanditsTrace, ManyRuns]):
    def __init__(self) -> None:
        self.curves = Plot(panels.BAND)
        self.histogram = Histogram(panels.HISTOGRAM)
        self.save = plain_button(SAVE_TABLE, self._save)
        self.remark = with_id(caption(wrapped=True), panels.SPREAD_NOTE.id)
        super().__init__(self.curves, self.histogram, self.remark, self.save)
        self._drawn: object = None  # what the parts that do not follow the cursor were drawn from
        self._trails: list[Trail] = []
        self._band = Series([], [], "")
        self._pinned = PinnedStudies[ManyRuns](self, _many_runs, self.show_again)

    def job(self, trace: BanditsTrace) -> Job[ManyRuns]:
        return many(trace.scene, trace.arms, trace.scene.runs, self.tasks.report)

    def redraw(self, trace: BanditsTrace, t: int, result: ManyRuns | None) -> None:
        self.tell(tab_stories.runs_story(trace.scene, result))
        self.save.setEnabled(result is not None and not self.tasks.busy)
        if result is None:
            self.curves.show_series([], [])
            self.histogram.show_series([], [])
            self._drawn = None
            return
        measure = trace.scene.shown_measure
        pinned = self._pinned.results([ghost for ghost in self.curves.ghosts if ghost.trace.has_curve_of(measure)])
        wanted = (result, pinned, self.curves.hidden_layers, theme.name, theme.scale)
        if wanted != self._drawn:
            self._drawn = wanted
            self._draw_band(trace, result, pinned)
            self._draw_histogram(trace, result)
        trails = list(self._trails)
        if t:
            so_far = thinned(trace.score.regret[: t + 1], trace.length, _BINS)
            trails.append(
                Trail("this run, so far" if t < trace.length else "this run", *so_far, theme.colours.observed, "thin")
            )
        self.curves.show_trails(trails, extra=[(self._band, None)])

    def _save(self) -> None:
        if self.result:
            self.save_wanted.emit(self.result.as_csv())

    def _draw_band(self, trace: BanditsTrace, runs: ManyRuns, pinned: list[tuple[Ghost, ManyRuns]]) -> None:
        colours = theme.colours
        times = runs.times
        lower, upper = runs.band
        self._band = Series(np.append(times, times[::-1]), np.append(lower, upper[::-1]), colours.accent, "area")
        self._trails = [Trail("mean", times, runs.mean, colours.accent)]
        top = max(1, float(upper.max()))
        for ghost, other in pinned:
            on_axis = other.times <= trace.length
            if on_axis.any():
                self._trails.append(ghost_trail(ghost, other.times[on_axis], other.mean[on_axis]))
                top = max(top, float(other.mean[on_axis].max()))
        if runs.bounds is not None and self.curves.shows(BOUND_LAYER):
            top = max(top, min(float(runs.bounds[-1]), 8 * top))
            fits = runs.bounds <= top
            if fits[-1]:
                self._trails.append(Trail("bound", times[fits], runs.bounds[fits], colours.muted, "dashed"))
            if runs.above_bound:  # the band alone would suggest that none can be
                self._trails.append(Trail("worst run", times[-1:], [runs.worst], colours.text, "dots"))
                top = max(top, runs.worst)
        low = min(0, float(lower.min()))
        self.curves.set_axes(trace.length, low, 1.08 * top, round_ticks(low, 1.08 * top))
        title = f"{trace.scene.shown_measure.capitalize()}, {counted(runs.count, 'run')}"
        self.curves.set_title(title, "shaded: 5% to 95% of runs")

    def _draw_histogram(self, trace: BanditsTrace, runs: ManyRuns) -> None:
        measure = trace.scene.shown_measure
        marks = [Mark("mean", runs.mean[-1], theme.colours.observed)]
        if runs.final_bound is not None and self.curves.shows(BOUND_LAYER):
            marks.append(Mark("bound", runs.final_bound, theme.colours.muted))
        when = f"Final {measure}" if runs.times[-1] == trace.length else f"At round {runs.times[-1]:,}"
        self.histogram.set_title(f"{when}, by run")
        self.histogram.show_values(runs.regrets[-1], measure, marks)
        self.remark.setText(narration.spread(runs))


def _many_runs(trace: BanditsTrace) -> Job[ManyRuns]:
    return many(trace.scene, trace.arms, trace.scene.runs)


class LearnerSweepPane(Study[BanditsTrace, Sweep | None]):
    def __init__(self) -> None:
        self.plot = SweepPlot()
        self.note = Note(SWEEP_NOTE, height=104)
        super().__init__(self.plot, self.note)

    def job(self, trace: BanditsTrace) -> Job[Sweep | None]:
        return sweep(trace) if trace.scene.chosen_learner.parameters else instantly(None)

    def redraw(self, trace: BanditsTrace, t: int, result: Sweep | None) -> None:
        scene = trace.scene
        self.tell(tab_stories.sweep_story(scene, result))
        self.note.say(narration.sweep_lesson(scene.chosen_learner))
        if result is None:
            self.plot.show_nothing()
            return
        self.plot.set_title(f"Final {scene.shown_measure}", f"mean of {counted(swept_runs(scene), 'run')}")
        self.plot.show_sweep(result, "mean")
