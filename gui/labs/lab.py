"""The one path that every lab takes: scene → trace → the view at a moment."""

from pathlib import Path
from typing import Any, Generic

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.declarations.controls import OPEN_TABLE, PIN, TableWanted
from engine.declarations.facts import LabRun
from engine.declarations.own_code import blaming_own_code
from engine.declarations.proofs.breaking import following
from engine.declarations.scene import Change, SceneType, TraceType
from engine.declarations.subject import Subject
from engine.formats.scenes import Snapshot
from engine.text.words import Story
from gui.labs.proving import ProvingLab
from gui.session.history import History
from gui.session.playback import Moment
from gui.session.tasks import Computation, TaskRunner
from gui.widgets.cards.cover import Cover
from gui.widgets.controls.declared import ControlView
from gui.widgets.controls.sidebar import Supplies
from gui.widgets.panes.study import Study
from gui.widgets.panes.tabbed import Pane, PaneBuilders


class Lab(ProvingLab, Generic[SceneType, TraceType]):
    """A lab names its subject, builds its widgets, and fills in the `show_…` methods that it needs."""

    edited = Signal()
    refused = Signal(str)  # bad input; the scene is as it was
    informed = Signal(str)
    table_wanted = Signal(str)  # its kind, or nothing if that is to be guessed
    handed_over = Signal(object)  # a scene for another lab
    export_wanted = Signal(object)  # a job that makes the text of a CSV file

    subject: Subject[SceneType, TraceType]
    unit = "round"  # what the transport moves through
    has_phases = True
    defers_run = False  # while a drag is too quick for it
    stays_at_end = False  # when a change makes a finished run longer

    def __init__(self, scene: SceneType, path: Path | None, panes: PaneBuilders) -> None:
        super().__init__(panes, self.unit, self.has_phases)
        self.history = History(scene, path)
        self.tasks = Computation[TraceType](self, self._take_trace)
        self.trace: TraceType | None = None  # while the next is worked out, it is that of an earlier scene
        self.traced_scene = scene
        self._pane_controls: list[ControlView] = []
        self._wanted_cursor: int | None = None
        self._has_new_move = False
        self._drawn: Moment | None = None

        self.sidebar.edited.connect(self.edit)
        self.panes.built.connect(self._adopt)
        self.panes.picked.connect(self._pick_pane)
        self.tasks.progressed.connect(self.show_progress)
        self.tasks.refused.connect(self._take_refusal)
        self.pinned_runs.tasks.refused.connect(self.refused)
        self.playback.moved.connect(self._redraw_moment)
        self.playback.changed.connect(self._redraw_moment)

    def fill_sidebar(self, supplies: Supplies) -> None:
        in_every_lab = {PIN.id: self.pin, OPEN_TABLE.id: self.ask_for_table}
        self.sidebar.fill(self.subject.sidebar(), {**in_every_lab, **supplies})

    # What a lab fills in

    def ask_for_table(self) -> None:
        self.table_wanted.emit("")

    def compute(self, scene: SceneType) -> Job[TraceType]:
        return self.subject.run(scene)

    def shelf(self, scene: SceneType) -> str:
        """Where this scene's trace is kept. Each shelf holds one."""
        return ""

    def show_scene(self, scene: SceneType) -> None:
        """What must follow the mouse at once, however long the trace takes."""

    def show_waiting(self, scene: SceneType) -> None:
        if self.trace is None:
            self.tell(Story("Working out the run…", ""))

    def show_trace(self, trace: TraceType) -> None:
        """What stays the same throughout a run."""

    def show_round(self, trace: TraceType, t: int) -> None:
        """What changes when a round is completed."""
        self.panes.current.show_round(trace, t)

    def show_moment(self, trace: TraceType, moment: Moment) -> None:
        """What changes within a round."""

    def show_staging(self) -> None:
        """What depends on the layers or the ghosts, and is not drawn from the trace."""

    def show_tab(self, scene: SceneType) -> None:
        """`scene` is the trace's. The user may have picked another tab since."""
        self.panes.show_pane(self.scene.pane, self.subject.tabs_offered(scene))  # type: ignore[attr-defined]

    def with_pane(self, scene: SceneType, name: Any) -> SceneType:
        return replace(scene, pane=name)

    def moment(self) -> Moment:
        return self.playback.moment

    def place_cursor(self, trace: TraceType) -> None:
        """In a trace that has just arrived."""
        cursor = self._wanted_cursor
        was_at_end = 0 < self.playback.length == self.playback.moment.completed
        if trace.awaits_move and not cursor:
            cursor = trace.length
        if cursor is None and self.stays_at_end and was_at_end:
            cursor = trace.length
        self.playback.set_run(trace.length, cursor)
        if self._has_new_move:
            self.playback.reveal_last()

    # The scene

    @property
    def scene(self) -> SceneType:
        return self.history.current.value

    @property
    def whole_trace(self) -> TraceType | None:
        return None if self.tasks.busy else self.tasks.result

    @property
    def is_loading(self) -> bool:
        """Its next trace has a cursor waiting for it."""
        return self._wanted_cursor is not None

    @property
    def run(self) -> LabRun:
        """What it has worked out for the present scene."""
        pane = self.panes.current
        is_whole = self.tasks.whole_result is not None
        is_the_scenes_tab = self.panes.name == getattr(self.scene, "pane", None)
        study = pane.tasks.whole_result if is_whole and is_the_scenes_tab and isinstance(pane, Study) else None
        return LabRun(self.tasks.result, is_whole, study)

    def snapshot(self) -> Snapshot:
        cursor = self.playback.moment.round if self._wanted_cursor is None else self._wanted_cursor
        return Snapshot(self.scene, cursor)

    def load(self, scene: SceneType, path: Path | None = None, cursor: int = 0) -> None:
        """Show an example or a file, paused. This too can be undone."""
        self._wanted_cursor = cursor
        self.tasks.forget()
        self.playback.pause()
        self.history.open(scene, path)
        self._scene_changed()

    def start_afresh(self, scene: SceneType, cursor: int) -> None:
        """With nothing to undo."""
        self.history = History(scene)
        self.load(scene, None, cursor)

    def edit(self, change: Change[SceneType], gesture: object = None) -> None:
        scene = self.scene
        try:
            with blaming_own_code():
                scene = following(self.subject.proofs, scene, change(scene))
        except TableWanted:
            self.ask_for_table()
        except InputError as error:
            if not self.sidebar.explain(str(error)):
                self.refused.emit(str(error))
        if scene == self.scene:
            self._show_controls()
            return
        self.history.push(scene, gesture)
        self._scene_changed()

    def restage(self, change: Change[SceneType]) -> None:
        try:
            scene = change(self.scene)
        except InputError as error:
            self.refused.emit(str(error))
            return
        self.history.push(scene)
        self.follow_staging(scene)
        self.edited.emit()
        self.show_restaged()
        self.pinned_runs.ask_for(scene)

    def show_restaged(self) -> None:
        self.show_staging()
        self.redraw()

    def make_move(self, change: Change[SceneType]) -> None:
        """The user's turn in a game. Its round is then played out."""
        if self.trace is not None and self.trace.awaits_move and not self.tasks.busy:
            self._has_new_move = True
            self.edit(change)
            self._has_new_move &= self.tasks.busy  # it may have been refused

    def undo(self) -> None:
        self.history.undo()
        self._scene_changed()

    def redo(self) -> None:
        self.history.redo()
        self._scene_changed()

    def go_to(self, t: int) -> None:
        """Even if the run is still being worked out."""
        if self.tasks.busy and self.tasks.result is None:
            self._wanted_cursor = t
        else:
            self.playback.seek(t)

    # From the scene to the trace

    def _scene_changed(self) -> None:
        scene = self.scene
        self.sidebar.complaint.hide()
        self._show_controls()
        self.follow_staging(scene)
        self.show_scene(scene)
        self.edited.emit()
        bare = scene.unstaged()
        is_new = self.tasks.ask(
            self.subject.question(bare), lambda: self.compute(bare), self.shelf(bare), self.defers_run
        )
        if not is_new:
            self.redraw()
        if self.tasks.busy and self.tasks.result is None:
            self.show_waiting(self.scene)
            self.arrange_panels()
        self.pinned_runs.ask_for(self.scene)

    def _take_trace(self, trace: TraceType) -> None:
        self.trace = None  # nothing is drawn until the cursor fits the new one
        self.place_cursor(trace)
        self.trace = trace
        self.traced_scene = self.scene
        self._wanted_cursor = None
        self._has_new_move = False
        Cover.put(self.stage, False)
        self.redraw()

    def _take_refusal(self, problem: str) -> None:
        """The scene cannot be run, so go back to the one before, whose run is still on show."""
        self._wanted_cursor = None
        if self.history.can_undo:
            self.undo()
        else:
            if self.trace is not None:
                Cover.put(self.stage, True)  # or it would go on showing another scene's run
            self.trace = None
            self.playback.set_run(0)
            self.tell(Story("This run cannot be played", problem), is_urgent=True)
        self.refused.emit(problem)

    # From the trace to the view

    def redraw(self) -> None:
        self._drawn = None
        if self.trace is not None:
            self.show_tab(self.traced_scene)
            self.show_trace(self.trace)
        self._redraw_moment()
        self.arrange_panels()

    def _redraw_moment(self) -> None:
        moment = self.moment()
        previous = self._drawn
        if self.trace is None or moment == previous:
            return
        self._drawn = moment
        if previous is None or previous.completed != moment.completed:
            self.show_proof(self.trace, moment.completed)
            if not self.is_proving:
                self.show_round(self.trace, moment.completed)
            self.show_pins()
        self.show_moment(self.trace, moment)

    def _show_controls(self) -> None:
        self.sidebar.show_scene(self.scene)
        for view in self._pane_controls:
            view.show_scene(self.scene)

    def _pick_pane(self, name: str) -> None:
        self.edit(lambda scene: self.with_pane(scene, name).staged(panels=()), "pane")

    def _adopt(self, pane: QWidget) -> None:
        """A pane has just been built."""
        for view in pane.findChildren(ControlView):
            view.edited.connect(self.edit)
            view.show_scene(self.scene)
            self._pane_controls.append(view)
        for tasks in pane.findChildren(TaskRunner):
            tasks.progressed.connect(self.show_progress)
            tasks.refused.connect(self.refused)
        if isinstance(pane, Pane):
            pane.edited.connect(self.edit)
            pane.dragged.connect(self.edit)
            pane.told.connect(self.choose_story)
            pane.informed.connect(self.informed)
            pane.save_wanted.connect(self.export_wanted)


AnyLab = Lab[Any, Any]
