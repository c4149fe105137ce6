"""A whole run of one rule, from which any round can be shown."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.core.arrays import Floats, Frozen, Integers, difference
from engine.declarations.own_code import checked_bound
from engine.experts.best_sequence import BestSequence
from engine.experts.own_rounds import OwnRounds
from engine.experts.rounds import PlayedRound, Rounds
from engine.experts.rules.narrators import RuleNarrator
from engine.experts.rules.rule import Rule


@dataclass(frozen=True, eq=False)
class ExpertsRun(Frozen):
    """Rounds count from 1. Element t of a curve is its value after t rounds."""

    data: Rounds
    rule: Rule  # as it was before the first round
    loss: Floats  # expected, for a random rule
    sampled_loss: Floats
    best: Floats  # the least total loss of any expert so far
    weight_sums: Floats  # relative to the largest weight
    followed: Integers
    totals: Callable[[int], Floats]  # each expert's loss after so many rounds
    weights: Callable[[int], Floats]
    drawn_by: Callable[[int], Floats]  # the weights in that round, among those who are awake
    quick_rounds: Callable[[Integers], Integers]  # near these, rounds whose weights need no replay
    sequence: BestSequence | None  # if regret is against one
    own_rounds: OwnRounds | None  # if the experts may sleep

    @property
    def experts(self) -> int:
        return self.data.experts

    @property
    def rounds(self) -> int:
        """Fewer than the data has, if the rule ran out of experts."""
        return len(self.loss) - 1

    @cached_property
    def narrator(self) -> RuleNarrator:
        return self.rule.narrator()

    @cached_property
    def benchmark(self) -> Floats:
        """The loss that regret is measured from. A sleeper is charged the rule's own loss."""
        if self.own_rounds:
            return self.loss - self.own_rounds.largest
        return self.sequence.loss[: self.rounds + 1] if self.sequence else self.best

    @property
    def benchmark_name(self) -> str:
        return "best sequence" if self.sequence else "best expert"

    @property
    def regret_name(self) -> str:
        if self.own_rounds:
            return "sleeping regret"
        return "tracking regret" if self.sequence else "regret"

    @property
    def bounds_its_regret(self) -> bool:
        """A bound that counts on a single expert is none on the regret against a sequence."""
        return self.sequence is None or type(self.rule).follows_switches

    @cached_property
    def regret(self) -> Floats:
        return difference(self.loss, self.benchmark, terms=np.arange(self.rounds + 1))

    @cached_property
    def average_regret(self) -> Floats:
        return self.regret / np.maximum(np.arange(self.rounds + 1), 1)

    def shares(self, t: int) -> Floats:
        """The weights, summing to 1; or all 0 once nobody is left."""
        weights = self.weights(t)
        return weights / (weights.sum() or 1)

    def leader(self, t: int) -> str:
        return self.data.names[self.leading(t)]

    def leading(self, t: int) -> int:
        """The expert against whom the regret is largest."""
        return int(self.own_rounds.regrets(t).argmax() if self.own_rounds else self.totals(t).argmin())

    def rounds_awake(self, expert: int, t: int) -> int:
        return t if self.data.awake is None else int(self.data.awake[:t, expert].sum())

    def bound(self, t: int) -> float | None:
        value = self._bound(float(self._bounded_from[t]), t)
        return None if math.isnan(value) else value

    def bounds(self, times: Integers) -> Floats:
        """NaN where there is none."""
        return np.array(list(map(self._bound, self._bounded_from[times].tolist(), times.tolist())))

    def round(self, t: int) -> PlayedRound:
        """The last is kept, since every part of a frame asks for it."""
        if t not in self._last_round:
            self._last_round.clear()
            self._last_round[t] = self._played(t)
        return self._last_round[t]

    @cached_property
    def _last_round(self) -> dict[int, PlayedRound]:
        return {}

    def _played(self, t: int) -> PlayedRound:
        advice = self.data.advice
        losses = self.data.losses(t - 1, t)[0] / self.data.parts
        followed = None if self.rule.is_voter else int(self.followed[t - 1])
        loss = float(self.loss[t] - self.loss[t - 1])
        return PlayedRound(
            data=self.data,
            number=t,
            before=self.weights(t - 1),
            drawn_by=self.drawn_by(t),
            after=self.weights(t),
            losses=losses,
            followed=followed,
            loss=loss,
            sampled_loss=loss if followed is None else float(losses[followed]),
            advice=advice.said[t - 1] if advice else None,
            outcome=bool(advice.outcomes[t - 1]) if advice else None,
            totals=self.totals(t),
            has_bound=self.bound(t) is not None,
        )

    @property
    def _bounded_from(self) -> Floats:
        return self.benchmark if self.bounds_its_regret else self.best

    def _bound(self, best: float, t: int) -> float:
        if self.sequence and self.bounds_its_regret:
            return checked_bound(self.rule, t, self.rule.switching_bound(best, self.sequence.switches, t))
        return checked_bound(self.rule, t, self.rule.bound(best, t))
