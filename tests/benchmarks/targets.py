"""1,000 random targets at m = 100, batched, against a plain numpy loop over the runs. Both stop at 1,000 updates."""

from decimal import Decimal
from timeit import repeat

import numpy as np

from engine.core.jobs import finish
from engine.perceptron.modes.targets.experiment import try_targets
from tests.benchmarks.report import at_least

RUNS = 1000
M = 100
MOST_UPDATES = 1000
TARGET = 5


def plain_loop():
    """It only learns. The batch also works out each true error."""
    random = np.random.default_rng(1)
    updates = 0
    for _ in range(RUNS):
        points = np.column_stack([random.uniform(-1, 1, (M + 2, 2)), np.ones(M + 2)])
        target = np.cross(points[0], points[1])
        signed = points[2:] * np.sign(points[2:] @ target)[:, None]
        weights = np.zeros(3)
        for _ in range(MOST_UPDATES):
            wrong = np.flatnonzero(signed @ weights <= 0)
            if len(wrong) == 0:
                break
            weights += signed[wrong[random.integers(len(wrong))]]
            updates += 1
    return updates


def batch():
    return int(finish(try_targets(M, RUNS, 1, Decimal("0.05"), MOST_UPDATES)).updates.sum())


def best_time(work):
    return min(repeat(work, number=1, repeat=5))


def main() -> bool:
    print(f"Updates: {plain_loop():,} in the loop, and {batch():,} in the batch")
    return at_least("Random targets, against a plain loop", best_time(plain_loop) / best_time(batch), TARGET)
