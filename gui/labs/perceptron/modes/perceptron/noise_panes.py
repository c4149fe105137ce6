"""For points that may have no separator: a bound that needs none, and the errors of the weights that are kept."""

import numpy as np

from engine.core.arrays import Floats
from engine.core.jobs import Job
from engine.declarations.panels import BOUND_LAYER
from engine.perceptron.learning_curves import LearningCurves
from engine.perceptron.modes.perceptron.facts import errors_of
from engine.perceptron.modes.perceptron.trace import PerceptronTrace
from engine.perceptron.narration import bound_text
from engine.perceptron.panels import ERRORS_NOTE, ERRORS_PLOT, SHORTFALL_NOTE, SHORTFALL_PLOT
from engine.perceptron.shortfalls import Shortfalls
from engine.perceptron.tab_stories import errors_lesson, errors_story, shortfall_lesson, shortfall_story
from engine.text.words import percent
from gui.labs.perceptron.run_panes import mistakes_curve
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.panes.study import Study
from gui.widgets.panes.tabbed import Pane
from gui.widgets.plots.curves import sampled, thinned
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail
from gui.widgets.plots.ticks import round_ticks

_IN_REACH = 1.5  # times the rounds; a higher bound is stated at the top, so that the run stays visible


class ShortfallPane(Pane):
    speaks_from_off_stage = True

    def __init__(self) -> None:
        self.plot = Plot(SHORTFALL_PLOT)
        self.note = Note(SHORTFALL_NOTE, height=132, size=17)
        super().__init__(self.plot, self.note)

    def show_shortfalls(self, trace: PerceptronTrace, found: Shortfalls, t: int) -> None:
        """Before the first round, it shows the whole run."""
        colours = theme.colours
        self.tell(shortfall_story(found, t, trace.scene.random_mistake))
        self.note.say(shortfall_lesson(found, t))
        end = max(1, trace.length)
        t = t or trace.length
        top = 1.1 * max(1, trace.mistakes(end), min(found.bound(trace.length), _IN_REACH * end))
        ticks = round_ticks(0, top, outward=True)
        self.plot.set_axes(end, 0, ticks[-1][0], ticks)
        self.plot.set_title(SHORTFALL_PLOT.title, "against ((R + D)/γ)²")
        trails = [Trail(f"mistakes: {trace.mistakes(t):,}", *mistakes_curve(trace, t), colours.accent)]
        if self.plot.shows(BOUND_LAYER) and not trace.run.normalised and trace.places:
            times = sampled(t)
            bounds = found.bounds(times).clip(max=10 * top)
            trails.append(Trail(f"bound: {bound_text(found.bound(t))}", times, bounds, colours.target, "dashed"))
        self.plot.show_trails(trails, with_values=False)


class ErrorsPane(Study[PerceptronTrace, LearningCurves]):
    def __init__(self) -> None:
        self.plot = Plot(ERRORS_PLOT, "updates")
        self.note = Note(ERRORS_NOTE, height=100, size=17)
        self._drawn: LearningCurves | None = None
        self._thinned: list[tuple[Floats, Floats]] = []
        super().__init__(self.plot, self.note)

    def job(self, trace: PerceptronTrace) -> Job[LearningCurves]:
        return errors_of(trace, self.tasks.report)

    def redraw(self, trace: PerceptronTrace, t: int, result: LearningCurves | None) -> None:
        self.tell(errors_story(trace, result))
        self.note.say(errors_lesson(trace))
        if result is None:
            self.plot.show_nothing()
            return
        colours = theme.colours
        of_last, training, *test = self._thinned_curves(result)
        end = max(1, len(result.training) - 1)
        later = [ys[xs >= end / 10] for xs, ys in self._thinned]  # w = 0 gets everything wrong
        top = min(1.0, 1.3 * max(0.05, *(ys.max(initial=0) for ys in later)))
        ticks = [(at, f"{at:.0%}") for at, _ in round_ticks(0, top, is_whole=False)]
        self.plot.set_axes(end, 0, top, ticks)
        runs = "" if result.runs == 1 else f", mean of {result.runs:,} runs"
        self.plot.set_title(ERRORS_PLOT.title, f"{trace.kept.noun}{runs}")
        trails = [Trail(f"training: {percent(result.training[-1])}", *training, colours.accent)]
        if result.test is not None:
            trails.append(Trail(f"test: {percent(result.test[-1])}", *test[0], colours.observed))
        if not trace.keeps_last:
            trails.insert(0, Trail("last w", *of_last, colours.muted, "thin"))
        now = Series([trace.mistakes(t)] * 2, [0, top], colours.outline, "thin") if 0 < t < trace.length else None
        self.plot.show_trails(trails, with_values=False, extra=[(now, None)])

    def _thinned_curves(self, result: LearningCurves) -> list[tuple[Floats, Floats]]:
        """A million updates are too many to thin in every frame."""
        if result is not self._drawn:
            self._drawn = result
            curves = [each for each in (result.of_last, result.training, result.test) if each is not None]
            self._thinned = [thinned(np.asarray(curve), len(curve), bins=80) for curve in curves]
        return self._thinned
