"""A pane that needs work of its own, beyond the lab's trace."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from engine.core.jobs import Job, Result
from engine.declarations.pins import Ghost, one_by_one
from engine.declarations.scene import TraceType
from gui.session.tasks import Computation
from gui.widgets.panes.tabbed import Pane


class Study(Pane, Generic[TraceType, Result]):
    """Its job starts when it is shown a new trace, and is dropped when its pane is left."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__(*widgets)
        self.tasks = Computation[Result](self, self._show_result)
        self._trace: TraceType | None = None
        self._t = 0

    @property
    def result(self) -> Result | None:
        return self.tasks.result

    def question(self, trace: TraceType) -> object:
        """What its job depends on."""
        return trace

    def job(self, trace: TraceType) -> Job[Result]:
        """It may pass what it has so far to `self.tasks.report`."""
        raise NotImplementedError

    def redraw(self, trace: TraceType, t: int, result: Result | None) -> None:
        raise NotImplementedError

    def show_round(self, trace: TraceType, t: int) -> None:
        self._trace = trace
        self._t = t
        is_new = self.tasks.ask(self.question(trace), lambda: self.job(trace))
        was_just_drawn = is_new and self.result is not None
        if not was_just_drawn:
            self._show_result(self.result)

    def show_again(self) -> None:
        self._show_result(self.result)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self.tasks.cancel()

    def _show_result(self, result: Result | None) -> None:
        if self._trace is not None:
            self.redraw(self._trace, self._t, result)


class PinnedStudies(Generic[Result]):
    """A study's job, done for each pinned run too."""

    def __init__(self, pane: Pane, job: Callable[[Any], Job[Result]], finished: Callable[[], None]) -> None:
        self._job = job
        self._tasks = Computation[list[Result]](pane, lambda _: finished())

    def results(self, ghosts: Sequence[Ghost]) -> list[tuple[Ghost, Result]]:
        """None until all are known."""
        traces = [ghost.trace for ghost in ghosts]
        if traces:
            self._tasks.ask(traces, lambda: one_by_one([self._job(trace) for trace in traces]))
        return list(zip(ghosts, self._tasks.result or (), strict=False))
