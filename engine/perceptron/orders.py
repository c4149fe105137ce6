"""The same points in many orders: the mistakes change, and the bound does not."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.core.arrays import Frozen, Integers
from engine.core.chance import shuffled
from engine.core.jobs import Job, share
from engine.declarations.facts import Fact
from engine.perceptron.mode import TabFacts
from engine.perceptron.narration import bound_text
from engine.perceptron.run import learn
from engine.perceptron.trace import WeightsTrace
from engine.text.words import counted

_ORDERS = 200
_ORDERS_PER_REPORT = 10


@dataclass(frozen=True, eq=False)
class MistakesByOrder(Frozen):
    mistakes: Integers
    unfinished: int  # runs that met no clean pass

    @property
    def fewest(self) -> int:
        return int(self.mistakes.min())

    @property
    def most(self) -> int:
        return int(self.mistakes.max())


def try_orders(trace: WeightsTrace, report: Callable[[MistakesByOrder], None] = lambda _: None) -> Job[MistakesByOrder]:
    """The first is the order that the lab shows when it shuffles."""
    scene = trace.scene
    sample = trace.run.sample
    counts = []
    unfinished = 0
    for number in range(_ORDERS):
        order = shuffled(len(sample.points), scene.seed, number)
        job = learn(sample, scene.most_passes, order, scene.normalise)
        run = yield from share(job, number / _ORDERS, 1 / _ORDERS)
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
    if result.unfinished and not trace.scene.one_pass:
        sentences.append(f"{result.unfinished:,} stopped before a clean pass.")
    if trace.bound is not None:
        sentences.append(f"The bound, {bound_text(trace.bound)}, is the same for every order.")
    return " ".join(sentences)


ORDERS_FACTS = TabFacts(
    try_orders,
    [
        Fact[MistakesByOrder](
            "fewest_mistakes",
            int,
            f"The fewest mistakes in any of {_ORDERS} random orders of the points.",
            lambda result: result.fewest,
        ),
        Fact[MistakesByOrder](
            "most_mistakes",
            int,
            f"The most mistakes in any of {_ORDERS} random orders of the points.",
            lambda result: result.most,
        ),
    ],
    where="on the Orders tab",
)
