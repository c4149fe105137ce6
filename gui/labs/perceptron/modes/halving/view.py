"""Halving's board. It shows nothing of the scene until there is a trace."""

from engine.perceptron.modes.halving.trace import HalvingTrace
from engine.perceptron.panels import ANALOGY_TAB
from gui.labs.perceptron.arena import PLAYING_HINT
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.halving.analogy_pane import AnalogyPane
from gui.labs.perceptron.modes.halving.line_board import LineBoard
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders

_PANES: PaneBuilders = {ANALOGY_TAB.id: AnalogyPane}


class HalvingView(OnlineModeView[HalvingTrace]):
    panes = _PANES
    board: LineBoard

    def make_board(self) -> LineBoard:
        return LineBoard()

    def show_trace(self, trace: HalvingTrace) -> None:
        self.board.hint = PLAYING_HINT if trace.is_game else "Click to start again with points of your own"

    def show_moment(self, trace: HalvingTrace, moment: Moment) -> None:
        self.board.show_moment(trace, moment)
