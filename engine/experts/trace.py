"""A whole run, from which any round can be shown."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.core.arrays import Bools, Floats, Frozen, Integers, running_total
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job, share
from engine.experts.rounds import Advice, Rounds
from engine.experts.rules import Rule
from engine.experts.rules.rule import Voter
from engine.experts.scene import ExpertsScene
from engine.experts.sources import SOURCES
from engine.experts.tables import truths

_CELLS_PER_BLOCK = 32_768  # small enough for the processor's cache


@dataclass(frozen=True)
class Round(Frozen):
    """One round. What concerns advice is None on a table of losses."""

    before: Floats  # the weights, relative to the leader's
    after: Floats
    losses: Floats
    followed: int | None  # None for a vote
    loss: float  # expected, for a random rule
    sampled_loss: float
    advice: Bools | None
    outcome: bool | None

    @property
    def chances(self) -> Floats:
        return self.before / self.before.sum()

    @property
    def share_of_plus(self) -> float:
        return float(self.chances[self.advice].sum())

    @property
    def prediction(self) -> bool:
        return self.outcome != bool(self.sampled_loss)


@dataclass(frozen=True, eq=False)
class Run(Frozen):
    """Rounds count from 1. Element t of a curve is its value after t rounds."""

    data: Rounds
    rule: Rule
    loss: Floats  # expected, for a random rule
    sampled_loss: Floats
    best: Floats  # the least total loss of any expert so far
    weight_sums: Floats  # relative to the leader's weight
    followed: Integers
    checkpoints: Floats  # the experts' totals at the start of each block, in parts

    @property
    def experts(self) -> int:
        return len(self.data.names)

    @property
    def rounds(self) -> int:
        """Fewer than the data has, if Halving ran out of experts."""
        return len(self.loss) - 1

    @cached_property
    def regret(self) -> Floats:
        return self.loss - self.best

    @cached_property
    def average_regret(self) -> Floats:
        return self.regret / np.maximum(np.arange(self.rounds + 1), 1)

    def regret_bounds(self, times: Integers, on_average: bool = False) -> Floats:
        return (self.bounds(times) - self.best[times]) / (np.maximum(times, 1) if on_average else 1)

    def totals(self, t: int) -> Floats:
        block, since = divmod(t, _block_size(self.experts))
        return (self.checkpoints[block] + self.data.losses(t - since, t).sum(axis=0)) / self.data.parts

    def weights(self, t: int) -> Floats:
        return self.rule.weights(self.totals(t)[None])[0]

    def shares(self, t: int) -> Floats:
        """The weights, summing to 1; or all 0 once Halving has nobody left."""
        weights = self.weights(t)
        return weights / (weights.sum() or 1)

    def leader(self, t: int) -> str:
        return self.data.names[self.totals(t).argmin()]

    def bound(self, t: int) -> float | None:
        value = float(self.bounds(np.array([t]))[0])
        return None if math.isnan(value) else value

    def bounds(self, times: Integers) -> Floats:
        return self.rule.bound(self.best[times], times.astype(float))

    def squeeze(self, times: Integers) -> tuple[Floats, Floats, Floats] | None:
        """The proof, in powers of ten: the best expert's weight, the total weight, and its upper bound."""
        ceiling = self.rule.log_ceiling(self.loss[times], times.astype(float))
        if ceiling is None:
            return None
        floor = self.rule.log_weight(self.best[times])
        return floor / math.log(10), (floor + np.log(self.weight_sums[times])) / math.log(10), ceiling / math.log(10)

    def round(self, t: int) -> Round:
        advice = self.data.advice
        losses = self.data.losses(t - 1, t)[0] / self.data.parts
        followed = None if isinstance(self.rule, Voter) else int(self.followed[t - 1])
        loss = float(self.loss[t] - self.loss[t - 1])
        return Round(
            before=self.weights(t - 1),
            after=self.weights(t),
            losses=losses,
            followed=followed,
            loss=loss,
            sampled_loss=loss if followed is None else float(losses[followed]),
            advice=advice.said[t - 1] if advice else None,
            outcome=bool(advice.outcomes[t - 1]) if advice else None,
        )


@dataclass(frozen=True, eq=False)
class ExpertsTrace:
    scene: ExpertsScene
    run: Run

    @property
    def length(self) -> int:
        """When the user plays, only the rounds that they have played."""
        return self.run.rounds if self.scene.role == "watch" else min(len(self.scene.moves), self.run.rounds)

    @property
    def awaits_move(self) -> bool:
        return self.length < self.run.rounds

    @property
    def own_mistakes(self) -> Floats | None:
        advice = self.run.data.advice
        if self.scene.role != "forecaster" or advice is None:
            return None
        return running_total(truths(self.scene.moves[: self.length]) != advice.outcomes[: self.length])


def run(scene: ExpertsScene) -> Job[ExpertsTrace]:
    data = yield from share(SOURCES[scene.source].generate(scene), 0, 0.4)
    if scene.role == "adversary" and (advice := data.advice):
        chosen = truths(scene.moves[: data.length])
        data = replace(data, table=Advice(advice.said, np.concatenate([chosen, advice.outcomes[len(chosen) :]])))
    result = yield from share(play(scene.rule(len(data.names), data.length), data, scene.seed), 0.4, 0.6)
    return ExpertsTrace(scene, result)


def play(rule: Rule, data: Rounds, seed: int = 0) -> Job[Run]:
    """A block of rounds at a time, keeping only a few numbers for each round."""
    length = data.length
    step = _block_size(rule.experts)
    advice = data.advice
    draws = uniform(seed, Purpose.DRAW, np.arange(length))
    expected, sampled, best, sums = np.zeros((4, length + 1))
    followed = np.zeros(length, dtype=np.int64)
    checkpoints = [np.zeros(rule.experts)]
    for start in range(0, length, step):
        losses = data.losses(start, start + step)
        totals = np.cumsum(np.vstack([checkpoints[-1], losses]), axis=0)  # before each round, and after the last
        checkpoints.append(totals[-1].copy())
        totals /= data.parts
        weights = rule.weights(totals)
        stop = start + len(losses)
        best[start : stop + 1] = totals.min(axis=1)
        sums[start : stop + 1] = weights.sum(axis=1)
        played = slice(start + 1, stop + 1)
        if isinstance(rule, Voter) and advice:
            votes = rule.vote(totals[:-1], weights[:-1], advice.said[start:stop])
            expected[played] = sampled[played] = votes != advice.outcomes[start:stop]
        else:
            expected[played] = np.einsum("ij,ij->i", weights[:-1], losses) / sums[start:stop] / data.parts
            followed[start:stop] = rule.follow(weights[:-1], draws[start:stop])
            sampled[played] = losses[np.arange(len(losses)), followed[start:stop]] / data.parts
        if not sums[stop]:
            length = int(np.argmin(sums > 0))
            break
        yield stop / length
    kept = slice(length + 1)
    return Run(
        data,
        rule,
        expected[kept].cumsum(),
        sampled[kept].cumsum(),
        best[kept],
        sums[kept],
        followed,
        np.array(checkpoints),
    )


def _block_size(experts: int) -> int:
    return min(512, _CELLS_PER_BLOCK // experts)
