import os
import sys
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

import numpy as np
from PySide6.QtWidgets import QApplication, QWidget

from gui.shell.app import create_off_screen
from tests.benchmarks.pauses import at_limits, classroom
from tests.benchmarks.pauses.measuring import confirmed, first_imports, measure
from tests.benchmarks.pauses.meter import Pause, Row
from tests.benchmarks.report import pause

_REPAINTS = 40
_RETRIES = 2
_MORE_THAN_A_CACHE = 64 * 2**20  # bytes
_OWN_ROW = 0.06  # seconds; a first import that is quicker shares a row with the others


def empty_repaint() -> float:
    """At the frames' size. Left in the processor's cache, it would take half as long, but only on a quiet machine."""
    import pyqtgraph as pg  # late, since its first import is measured

    empty = pg.PlotWidget()
    empty.resize(1920, 1080)
    empty.show()
    other_work = np.ones(_MORE_THAN_A_CACHE, np.uint8)
    times = []
    for _ in range(_REPAINTS):
        other_work += 1
        times.append(repaint(empty.viewport()))
    empty.close()
    return median(times)


def repaint(widget: QWidget) -> float:
    start = thread_time()
    widget.update()
    QApplication.processEvents()
    QApplication.processEvents()
    return thread_time() - start


def report_imports(pauses: list[Pause], yardstick: float) -> None:
    for each in pauses:
        if each.seconds > _OWN_ROW:
            pause(f"While idle, loading {each.case}", "", each.seconds, yardstick, None)
    longest = max(each for each in pauses if each.seconds <= _OWN_ROW)
    pause("While idle, the other first imports", longest.case, longest.seconds, yardstick, None)


def report(row: Row, pauses: list[Pause], yardstick: float, lists_misses: bool) -> bool:
    worst, *others = sorted(pauses, reverse=True)
    is_met = pause(row.name, worst.case, worst.seconds, yardstick, row.target)
    for each in others:
        if lists_misses and each.seconds > row.target * yardstick:
            pause("", each.case, each.seconds, yardstick, row.target)
    return is_met


def run(folder: Path, word: str) -> bool:
    """The yardstick is the median of one taken after each row, since any one of them may be out by a third."""
    imports = first_imports(folder / "imports")
    rows = [row for row in (*classroom.rows(), *at_limits.rows()) if word in row.name.casefold()]
    pauses = []
    yardsticks = [empty_repaint()]
    for number, row in enumerate(rows):
        pauses.append(measure(row, folder / str(number)))
        yardsticks.append(empty_repaint())

    yardstick = median(yardsticks)
    print(f"An empty plot repaints in {1000 * yardstick:.1f} ms")
    for attempt, (number, row) in product(range(_RETRIES), enumerate(rows)):
        if max(pauses[number]).seconds > row.target * yardstick:
            pauses[number] = confirmed(row, pauses[number], folder / f"{number}, again {attempt}")
    results = [report(row, each, yardstick, bool(word)) for row, each in zip(rows, pauses, strict=True)]
    if word in "while idle, first imports":
        report_imports(imports, yardstick)
    return all(results)


if __name__ == "__main__":
    app = create_off_screen()
    with TemporaryDirectory() as temporary:
        is_met = run(Path(temporary), os.environ.get("ROWS", "").casefold())
    sys.exit(0 if is_met else 1)
