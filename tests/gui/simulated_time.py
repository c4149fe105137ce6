"""The app's timers and clocks, moved by hand, so that how far work has come never depends on the machine."""

from contextlib import ExitStack, contextmanager
from itertools import count
from unittest.mock import patch

from PySide6.QtCore import QTimer, QTimerEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from engine.core import jobs
from gui.session import playback, tasks

_NEVER = 2**30  # milliseconds
_STEPS_PER_SLICE = 3  # of a job; so few that many actions fall in mid-work


class SimulatedTime:
    def __init__(self):
        self.now = 0  # milliseconds
        self._due = {}  # by timer, in the order of starting

    def advance(self, milliseconds):
        """Each timer that is due fires once."""
        self.now += milliseconds
        for timer in list(self._due):
            if not (isValid(timer) and timer.isActive()):
                del self._due[timer]
            elif self._due[timer] <= self.now:
                self._due[timer] = self.now + timer.property("wanted interval")
                QApplication.sendEvent(timer, QTimerEvent(timer.timerId()))

    @contextmanager
    def in_charge(self):
        really_start = QTimer.start
        time = self
        readings = count(step=tasks.SLICE_SECONDS / (_STEPS_PER_SLICE - 0.5))

        def start(timer, milliseconds=None):
            if milliseconds is not None:
                timer.setInterval(milliseconds)
            if timer.interval() != _NEVER:
                timer.setProperty("wanted interval", timer.interval())
            really_start(timer, _NEVER)
            self._due[timer] = self.now + timer.property("wanted interval")

        class Stopwatch:
            def start(self):
                self._started = time.now

            def restart(self):
                elapsed = time.now - self._started
                self.start()
                return elapsed

        with ExitStack() as stack:
            stack.enter_context(patch.object(QTimer, "start", start))
            stack.enter_context(patch.object(playback, "QElapsedTimer", Stopwatch))
            stack.enter_context(patch.object(tasks, "perf_counter", lambda: next(readings)))
            stack.enter_context(patch.object(jobs, "_WAIT_SECONDS", None))  # a thread takes no time
            yield self
