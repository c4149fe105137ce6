"""From starting Python to the first paint, against a minimal pyqtgraph window."""

import compileall
import os
import subprocess
import sys
from operator import truediv
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from msgspec import json

from engine.course.identity import KnownLesson
from engine.course.progress import CourseProgress
from engine.course.syllabus import main_line
from gui.shell.tabs import LESSONS, TABS
from tests.benchmarks.report import at_most

STARTS = 9
TARGET = 1.5

# Both programs leave at the first idle moment, when everything has been painted.
EXIT_ONCE_PAINTED = """
import os, sys
def leave(*_):
    from PySide6.QtWidgets import QApplication
    while not any(w.windowHandle() and w.windowHandle().isExposed() for w in QApplication.topLevelWidgets()):
        QApplication.processEvents()
    QApplication.processEvents()
    os._exit(0)
"""
# Qt is not imported early for this: once it is, it reads the source of every later module, as in no real start.
OURS = """
class BeforeTheWindow:
    def find_spec(name, *_):
        if name == "gui.shell.window":
            sys.modules["PySide6.QtWidgets"].QApplication.exec = leave
sys.meta_path.insert(0, BeforeTheWindow)
import main
main.main()
"""
MINIMAL = "import pyqtgraph as pg; app = pg.mkQApp(); w = pg.PlotWidget(); w.resize(1280, 720); w.show(); app.exec()"


def timed(program: str, *arguments: str, progress: CourseProgress | None = None) -> float:
    with TemporaryDirectory() as folder:
        if progress:
            Path(folder, "shatterlab").mkdir()
            Path(folder, "shatterlab", "progress.json").write_bytes(json.encode(progress))
        start = perf_counter()
        command = [sys.executable, "-c", EXIT_ONCE_PAINTED + program, *arguments]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"XDG_CONFIG_HOME": folder})
        return perf_counter() - start


def medians(tab: str, progress: CourseProgress | None = None, starts: int = STARTS) -> tuple[float, float]:
    minimal = MINIMAL.replace("app.exec()", "leave()")
    times = [(timed(OURS, "--lab", tab, progress=progress), timed(minimal)) for _ in range(starts)]
    ours, theirs = zip(*times, strict=True)
    return median(ours), median(theirs)


def halfway_through(known: KnownLesson) -> CourseProgress:
    progress = CourseProgress(current=known.id)
    progress.of(known.id).at = len(known.lesson.steps) // 2
    return progress


def halfway_through_slowest_lesson() -> bool:
    """The slowest is timed again, or it would only be the unluckiest."""
    times = {known: medians(LESSONS, halfway_through(known), starts=3) for known in main_line()}
    slowest = max(times, key=lambda known: truediv(*times[known]))
    row = f"First paint, halfway through the slowest lesson, {slowest.title}"
    return at_most(row, *medians(LESSONS, halfway_through(slowest)), TARGET)


def main() -> bool:
    for package in ("engine", "gui"):  # as pyqtgraph is, and as any install or second start has them
        compileall.compile_dir(package, quiet=1)
    results = [at_most(f"First paint, {tab}", *medians(tab), TARGET) for tab in TABS]
    first_step = CourseProgress(current=main_line()[0].id)
    results.append(at_most("First paint, the course's first step", *medians(LESSONS, first_step), TARGET))
    return halfway_through_slowest_lesson() and all(results)
