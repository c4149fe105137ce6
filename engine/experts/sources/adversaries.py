"""Sequences that are made to defeat a rule."""

import numpy as np

from engine.core.arrays import Bools
from engine.core.jobs import Job, instantly
from engine.experts.rounds import LOSS_PARTS, Advice, Rounds, numbered_experts
from engine.experts.rules.answers import chance_of_plus
from engine.experts.rules.follow_the_leader import FollowTheLeader
from engine.experts.rules.halving import Halving
from engine.experts.rules.rule import Rule
from engine.experts.sources.simulated import one_perfect_expert, shuffled_experts
from engine.experts.sources.source import AdviceSource, Request


def worst_case(request: Request) -> Job[Rounds]:
    """Split Halving's survivors as evenly as possible, then contradict it, until one is left."""
    data = yield from one_perfect_expert(request)
    assert data.advice
    said, outcomes = data.advice
    halving = Halving(request.experts, request.rounds)
    order = shuffled_experts(request)
    for t in range(request.rounds):
        survivors = order[halving.survives[order]]
        if len(survivors) == 1:
            said[t:, survivors[0]] = outcomes[t:]
            break
        said[t, survivors] = np.arange(len(survivors)) % 2 == t % 2
        outcomes[t] = not halving.majority_vote(said[t])
        halving.update(np.not_equal(said[t], outcomes[t]).astype(float))
    return data


def contrarian(request: Request) -> Job[Rounds]:
    up_and_down = np.array([True, False])
    advice = yield from contradicting(request.make_rule(2, request.rounds), up_and_down, request.rounds)
    return Rounds(("Always up", "Always down"), advice)


def contradicting(rule: Rule, said: Bools, rounds: int) -> Job[Advice]:
    """Contradict the likelier prediction. It sees a random rule's probabilities, but never its draw."""
    outcomes = np.empty(rounds, dtype=bool)
    for t in range(rounds):
        outcomes[t] = chance_of_plus(rule, said, t + 1) < 0.5
        rule.update(np.not_equal(said, outcomes[t]).astype(float))
        yield t / rounds
    return Advice(np.tile(said, (rounds, 1)), outcomes)


def leader_trap(request: Request) -> Job[Rounds]:
    """After a head start of ½, whoever leads is about to lose 1."""
    losses = np.resize([[1.0, 0.0], [0.0, 1.0]], (request.rounds, 2))
    losses[0, 0] = 0.5
    return instantly(Rounds(numbered_experts(2), losses * LOSS_PARTS))


WORST_CASE = AdviceSource(
    "worst-case",
    "Adversary for Halving",
    "Simulated. It splits Halving’s survivors as evenly as it can, and contradicts their vote.",
    worst_case,
    usual_rounds=12,
)
CONTRARIAN = AdviceSource(
    "contrarian",
    "Adversary for any rule",
    "Simulated against the chosen rule alone. It contradicts the likelier prediction, but sees no draw.",
    contrarian,
    uses=("rounds",),
    usual_rounds=100,
)
LEADER_TRAP = AdviceSource(
    "leader-trap",
    "Trap for the Leader",
    "Simulated losses. Whoever leads is about to lose more than the other.",
    leader_trap,
    uses=("rounds",),
    usual_rounds=100,
    has_advice=False,
    meant_for=FollowTheLeader,
)
