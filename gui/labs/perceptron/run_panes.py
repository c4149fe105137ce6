"""The panes that follow a run's mistakes, whichever learner makes them."""

from numpy.typing import ArrayLike

from engine.declarations.panels import BOUND_LAYER
from engine.perceptron.modes.table import mode_of
from engine.perceptron.narration import bound_text
from engine.perceptron.panels import BOUND_NOTE, BOUND_PLOT, BOUND_TAB, TABLE_TAB
from engine.perceptron.record import MistakeRecord
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import VBox
from gui.widgets.panes.ledger_pane import LedgerPane
from gui.widgets.panes.tabbed import PaneBuilders
from gui.widgets.plots.curves import sampled, staircase
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Trail, ghost_trail
from gui.widgets.plots.ticks import horizon, round_ticks

ENDLESS = 10**6  # rounds, for the axis of a game

_IN_REACH = 15  # times the mistakes; a bound further off is stated at the top, so that the run stays visible


class PerceptronBoundPane(VBox):
    def __init__(self) -> None:
        self.plot = Plot(BOUND_PLOT)
        self.note = Note(BOUND_NOTE, height=142, size=18)
        super().__init__(self.plot, self.note)

    def show_round(self, trace: MistakeRecord, t: int) -> None:
        bound = trace.bound if self.plot.shows(BOUND_LAYER) else None
        ghosts = [ghost for ghost in self.plot.ghosts if isinstance(ghost.trace, MistakeRecord)]
        length = ENDLESS if trace.is_game else trace.length
        end = max(1, horizon(t, length))
        of_ghosts = [ghost.trace.mistakes(min(end, ghost.trace.length)) for ghost in ghosts]
        top = 1.1 * max([_highest_shown(trace, bound, end), *of_ghosts])
        self.plot.set_axes(end, 0, top, round_ticks(0, top))
        self.plot.set_title(BOUND_PLOT.title, f"against {trace.bound_formula}" if trace.bound else "no bound applies")
        trails = []
        if bound:
            trails.append(Trail(f"bound: {bound_text(bound)}", [0, end], [bound, bound], theme.colours.muted, "dashed"))
        for ghost in ghosts:
            trails.append(ghost_trail(ghost, *mistakes_curve(ghost.trace, min(t, ghost.trace.length))))
        trails.append(Trail(f"mistakes: {trace.mistakes(t):,}", *mistakes_curve(trace, t), theme.colours.accent))
        self.plot.show_trails(trails, with_values=False)
        self.note.say(mode_of(trace.scene).guarantee(trace))


def _highest_shown(trace: MistakeRecord, bound: float | None, end: int) -> float:
    most = max(1, trace.mistakes(end))
    if bound and (trace.is_game or bound <= _IN_REACH * most):
        return bound
    return 1.3 * most


def mistakes_curve(trace: MistakeRecord, t: int) -> tuple[ArrayLike, ArrayLike]:
    times = sampled(t)
    counts = trace.mistakes_by(times).astype(float)
    has_every_round = len(times) > t
    return staircase(counts) if has_every_round else (times, counts)


class PerceptronLedgerPane(LedgerPane):
    def __init__(self) -> None:
        super().__init__("Each round so far, and how things stand after it")

    def show_round(self, trace: MistakeRecord, t: int) -> None:
        self.set_ledgers(*trace.ledgers)
        self.show_rounds(t)


RUN_PANES: PaneBuilders = {
    BOUND_TAB.id: PerceptronBoundPane,
    TABLE_TAB.id: PerceptronLedgerPane,
}
