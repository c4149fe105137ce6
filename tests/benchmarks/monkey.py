"""The monkey's long run, in which memory must stay flat. ACTIONS and SEED in the environment change it."""

import ctypes
import gc
import os
import sys
from itertools import product
from pathlib import Path

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from engine.core.jobs import finish
from engine.course.identity import known_course
from engine.course.practice.kinds import KINDS
from engine.course.practice.posing import pose
from gui.course.editor.editor import LAB, QUESTION, TEXT
from gui.course.text.passage import preparing_texts
from gui.labs.lab import Lab
from gui.shell.app import create_application
from gui.shell.tabs import TABS
from tests.benchmarks.report import under
from tests.gui.monkey import monkey

STRETCH = 500  # actions
WARM_UP = 40_000  # actions, in which Qt's caches and the undo lists fill
PROBLEMS_OF_A_KIND = 30  # whose formulas fill the cache of those that are kept
READINGS = 10  # the least of so many leaves out whatever large run happens to be on show
MOST_GROWTH = 10  # megabytes
SMALL_OBJECT = 100  # bytes, roughly; Python keeps these apart from the C heap


class HeapCounts(ctypes.Structure):
    """glibc's `mallinfo2`, in bytes."""

    _names = "arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost"
    _fields_ = tuple((name, ctypes.c_size_t) for name in _names.split())


def build_everything(user) -> None:
    """Pages, labs, panes and controls are built when first shown, which would look like a slow leak."""
    window = user.window
    for tab in TABS:
        window.show_tab(tab)
    user.do_homework()
    user.mark()
    for known in known_course():
        go_through(window.lessons, known)
    for lab in window.findChildren(Lab):
        lab.panes.build(*lab.panes.names)
        lab.sidebar._build_lines_of([control.id for control in lab.sidebar._controls])
        lab.sidebar.show_scene(lab.scene)
    for seed in range(PROBLEMS_OF_A_KIND):
        finish(preparing_texts(text for kind in KINDS for _, text in pose(kind, seed).texts()))


def go_through(lessons, known) -> None:
    """As a student, and then in the editor, whose forms gain rows as a step needs them."""
    steps = range(len(known.lesson.steps))
    for at in steps:
        lessons.follow(known, at)
    lessons.write_copy()
    for at, tab in product(steps, (LAB, QUESTION, TEXT)):
        lessons.writer.editor.tabs.setCurrentIndex(tab)
        lessons.go_to(at)
    lessons.remove()


def megabytes_held() -> float:
    """What has been allocated and not freed. A leak shows here."""
    gc.collect()
    QPixmapCache.clear()  # up to 10 MB of the file dialogs' icons, which come and go by the real clock
    count = ctypes.CDLL(None).mallinfo2
    count.restype = HeapCounts
    heap = count()
    return (heap.uordblks + heap.hblkhd + SMALL_OBJECT * sys.getallocatedblocks()) / 1e6


def megabytes_resident() -> float:
    """With the gaps in the heap, but without the libraries' pages, which the system may take away."""
    ctypes.CDLL(None).malloc_trim(0)  # glibc keeps freed memory unless it is asked
    _, resident, shared, *_ = Path("/proc/self/statm").read_text().split()
    return (int(resident) - int(shared)) * os.sysconf("SC_PAGE_SIZE") / 1e6


def once_warm_and_at_end(sizes: list[float]) -> tuple[float, float]:
    warm = sizes[WARM_UP // STRETCH :]
    return min(warm[:READINGS]), min(warm[-READINGS:])


def main() -> bool:
    _app = QApplication.instance() or create_application()
    actions = int(os.environ.get("ACTIONS", 65_000))
    held = []
    resident = []
    with monkey(int(os.environ.get("SEED", 0))) as user:
        build_everything(user)
        for done in range(STRETCH, actions + 1, STRETCH):
            known = len(user.faults)
            for fault in user.run(STRETCH)[known:]:
                print(fault, end="\n\n")
            held.append(megabytes_held())
            resident.append(megabytes_resident())
            size = f"{held[-1]:.0f} MB held, {resident[-1]:.0f} resident, {len(QApplication.allWidgets()):,} widgets"
            trail = user.trail.hexdigest()[:12]
            print(f"{done:,} actions, {len(user.faults)} faults, {size}, trail {trail}", flush=True)
    print(f"{dict(user.done)}\nSlowest action: {user.slowest[0]:.2f} s, {user.slowest[1]}")
    if actions < WARM_UP + 2 * READINGS * STRETCH:
        return not user.faults
    before, after = once_warm_and_at_end(resident)
    print(f"Resident: from {before:.0f} to {after:.0f} MB (no target)")
    before, after = once_warm_and_at_end(held)
    return under(f"Held: growth from {before:.0f} MB", after - before, MOST_GROWTH) and not user.faults
