"""Find-S and Winnow share one board."""

from engine.perceptron.modes.bits.trace import BitTrace
from engine.perceptron.panels import RACE_TAB
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.bits.board import BitBoard
from gui.labs.perceptron.modes.bits.race_pane import BitRacePane
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders

_PANES: PaneBuilders = {RACE_TAB.id: BitRacePane}


class BitsView(OnlineModeView[BitTrace]):
    panes = _PANES
    board: BitBoard

    def make_board(self) -> BitBoard:
        return BitBoard()

    def show_moment(self, trace: BitTrace, moment: Moment) -> None:
        self.board.show_moment(trace, moment)
