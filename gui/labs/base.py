"""What every lab is: a scene with its history, a headline, a stage, a transport and a sidebar."""

from pathlib import Path
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from engine import InputError
from engine.jobs import Job
from engine.scenes import Snapshot
from engine.words import Story
from gui.history import History, SceneType
from gui.playback import Playback
from gui.tasks import TaskRunner
from gui.theme import theme
from gui.widgets.controls import named
from gui.widgets.sidebar import Change, Sidebar
from gui.widgets.texts import Headline
from gui.widgets.transport import Transport

_GAP = 10


class Run(Protocol):
    @property
    def length(self) -> int: ...


Trace = TypeVar("Trace", bound=Run)


class Lab(QWidget, Generic[SceneType]):
    edited = Signal()
    refused = Signal(str)  # bad input; the scene is as it was
    table_wanted = Signal()

    def __init__(self, scene: SceneType, path: Path | None, unit: str = "round", has_phases: bool = True) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.history = History(scene, path)
        self.playback = Playback(self, has_phases)
        self.tasks = TaskRunner(self)
        self.headline = Headline()
        self.transport = Transport(self.playback, unit)
        self.sidebar = Sidebar(self.edit)
        self._progress = named(QProgressBar(textVisible=False), "Progress")
        self.tasks.progressed.connect(self.show_progress)
        self.tasks.refused.connect(self.refused)

    @property
    def scene(self) -> SceneType:
        return self.history.current.scene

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

    def edit(self, change: Change[SceneType], gesture: object = None) -> None:
        try:
            scene = change(self.scene)
        except InputError as error:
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
        self._progress.setValue(round(100 * done))

    def show_scene(self, scene: SceneType) -> None:
        raise NotImplementedError

    def arrange(self, left: list[QWidget], right: list[QWidget], widths: tuple[int, int] = (13, 10)) -> None:
        """Lay out the stage as two columns."""
        stage = QHBoxLayout()
        stage.setSpacing(_GAP)
        for widgets, width in zip((left, right), widths, strict=True):
            column = QVBoxLayout()
            column.setSpacing(_GAP)
            for widget in widgets:
                column.addWidget(widget)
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

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.pause()

    def _scene_changed(self) -> None:
        self.sidebar.show_scene(self.scene)
        self.show_scene(self.scene)
        self.edited.emit()


class RunLab(Lab[SceneType], Generic[SceneType, Trace]):
    """A lab that shows a run: scene → trace → the view at a moment."""

    def __init__(self, scene: SceneType, path: Path | None) -> None:
        super().__init__(scene, path)
        self.trace: Trace | None = None
        self._wanted_cursor: int | None = None
        self._drawn_round: int | None = None
        self.playback.moved.connect(self._redraw)
        theme.changed.connect(self._redraw_all)

    def compute(self, scene: SceneType) -> Job[Trace]:
        raise NotImplementedError

    def show_round(self, trace: Trace, t: int) -> None:
        """What changes only when a round is completed, such as the plots."""
        raise NotImplementedError

    def show_moment(self, trace: Trace) -> None:
        raise NotImplementedError

    def snapshot(self) -> Snapshot:
        return Snapshot(self.scene, self.playback.moment.round if self._wanted_cursor is None else self._wanted_cursor)

    def load(self, scene: SceneType, path: Path | None = None, cursor: int = 0) -> None:
        self._wanted_cursor = cursor
        super().load(scene, path)

    def show_scene(self, scene: SceneType) -> None:
        self.tasks.start(self.compute(scene), self._take_trace)
        if self.tasks.busy and self.trace is None:
            self.headline.tell(Story("Working out the run…", ""))

    def _take_trace(self, trace: Trace) -> None:
        self.trace = trace
        self.playback.set_run(trace.length, self._wanted_cursor)
        self._wanted_cursor = None
        self._redraw_all()

    def _redraw_all(self) -> None:
        self._drawn_round = None
        self._redraw()

    def _redraw(self) -> None:
        if self.trace is not None:
            if self._drawn_round != (t := self.playback.moment.completed):
                self._drawn_round = t
                self.show_round(self.trace, t)
            self.show_moment(self.trace)
