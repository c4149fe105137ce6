"""What the lab needs in order to show one mode."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from engine.perceptron.mode import OnlineTraceType
from engine.perceptron.scene import PerceptronScene
from gui.labs.perceptron.arena import Arena
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders

ArenaType = TypeVar("ArenaType", bound=Arena)


class OnlineModeView(ABC, Generic[ArenaType, OnlineTraceType]):
    canvas_type: ClassVar[type[Arena]]  # modes that name the same type share one canvas
    panes: ClassVar[PaneBuilders]  # one for each of the mode's tabs

    def __init__(self, canvas: ArenaType) -> None:
        self.canvas = canvas

    def show_scene(self, scene: PerceptronScene) -> None:
        """What follows the mouse at once, even if the run takes a while."""

    def show_trace(self, trace: OnlineTraceType) -> None:
        """What stays the same throughout a run."""

    @abstractmethod
    def show_moment(self, trace: OnlineTraceType, moment: Moment) -> None: ...
