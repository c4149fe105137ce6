"""Halving's mistake rate beside the worst survivor's true error, each under its bound."""

from engine.declarations.panels import BOUND_LAYER
from engine.perceptron.modes.halving.narration import analogy
from engine.perceptron.modes.halving.trace import HalvingTrace
from engine.perceptron.panels import ANALOGY_NOTE, ANALOGY_PLOT
from gui.labs.perceptron.run_panes import ENDLESS
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import VBox
from gui.widgets.plots.curves import sampled
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Trail, ghost_trail
from gui.widgets.plots.ticks import horizon, round_ticks


class AnalogyPane(VBox):
    def __init__(self) -> None:
        self.plot = Plot(ANALOGY_PLOT, "round T")
        self.note = Note(ANALOGY_NOTE, height=142, size=18)
        super().__init__(self.plot, self.note)

    def show_round(self, trace: HalvingTrace, t: int) -> None:
        colours = theme.colours
        self.note.say(analogy(trace))
        end = horizon(t, ENDLESS if trace.is_game else trace.length)
        top = _highest_rate_shown(end)
        self.plot.set_axes(end, 0, top, round_ticks(0, top, 6, is_whole=False))
        has_begun = t > 0
        times = sampled(t if has_begun else end)[1:]  # before the first round, the bounds are drawn ahead
        trails = [Trail("log₂|H| / T", times, trace.rate_bounds(times), colours.accent, "dashed")]
        pac_bounds = trace.pac_bounds(times)
        if pac_bounds is not None:
            trails.append(Trail("PAC bound", times, pac_bounds, colours.target, "dashed"))
        if not self.plot.shows(BOUND_LAYER):
            trails = []
        for ghost in self.plot.ghosts:
            played = sampled(min(t, ghost.trace.length))[1:]
            if isinstance(ghost.trace, HalvingTrace) and len(played):
                trails.append(ghost_trail(ghost, played, ghost.trace.mistake_rates(played)))
        if has_begun:
            trails.append(Trail("mistake rate", times, trace.mistake_rates(times), colours.accent))
            trails.append(Trail("worst survivor", times, trace.worst_errors(times), colours.target))
        self.plot.show_trails(trails, with_values=has_begun)


def _highest_rate_shown(end: int) -> float:
    """The rates fall like 1/T, so a longer axis needs a lower top."""
    if end <= 50:
        return 1.05
    if end <= 200:
        return 0.42
    return 0.105
