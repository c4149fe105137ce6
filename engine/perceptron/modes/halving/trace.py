"""Halving's run over lines: who survives each round, and how wrong they can still be."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools, Floats, Frozen, Integers, running_total
from engine.geometry import lines
from engine.perceptron.modes.halving.algorithm import HalvingVotes
from engine.perceptron.settings import PerceptronSettings


class SurvivorAgreement(NamedTuple):
    plus: Floats  # the corners of the region that every survivor labels +
    minus: Floats
    open_share: float  # of the square, on which they still disagree


@dataclass(frozen=True, eq=False)
class HalvingTrace(Frozen):
    """Rounds count from 1."""

    scene: PerceptronSettings
    hypotheses: Floats
    target: int
    points: Floats
    labels: Bools
    votes: HalvingVotes

    @property
    def length(self) -> int:
        return len(self.points)

    @property
    def is_game(self) -> bool:
        return self.scene.by_click

    @property
    def awaits_move(self) -> bool:
        return self.is_game and self.length < limits.POINTS

    @property
    def mistake_bound(self) -> float:
        return math.log2(len(self.hypotheses))

    @property
    def allowed_mistakes(self) -> int:
        return int(self.mistake_bound)

    def alive(self, t: int) -> Bools:
        return self.votes.lifetimes >= t

    def survivors(self, t: int) -> int:
        return int(self.alive(t).sum())

    def mistakes(self, t: int) -> int:
        return int(self._mistakes[t])

    def votes_for_plus(self, t: int) -> int:
        return int(self.votes.for_plus[t - 1])

    def votes_for_minus(self, t: int) -> int:
        return self.survivors(t - 1) - self.votes_for_plus(t)

    def guess(self, t: int) -> bool:
        return bool(self.votes.guesses[t - 1])

    def label(self, t: int) -> bool:
        return bool(self.labels[t - 1])

    def agreement(self, t: int) -> SurvivorAgreement:
        return _agreement(self, self.survivors(t))

    def surviving_chords(self, t: int) -> Floats:
        """Where each survivor enters and leaves the square."""
        return lines.chords(self.hypotheses[self.alive(t)])

    def target_chord(self) -> Floats:
        return lines.chords(self.hypotheses[[self.target]])[0]

    def mistake_rates(self, times: Integers) -> Floats:
        return self._mistakes[times] / times

    def rate_bounds(self, times: Integers) -> Floats:
        return self.mistake_bound / times

    def worst_errors(self, times: Integers) -> Floats:
        """The largest true error of any survivor."""
        return self._worst_errors[times]

    def pac_bounds(self, times: Integers) -> Floats | None:
        """None if the user chose the points, which are then no random sample."""
        if self.is_game:
            return None
        return math.log(len(self.hypotheses) / float(self.scene.delta)) / times

    @cached_property
    def _mistakes(self) -> Floats:
        return running_total(self.votes.guesses != self.labels)

    @cached_property
    def _worst_errors(self) -> Floats:
        errors = lines.disagreement(self.hypotheses, self.hypotheses[self.target])
        worst_by_lifetime = np.zeros(self.length + 1)
        np.maximum.at(worst_by_lifetime, self.votes.lifetimes, errors)
        # The survivors of round t are those with a lifetime of t or more.
        return np.maximum.accumulate(worst_by_lifetime[::-1])[::-1]


@lru_cache(maxsize=4)
def _agreement(trace: HalvingTrace, survivors: int) -> SurvivorAgreement:
    """By the number of survivors, since most rounds leave them as they were."""
    longest_lived_first = np.argsort(-trace.votes.lifetimes)
    alive = trace.hypotheses[longest_lived_first[:survivors]]
    plus = lines.common_side(alive)
    minus = lines.common_side(-alive)
    if survivors == 1:
        return SurvivorAgreement(plus, minus, 0.0)
    return SurvivorAgreement(plus, minus, 1 - lines.share_of_square(plus) - lines.share_of_square(minus))
