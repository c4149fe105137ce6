"""A lab that shows a run: scene → trace → the view at a moment."""

from pathlib import Path
from typing import Generic, Protocol, TypeVar

from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.declarations.bindings import Change
from engine.formats.scenes import Snapshot
from engine.text.words import Story
from gui.labs.frame import Lab
from gui.session.history import SceneType
from gui.session.playback import Moment
from gui.style.theme import theme


class Run(Protocol):
    @property
    def length(self) -> int: ...

    @property
    def awaits_move(self) -> bool:
        """The user is playing, and the round after the last is theirs."""


Trace = TypeVar("Trace", bound=Run)


class RunLab(Lab[SceneType], Generic[SceneType, Trace]):
    stays_at_end = False  # when a change makes a finished run longer

    def __init__(self, scene: SceneType, path: Path | None, has_phases: bool = True) -> None:
        super().__init__(scene, path, has_phases=has_phases)
        self.trace: Trace | None = None
        self._question: object = None
        self._wanted_cursor: int | None = None
        self._is_moving = False  # the next trace has a new move to reveal
        self._drawn: Moment | None = None
        self.playback.moved.connect(self._redraw)
        self.playback.changed.connect(self._redraw)
        theme.changed.connect(self._redraw_all)

    def question(self, scene: SceneType) -> object:
        """The part of a scene that its trace depends on."""
        return scene

    def compute(self, scene: SceneType) -> Job[Trace]:
        raise NotImplementedError

    def show_trace(self, trace: Trace) -> None:
        """What stays the same throughout a run."""

    def show_round(self, trace: Trace, t: int) -> None:
        """What changes when a round is completed, such as the plots."""
        raise NotImplementedError

    def show_moment(self, trace: Trace) -> None:
        """What changes within a round."""

    def moment(self) -> Moment:
        """The playback's, except that at rest after the user's last move it is the start of their next."""
        playback = self.playback
        is_their_turn = self.trace is not None and self.trace.awaits_move and not playback.moving
        if is_their_turn and playback.moment == Moment(playback.length):
            return Moment(playback.length + 1, Phase.PREDICT)
        return playback.moment

    def make_move(self, change: Change[SceneType]) -> None:
        if self.trace is not None and self.trace.awaits_move and not self.tasks.busy:
            self._is_moving = True
            self.edit(change)
            self._is_moving &= self.tasks.busy  # it may have been refused

    def snapshot(self) -> Snapshot:
        return Snapshot(self.scene, self.playback.moment.round if self._wanted_cursor is None else self._wanted_cursor)

    def load(self, scene: SceneType, path: Path | None = None, cursor: int = 0) -> None:
        self._wanted_cursor = cursor
        self._question = None
        super().load(scene, path)

    def go_to(self, t: int) -> None:
        """Even if the run is still being worked out."""
        if self.tasks.busy:
            self._wanted_cursor = t
        else:
            super().go_to(t)

    def show_scene(self, scene: SceneType) -> None:
        question = self._question
        self._question = self.question(scene)
        if question == self._question:
            self._redraw_all()
            return
        self.tasks.start(self.compute(scene), self._take_trace)
        if self.trace is None:
            self.headline.tell(Story("Working out the run…", ""))

    def _take_trace(self, trace: Trace) -> None:
        self.trace = None  # until the cursor fits the new one
        cursor = trace.length if not self._wanted_cursor and trace.awaits_move else self._wanted_cursor
        if cursor is None and self.stays_at_end and 0 < self.playback.length == self.playback.moment.completed:
            cursor = trace.length
        self.playback.set_run(trace.length, cursor)
        if self._is_moving:
            self.playback.reveal_last()
        self.trace = trace
        self._wanted_cursor = None
        self._is_moving = False
        self._redraw_all()

    def _redraw_all(self) -> None:
        self._drawn = None
        if self.trace is not None:
            self.show_trace(self.trace)
        self._redraw()

    def _redraw(self) -> None:
        if self.trace is None or self._drawn == (moment := self.moment()):
            return
        previous = self._drawn
        self._drawn = moment
        if previous is None or previous.completed != moment.completed:
            self.show_round(self.trace, moment.completed)
        self.show_moment(self.trace)
