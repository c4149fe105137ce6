"""Many runs against the mistake bound: over orders of the same points, and over margins."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Floats, Frozen, Integers
from engine.core.chance import shuffled
from engine.core.jobs import Job, share
from engine.perceptron.run import Sample, learn
from engine.perceptron.sources import HUNDREDTHS, MARGINS, RADIUS, draw_sample
from engine.perceptron.trace import PerceptronTrace

ORDERS = 200
SAMPLES = 40


@dataclass(frozen=True, eq=False)
class Orders(Frozen):
    mistakes: Integers
    unfinished: int  # runs that met no clean pass


@dataclass(frozen=True, eq=False)
class Margins(Frozen):
    mistakes: Integers  # samples × MARGINS

    @property
    def margins(self) -> Floats:
        return np.array(MARGINS, float)

    @property
    def bounds(self) -> Floats:
        return (RADIUS / self.margins) ** 2

    @property
    def mean(self) -> Floats:
        return self.mistakes.mean(axis=0)

    @property
    def worst(self) -> Integers:
        return self.mistakes.max(axis=0)


def orders(trace: PerceptronTrace, report: Callable[[Orders], None] = lambda _: None) -> Job[Orders]:
    """The first is the order that the lab shows when it shuffles."""
    scene = trace.scene
    sample = trace.run.sample
    counts = []
    unfinished = 0
    for number in range(ORDERS):
        order = shuffled(len(sample.points), scene.seed, number)
        job = learn(sample, 1 if scene.one_pass else scene.pass_limit, order, scene.normalise)
        result = yield from share(job, number / ORDERS, 1 / ORDERS)
        counts.append(len(result.mistake_rounds))
        unfinished += not result.converged
        if number % 10 == 0:
            report(Orders(np.array(counts), unfinished))
    return Orders(np.array(counts), unfinished)


def margins(size: int, seed: int, report: Callable[[Margins], None] = lambda _: None) -> Job[Margins]:
    """Each sample is learned, with no bias, until a clean pass. The first is the one on the canvas."""
    counts = np.zeros((SAMPLES, len(MARGINS)), np.int64)
    for number in range(SAMPLES):
        for column, margin in enumerate(MARGINS):
            points, labels = draw_sample(size, margin, seed, number)
            sample = Sample(list(map(tuple, points.tolist())), labels.tolist(), HUNDREDTHS, 2)
            enough = int((RADIUS / margin) ** 2) + 1  # by the theorem, since each other pass has a mistake
            result = yield from share(learn(sample, enough), number / SAMPLES, 0)
            counts[number, column] = len(result.mistake_rounds)
        report(Margins(counts[: number + 1].copy()))
    return Margins(counts)
