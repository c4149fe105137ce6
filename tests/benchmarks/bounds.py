"""How soon each experiment of the Bounds lab has its first picture and its last, and how fast two of them run."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat

import numpy as np
from PySide6.QtWidgets import QApplication

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Threshold, Trials
from engine.bounds.threshold.trace import fit_thresholds
from engine.bounds.trials.trace import SAMPLES_PER_SIZE, SIZES, run_trials
from engine.core.jobs import finish
from engine.formats.examples import examples
from engine.geometry.lines import random_points
from gui.shell.app import create_application
from gui.shell.window import Window
from tests.benchmarks.frames import settle
from tests.benchmarks.report import at_most

PATIENCE = 0.4  # seconds
THRESHOLD_RUNS = 5000


def best_time(work: Callable[[], object], tries: int) -> float:
    return min(repeat(work, number=1, repeat=tries))


def first_pictures() -> bool:
    firsts = []
    with TemporaryDirectory() as folder:
        window = Window(Path(folder), "bounds")
        window.show()
        for example in examples("bounds"):
            start = perf_counter()
            window.lab.load(example.scene, None, example.cursor)
            while window.lab.trace is None:
                QApplication.processEvents()
            window.lab.grab()
            firsts.append(perf_counter() - start)
            settle(window)
            print(f"{example.title:40} first picture {firsts[-1]:.2f} s, complete {perf_counter() - start:.1f} s")
        window.close()
    return max(firsts) <= PATIENCE


def thresholds(m: int) -> bool:
    """Against drawing the points and the noise in numpy, and sorting the points."""
    chance = np.random.default_rng(1)

    def draw_and_sort() -> None:
        chance.random((THRESHOLD_RUNS, m)).sort(axis=1)
        chance.random((THRESHOLD_RUNS, m))

    scene = BoundsScene(threshold=Threshold(m, runs=THRESHOLD_RUNS))
    seconds = best_time(lambda: finish(fit_thresholds(scene)), 9)
    return at_most(f"{THRESHOLD_RUNS:,} thresholds, m = {m}", seconds, best_time(draw_and_sort, 9), 10)


def half_planes() -> bool:
    """Against the first step of the plain way: the angle from each point to every other, and their order."""
    trials = Trials("half-planes")
    sizes = [trials.m] * trials.samples + list(SIZES) * SAMPLES_PER_SIZE

    def sort_by_angle() -> None:
        for size in sizes:
            xs, ys = random_points(size, 1).T
            (np.arctan2(ys - ys[:, None], xs - xs[:, None]) % np.pi).argsort(axis=1)

    seconds = best_time(lambda: finish(run_trials(BoundsScene(trials=trials))), 3)
    return at_most("Half-planes, at the default size", seconds, best_time(sort_by_angle, 3), 0.5)


def main() -> bool:
    _app = QApplication.instance() or create_application()
    return all([first_pictures(), *map(thresholds, (10, 20, 200, 2000)), half_planes()])
