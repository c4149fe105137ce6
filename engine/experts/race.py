"""Other algorithms, and other rates, on the same sequence."""

from dataclasses import dataclass, replace
from decimal import Decimal

import numpy as np

from engine.core.arrays import Floats
from engine.core.jobs import Job, share
from engine.experts.rounds import Advice, Rounds
from engine.experts.rules import ExponentiatedGradient, Rule, WeightedMajority
from engine.experts.rules.rule import Voter
from engine.experts.trace import ExpertsTrace, Run, play

_RATES = 19
_BETA_LESSON = (
    "A small β punishes hard, and 0 would be Halving; a β near 1 learns slowly. The tuned value makes the bound "
    "smallest, which takes knowing the best expert’s loss."
)
_ETA_LESSON = (
    "A small η learns slowly; a large one follows the leader. The tuned value makes the bound smallest. "
    "Another may do better on this sequence, but promises less."
)


@dataclass(frozen=True)
class Sweep:
    title: str
    symbol: str
    rates: Floats
    losses: Floats
    bounds: Floats
    best: float
    tuned: float
    lesson: str


def race(trace: ExpertsTrace) -> Job[list[Run]]:
    scene = trace.scene
    data = trace.run.data
    names = [name for name in scene.rivals if scene.can_run(name)]
    runs = list[Run]()
    for name in names:
        job = play(scene.rule(len(data.names), data.length, name), data, scene.seed)
        runs.append((yield from share(job, len(runs) / len(names), 1 / len(names))))
    return runs


def sweep(trace: ExpertsTrace) -> Job[Sweep]:
    """β for the rules that vote, and η for the others."""
    experts = trace.run.experts
    data = _played(trace)
    best = (
        np.array([data.losses(t, t + 64).sum(axis=0) for t in range(0, data.length, 64)]).sum(axis=0).min() / data.parts
    )
    end = np.array([float(data.length)])
    is_beta = isinstance(trace.run.rule, Voter)

    def rule_at(rate: float) -> Rule:
        value = Decimal(f"{rate:.4g}")
        return WeightedMajority(experts, 1, beta=value) if is_beta else ExponentiatedGradient(experts, 1, eta=value)

    def bound_at(rate: float) -> float:
        return float(rule_at(rate).bound(np.array([best]), end)[0])

    if is_beta:
        rates = np.linspace(0.05, 0.95, _RATES)
        tuned = min(np.linspace(0.01, 0.99, 99).tolist(), key=bound_at)
        words = _BETA_LESSON
    else:
        tuned = ExponentiatedGradient.tuned_eta(experts, data.length)
        words = _ETA_LESSON
        rates = np.geomspace(tuned / 30, tuned * 30, _RATES)
    losses: list[float] = []
    for rate in rates:
        result = yield from share(play(rule_at(rate), data), len(losses) / _RATES, 1 / _RATES)
        losses.append(result.loss[-1])
    bounds = np.array([bound_at(rate) for rate in rates])
    return Sweep(result.rule.title, "β" if is_beta else "η", rates, np.array(losses), bounds, best, tuned, words)


def _played(trace: ExpertsTrace) -> Rounds:
    """When the user plays, the sequence so far. There must be at least one round of it."""
    data = trace.run.data
    if trace.scene.role == "watch" or not (advice := data.advice):
        return data
    return replace(data, table=Advice(advice.said[: trace.length], advice.outcomes[: trace.length]))
