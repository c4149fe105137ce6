"""What the lab needs in order to show one mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic

from PySide6.QtWidgets import QWidget

from engine.declarations.scene import Change
from engine.perceptron.mode import OnlineTraceType
from engine.perceptron.scene import PerceptronScene
from gui.labs.perceptron.weights_canvas import WeightsCanvas
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders


class OnlineModeView(ABC, Generic[OnlineTraceType]):
    panes: ClassVar[PaneBuilders]  # one for each tab that no earlier mode has

    def __init__(self, canvas: WeightsCanvas, edit: Callable[[Change[PerceptronScene], object], None]) -> None:
        """It may use the lab's canvas, or make a board of its own."""
        self.canvas = canvas
        self.edit = edit
        self.board: QWidget = self.make_board()  # the one to show

    def make_board(self) -> QWidget:
        return self.canvas

    def own_boards(self) -> Sequence[QWidget]:
        return [] if self.board is self.canvas else [self.board]

    def usual_values(self, scene: PerceptronScene) -> dict[str, str]:
        """By id, what its empty fields stand for."""
        return {}

    def show_scene(self, scene: PerceptronScene) -> None:
        """What follows the mouse at once, even if the run takes a while."""

    def show_trace(self, trace: OnlineTraceType) -> None:
        """What stays the same throughout a run."""

    def show_round(self, pane: Any, trace: OnlineTraceType, t: int) -> None:
        pane.show_round(trace, t)

    @abstractmethod
    def show_moment(self, trace: OnlineTraceType, moment: Moment) -> None: ...
