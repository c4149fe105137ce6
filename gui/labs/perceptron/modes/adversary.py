"""The adversary's game: points can be placed, but not changed."""

from typing import ClassVar

from engine.perceptron.modes.adversary import AdversaryTrace
from engine.perceptron.scene import PerceptronScene
from gui.labs.perceptron.arena import PLAYING_HINT
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders


class AdversaryView(OnlineModeView[AdversaryTrace]):
    panes: ClassVar[PaneBuilders] = {}

    def show_scene(self, scene: PerceptronScene) -> None:
        self.canvas.is_locked = True
        self.canvas.hint = PLAYING_HINT
        self.canvas.show_points(scene.places, scene.labeling, (), scene.dimensions, snap=False)

    def show_trace(self, trace: AdversaryTrace) -> None:
        self.canvas.show_trace(trace, names_target_sides=True)

    def show_moment(self, trace: AdversaryTrace, moment: Moment) -> None:
        self.canvas.show_moment(trace, moment)
