"""The user's line, judged on a sample and on the whole square."""

import math
from typing import NamedTuple

import numpy as np

from engine.bounds.scene import BoundsScene
from engine.bounds.settings import LineEnds
from engine.core.arrays import Bools, Floats
from engine.core.chance import Purpose, uniform
from engine.geometry import lines

SAMPLES_KEPT = 12  # of the latest, to compare

_FURTHEST_TARGET = 1.5  # from the centre, so that both labels are common


class LearningTrace(NamedTuple):
    line: Floats
    target: Floats
    points: Floats
    labels: Bools
    are_wrong: Bools
    true: float
    train_by_sample: dict[int, float]  # of this line, by the sample's number
    length: int = 0
    awaits_move: bool = False

    @property
    def mistakes(self) -> int:
        return int(self.are_wrong.sum())

    @property
    def train(self) -> float:
        return self.mistakes / len(self.points)

    def disagreement(self) -> list[Floats]:
        """The corners of what the line wrongly calls +, and of what it wrongly calls −."""
        return [
            lines.clipped(lines.clipped(lines.SQUARE, -self.target), self.line),
            lines.clipped(lines.clipped(lines.SQUARE, self.target), -self.line),
        ]

    def middle_of_disagreement(self) -> Floats:
        """Of its larger part."""
        return max(self.disagreement(), key=lines.share_of_square).mean(axis=0)


def judge(scene: BoundsScene) -> LearningTrace:
    settings = scene.learning
    line = line_through(settings.line)
    target = _hidden_target(scene.seed)
    train_by_sample = {}
    for number in range(max(1, settings.sample - SAMPLES_KEPT + 1), settings.sample + 1):
        points = lines.random_points(settings.m, scene.seed, number)
        guesses, labels = lines.labels(np.array([line, target]), points).T
        train_by_sample[number] = float((guesses != labels).mean())
    true = float(np.clip(lines.disagreement(line[None], target)[0], 0, 1))
    return LearningTrace(line, target, points, labels, guesses != labels, true, train_by_sample)


def line_through(ends: LineEnds) -> Floats:
    """With + on its left. One that misses the square is brought to just outside it, where floats are still exact."""
    start, end = np.array(ends, dtype=float)
    across, up = end - start
    normal = np.array([-up, across]) / math.hypot(across, up)
    return np.array([*normal, np.clip(normal @ start, -2 * lines.REACH, 2 * lines.REACH)])


def _hidden_target(seed: int) -> Floats:
    """Its + side faces roughly upwards, as that of the line does at the start."""
    turn, shift = uniform(seed, Purpose.EXPERT, np.arange(2))
    angle = math.pi * turn
    return np.array([math.cos(angle), math.sin(angle), _FURTHEST_TARGET * (2 * shift - 1)])
