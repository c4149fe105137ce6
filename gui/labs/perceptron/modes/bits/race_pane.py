"""Winnow's mistakes beside the perceptron's, as the bits grow in number."""

from engine.core.jobs import Job
from engine.declarations.panels import BOUND_LAYER
from engine.perceptron.modes.bits.race import RACE_LESSON, WIDTHS, BitRace, race, race_story
from engine.perceptron.modes.bits.trace import BitTrace
from engine.perceptron.panels import RACE_NOTE, RACE_PLOT
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.panes.study import Study
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Trail
from gui.widgets.plots.ticks import round_ticks


class BitRacePane(Study[BitTrace, BitRace]):
    def __init__(self) -> None:
        self.plot = Plot(RACE_PLOT, "bits n", margin=150)
        self.note = Note(RACE_NOTE, height=110, size=17)
        super().__init__(self.plot, self.note)

    def question(self, trace: BitTrace) -> object:
        return trace.scene.bits.relevant, trace.scene.seed

    def job(self, trace: BitTrace) -> Job[BitRace]:
        return race(trace.scene.bits.relevant, trace.scene.seed, self.tasks.report)

    def redraw(self, trace: BitTrace, t: int, result: BitRace | None) -> None:
        self.tell(race_story(result))
        self.note.say(RACE_LESSON)
        if result is None:
            self.plot.show_nothing()
            return
        colours = theme.colours
        ticks = round_ticks(0, max(result.perceptron.max(), result.bounds.max()), outward=True)
        self.plot.set_axes(WIDTHS[-1], 0, ticks[-1][0], ticks)
        trails = [
            Trail("perceptron", result.widths, result.perceptron, colours.observed),
            Trail("Winnow", result.widths, result.winnow, colours.accent),
        ]
        if self.plot.shows(BOUND_LAYER):
            trails.append(Trail("Winnow’s bound", result.widths, result.bounds, colours.muted, "dashed"))
        self.plot.show_trails(trails)
