"""Hypotheses as experts: Halving over a finite class of lines, beside the PAC bound for the same class."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools, Floats, Frozen, Integers
from engine.core.jobs import Job
from engine.experts.rounds import Advice, Rounds
from engine.experts.rules import Halving
from engine.experts.trace import Run, play
from engine.geometry import lines
from engine.perceptron.scene import PerceptronScene


class Agreement(NamedTuple):
    plus: Floats  # the corners of the region that every survivor labels +
    minus: Floats
    open_share: float  # of the square, on which they still disagree


@dataclass(frozen=True, eq=False)
class HalvingTrace(Frozen):
    scene: PerceptronScene
    hypotheses: Floats
    target: int
    points: Floats
    advice: Advice
    run: Run

    @property
    def length(self) -> int:
        return len(self.points)

    @property
    def awaits_move(self) -> bool:
        return self.scene.by_click and self.length < limits.POINTS

    @property
    def mistake_bound(self) -> float:
        return math.log2(len(self.hypotheses))

    def alive(self, t: int) -> Bools:
        return self._lifetimes >= t

    def survivors(self, t: int) -> int:
        return int(self.alive(t).sum())

    def mistakes(self, t: int) -> int:
        return int(self.run.loss[t])

    def votes_for_plus(self, t: int) -> int:
        return int(self.advice.said[t - 1, self.alive(t - 1)].sum())

    def guess(self, t: int) -> bool:
        return bool(self.advice.outcomes[t - 1]) == (self.mistakes(t) == self.mistakes(t - 1))

    def agreement(self, t: int) -> Agreement:
        return _agreement(self, self.survivors(t))

    def mistake_rates(self, times: Integers) -> Floats:
        return self.run.loss[times] / times

    def rate_bounds(self, times: Integers) -> Floats:
        return self.mistake_bound / times

    def worst_errors(self, times: Integers) -> Floats:
        """The largest true error of any survivor."""
        return self._worst[times]

    def pac_bounds(self, times: Integers) -> Floats | None:
        """None if the user chose the points, which are then no random sample."""
        return None if self.scene.by_click else math.log(len(self.hypotheses) / float(self.scene.delta)) / times

    @cached_property
    def _lifetimes(self) -> Integers:
        """The rounds that each line gets right before its first mistake."""
        wrong = self.advice.said != self.advice.outcomes[:, None]
        return np.vstack([wrong, np.ones(len(self.hypotheses), bool)]).argmax(axis=0)

    @cached_property
    def _worst(self) -> Floats:
        worst = np.zeros(self.length + 1)
        np.maximum.at(worst, self._lifetimes, lines.disagreement(self.hypotheses, self.hypotheses[self.target]))
        return np.maximum.accumulate(worst[::-1])[::-1]


@lru_cache(maxsize=4)
def _agreement(trace: HalvingTrace, survivors: int) -> Agreement:
    alive = trace.hypotheses[np.argsort(-trace._lifetimes)[:survivors]]
    plus = lines.common_side(alive)
    minus = lines.common_side(-alive)
    return Agreement(plus, minus, (1 - lines.share_of_square(plus) - lines.share_of_square(minus)) * (survivors > 1))


def run(scene: PerceptronScene) -> Job[HalvingTrace]:
    hypotheses = lines.evenly_spread(scene.lines)
    target = lines.pick_target(scene.lines, scene.seed)
    chosen = np.array(scene.moves, float).reshape(-1, 2)
    points = chosen if scene.by_click else lines.random_points(scene.rounds, scene.seed)
    said = lines.labels(hypotheses, points)
    advice = Advice(said, said[:, target])
    result = yield from play(Halving(scene.lines, len(points)), Rounds(("",) * scene.lines, advice))
    return HalvingTrace(scene, hypotheses, target, points, advice, result)
