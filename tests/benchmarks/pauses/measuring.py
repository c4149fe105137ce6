"""The pauses of one row, in a window of its own."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from gui.shell.app import create_off_screen
from gui.shell.warm_up import WarmUp
from tests.benchmarks.pauses.meter import Meter, Pause, Row


def first_imports(folder: Path) -> list[Pause]:
    """As the app makes them, while the user is idle."""
    with Meter(folder) as meter:
        warm_up = WarmUp(meter.window, meter.window.workspace)
        while warm_up.next_chore:
            meter.watch(warm_up.next_chore, warm_up.do_next, linger=0)
        return meter.pauses


def measure(row: Row, folder: Path) -> list[Pause]:
    with Meter(folder) as meter:
        row.drive(meter)
    return meter.pauses


def confirmed(row: Row, pauses: list[Pause], folder: Path) -> list[Pause]:
    """A pause of the app comes again, and one of the machine does not. A new process has nothing in its caches."""
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        again = pool.submit(_measure_afresh, row, folder).result()
    return [min(pair) for pair in zip(pauses, again, strict=True)]


def _measure_afresh(row: Row, folder: Path) -> list[Pause]:
    create_off_screen()
    folder.mkdir()
    first_imports(folder / "imports")
    return measure(row, folder / "row")
