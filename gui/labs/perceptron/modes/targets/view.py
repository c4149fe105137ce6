"""The first random target, update by update."""

from engine.perceptron.modes.targets.trace import TargetTrace
from engine.perceptron.panels import TARGETS_TAB
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.targets.board import TargetBoard
from gui.labs.perceptron.modes.targets.pane import TargetsPane
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders

_PANES: PaneBuilders = {TARGETS_TAB.id: TargetsPane}


class TargetsView(OnlineModeView[TargetTrace]):
    panes = _PANES
    board: TargetBoard

    def make_board(self) -> TargetBoard:
        return TargetBoard()

    def show_moment(self, trace: TargetTrace, moment: Moment) -> None:
        self.board.show_moment(trace, moment)
