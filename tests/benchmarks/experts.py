"""Exponentiated Gradient and Fixed Share against river's EWARegressor, and the memory of the largest runs."""

import subprocess
import sys
from decimal import Decimal
from time import perf_counter
from timeit import repeat

import numpy as np
from river import base, ensemble, optim

from engine.core.jobs import finish
from engine.experts.playing import play
from engine.experts.rounds import LOSS_PARTS, Rounds
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient
from engine.experts.rules.fixed_share import FixedShare
from tests.benchmarks.report import at_least, under

EXPERTS, ROUNDS, ETA = 100, 10_000, Decimal("0.05")

IN_A_WINDOW = """
import sys, tempfile, pathlib
from tests.benchmarks import frames
app = frames.create_application()
window = frames.Window(pathlib.Path(tempfile.mkdtemp()))
window.resize(1920, 1080)
window.show()
size = {"experts": int(sys.argv[1]), "rounds": int(sys.argv[2])}
for pane in ("bound", "compare"):
    frames.playing(window, "experts", "Noisy", frames.SPEEDS[-1], **size, pane=pane)
    for n in range(frames.FRAMES):
        frames.timed(frames.scrubbing(window), n)
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


class Column(base.Regressor):
    """An expert whose prediction, against a target of 0, is its loss."""

    def __init__(self, index: int) -> None:
        self.index = index

    def learn_one(self, x, y) -> None:
        pass

    def predict_one(self, x) -> float:
        return x[self.index]


def main() -> bool:
    losses = np.random.default_rng(0).random((ROUNDS, EXPERTS)).round(6)
    theirs = ensemble.EWARegressor([Column(i) for i in range(EXPERTS)], optim.losses.Absolute(), float(ETA))
    rows = [dict(enumerate(row)) for row in losses.tolist()]
    start = perf_counter()
    for row in rows:
        theirs.learn_one(row, 0)
    seconds = perf_counter() - start

    data = Rounds(tuple(map(str, range(EXPERTS))), np.rint(losses * LOSS_PARTS))
    rule = ExponentiatedGradient(EXPERTS, ROUNDS, eta=float(ETA))
    ours = min(repeat(lambda: finish(play(rule, data)), number=1, repeat=5))
    assert np.allclose(finish(play(rule, data)).shares(ROUNDS), theirs.weights, rtol=1e-8, atol=0)
    results = [at_least("Exponentiated Gradient, against river", seconds / ours, 50)]
    sharing = FixedShare(EXPERTS, ROUNDS, alpha=0.01, eta=float(ETA))
    ours = min(repeat(lambda: finish(play(sharing, data)), number=1, repeat=5))
    results.append(at_least("Fixed Share, against river", seconds / ours, 10))
    for size in (("100", "100000"), ("4096", "1000")):
        done = subprocess.run([sys.executable, "-c", IN_A_WINDOW, *size], capture_output=True, check=True)
        results.append(under(f"Peak memory of the window, {' × '.join(size)}", int(done.stdout) / 1000, 500))
    return all(results)
