"""The same points in many orders: the mistakes change, and the bound does not."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Frozen, Integers
from engine.core.jobs import Job, share
from engine.declarations.facts import Fact
from engine.perceptron.mode import TabFacts
from engine.perceptron.narration import bound_text
from engine.perceptron.trace import WeightsTrace
from engine.text.words import counted, rounded

_ORDERS_PER_REPORT = 10


@dataclass(frozen=True, eq=False)
class MistakesByOrder(Frozen):
    mistakes: Integers
    unfinished: int  # runs that met no clean pass

    @property
    def fewest(self) -> int:
        return int(self.mistakes.min())

    @property
    def mean(self) -> float:
        return float(self.mistakes.mean())

    @property
    def most(self) -> int:
        return int(self.mistakes.max())


def try_orders(trace: WeightsTrace, report: Callable[[MistakesByOrder], None] = lambda _: None) -> Job[MistakesByOrder]:
    """The first is the one that the lab shows when its order is random."""
    scene = trace.scene
    schedule = scene.schedule if scene.schedule.is_random else scene.with_order("shuffled").schedule
    counts = []
    unfinished = 0
    for number in range(scene.runs):
        run = yield from share(schedule.play(trace.run.sample, number), number / scene.runs, 1 / scene.runs)
        counts.append(run.total_mistakes)
        if not run.converged:
            unfinished += 1
        if number % _ORDERS_PER_REPORT == 0:
            report(MistakesByOrder(np.array(counts), unfinished))
    return MistakesByOrder(np.array(counts), unfinished)


def orders_lesson(trace: WeightsTrace, result: MistakesByOrder) -> str:
    if result.fewest < result.most:
        spread = f"from {result.fewest:,} to {result.most:,} mistakes"
    else:
        spread = f"{counted(result.fewest, 'mistake')} each time"
    sentences = [f"The same points in {counted(len(result.mistakes), 'random order')}: {spread}."]
    if result.fewest < result.most:
        sentences.append(f"The mean is {rounded(result.mean, 4)}.")
    if result.unfinished and (trace.scene.random_mistake or not trace.scene.one_pass):
        sentences.append(f"{result.unfinished:,} stopped at a limit, before converging.")
    if trace.bound is not None:
        sentences.append(f"The bound, {bound_text(trace.bound)}, is the same for every order.")
    return " ".join(sentences)


ORDERS_FACTS = TabFacts(
    try_orders,
    [
        Fact[MistakesByOrder](
            "fewest_mistakes",
            int,
            "The fewest mistakes in any of the runs, each in a random order.",
            lambda result: result.fewest,
        ),
        Fact[MistakesByOrder](
            "most_mistakes",
            int,
            "The most mistakes in any of them.",
            lambda result: result.most,
        ),
        Fact[MistakesByOrder]("mean_mistakes", float, "The mean of their mistakes.", lambda result: result.mean),
    ],
    where="on the Orders tab",
)
