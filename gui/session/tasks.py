"""Runs the engine's long jobs in slices between events, so that the window stays live.

A superseded job is simply never resumed, so a stale result cannot arrive.
"""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from engine.core.errors import InputError
from engine.core.jobs import Job, Result
from engine.declarations.own_code import blaming_own_code

SLICE_SECONDS = 0.008
TIME_TO_PAINT = 30  # milliseconds

_PAUSE_IN_A_DRAG = 120  # milliseconds
_NO_QUESTION = object()


class TaskRunner(QObject):
    progressed = Signal(float)  # the share done; 0 when idle
    refused = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._task: tuple[Job[Any], Callable[[Any], None]] | None = None
        self._is_resting = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def busy(self) -> bool:
        return self._task is not None

    @property
    def is_resting(self) -> bool:
        return self._is_resting

    def start(self, job: Job[Result], deliver: Callable[[Result], None]) -> None:
        """Supersede the current job. A quick one is delivered before this returns."""
        self._task = job, deliver
        self._work()

    def start_later(self, job: Job[Result], deliver: Callable[[Result], None]) -> None:
        """For one whose first step may be slow: the window is painted first."""
        self._task = job, deliver
        self.wake_after_painting()

    def finish_now(self) -> None:
        while self.busy:
            self._work()

    def cancel(self) -> None:
        self._end_task()

    def rest(self, wanted: bool) -> None:
        """A resting job is kept, but gets no more time."""
        self._is_resting = wanted
        self._schedule()

    def wake_after_painting(self) -> None:
        self._is_resting = False
        if self.busy:
            self._timer.start(TIME_TO_PAINT)

    def put_off(self, milliseconds: int) -> None:
        """Its next slice, if one is due."""
        if self._timer.isActive():
            self._timer.start(milliseconds)

    def _schedule(self) -> None:
        if self._is_resting:
            self._timer.stop()
        elif self.busy:
            self._timer.start(0)

    def _end_task(self) -> None:
        self._task = None
        self._timer.stop()
        self.progressed.emit(0.0)

    def _work(self) -> None:
        if self._task is None:
            return
        job, deliver = self._task
        try:
            done = _one_slice(job)
        except StopIteration as stop:
            self._end_task()
            deliver(stop.value)
        except InputError as error:
            self._end_task()
            self.refused.emit(str(error))
        except Exception:
            self._end_task()
            raise
        else:
            self.progressed.emit(done)
            self._schedule()


def _one_slice(job: Job[Any]) -> float:
    deadline = perf_counter() + SLICE_SECONDS
    with blaming_own_code():
        done = next(job)
        while perf_counter() < deadline:
            done = next(job)
    gc.collect(0)  # or a table's few huge tuples would pile up, and then all be searched at once
    return done


class _ShelvedAnswer(NamedTuple, Generic[Result]):
    question: object
    result: Result


class Computation(TaskRunner, Generic[Result]):
    """A result that is worked out again only when its question changes."""

    def __init__(self, parent: QObject, deliver: Callable[[Result], None]) -> None:
        super().__init__(parent)
        self.result: Result | None = None  # of the current question, perhaps only in part
        self._deliver = deliver
        self._question: object = _NO_QUESTION
        self._shelves: dict[str, _ShelvedAnswer[Result]] = {}

    @property
    def whole_result(self) -> Result | None:
        """None while it is being worked out, and if that was given up."""
        return None if self.busy or self._question is _NO_QUESTION else self.result

    def ask(self, question: object, make_job: Callable[[], Job[Result]], shelf: str = "", later: bool = False) -> bool:
        """Says whether the question is new, in which case its result is delivered, now or later.

        Each `shelf` keeps its last answer, for when the user comes back to it. With `later`, work begins only
        once the questions pause.
        """
        if question == self._question:
            return False
        self.cancel()
        self._question = question
        self.result = None

        def finish(result: Result) -> None:
            self._shelves[shelf] = _ShelvedAnswer(question, result)
            self.report(result)

        shelved = self._shelves.get(shelf)
        if shelved is not None and shelved.question == question:
            self.report(shelved.result)
        elif later:
            self.start_later(_made_when_started(make_job), finish)
            self._timer.start(_PAUSE_IN_A_DRAG)
        else:
            self.start(_made_when_started(make_job), finish)
        return True

    def report(self, result: Result) -> None:
        """A job may call this with what it has so far."""
        self.result = result
        self._deliver(result)

    def cancel(self) -> None:
        """A question that was left unanswered counts as new when it is next asked."""
        if self.busy:
            self._question = _NO_QUESTION
        super().cancel()

    def forget(self) -> None:
        """The next question's result is delivered, even if it was the last one too."""
        if not self.busy:
            self._question = _NO_QUESTION


def _made_when_started(make_job: Callable[[], Job[Result]]) -> Job[Result]:
    """So that a refusal in making the job is reported like one in running it."""
    return (yield from make_job())
