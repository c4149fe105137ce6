"""The perceptron's canvas, on which points can be edited freely."""

from engine.perceptron.modes.perceptron.mode import PerceptronTrace
from engine.perceptron.panels import MARGINS_TAB, ORDERS_TAB
from engine.perceptron.proofs import as_held
from engine.perceptron.scene import PerceptronScene
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.perceptron.study_panes import MarginsPane, OrdersPane
from gui.labs.perceptron.run_panes import RUN_PANES
from gui.labs.perceptron.weights_canvas import WeightsCanvas
from gui.session.playback import Moment
from gui.widgets.panes.tabbed import PaneBuilders

_PANES: PaneBuilders = {**RUN_PANES, ORDERS_TAB.id: OrdersPane, MARGINS_TAB.id: MarginsPane}


class PerceptronView(OnlineModeView[WeightsCanvas, PerceptronTrace]):
    canvas_type = WeightsCanvas
    panes = _PANES
    _scene = PerceptronScene()

    def show_scene(self, scene: PerceptronScene) -> None:
        self._scene = scene
        self.canvas.is_locked = False
        self.canvas.hint = ""
        self.canvas.show_points(scene.places, scene.labeling, (), scene.dimensions, scene.snap)

    def show_trace(self, trace: PerceptronTrace) -> None:
        self.canvas.show_trace(as_held(trace, self._scene), names_target_sides=False)

    def show_moment(self, trace: PerceptronTrace, moment: Moment) -> None:
        self.canvas.show_moment(trace, moment)
