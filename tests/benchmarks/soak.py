"""Each lab plays 20,000 frames, and practice goes on and on. Memory must stay flat."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gui.session.playback import SPEEDS
from gui.shell.app import create_application
from gui.shell.export_command import settle
from gui.shell.tabs import LESSONS
from gui.shell.window import Window
from tests.benchmarks.frames import playing, timed
from tests.benchmarks.report import under

FRAMES, WARM_UP = 20_000, 3000  # caches fill during the first frames
PROBLEMS = 2400
MOST_GROWTH = 5  # megabytes
RUNS = {"shatter": "Eight", "bounds": "Where to stop", "perceptron": "2,000", "experts": "Rain", "bandits": "Five"}


def resident_megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


def practise(window: Window) -> bool:
    """Each problem is asked, solved and seen in the lab."""
    window.show_tab(LESSONS)
    lessons = window.lessons
    lessons.practise("all")
    for n in range(PROBLEMS):
        if n == PROBLEMS // 2:  # by when the formulas and the texts that are kept have reached their limits
            before = resident_megabytes()
        for act in (lessons.guide.give_up, lessons.guide.see_in_lab, lessons.guide.go_on):
            act()
            settle(window)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return under(f"practice: growth from {before:.0f} MB", resident_megabytes() - before, MOST_GROWTH)


def main() -> bool:
    _app, results = QApplication.instance() or create_application(), []
    with TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.show()
        for lab, title in RUNS.items():
            frame = playing(window, lab, title, SPEEDS[-3])
            for n in range(FRAMES):
                if n == WARM_UP:
                    before = resident_megabytes()
                timed(frame, n)
            results.append(under(f"{lab}: growth from {before:.0f} MB", resident_megabytes() - before, MOST_GROWTH))
        results.append(practise(window))
        window.close()
    return all(results)
