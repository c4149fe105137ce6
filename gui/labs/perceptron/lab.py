"""The Perceptron lab. What differs between its modes is left to the mode, and to the mode's view."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.declarations.controls import ButtonControl
from engine.declarations.scene import Change
from engine.geometry.points import Coordinates
from engine.perceptron import controls
from engine.perceptron.mode import OnlineTrace
from engine.perceptron.modes.table import MODES, mode_of
from engine.perceptron.panels import ADD_BIAS, BOUND_ANYWAY, SHORTFALL_TAB
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.subject import PERCEPTRON
from gui.labs.lab import Lab
from gui.labs.perceptron.arena import Arena
from gui.labs.perceptron.cell_board import CellBoard
from gui.labs.perceptron.mode_view import OnlineModeView
from gui.labs.perceptron.modes.table import MODE_VIEWS, ViewType
from gui.labs.perceptron.weights_canvas import WeightsCanvas
from gui.session.playback import Moment
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.boxes import Stack
from gui.widgets.controls.coordinates import CoordinateTable
from gui.widgets.controls.declared import plain_button

# Each is offered beside the headline only if the sidebar may offer the control that does the same.
_WAYS_OUT = {ADD_BIAS: controls.BIAS, BOUND_ANYWAY: controls.MORE_TABS}


class PerceptronLab(Lab[PerceptronScene, OnlineTrace]):
    subject = PERCEPTRON
    stays_at_end = True  # so that dragging a point shows what becomes of the whole run

    def __init__(self, scene: PerceptronScene, path: Path | None) -> None:
        super().__init__(scene, path, {tab.id: partial(_build_pane, tab.id) for tab in PERCEPTRON.tabs})
        self.canvas = WeightsCanvas()
        self.rule = RuleCard()
        self.table = CoordinateTable(controls.COORDINATES.title, self._type)
        self.ways_out = {way: plain_button(way, partial(self._take_way_out, way)) for way in _WAYS_OUT}
        self._wants_fit = True
        self._views: dict[ViewType, OnlineModeView[Any]] = {}
        self._boards = Stack(self.canvas)
        self._listen_to(self.canvas)

        self.fill_sidebar(
            {
                controls.COORDINATES.id: self.table,
                controls.FIT_VIEW.id: self.canvas.fit,
                controls.SEND_TO_SHATTER.id: self._send_to_shatter,
                controls.OPEN_TEST.id: partial(self.table_wanted.emit, "perceptron-test"),
            }
        )
        self.arrange(self._boards, self.rule)
        for button in self.ways_out.values():
            self.put_beside_headline(button)
            button.hide()
        self.sidebar.edited.connect(self._keep_in_view)

    def view_for(self, scene: PerceptronSettings) -> OnlineModeView[Any]:
        view_type = MODE_VIEWS[scene.mode]()
        if view_type not in self._views:
            self._views[view_type] = view_type(self.canvas, self.edit)
            for board in self._views[view_type].own_boards():
                self._adopt_board(board)
        return self._views[view_type]

    def load(self, scene: PerceptronScene, path: Path | None = None, cursor: int = 0) -> None:
        self._wants_fit = True
        super().load(scene, path, cursor)

    def ask_for_table(self) -> None:
        self.table_wanted.emit(mode_of(self.scene).table_kind)

    def with_pane(self, scene: PerceptronScene, name: str) -> PerceptronScene:
        return scene.showing(name)

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self.canvas.shows_geometry = not wanted
        self._boards.update()
        self._offer_way_out(self.trace)

    def show_scene(self, scene: PerceptronScene) -> None:
        self.view_for(scene).show_scene(scene)
        self.table.show_scene(scene)

    def show_tab(self, scene: PerceptronScene) -> None:
        """Within a mode, the tabs on offer do not wait for a new run."""
        super().show_tab(self.scene if self.scene.mode == scene.mode else scene)

    def show_trace(self, trace: OnlineTrace) -> None:
        view = self.view_for(trace.scene)
        view.show_trace(trace)
        self._boards.setCurrentWidget(view.board)
        self.setFocusProxy(view.board)
        self.sidebar.show_usual_values(view.usual_values(self.scene))
        self._offer_way_out(trace)
        is_of_this_scene = not self.tasks.busy
        if self._wants_fit and is_of_this_scene and view.board is self.canvas:
            self._wants_fit = False
            self.canvas.fit()

    def show_round(self, trace: OnlineTrace, t: int) -> None:
        self.view_for(trace.scene).show_round(self.panes.current, trace, t)

    def show_moment(self, trace: OnlineTrace, moment: Moment) -> None:
        mode = mode_of(trace.scene)
        self.tell(mode.story(trace, moment.round, moment.phase))
        lit = moment.phase if moment.round > 0 else None
        self.rule.show_lines(mode.rule(trace, moment.round, moment.phase), lit)
        self.view_for(trace.scene).show_moment(trace, moment)

    def _adopt_board(self, board: QWidget) -> None:
        self._boards.addWidget(board)
        if isinstance(board, Arena):
            self._listen_to(board)
        if isinstance(board, CellBoard):
            board.edited.connect(self._edit_if_current)
            board.played.connect(self.make_move)

    def _listen_to(self, canvas: Arena) -> None:
        def edit(change: Change[PerceptronScene], gesture: object = None) -> None:
            # After a change of mode, the old canvas stays until the new run comes, and its points are not the scene's.
            if canvas is self.view_for(self.scene).board:
                self.edit(change, gesture)

        canvas.added.connect(self._place)
        canvas.click_taken_back.connect(self.undo)
        canvas.removed.connect(lambda index: edit(lambda scene: scene.removing(index)))
        canvas.flipped.connect(lambda index: edit(lambda scene: scene.flipping(index)))
        canvas.point_moved.connect(lambda index, at, gesture: edit(lambda scene: scene.moving(index, at), gesture))

    def _edit_if_current(self, change: Change[PerceptronScene]) -> None:
        """A board shows its trace's table, which may be an earlier one."""
        if not self.tasks.busy:
            self.edit(change)

    def _place(self, at: Coordinates, positive: bool) -> None:
        if self.scene.takes_moves:
            self.make_move(lambda scene: scene.placing(at, positive))
        else:
            self.edit(lambda scene: scene.placing(at, positive))

    def _offer_way_out(self, trace: OnlineTrace | None) -> None:
        wanted = None if trace is None else mode_of(trace.scene).way_out(trace)
        is_usable = self.stage.has_controls and not self.is_concealed and not self.is_proving
        if wanted is BOUND_ANYWAY and self.scene.pane == SHORTFALL_TAB.id:
            wanted = None
        for way, button in self.ways_out.items():
            button.setVisible(way is wanted and is_usable and self.sidebar.offers(_WAYS_OUT[way].id))

    def _take_way_out(self, way: ButtonControl[PerceptronScene]) -> None:
        assert way.change is not None
        self.edit(way.change)

    def _type(self, change: Change[PerceptronScene]) -> None:
        self.edit(change)
        self.canvas.bring_into_view()

    def _keep_in_view(self) -> None:
        if self.is_proving:
            self.canvas.bring_into_view()

    def _send_to_shatter(self) -> None:
        from engine.perceptron.handing_over import for_shatter_lab

        self.handed_over.emit(for_shatter_lab(self.scene))


def _build_pane(tab_id: str) -> QWidget:
    """The view of the first mode that has this tab knows its pane."""
    owner = next(mode for mode in MODES.values() if tab_id in [tab.id for tab in mode.tabs])
    return MODE_VIEWS[owner.name]().panes[tab_id]()
