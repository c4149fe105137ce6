"""The perceptron's canvas, on which points can be edited freely; or a side view, if they do not lie in its plane."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.declarations.scene import Change
from engine.geometry.points import Coordinates
from engine.perceptron import controls, pair_controls
from engine.perceptron.comparator import Comparator
from engine.perceptron.modes.perceptron.trace import PerceptronTrace, shortfalls_of, side_view_of
from engine.perceptron.panels import ERRORS_TAB, MARGINS_TAB, ORDERS_TAB, SHORTFALL_TAB
from engine.perceptron.proofs import as_held
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.shortfalls import Shortfalls
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.perceptron.noise_panes import ErrorsPane, ShortfallPane
from gui.labs.perceptron.modes.perceptron.side_canvas import SideCanvas
from gui.labs.perceptron.modes.perceptron.study_panes import MarginsPane, OrdersPane
from gui.labs.perceptron.modes.perceptron.weight_bars import WeightBars
from gui.labs.perceptron.run_panes import RUN_PANES
from gui.labs.perceptron.weights_canvas import WeightsCanvas
from gui.session.playback import Moment
from gui.widgets.controls.boxes import STAGE_GAP, VBox
from gui.widgets.panes.tabbed import PaneBuilders

_PANES: PaneBuilders = {
    **RUN_PANES,
    SHORTFALL_TAB.id: ShortfallPane,
    ERRORS_TAB.id: ErrorsPane,
    ORDERS_TAB.id: OrdersPane,
    MARGINS_TAB.id: MarginsPane,
}
_PAIR_HINT = "Drag the rings to set u and γ · red: how far a point falls short"


class PerceptronView(OnlineModeView[PerceptronTrace]):
    panes = _PANES

    def __init__(self, canvas: WeightsCanvas, edit: Callable[[Change[PerceptronScene], object], None]) -> None:
        super().__init__(canvas, edit)
        self.side = SideCanvas()
        self.bars = WeightBars()
        self._from_the_side = VBox(self.side, self.bars, gap=STAGE_GAP)
        self._scene = PerceptronScene()
        self._shortfalls: Shortfalls | None = None
        self._handles: Sequence[Coordinates] = ()
        canvas.handles_moved.connect(self._move_handles)

    def own_boards(self) -> Sequence[QWidget]:
        return [self._from_the_side]

    def usual_values(self, scene: PerceptronScene) -> dict[str, str]:
        values = {controls.UPDATES.id: controls.usual_updates(scene)}
        if self._shortfalls:
            values[pair_controls.DIRECTION.id] = pair_controls.written_direction(self._shortfalls.comparator)
            values[pair_controls.GAMMA.id] = pair_controls.written_gamma(self._shortfalls.comparator)
        return values

    def show_scene(self, scene: PerceptronScene) -> None:
        self._scene = scene
        self.canvas.is_locked = False
        self._show_points()

    def show_trace(self, trace: PerceptronTrace) -> None:
        scene = self._scene
        found = shortfalls_of(trace, scene.comparator) if scene.pane == SHORTFALL_TAB.id else None
        is_on_canvas = trace.is_straight or (trace.is_flat and found is None)
        self._shortfalls = found
        self._handles = found.handles() if found and is_on_canvas else ()
        self.board = self.canvas if is_on_canvas else self._from_the_side
        if is_on_canvas:
            self.canvas.show_trace(as_held(trace, scene), names_target_sides=False)
            self.canvas.kept = None if trace.keeps_last or found else trace.kept
            self.canvas.shortfalls = found
            self._show_points()
        else:
            self.side.show_view(side_view_of(trace, scene.columns, found))

    def show_round(self, pane: Any, trace: PerceptronTrace, t: int) -> None:
        if isinstance(pane, ShortfallPane):
            pane.show_shortfalls(trace, shortfalls_of(trace, self._scene.comparator), t)
        else:
            pane.show_round(trace, t)

    def show_moment(self, trace: PerceptronTrace, moment: Moment) -> None:
        if self.board is self.canvas:
            self.canvas.show_moment(trace, moment)
        else:
            self.side.show_moment(trace, moment)
            self.bars.show_moment(trace, moment)

    def _show_points(self) -> None:
        scene = self._scene
        is_flat = scene.dimensions == 2
        handles = self._handles if scene.pane == SHORTFALL_TAB.id else ()
        self.canvas.hint = _PAIR_HINT if handles else ""
        self.canvas.show_points(
            scene.places if is_flat else (), scene.labeling if is_flat else (), handles, 2, scene.snap
        )

    def _move_handles(self, handles: Sequence[Coordinates], gesture: object) -> None:
        pair = Comparator.dragged(self._handles, handles) if len(handles) == len(self._handles) else None
        if pair is not None:
            self.edit(lambda scene: replace(scene, comparator=pair), gesture)
