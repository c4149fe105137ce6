"""A window under a real event loop, with a timer that notes the CPU time between its turns."""

import gc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter, thread_time
from typing import NamedTuple, Self

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

from gui.session.tasks import TaskRunner
from gui.shell.window import Window

_LINGER = 0.04  # seconds after the work, for the paints and short timers that follow it
_QUIET_TURNS = 3


class Pause(NamedTuple):
    seconds: float
    case: str


class Meter:
    def __init__(self, folder: Path) -> None:
        folder.mkdir()
        self.folder = folder
        self.pauses: list[Pause] = []
        self.window = Window(folder / "memory")
        self._watched: QObject = self.window  # whose work is waited for
        self.window.resize(1280, 720)
        self.window.autosave.timer.blockSignals(True)  # it has cases of its own, and would fall in any other

    def __enter__(self) -> Self:
        gc.collect()  # of the earlier rows
        self.prepare(self.window.show)
        return self

    def __exit__(self, *_: object) -> None:
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def prepare(self, action: Callable[[], object]) -> None:
        """What another row measures."""
        self._longest_turn(action, 60, _LINGER)

    def watch(self, case: str, action: Callable[[], object], patience: float = 60, linger: float = _LINGER) -> None:
        """The action and the work that it starts, for at most `patience` seconds."""
        self.pauses.append(Pause(self._longest_turn(action, patience, linger), case))

    def watch_tabs(self, case: str, patience: float) -> None:
        """Each tab of the lab on show, at the end of the run."""
        lab = self.window.lab
        self.watch(f"{case}, its end", lambda: lab.playback.seek(lab.playback.length), patience)
        tabs = lab.panes.tabs
        others = [index for index in range(tabs.count()) if index != tabs.currentIndex()]
        for index in filter(tabs.isTabVisible, others):
            self.watch(f"{case}, {lab.panes.names[index]} tab", partial(tabs.setCurrentIndex, index), patience)

    def watch_autosave(self, case: str) -> None:
        """To its end, but not to that of a run which is still being worked out."""
        self._watched = self.window.autosave
        self.watch(f"{case}, autosave", self.window.autosave.save_in_slices)
        self._watched = self.window

    def _is_working(self) -> bool:
        return any(tasks.busy and not tasks.is_resting for tasks in self._watched.findChildren(TaskRunner))

    def _longest_turn(self, action: Callable[[], object], patience: float, linger: float) -> float:
        loop = QEventLoop()
        heartbeat = QTimer(interval=0)
        give_up_at = perf_counter() + patience
        busy_at = perf_counter()
        quiet_turns = 0
        longest = 0.0
        turn_began = thread_time()

        def beat() -> None:
            nonlocal busy_at, quiet_turns, longest, turn_began
            longest = max(longest, thread_time() - turn_began)
            quiet_turns += 1
            if quiet_turns == 1 or self._is_working():
                busy_at = perf_counter()
                quiet_turns = 1
            is_done = quiet_turns > _QUIET_TURNS and perf_counter() > busy_at + linger
            if is_done or perf_counter() > give_up_at:
                loop.quit()
            turn_began = thread_time()

        def begin() -> None:
            heartbeat.start()
            action()

        heartbeat.timeout.connect(beat)
        QTimer.singleShot(0, begin)
        loop.exec()
        heartbeat.stop()
        return longest


class Row(NamedTuple):
    name: str
    target: int  # repaints
    drive: Callable[[Meter], None]
