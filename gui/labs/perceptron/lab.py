"""The Perceptron lab. What differs between its modes is left to the mode, and to the mode's view."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from engine.declarations.scene import Change
from engine.geometry.points import Coordinates
from engine.perceptron.controls import BIAS, COORDINATES, FIT_VIEW, SEND_TO_SHATTER
from engine.perceptron.mode import OnlineTrace
from engine.perceptron.modes.table import mode_of
from engine.perceptron.panels import ADD_BIAS
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.subject import PERCEPTRON
from gui.labs.lab import Lab
from gui.labs.perceptron.arena import Arena
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.table import MODE_VIEWS
from gui.labs.perceptron.weights_canvas import WeightsCanvas
from gui.session.playback import Moment
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.boxes import Stack
from gui.widgets.controls.coordinates import CoordinateTable
from gui.widgets.controls.inputs import button
from gui.widgets.identity import identified


class PerceptronLab(Lab[PerceptronScene, OnlineTrace]):
    subject = PERCEPTRON
    stays_at_end = True  # so that dragging a point shows what becomes of the whole run

    def __init__(self, scene: PerceptronScene, path: Path | None) -> None:
        panes = {tab: build for view in MODE_VIEWS.values() for tab, build in view.panes.items()}
        super().__init__(scene, path, panes)
        self.canvas = WeightsCanvas()
        self.rule = RuleCard()
        self.table = CoordinateTable(COORDINATES.title, self._type)
        self.bias_offer = identified(button(ADD_BIAS.title, self._add_bias, ADD_BIAS.tip, primary=True), ADD_BIAS)
        self._wants_fit = True

        canvases: dict[type[Arena], Arena] = {WeightsCanvas: self.canvas}
        self._views: dict[str, OnlineModeView[Any, Any]] = {}
        for name, view_type in MODE_VIEWS.items():
            if view_type.canvas_type not in canvases:
                canvases[view_type.canvas_type] = view_type.canvas_type()
            self._views[name] = view_type(canvases[view_type.canvas_type])
        for canvas in canvases.values():
            self._listen_to(canvas)
        self._canvases = Stack(*canvases.values())

        self.fill_sidebar(
            {COORDINATES.id: self.table, FIT_VIEW.id: self.canvas.fit, SEND_TO_SHATTER.id: self._send_to_shatter}
        )
        self.arrange(self._canvases, self.rule)
        self.put_beside_headline(self.bias_offer)
        self.bias_offer.hide()
        self.sidebar.edited.connect(self._keep_proof_in_view)

    def view_for(self, scene: PerceptronSettings) -> OnlineModeView[Any, Any]:
        return self._views[scene.mode]

    def load(self, scene: PerceptronScene, path: Path | None = None, cursor: int = 0) -> None:
        self._wants_fit = True
        super().load(scene, path, cursor)

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self.canvas.shows_geometry = not wanted
        self.canvas.update()
        self._offer_bias(self.trace)

    def show_scene(self, scene: PerceptronScene) -> None:
        self.view_for(scene).show_scene(scene)
        self.table.show_scene(scene)

    def show_trace(self, trace: OnlineTrace) -> None:
        view = self.view_for(trace.scene)
        self._canvases.setCurrentWidget(view.canvas)
        self.setFocusProxy(view.canvas)
        view.show_trace(trace)
        self._offer_bias(trace)
        is_of_this_scene = not self.tasks.busy
        if self._wants_fit and is_of_this_scene and view.canvas is self.canvas:
            self._wants_fit = False
            self.canvas.fit()

    def show_moment(self, trace: OnlineTrace, moment: Moment) -> None:
        mode = mode_of(trace.scene)
        self.tell(mode.story(trace, moment.round, moment.phase))
        lit = moment.phase if moment.round > 0 else None
        self.rule.show_lines(mode.rule(trace, moment.round, moment.phase), lit)
        self.view_for(trace.scene).show_moment(trace, moment)

    def _listen_to(self, canvas: Arena) -> None:
        def edit(change: Change[PerceptronScene], gesture: object = None) -> None:
            # After a change of mode, the old canvas stays until the new run comes, and its points are not the scene's.
            if canvas is self.view_for(self.scene).canvas:
                self.edit(change, gesture)

        canvas.added.connect(self._place)
        canvas.click_taken_back.connect(self.undo)
        canvas.removed.connect(lambda index: edit(lambda scene: scene.removing(index)))
        canvas.flipped.connect(lambda index: edit(lambda scene: scene.flipping(index)))
        canvas.point_moved.connect(lambda index, at, gesture: edit(lambda scene: scene.moving(index, at), gesture))

    def _place(self, at: Coordinates, positive: bool) -> None:
        if self.scene.takes_moves:
            self.make_move(lambda scene: scene.placing(at, positive))
        else:
            self.edit(lambda scene: scene.placing(at, positive))

    def _offer_bias(self, trace: OnlineTrace | None) -> None:
        would_help = trace is not None and mode_of(trace.scene).lacks_only_bias(trace)
        is_usable = self.stage.has_controls and not self.is_concealed and not self.is_proving
        self.bias_offer.setVisible(would_help and self.sidebar.offers(BIAS.id) and is_usable)

    def _add_bias(self) -> None:
        self.edit(lambda scene: replace(scene, bias=True))

    def _type(self, change: Change[PerceptronScene]) -> None:
        self.edit(change)
        self.canvas.bring_into_view()

    def _keep_proof_in_view(self) -> None:
        if self.is_proving:
            self.canvas.bring_into_view()

    def _send_to_shatter(self) -> None:
        self.handed_over.emit(self.scene.as_shatter_scene())
