"""Many runs of the chosen algorithm: their band over time, and a histogram of how they ended."""

from typing import Any

import numpy as np

from engine.core.jobs import Job
from engine.declarations.panels import BOUND_LAYER
from engine.declarations.pins import Ghost
from engine.studies import panels
from engine.studies.arena import StudyArena
from engine.studies.runs import ManyRuns, Promise
from engine.studies.spread import Spread, spread_remark, spread_story
from engine.text.words import counted
from gui.labs.studies.pane import ArenaPane
from gui.style.theme import theme
from gui.widgets.controls.inputs import caption
from gui.widgets.identity import with_id
from gui.widgets.plots.curves import thinned
from gui.widgets.plots.histogram import Histogram, Mark, RunPile
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail, area_between, ghost_trail
from gui.widgets.plots.ticks import round_ticks

_BINS = 60
_BESIDE = 1  # its colour, in the theme's series


class ManyRunsPane(ArenaPane[Spread]):
    def __init__(self, arena: StudyArena[Any]) -> None:
        super().__init__(arena)
        self.curves = Plot(panels.BAND)
        self.histogram = Histogram(panels.HISTOGRAM)
        self.remark = with_id(caption(wrapped=True), panels.SPREAD_NOTE.id)
        self.add(self.curves, self.histogram, self.remark, self.save)
        self._drawn: object = None  # what the parts that do not follow the cursor were drawn from
        self._trails: list[Trail] = []
        self._bands: list[Series] = []

    def job(self, trace: Any) -> Job[Spread]:
        return self.arena.spread(trace, self.tasks.report)

    def draw(self, trace: Any, t: int, found: Spread | None) -> None:
        self.tell(spread_story(self.arena.title(trace), found))
        if found is None:
            self.curves.show_series([], [])
            self.histogram.show_series([], [])
            self.remark.clear()
            self._drawn = None
            return
        shows_share = self.arena.shows_share(trace)
        pinned = self.comparable_pins(trace, self.curves.ghosts, found.runs.yardstick)
        rounds = max(1, int(found.runs.times[-1])) if found.runs.stopped else self.arena.rounds(trace)
        wanted = (found, pinned, self.curves.hidden_layers, theme.name, theme.scale)
        if wanted != self._drawn:
            self._drawn = wanted
            self._draw_band(found, rounds, pinned)
            self._draw_histogram(found, self.arena.rounds(trace))
            self.remark.setText("" if shows_share else spread_remark(found))
        trails = list(self._trails)
        if t and not shows_share:
            so_far = thinned(self.arena.regret(trace)[: min(t, rounds) + 1], rounds, _BINS)
            trails.append(
                Trail("this run, so far" if t < rounds else "this run", *so_far, theme.colours.observed, "thin")
            )
        self.curves.show_trails(trails, extra=[(band, None) for band in self._bands])

    def _draw_band(self, spread: Spread, rounds: int, pinned: list[tuple[Ghost, ManyRuns]]) -> None:
        colours = theme.colours
        runs = spread.runs
        shown = [("mean", runs, colours.accent)]
        if spread.beside:
            shown = [
                (spread.beside.title, spread.beside.runs, colours.nth(_BESIDE)),
                (spread.title, runs, colours.accent),
            ]
        self._bands = [area_between(each.times, each.band[0], each.band[1], colour) for _, each, colour in shown]
        self._trails = [Trail(name, each.times, each.mean, colour) for name, each, colour in shown]
        for ghost, other in pinned:
            on_axis = other.times <= rounds
            self._trails.append(ghost_trail(ghost, other.times[on_axis], other.mean[on_axis]))
        curves = [band.ys for band in self._bands] + [trail.ys for trail in self._trails]
        heights = np.concatenate([[0, 1], *map(np.asarray, curves)])
        top = float(heights.max())
        has_curve = runs.promise is not Promise.LIKELY  # that one is for the end alone, so the histogram has it
        if runs.bounds is not None and has_curve and self.curves.shows(BOUND_LAYER):
            top = max(top, min(float(runs.bounds[-1]), 8 * top))
            fits = runs.bounds <= top
            if fits[-1]:
                self._trails.append(Trail("bound", runs.times[fits], runs.bounds[fits], colours.muted, "dashed"))
            if runs.above_bound:  # the band alone would suggest that none can be
                self._trails.append(Trail("worst run", runs.times[-1:], [runs.worst], colours.text, "dots"))
                top = max(top, runs.worst)
        low = float(heights.min())
        self.curves.set_axes(rounds, low, 1.08 * top, round_ticks(low, 1.08 * top))
        self.curves.set_title(f"{runs.yardstick.title}, {counted(runs.count, 'run')}", "shaded: 5% to 95% of runs")

    def _draw_histogram(self, spread: Spread, rounds: int) -> None:
        colours = theme.colours
        runs = spread.runs
        yardstick = runs.yardstick
        marks = [] if spread.beside else [Mark("mean", runs.mean[-1], colours.observed)]
        if runs.final_bound is not None and self.curves.shows(BOUND_LAYER):
            marks.append(Mark(f"{spread.title}’s bound" if spread.beside else "bound", runs.final_bound, colours.muted))
        when = f"Final {yardstick.name}" if runs.times[-1] == rounds else f"At round {runs.times[-1]:,}"
        self.histogram.set_title(f"{when}, by run")
        across = f"{yardstick.name}, {yardstick.unit}" if yardstick.unit else yardstick.name
        if spread.beside:
            other = RunPile(spread.beside.title, spread.beside.runs.values[-1], colours.nth(_BESIDE))
            self.histogram.show_piles([other, RunPile(spread.title, runs.values[-1], colours.accent)], across, marks)
        else:
            self.histogram.show_values(runs.values[-1], across, marks)
