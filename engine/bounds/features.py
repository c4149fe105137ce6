"""Two dimensions or a thousand? Linear classifiers on the first d features of one simulated sample.

The features are independent and standard normal. The label is the sign of their weighted sum plus a little noise,
and each feature counts for less than the one before.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine.bounds.formulas import BOUNDS, Complexity
from engine.bounds.scene import BoundsScene
from engine.core.arrays import Floats
from engine.core.chance import Purpose, normal
from engine.core.jobs import Job, share

DIMENSIONS = (2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000)
BOUND = BOUNDS["vc"]
IMPORTANCE = np.arange(1, DIMENSIONS[-1] + 1) ** -0.8
NOISE = 0.2

_STEPS = 120


class Row(NamedTuple):
    d: int
    train: float
    term: float | None  # None where m is below the VC dimension
    true: float

    @property
    def vc(self) -> int:
        return self.d + 1

    @property
    def bound(self) -> float | None:
        return None if self.term is None else self.train + self.term


def run(scene: BoundsScene, report: Callable[[list[Row]], None] = lambda _: None) -> Job[list[Row]]:
    m = scene.features.m
    rows = list[Row]()
    table = np.ones((DIMENSIONS[-1] + 1, m))  # the bias, then a row for each feature
    for feature in range(1, len(table)):
        table[feature] = normal(scene.seed, Purpose.PLACE, np.arange(m), feature)
        yield feature / len(table) / 4
    labels = np.sign(IMPORTANCE @ table[1:] + NOISE * normal(scene.seed, Purpose.OUTCOME, np.arange(m)))
    for d in DIMENSIONS:
        weights = yield from share(_logistic(table[: d + 1], labels), 0.25 + 0.75 * len(rows) / len(DIMENSIONS), 0.04)
        term = BOUND.epsilon(Complexity(vc=d + 1), m, scene.log_delta) if m >= d + 1 else None
        rows.append(Row(d, float((labels * (weights @ table[: d + 1]) <= 0).mean()), term, true_error(weights)))
        report(rows[:])
    return rows


def best(rows: list[Row]) -> list[Row]:
    """The one with the lowest true error, once they are all there."""
    return [min(rows, key=lambda row: row.true)] if len(rows) == len(DIMENSIONS) else []


def true_error(weights: Floats) -> float:
    """The bias is first. The two scores are jointly normal, so this is ½ − 2T with Owen's T, a short integral."""
    bias = weights[0]
    slope = weights[1:]
    length = float(np.linalg.norm(slope))
    angle = math.asin(slope @ IMPORTANCE[: len(slope)] / length / math.hypot(*IMPORTANCE, NOISE))
    nodes, shares = np.polynomial.legendre.leggauss(32)
    heights = np.exp(-((bias / length / np.cos(angle * (nodes + 1) / 2)) ** 2) / 2)
    return 0.5 - float(shares @ heights) * angle / math.tau


def _logistic(table: Floats, labels: Floats) -> Job[Floats]:
    """Gradient descent with momentum. It need not reach the lowest training error: the bound covers any hypothesis."""
    dimensions, m = table.shape
    weights, velocity = np.zeros((2, dimensions))
    rate = 4 / (1 + math.sqrt(dimensions / m)) ** 2  # one over the loss's largest curvature
    for step in range(_STEPS):
        doubts = (1 - np.tanh(labels * (weights @ table) / 2)) / 2
        velocity = 0.9 * velocity + rate * (table @ (labels * doubts)) / m
        weights = weights + velocity
        yield step / _STEPS
    return weights
