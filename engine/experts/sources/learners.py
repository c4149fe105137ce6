"""Experts that are themselves learners, on one simulated stream of labelled points."""

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job
from engine.experts.rounds import Advice, Rounds
from engine.experts.sources.source import AdviceSource, Request
from engine.perceptron.algorithm import Perceptron

SIDE = 10  # of the square that the points fall in
_MEMORY = 500  # points that nearest neighbour keeps
_NOISE = 0.03
_NAMES = ("Perceptron", "Nearest neighbour", "Stump", "Majority label")


def learners(request: Request) -> Job[Rounds]:
    """The true boundary is a wave, which no line and no stump follows."""
    points = SIDE * uniform(request.seed, Purpose.PLACE, positions(0, request.rounds, 2))
    x, y = points.T
    is_above = y > 2 + 0.5 * x + 1.8 * np.sin(x)
    is_flipped = uniform(request.seed, Purpose.OUTCOME, np.arange(request.rounds)) < _NOISE
    labels = is_above != is_flipped
    said = yield from predictions(points, labels)
    return Rounds(_NAMES, Advice(said, labels), words=("plus", "minus"), points=points)


def predictions(points: Floats, labels: Bools) -> Job[Bools]:
    """Each learner predicts a point from the earlier ones, and then learns its label."""
    said = np.empty((len(points), len(_NAMES)), dtype=bool)
    centred = points * 2 / SIDE - 1
    with_bias = np.column_stack([centred, np.ones(len(points))]).tolist()
    perceptron = Perceptron(3)
    thresholds = np.linspace(0, SIDE, 21)[:, None]
    stump_mistakes = np.zeros(4 * len(thresholds))  # on either coordinate, facing either way
    balance = 0
    for t, (point, label) in enumerate(zip(points, labels.tolist(), strict=True)):
        stumps = np.concatenate([point > thresholds, point <= thresholds], axis=None)
        said[t] = (
            perceptron.score(with_bias[t]) >= 0,
            _label_of_nearest(points, labels, t),
            stumps[stump_mistakes.argmin()],
            balance >= 0,
        )

        sign = 1 if label else -1
        perceptron.learn(with_bias[t], sign)
        stump_mistakes += stumps != label
        balance += sign
        if t % 50 == 0:
            yield t / len(points)
    return said


def _label_of_nearest(points: Floats, labels: Bools, t: int) -> bool:
    """Among the points that came shortly before point t."""
    if t == 0:
        return True
    first = max(0, t - _MEMORY)
    squared_distances = ((points[first:t] - points[t]) ** 2).sum(axis=1)
    return labels[first + squared_distances.argmin()]


LEARNING_EXPERTS = AdviceSource(
    "learners",
    "Learners as experts",
    "Simulated points. You need not know in advance which learner suits the data.",
    learners,
    uses=("rounds", "seed"),
    usual_rounds=300,
)
