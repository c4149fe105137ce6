"""Several algorithms on the same runs, each as its mean in its band."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from engine.core.arrays import Floats, Integers
from engine.declarations.pins import Ghost
from engine.studies import panels
from engine.studies.arena import StudyArena
from engine.studies.race import Lane, Race, race_story
from engine.studies.runs import ManyRuns
from engine.text.words import counted, rounded
from gui.labs.studies.pane import ArenaPane
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.declared import view_of
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Style, Trail, area_between, ghost_trail
from gui.widgets.plots.ticks import horizon, round_ticks

_COLOURS = (0, 1, 3, 4, 5, 6)  # of the theme's series, leaving out the one like the best expert's
_POINTS = 60  # on each curve
_SHADE = 0.14


class RacePlot(Plot):
    """The bands are painted once for the whole axis, and uncovered as the run goes on."""

    def __init__(self) -> None:
        super().__init__(panels.RACE)
        self._race: Race | None = None
        self._uncovered = 0
        self._bands = self.cached_drawing()
        self._heights = lru_cache(maxsize=1)(_heights)

    def show_race(self, race: Race, t: int, end: int, pinned: Sequence[tuple[Ghost, ManyRuns]]) -> None:
        self._race = race
        self._uncovered = t
        low, high = self._heights(race, end, tuple(runs for _, runs in pinned))
        self.set_axes(end, low, high, round_ticks(low, high))
        if race.count > 1:
            self.set_title(race.yardstick.title, f"mean of {counted(race.count, 'run')} · shaded: 5% to 95%")
        else:
            self.set_title(race.yardstick.title, race.remark)
        trails = [ghost_trail(ghost, *_mean_up_to(runs, t, end)) for ghost, runs in pinned]
        trails = [trail._replace(name=f"{trail.name}: {rounded(np.asarray(trail.ys)[-1])}") for trail in trails]
        for lane, colour in zip(race.lanes, _colours(race), strict=True):
            times, means = _mean_up_to(lane.runs, t, end)
            name = f"{lane.names.label}: {'stopped' if lane.has_stopped_by(t) else rounded(means[-1])}"
            style: Style = "dashed" if lane.role == "best" else "solid"
            trails.append(Trail(name, times, means, colour, style))
        self.show_trails(trails, with_values=False)

    def show_nothing(self) -> None:
        self._race = None
        self.set_title(panels.RACE.title)
        super().show_nothing()

    def draw_ground(self, painter: QPainter) -> None:
        super().draw_ground(painter)
        if self._race is None or self._race.count == 1:
            return
        painter.setClipRect(self.axes.frame_up_to(self._uncovered))
        self._bands.draw(painter, QRectF(self.rect()), (self._race, self.axes.ranges), self._draw_bands)
        painter.setClipping(False)

    def _draw_bands(self, painter: QPainter) -> None:
        assert self._race is not None
        end = int(self.axes.ranges.end)
        for lane, colour in zip(self._race.lanes, _colours(self._race), strict=True):
            rows = _rows_up_to(lane.runs, end, end)
            lower, upper = lane.runs.band[:, rows]
            band = area_between(lane.runs.times[rows], lower, upper, colour)
            painting.fill(painter, self.axes.to_path(band.xs, band.ys), painting.faded(colour, _SHADE))


def _colours(race: Race) -> list[str]:
    def colour(place: int, lane: Lane) -> str:
        if lane.role == "rival":
            return theme.colours.nth(_COLOURS[place % len(_COLOURS)])
        return theme.colours.target if lane.role == "best" else theme.colours.accent

    before_rivals = int(bool(race.lanes) and race.lanes[0].role == "best")
    return [colour(place, lane) for place, lane in enumerate(race.lanes, -before_rivals)]


def _rows_up_to(runs: ManyRuns, t: int, end: int) -> Integers:
    """Few enough to draw quickly. They stay the same as t grows, so that a curve does not shiver."""
    marks = np.arange(_POINTS + 1) * end // _POINTS
    return np.unique(runs.times.searchsorted(np.minimum(marks, t), "right") - 1)


def _mean_up_to(runs: ManyRuns, t: int, end: int) -> tuple[Integers, Floats]:
    rows = _rows_up_to(runs, t, end)
    return runs.times[rows], runs.mean[rows]


def _heights(race: Race, end: int, pinned: tuple[ManyRuns, ...]) -> tuple[float, float]:
    """Of the axis. A single wide band may run off its top, or it would flatten all the means."""
    if race.yardstick.unit == "%":
        return 0, 100
    if race.yardstick.more_is_better:  # winnings, whose axis must not give the best away
        return 0, 1.1 * end
    every = [*(lane.runs for lane in race.lanes), *pinned]
    on_axis = [(runs, runs.row_at(end) + 1) for runs in every]
    highest_mean = max([1.0, *(runs.mean[:rows].max() for runs, rows in on_axis)])
    highest = max([highest_mean, *(runs.band[1, :rows].max() for runs, rows in on_axis)])
    lowest = min([0.0, *(min(runs.band[0, :rows].min(), runs.mean[:rows].min()) for runs, rows in on_axis)])
    return float(lowest), 1.1 * float(min(highest, 2 * highest_mean - lowest))


class ComparePane(ArenaPane[Race]):
    def __init__(self, arena: StudyArena[Any], controls: panels.StudyControls) -> None:
        super().__init__(arena)
        self.plot = RacePlot()
        self.note = Note(panels.RACE_NOTE, height=100)
        self.add(self.plot, view_of(controls.rivals), HBox(view_of(controls.keep_row), self.save), self.note)

    def job(self, trace: Any) -> Any:
        return self.arena.race(trace, self.tasks.report)

    def draw(self, trace: Any, t: int, found: Race | None) -> None:
        self.tell(race_story(found, t) if self.arena.lets_race_lead(trace) else None)
        self.note.say(self.arena.race_lesson(trace))
        if found is None or not found.lanes:
            self.save.setEnabled(False)
            self.plot.show_nothing()
            return
        rounds = self.arena.rounds(trace)
        end = horizon(t, rounds) if self.arena.lets_race_lead(trace) else rounds
        self.plot.show_race(found, t, end, self.comparable_pins(trace, self.plot.ghosts, found.yardstick))
