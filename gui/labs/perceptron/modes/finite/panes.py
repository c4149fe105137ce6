"""The tabs of a class as a table. Once rounds are played, the headline is about those."""

import numpy as np

from engine.declarations.panels import BOUND_LAYER
from engine.perceptron.modes.finite import narration
from engine.perceptron.modes.finite.trace import ClassTrace
from engine.perceptron.panels import GROWTH_NOTE, GROWTH_PLOT, TREE_NOTE
from gui.labs.perceptron.modes.finite.chain import ChainPicture
from gui.labs.perceptron.modes.finite.tree import MistakeTreePicture
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.panes.tabbed import Pane
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail
from gui.widgets.plots.ticks import round_ticks


class ChainPane(Pane):
    def __init__(self) -> None:
        self.picture = ChainPicture()
        super().__init__(self.picture)

    def show_round(self, trace: ClassTrace, t: int) -> None:
        self.picture.show_links(narration.chain(trace.analysis, trace.names))


class MistakeTreePane(Pane):
    def __init__(self) -> None:
        self.picture = MistakeTreePicture()
        self.note = Note(TREE_NOTE, height=100, size=16)
        super().__init__(self.picture, self.note)

    def show_round(self, trace: ClassTrace, t: int) -> None:
        self.tell(None if t > 0 or trace.is_game else narration.tree_story(trace.analysis))
        self.picture.show_round(trace, t)
        self.note.say(narration.tree_lesson(trace.analysis))


class ClassGrowthPane(Pane):
    def __init__(self) -> None:
        self.plot = Plot(GROWTH_PLOT, "points m")
        self.note = Note(GROWTH_NOTE, height=100, size=16)
        super().__init__(self.plot, self.note)

    def show_round(self, trace: ClassTrace, t: int) -> None:
        colours = theme.colours
        analysis = trace.analysis
        self.tell(None if t > 0 or trace.is_game else narration.growth_story(analysis))
        self.note.say(narration.growth_lesson(analysis))
        sizes = np.arange(1, analysis.table.points + 1)
        ticks = round_ticks(0, 1.3 * analysis.table.size, outward=True)
        top = ticks[-1][0]
        self.plot.set_axes(analysis.table.points, 0, top, ticks)
        trails = [_until_above(top, Trail("2ᵐ", sizes, analysis.all_labelings, colours.muted, "thin"))]
        if self.plot.shows(BOUND_LAYER):
            trails.append(_until_above(top, Trail("Sauer’s sum", sizes, analysis.sauer_sums, colours.target, "dashed")))
        trails.append(Trail("Π(m)", sizes, analysis.growth, colours.accent))
        self.plot.show_trails(
            trails, with_values=False, extra=[(Series(sizes, analysis.growth, colours.accent, "dots"), None)]
        )


def _until_above(top: float, trail: Trail) -> Trail:
    """So that its name stands where it leaves the plot."""
    shown = int(np.searchsorted(trail.ys, top, "right")) + 1
    return trail._replace(xs=np.asarray(trail.xs)[:shown], ys=np.asarray(trail.ys)[:shown])
