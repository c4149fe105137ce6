"""Experts that are themselves learners, on one simulated stream of labelled points."""

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job
from engine.experts.rounds import Advice, Rounds
from engine.perceptron.algorithm import Perceptron

SIDE = 10  # of the square that the points fall in
_MEMORY = 500  # points that nearest neighbour keeps
_NOISE = 0.03


def learners(rounds: int, seed: int) -> Job[Rounds]:
    """The true boundary is a wave, which no line and no stump follows."""
    points = SIDE * uniform(seed, Purpose.PLACE, positions(0, rounds, 2))
    x, y = points.T
    labels = (y > 2 + 0.5 * x + 1.8 * np.sin(x)) != (uniform(seed, Purpose.OUTCOME, np.arange(rounds)) < _NOISE)
    said = yield from predictions(points, labels)
    names = ("Perceptron", "Nearest neighbour", "Stump", "Majority label")
    return Rounds(names, Advice(said, labels), words=("plus", "minus"), points=points)


def predictions(points: Floats, labels: Bools) -> Job[Bools]:
    """Each learner predicts a point from the earlier ones, and then learns its label."""
    said = np.empty((len(points), 4), dtype=bool)
    lifted = np.column_stack([points * 2 / SIDE - 1, np.ones(len(points))]).tolist()
    perceptron = Perceptron(3)
    balance = 0
    thresholds = np.linspace(0, SIDE, 21)[:, None]
    stump_mistakes = np.zeros(2 * thresholds.size * 2)
    for t, (point, label) in enumerate(zip(points, labels.tolist(), strict=True)):
        sign = 2 * label - 1
        score = perceptron.score(lifted[t])
        first = max(0, t - _MEMORY)
        nearest = first + ((points[first:t] - point) ** 2).sum(axis=1).argmin() if t else None
        stumps = np.concatenate([point > thresholds, point <= thresholds], axis=None)
        said[t] = score >= 0, nearest is None or labels[nearest], stumps[stump_mistakes.argmin()], balance >= 0

        perceptron.learn(lifted[t], sign)
        stump_mistakes += stumps != label
        balance += sign
        if t % 50 == 0:
            yield t / len(points)
    return said
