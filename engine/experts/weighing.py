"""Two ways to get a rule's weights: round by round from its two verbs, or in bulk by its fast path."""

import math
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from engine.core.arrays import Bools, Floats, Integers
from engine.core.jobs import Job, instantly
from engine.declarations.checkpoints import Checkpoints
from engine.declarations.own_code import copy_of, unrepeatable
from engine.experts.rounds import Rounds
from engine.experts.rules.answers import weights_of
from engine.experts.rules.rule import Rule
from engine.experts.totals import RoundsBlock, Totals

_MOST_CHECKPOINTS = 256
_CLOSEST_CHECKPOINTS = 16  # rounds apart
_LANDMARK_BITS = 7  # so there are 64 landmarks from any round to twice that round


class Weighed(NamedTuple):
    weights: Floats  # before each round of a block, and after its last
    votes: Bools | None  # None unless the rule is a voter


class Weigher(Protocol):
    def weigh(self, block: RoundsBlock) -> Job[Weighed]:
        """The blocks must come in order."""

    def weights_after(self, t: int) -> Floats:
        """For any round that has been weighed."""

    def quick_rounds(self, times: Integers) -> Integers:
        """A plot needs a hundred rounds at once. All but the last may move a little, to where that takes no time."""


class InBulk:
    def __init__(self, rule: Rule, totals: Totals) -> None:
        self._rule = rule
        self._totals = totals

    def weigh(self, block: RoundsBlock) -> Job[Weighed]:
        weights = self._rule.weights_from_totals(block.totals)
        votes = None
        if self._rule.is_voter and block.advice:
            votes = self._rule.votes_from_totals(block.totals[:-1], weights[:-1], block.advice.said)
        return instantly(Weighed(weights, votes))

    def weights_after(self, t: int) -> Floats:
        return self._rule.weights_from_totals(self._totals.after(t)[None])[0]

    def quick_rounds(self, times: Integers) -> Integers:
        return times


class RoundByRound:
    """The rule is asked for its weights exactly once before each update, in a run and in every replay of it."""

    def __init__(self, rule: Rule, data: Rounds) -> None:
        self._rule = copy_of(rule)
        self._data = data
        spacing = max(_CLOSEST_CHECKPOINTS, math.ceil(data.length / _MOST_CHECKPOINTS))
        self._checkpoints = Checkpoints(spacing, self._play_on)
        self._checkpoints.keep(self._rule)
        self._coming = weights_of(self._rule, data.experts, 1)
        self._at_landmarks = {0: self._coming}
        self._recall = lru_cache(maxsize=8)(self._replay)  # a frame asks for the same round many times

    def weigh(self, block: RoundsBlock) -> Job[Weighed]:
        rule = self._rule
        weights = [self._coming]
        votes = []
        for row, losses in enumerate(block.losses / self._data.parts):
            t = block.start + row + 1
            if rule.is_voter and block.advice:
                votes.append(rule.majority_vote(block.advice.said[row]))
            rule.update(losses)
            if t % self._checkpoints.spacing == 0:
                self._checkpoints.keep(rule)
            self._coming = weights_of(rule, self._data.experts, t + 1)
            weights.append(self._coming)
            if t == _landmark_before(t):
                self._at_landmarks[t] = self._coming
            if t < _CLOSEST_CHECKPOINTS or t == self._data.length:
                self._require_same_in_replay(t)
            yield t / self._data.length
        return Weighed(np.array(weights), np.array(votes) if votes else None)

    def weights_after(self, t: int) -> Floats:
        return self._at_landmarks[t] if t in self._at_landmarks else self._recall(t)

    def quick_rounds(self, times: Integers) -> Integers:
        *earlier, last = times.tolist()
        return np.array([*map(_landmark_before, earlier), last])

    def _replay(self, t: int) -> Floats:
        return weights_of(copy_of(self._checkpoints.after(t)), self._data.experts, t + 1)

    def _play_on(self, rule: Rule, start: int, stop: int) -> None:
        for losses in self._data.losses(start, stop) / self._data.parts:
            rule.weights()
            rule.update(losses)

    def _require_same_in_replay(self, t: int) -> None:
        if not np.allclose(self._replay(t), self._coming):
            advice = "Keep all its state in self, and for random numbers, a seeded generator"
            raise unrepeatable(self._rule, t + 1, advice)


def _landmark_before(t: int) -> int:
    """t, with all but its leading bits cleared."""
    spare_bits = max(0, t.bit_length() - _LANDMARK_BITS)
    return t - t % 2**spare_bits
