"""Panes that need work of their own beyond the run, and the plot of a sweep."""

from typing import Generic, TypeVar

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from engine.core.jobs import Job, Result
from gui.widgets.panes.tabbed import Pane

Trace = TypeVar("Trace")


class Study(Pane, Generic[Trace, Result]):
    """Its job starts when it is shown a new trace, and is dropped when its pane is left."""

    def __init__(self, *widgets: QWidget) -> None:
        super().__init__(*widgets)
        self.result: Result | None = None
        self._trace: Trace | None = None
        self._question: object = None
        self._t = 0

    def question(self, trace: Trace) -> object:
        """What its job depends on."""
        return trace

    def job(self, trace: Trace) -> Job[Result]:
        raise NotImplementedError

    def redraw(self, trace: Trace, t: int, result: Result | None) -> None:
        raise NotImplementedError

    def show_round(self, trace: Trace, t: int) -> None:
        self._trace = trace
        self._t = t
        if self.question(trace) != self._question:
            self._question = self.question(trace)
            self.result = None
            self.tasks.start(self.job(trace), self.take)
            if not self.tasks.busy:  # so it has been drawn already
                return
        self.take(self.result)

    def take(self, result: Result | None) -> None:
        self.result = result
        if self._trace is not None:
            self.redraw(self._trace, self._t, result)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.tasks.busy and self.isHidden():
            self.tasks.cancel()
            self._question = None
