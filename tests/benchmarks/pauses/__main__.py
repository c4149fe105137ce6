import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time

from PySide6.QtWidgets import QApplication, QWidget

from gui.shell.app import create_off_screen
from gui.shell.warm_up import WarmUp
from tests.benchmarks.pauses import at_limits, classroom
from tests.benchmarks.pauses.meter import Meter, Pause, Row
from tests.benchmarks.report import pause

_REPAINTS = 40
_OWN_ROW = 0.06  # seconds; a first import that is quicker shares a row with the others


def empty_repaint(window: QWidget) -> float:
    """In turns with the window, as for the frames. Repainted alone, it would stay in the processor's cache."""
    import pyqtgraph as pg  # late, since its first import is measured

    empty = pg.PlotWidget()
    empty.resize(1920, 1080)
    empty.show()
    times = []
    for _ in range(_REPAINTS):
        repaint(window)
        times.append(repaint(empty.viewport()))
    empty.close()
    return median(times)


def repaint(widget: QWidget) -> float:
    start = thread_time()
    widget.update()
    QApplication.processEvents()
    QApplication.processEvents()
    return thread_time() - start


def first_imports(folder: Path) -> list[Pause]:
    """As the app makes them, while the user is idle."""
    with Meter(folder) as meter:
        warm_up = WarmUp(meter.window, meter.window.workspace)
        while warm_up.next_chore:
            meter.watch(warm_up.next_chore, warm_up.do_next, linger=0)
        return meter.pauses


def report_imports(pauses: list[Pause], yardstick: float) -> None:
    for each in pauses:
        if each.seconds > _OWN_ROW:
            pause(f"While idle, loading {each.case}", "", each.seconds, yardstick, None)
    longest = max(each for each in pauses if each.seconds <= _OWN_ROW)
    pause("While idle, the other first imports", longest.case, longest.seconds, yardstick, None)


def measure(row: Row, folder: Path, lists_misses: bool) -> bool:
    with Meter(folder) as meter:
        row.drive(meter)
    yardstick = yardstick_in(folder / "yardstick")
    worst, *others = sorted(meter.pauses, reverse=True)
    is_met = pause(row.name, worst.case, worst.seconds, yardstick, row.target)
    for each in others:
        if lists_misses and each.seconds > row.target * yardstick:
            pause("", each.case, each.seconds, yardstick, row.target)
    return is_met


def yardstick_in(folder: Path) -> float:
    """After each row, since the machine's load varies."""
    with Meter(folder) as meter:
        return empty_repaint(meter.window)


def run(folder: Path, word: str) -> bool:
    imports = first_imports(folder / "imports")
    rows = [row for row in (*classroom.rows(), *at_limits.rows()) if word in row.name.casefold()]
    results = [measure(row, folder / str(number), lists_misses=bool(word)) for number, row in enumerate(rows)]
    if word in "while idle, first imports":
        report_imports(imports, yardstick_in(folder / "yardstick"))
    return all(results)


if __name__ == "__main__":
    app = create_off_screen()
    with TemporaryDirectory() as temporary:
        is_met = run(Path(temporary), os.environ.get("ROWS", "").casefold())
    sys.exit(0 if is_met else 1)
