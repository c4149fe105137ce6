"""The board of a class. It shows nothing of the scene until the class has been searched."""

from engine.perceptron.modes.finite.trace import ClassTrace
from engine.perceptron.panels import CHAIN_TAB, GROWTH_TAB, TREE_TAB
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.finite.board import ClassBoard
from gui.labs.perceptron.modes.finite.panes import ChainPane, ClassGrowthPane, MistakeTreePane
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders

_PANES: PaneBuilders = {CHAIN_TAB.id: ChainPane, TREE_TAB.id: MistakeTreePane, GROWTH_TAB.id: ClassGrowthPane}


class FiniteView(OnlineModeView[ClassTrace]):
    panes = _PANES
    board: ClassBoard

    def make_board(self) -> ClassBoard:
        return ClassBoard()

    def show_moment(self, trace: ClassTrace, moment: Moment) -> None:
        self.board.show_moment(trace, moment)
