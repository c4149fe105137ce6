"""Runs the engine's long jobs in slices between events, so that the window stays live.

There are no threads: a superseded job is simply never resumed, so a stale result cannot arrive.
"""

from collections.abc import Callable
from time import perf_counter
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from engine.core.errors import InputError
from engine.core.jobs import Job, Result

SLICE_SECONDS = 0.012


class TaskRunner(QObject):
    progressed = Signal(float)  # the share done; 0 when idle
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: tuple[Job[Any], Callable[[Any], None]] | None = None
        self._is_resting = False
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._task is not None

    def start(self, job: Job[Result], deliver: Callable[[Result], None]) -> None:
        """Supersede the current job. A quick one is delivered before this returns."""
        self._task = job, deliver
        self._work()

    def cancel(self) -> None:
        self._task = None
        self._timer.stop()
        self.progressed.emit(0.0)

    def rest(self, wanted: bool) -> None:
        """A resting job is kept, but gets no more time."""
        self._is_resting = wanted
        if wanted:
            self._timer.stop()
        elif self.busy:
            self._timer.start()

    def _work(self) -> None:
        if self._task is None:
            return
        job, deliver = self._task
        deadline = perf_counter() + SLICE_SECONDS
        try:
            done = next(job)
            while perf_counter() < deadline:
                done = next(job)
        except StopIteration as stop:
            self.cancel()
            deliver(stop.value)
        except InputError as error:
            self.cancel()
            self.refused.emit(str(error))
        except Exception:
            self.cancel()
            raise
        else:
            self.progressed.emit(done)
            self.rest(self._is_resting)
