"""The simulated features, a linear classifier on some of them, and its exact true error.

The features are independent and standard normal. The label is the sign of their weighted sum plus a little noise,
and each feature counts for less than the one before.
"""

import math

import numpy as np

from engine.core.arrays import Floats
from engine.core.chance import Purpose, normal
from engine.core.jobs import Job

FEATURES = 1000
IMPORTANCE = np.arange(1, FEATURES + 1) ** -0.8
NOISE = 0.2

_STEPS = 120
_MOMENTUM = 0.9
_INTEGRATION_POINTS = 32


def draw_sample(m: int, seed: int) -> Job[tuple[Floats, Floats]]:
    """A table with a row for the bias and then one for each feature, and the labels as ±1."""
    examples = np.arange(m)
    table = np.empty((FEATURES + 1, m))
    table[0] = 1
    for feature in range(1, len(table)):
        table[feature] = normal(seed, Purpose.PLACE, examples, feature)
        yield feature / len(table)
    scores = IMPORTANCE @ table[1:] + NOISE * normal(seed, Purpose.OUTCOME, examples)
    return table, np.sign(scores)


def logistic_regression(table: Floats, labels: Floats) -> Job[Floats]:
    """Gradient descent with momentum. It need not reach the lowest training error: the bound covers any hypothesis."""
    dimensions, m = table.shape
    weights = np.zeros(dimensions)
    velocity = np.zeros(dimensions)
    rate = 4 / (1 + math.sqrt(dimensions / m)) ** 2  # one over the loss's largest curvature
    for step in range(_STEPS):
        margins = labels * (weights @ table)
        doubts = (1 - np.tanh(margins / 2)) / 2
        velocity = _MOMENTUM * velocity + rate * (table @ (labels * doubts)) / m
        weights = weights + velocity
        yield step / _STEPS
    return weights


def training_error(weights: Floats, table: Floats, labels: Floats) -> float:
    margins = labels * (weights @ table)
    return float((margins <= 0).mean())


def true_error(weights: Floats) -> float:
    """The bias is first. The two scores are jointly normal, so this is ½ − 2T with Owen's T, a short integral."""
    bias = weights[0]
    slope = weights[1:]
    length = float(np.linalg.norm(slope))
    correlation = slope @ IMPORTANCE[: len(slope)] / length / math.hypot(*IMPORTANCE, NOISE)
    last_angle = math.asin(correlation)
    nodes, shares = np.polynomial.legendre.leggauss(_INTEGRATION_POINTS)
    angles = last_angle * (nodes + 1) / 2
    heights = np.exp(-((bias / length / np.cos(angles)) ** 2) / 2)
    return 0.5 - float(shares @ heights) * last_angle / math.tau
