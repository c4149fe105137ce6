"""Simulated samples at each of several margins: the mistakes against the bound."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from engine.core.arrays import Floats, Frozen, Integers
from engine.core.jobs import Job, share
from engine.perceptron.run import learn
from engine.perceptron.sample import ExactSample
from engine.perceptron.settings import PerceptronSettings
from engine.perceptron.target import HUNDREDTHS, MARGINS, RADIUS, draw_sample, promised_bound
from engine.text.decimals import shown
from engine.text.words import counted, rounded

_SAMPLES = 40


@dataclass(frozen=True, eq=False)
class MistakesByMargin(Frozen):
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

    def column_of(self, margin: Decimal) -> int:
        return MARGINS.index(margin)

    def counts_seen(self, column: int) -> Integers:
        """Each number of mistakes that some sample cost."""
        return np.unique(self.mistakes[:, column])


def try_margins(
    size: int, seed: int, report: Callable[[MistakesByMargin], None] = lambda _: None
) -> Job[MistakesByMargin]:
    """Each sample is learned, with no bias, until a clean pass. The first is the one on the canvas."""
    counts = np.zeros((_SAMPLES, len(MARGINS)), np.int64)
    for number in range(_SAMPLES):
        for column, margin in enumerate(MARGINS):
            points, labels = draw_sample(size, margin, seed, number)
            sample = ExactSample(list(map(tuple, points.tolist())), labels.tolist(), one=HUNDREDTHS, dimensions=2)
            enough_passes = int(promised_bound(margin)) + 1  # by the theorem, since each other pass has a mistake
            run = yield from share(learn(sample, enough_passes), number / _SAMPLES, 0)
            counts[number, column] = run.total_mistakes
        report(MistakesByMargin(counts[: number + 1].copy()))
    return MistakesByMargin(counts)


def margins_lesson(scene: PerceptronSettings, result: MistakesByMargin) -> str:
    column = result.column_of(scene.margin)
    return (
        f"{counted(len(result.mistakes), 'simulated sample')} of {counted(scene.size, 'point')} within R = {RADIUS}, "
        f"learned with no bias. Kept γ = {shown(scene.margin)} clear of a line, they cost at most "
        f"{counted(int(result.worst[column]), 'mistake')}; the bound is {rounded(result.bounds[column], 4)}. "
        "The bound on the canvas is for its own points and their best margin."
    )
