from pathlib import Path

from msgspec.structs import replace

from engine.core.jobs import Job
from engine.declarations.scene import Change
from engine.geometry.points import Coordinates
from engine.perceptron import halving, halving_narration, narration, trace
from engine.perceptron.halving import HalvingTrace
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.trace import PerceptronTrace
from gui.labs.lab import RunLab
from gui.labs.perceptron.line_board import LineBoard
from gui.labs.perceptron.panes import AnalogyPane, BoundPane, MarginsPane, OrdersPane, ProofPane, TablePane
from gui.labs.perceptron.plane import Plane
from gui.labs.perceptron.settings import fill_sidebar
from gui.session.playback import Moment
from gui.widgets.cards.texts import RuleCard
from gui.widgets.controls.coordinates import CoordinateTable
from gui.widgets.controls.inputs import Stack, caption
from gui.widgets.panes.tabbed import Builders

Trace = PerceptronTrace | HalvingTrace

_PANES: Builders = {
    "bound": ("Bound", BoundPane),
    "proof": ("Proof", ProofPane),
    "orders": ("Orders", OrdersPane),
    "margins": ("Margins", MarginsPane),
    "table": ("Table", TablePane),
    "analogy": ("Halving and PAC", AnalogyPane),
}
_PANES_OF = {
    "perceptron": ("bound", "proof", "orders", "margins", "table"),
    "adversary": ("bound", "proof", "table"),
    "halving": ("analogy",),
}


class PerceptronLab(RunLab[PerceptronScene, Trace]):
    stays_at_end = True  # so that dragging a point shows what becomes of the whole run

    def __init__(self, scene: PerceptronScene, path: Path | None) -> None:
        super().__init__(scene, path)
        self.canvas = Plane()
        self.board = LineBoard()
        self.rule = RuleCard()
        self.about = caption(wrapped=True)
        self.table = CoordinateTable("Coordinates", self._type)
        self._views = Stack(self.canvas, self.board)
        self._wants_fit = True
        self.panes = self.make_panes(_PANES)
        fill_sidebar(self)
        self.arrange([self._views, self.rule], [self.panes], widths=(11, 10))

        canvas = self.canvas
        edit = self.edit
        canvas.added.connect(self._add)
        canvas.removed.connect(lambda index: edit(lambda s: s.removing(index)))
        canvas.flipped.connect(lambda index: edit(lambda s: s.flipping(index)))
        canvas.point_moved.connect(lambda i, at, gesture: edit(lambda s: s.moving(i, at), gesture))
        self.board.added.connect(self._add)

    def load(self, scene: PerceptronScene, path: Path | None = None, cursor: int = 0) -> None:
        self._wants_fit = True
        super().load(scene, path, cursor)

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self.canvas.shows_geometry = not wanted
        self.canvas.update()

    def question(self, scene: PerceptronScene) -> object:
        return replace(scene, pane="bound", snap=False)

    def compute(self, scene: PerceptronScene) -> Job[Trace]:
        return halving.run(scene) if scene.mode == "halving" else trace.run(scene)

    def moment(self) -> Moment:
        """The last point stays on show while the user chooses the next."""
        return self.playback.moment

    def show_scene(self, scene: PerceptronScene) -> None:
        """The points follow the mouse at once, even if their run takes a while."""
        self.canvas.show_scene(scene)
        self.table.show_scene(scene)
        super().show_scene(scene)

    def show_trace(self, trace: Trace) -> None:
        view = self.board if isinstance(trace, HalvingTrace) else self.canvas
        self._views.setCurrentWidget(view)
        self.setFocusProxy(view)
        self.panes.show_pane(self._pane(trace), among=_PANES_OF[trace.scene.mode])
        if isinstance(trace, PerceptronTrace):
            self.about.setText(narration.about(trace))
            self.canvas.show_trace(trace, refit=self._wants_fit and not self.tasks.busy)
            self._wants_fit &= self.tasks.busy

    def show_round(self, trace: Trace, t: int) -> None:
        self.panes[self._pane(trace)].show_round(trace, t)

    def show_moment(self, trace: Trace) -> None:
        moment = self.moment()
        if isinstance(trace, HalvingTrace):
            self.headline.tell(halving_narration.story(trace, moment.round, moment.phase))
            lines = halving_narration.rule(trace, moment.round, moment.phase)
            self.board.show_moment(trace, moment)
        else:
            self.headline.tell(narration.story(trace, moment.round, moment.phase))
            lines = narration.rule(trace, moment.round, moment.phase)
            self.canvas.show_moment(moment)
        self.rule.show_lines(lines, moment.phase if moment.round else None)

    def _pane(self, trace: Trace) -> str:
        offered = _PANES_OF[trace.scene.mode]
        return self.scene.pane if self.scene.pane in offered else offered[0]

    def _add(self, at: Coordinates, positive: bool) -> None:
        if self.scene.takes_moves:
            self.make_move(lambda scene: scene.playing(at))
        else:
            self.edit(lambda scene: scene.playing(at) if scene.mode == "halving" else scene.adding(at, positive))

    def _type(self, change: Change[PerceptronScene]) -> None:
        self.edit(change)
        self.canvas.bring_into_view()
