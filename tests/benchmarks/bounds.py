"""How soon each experiment of the Bounds lab has its first picture and its last, and how fast two of them run."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat
from unittest.mock import patch

import numpy as np
from PySide6.QtWidgets import QApplication

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Threshold, Trials
from engine.bounds.threshold.trace import fit_thresholds
from engine.bounds.trials import fitting
from engine.bounds.trials.trace import run_trials
from engine.core.jobs import finish, instantly
from engine.formats.examples import examples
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


def fewest_mistakes_by_angle(points, labels, pivots):
    """The plain way: the angle from each pivot to each point, and the changes of side in that order."""
    offsets = points - points[pivots, None]
    is_other = offsets.any(axis=2)
    bearings = np.arctan2(offsets[..., 1], offsets[..., 0])
    starts_wrong = (bearings >= 0) != labels
    changes = np.where(is_other, 1 - 2 * starts_wrong, 0)
    in_turn = np.take_along_axis(changes, (bearings % np.pi).argsort(axis=1), axis=1)
    mistakes = (starts_wrong & is_other).sum(axis=1, keepdims=True) + in_turn.cumsum(axis=1)
    return np.minimum(mistakes.min(axis=1), len(points) - 1 - mistakes.max(axis=1))


def pivot_by_angle(points, labels):
    everyone = np.arange(len(points))
    slices = np.array_split(everyone, 1 + len(points) ** 2 // 12_000)
    return instantly(int(np.concatenate([fewest_mistakes_by_angle(points, labels, some) for some in slices]).argmin()))


def half_planes() -> bool:
    scene = BoundsScene(trials=Trials("half-planes"))
    seconds = best_time(lambda: finish(run_trials(scene)), 3)
    with patch.object(fitting, "_first_best_pivot", pivot_by_angle):
        plain = best_time(lambda: finish(run_trials(scene)), 3)
    return at_most("Half-planes, over sorting by angle", seconds, plain, 0.25)


def main() -> bool:
    _app = QApplication.instance() or create_application()
    return all([first_pictures(), *map(thresholds, (10, 20, 200, 2000)), half_planes()])
