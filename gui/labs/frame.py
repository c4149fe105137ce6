"""What every lab is: a scene with its history, a headline, a stage, a transport and a sidebar."""

from pathlib import Path
from typing import Any, Generic

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.core.errors import InputError
from engine.declarations.bindings import Change
from engine.formats.scenes import Snapshot
from gui.session.history import History, SceneType
from gui.session.playback import Playback
from gui.session.tasks import TaskRunner
from gui.widgets.cards.card import Picture
from gui.widgets.cards.progress import Progress
from gui.widgets.cards.texts import Headline
from gui.widgets.controls.sidebar import Sidebar
from gui.widgets.controls.transport import Transport
from gui.widgets.panes.tabbed import Builders, Pane, Panes

_GAP = 10


class Lab(QWidget, Generic[SceneType]):
    edited = Signal()
    refused = Signal(str)  # bad input; the scene is as it was
    informed = Signal(str)
    table_wanted = Signal()
    handed_over = Signal(object)  # a scene for another lab
    export_wanted = Signal(object)  # a job that makes the text of a CSV file

    def __init__(self, scene: SceneType, path: Path | None, unit: str = "round", has_phases: bool = True) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.history = History(scene, path)
        self.playback = Playback(self, has_phases)
        self.tasks = TaskRunner(self)
        self.headline = Headline()
        self.transport = Transport(self.playback, unit)
        self.sidebar = Sidebar[SceneType](self.edit)
        self._progress = Progress()
        self.stage: list[QWidget] = [self.headline]  # what an export shows
        self.is_concealed = self._is_tucked = self._has_lent_sidebar = False
        self._has_transport = True
        self.panes: Panes

    @property
    def scene(self) -> SceneType:
        return self.history.current.value

    @property
    def busy(self) -> bool:
        return any(tasks.busy for tasks in self.findChildren(TaskRunner))

    def snapshot(self) -> Snapshot:
        return Snapshot(self.scene)

    def load(self, scene: SceneType, path: Path | None = None, cursor: int = 0) -> None:
        """Show an example or a file, paused. This too can be undone."""
        self.playback.pause()
        self.history.push(scene, path)
        self._scene_changed()

    def start_afresh(self, scene: SceneType, cursor: int) -> None:
        """With nothing to undo."""
        self.history = History(scene, None)
        self.load(scene, None, cursor)

    def go_to(self, t: int) -> None:
        self.playback.seek(t)

    def stop(self) -> None:
        self.playback.pause()
        for tasks in self.findChildren(TaskRunner):
            tasks.cancel()

    def conceal(self, wanted: bool) -> None:
        """Hide the verdict, so that a class can guess it."""
        self.is_concealed = wanted
        self.headline.conceal(wanted)
        self.transport.conceal(wanted)
        self.panes.conceal(wanted)

    def tuck_controls(self, wanted: bool) -> None:
        self._is_tucked = wanted
        self.offer_transport(self._has_transport)
        if not self._has_lent_sidebar:
            self.sidebar.setVisible(not wanted)

    def offer_transport(self, wanted: bool) -> None:
        self._has_transport = wanted
        self.transport.setVisible(wanted and not self._is_tucked)

    def lend_sidebar(self) -> QWidget:
        """A lesson shows a few of its controls in its own panel."""
        self._has_lent_sidebar = True
        self.sidebar.make_compact()
        return self.sidebar

    def pictures(self) -> list[Picture]:
        """Those on show that are worth exporting by themselves."""
        found = (each for part in self.stage for each in [part, *part.findChildren(Picture)])
        return [each for each in found if isinstance(each, Picture) and each.isVisible() and each.stands_alone]

    def edit(self, change: Change[SceneType], gesture: object = None) -> None:
        try:
            scene = change(self.scene)
        except InputError as error:
            if not self.sidebar.explain(str(error)):
                self.refused.emit(str(error))
            scene = self.scene
        if scene == self.scene:
            self.sidebar.show_scene(scene)
            return
        self.history.push(scene, self.history.current.path, gesture)
        self._scene_changed()

    def undo(self) -> None:
        self.history.undo()
        self._scene_changed()

    def redo(self) -> None:
        self.history.redo()
        self._scene_changed()

    def show_progress(self, done: float) -> None:
        self._progress.show_share(done)

    def show_scene(self, scene: SceneType) -> None:
        raise NotImplementedError

    def arrange(self, left: list[QWidget], right: list[QWidget], widths: tuple[int, int] = (13, 10)) -> None:
        """Lay out the stage as two columns, or one if the right is empty."""
        stage = QHBoxLayout()
        stage.setSpacing(_GAP)
        for widgets, width in zip((left, right), widths, strict=True):
            column = QVBoxLayout()
            column.setSpacing(_GAP)
            for widget in widgets:
                column.addWidget(widget)
                self.stage.append(widget)
            if widgets:
                stage.addLayout(column, width)
        main = QVBoxLayout()
        main.setContentsMargins(20, 0, 16, _GAP)
        main.addWidget(self._progress)
        main.addWidget(self.headline)
        main.addSpacing(4)
        main.addLayout(stage, stretch=1)
        main.addSpacing(_GAP)
        main.addWidget(self.transport)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(main, stretch=1)
        whole.addWidget(self.sidebar)
        self._watch(self.tasks)

    def make_panes(self, builders: Builders) -> Panes:
        panes = Panes(builders)
        panes.built.connect(self._adopt)
        panes.picked.connect(lambda name: self.edit(lambda scene: self.with_pane(scene, name), "pane"))
        return panes

    def with_pane(self, scene: SceneType, name: Any) -> SceneType:
        return replace(scene, pane=name)

    def _adopt(self, pane: QWidget) -> None:
        if isinstance(pane, Pane):
            self._watch(pane.tasks)
            pane.edited.connect(self.edit)
            pane.informed.connect(self.informed)
            pane.save_wanted.connect(self.export_wanted)

    def _watch(self, tasks: TaskRunner) -> None:
        """Show this runner's progress and refusals."""
        tasks.progressed.connect(self.show_progress)
        tasks.refused.connect(self.refused)

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.pause()
        for tasks in self.findChildren(TaskRunner):
            tasks.rest(True)

    def showEvent(self, event: QShowEvent) -> None:
        for tasks in self.findChildren(TaskRunner):
            tasks.rest(False)

    def _scene_changed(self) -> None:
        self.sidebar.complaint.hide()
        self.sidebar.show_scene(self.scene)
        self.show_scene(self.scene)
        self.edited.emit()
