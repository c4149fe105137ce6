"""Three ways to get a rule's weights: in bulk from the totals, a block of rounds at a time, or from its two verbs."""

import math
from abc import ABC, abstractmethod
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.core.arrays import Bools, Floats, Integers
from engine.core.jobs import Job, instantly
from engine.declarations.checkpoints import Checkpoints
from engine.declarations.own_code import copy_of, unrepeatable
from engine.experts.rounds import Rounds
from engine.experts.rules.answers import weights_of
from engine.experts.rules.log_weighted import LogWeighted
from engine.experts.rules.rule import Rule
from engine.experts.totals import RoundsBlock, Totals

_MOST_CHECKPOINTS = 256
_CLOSEST_CHECKPOINTS = 16  # rounds apart
_ROUNDS_IN_A_PIECE = 64  # few enough to play again in every frame
_LANDMARK_BITS = 7  # so there are 64 landmarks from any round to twice that round


class Weighed(NamedTuple):
    weights: Floats  # before each round of a block, and after its last
    votes: Bools | None = None  # if the rule is a voter
    among_awake: Floats | None = None  # before each round, if some may sleep


class Weigher(ABC):
    @abstractmethod
    def weigh(self, block: RoundsBlock) -> Job[Weighed]:
        """The blocks must come in order."""

    @abstractmethod
    def weights_after(self, t: int) -> Floats:
        """For any round that has been weighed."""

    def drawn_by(self, t: int) -> Floats:
        """In round t, among the experts who are awake."""
        return self.weights_after(t - 1)

    def quick_rounds(self, times: Integers) -> Integers:
        """A plot needs a hundred rounds at once. All but the last may move a little, to where that takes no time."""
        *earlier, last = times.tolist()
        return np.array([*map(_landmark_before, earlier), last])


def weigher_for(rule: Rule, data: Rounds, totals: Totals, plainly: bool) -> Weigher:
    """With `plainly`, no fast path is used."""
    if isinstance(rule, LogWeighted) and (not plainly or data.awake is not None):
        return InBlocks(rule, data)
    if rule.has_fast_path and not plainly:
        return InBulk(rule, totals)
    return RoundByRound(rule, data)


class InBulk(Weigher):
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


class InBlocks(Weigher):
    """A block is cut into pieces. A copy of the rule from before each plays it again when a round of it is wanted."""

    def __init__(self, rule: LogWeighted, data: Rounds) -> None:
        self._rule = copy_of(rule)
        self._data = data
        self._starts: list[int] = []
        self._pieces: list[tuple[LogWeighted, int]] = []  # each with its last round
        self._at_landmarks: dict[int, Floats] = {}
        self._recall = lru_cache(maxsize=8)(self._replay)  # the pieces of the longest block

    def weigh(self, block: RoundsBlock) -> Job[Weighed]:
        logs = self._play_in_pieces(block)
        weights = _from_logs(logs)
        if block.start or block.stop < self._data.length:  # a single block is quick to play again
            landmarks = {_landmark_before(t) for t in range(block.start, block.stop)}
            self._at_landmarks |= {t: weights[t - block.start].copy() for t in landmarks if t >= block.start}
        awake = self._data.awake
        among_awake = None if awake is None else _from_logs(logs[:-1], awake[block.start : block.stop])
        return instantly(Weighed(weights, among_awake=among_awake))

    def weights_after(self, t: int) -> Floats:
        return self._at_landmarks[t] if t in self._at_landmarks else _from_logs(self._logs_after(t))

    def drawn_by(self, t: int) -> Floats:
        awake = self._data.awake
        return self.weights_after(t - 1) if awake is None else _from_logs(self._logs_after(t - 1), awake[t - 1])

    def _play_in_pieces(self, block: RoundsBlock) -> Floats:
        """The log-weights before each round, and after the last."""
        logs = np.empty((len(block.losses) + 1, self._data.experts))
        for start in range(block.start, block.stop, _ROUNDS_IN_A_PIECE):
            stop = min(start + _ROUNDS_IN_A_PIECE, block.stop)
            self._starts.append(start)
            self._pieces.append((copy_of(self._rule), stop))
            rows = slice(start - block.start, stop - block.start + 1)
            logs[rows] = self._rule.log_weights_through(self._data.seen(start, stop))
        return logs

    def _logs_after(self, t: int) -> Floats:
        piece = bisect_right(self._starts, t) - 1
        return self._recall(piece)[t - self._starts[piece]]

    def _replay(self, piece: int) -> Floats:
        rule, stop = self._pieces[piece]
        return copy_of(rule).log_weights_through(self._data.seen(self._starts[piece], stop))


def _from_logs(logs: Floats, among: Bools | None = None) -> Floats:
    """Relative to the largest in each round."""
    if among is not None:
        logs = np.where(among, logs, -np.inf)
    return np.exp(logs - logs.max(axis=-1, keepdims=True))


class RoundByRound(Weigher):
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
