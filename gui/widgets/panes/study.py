"""A pane that needs work of its own, beyond the lab's trace."""

from typing import Generic

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from engine.core.jobs import Job, Result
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

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():
            self.tasks.cancel()

    def _show_result(self, result: Result | None) -> None:
        if self._trace is not None:
            self.redraw(self._trace, self._t, result)
