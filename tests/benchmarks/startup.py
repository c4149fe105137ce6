"""From starting Python to the first paint, against a minimal pyqtgraph window."""

import compileall
import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from engine.subjects import SUBJECTS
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


def timed(program: str, *arguments: str) -> float:
    with TemporaryDirectory() as folder:
        start = perf_counter()
        command = [sys.executable, "-c", EXIT_ONCE_PAINTED + program, *arguments]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"XDG_CONFIG_HOME": folder})
        return perf_counter() - start


def main() -> bool:
    for package in ("engine", "gui"):  # as pyqtgraph is, and as any install or second start has them
        compileall.compile_dir(package, quiet=1)
    minimal = MINIMAL.replace("app.exec()", "leave()")
    results = []
    for lab in SUBJECTS:
        times = [(timed(OURS, "--lab", lab), timed(minimal)) for _ in range(STARTS)]
        ours, theirs = zip(*times, strict=True)
        results.append(at_most(f"First paint, {lab}", median(ours), median(theirs), TARGET))
    return all(results)
