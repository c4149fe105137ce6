"""Simulated advice, and the adversaries."""

from collections.abc import Callable

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job, instantly
from engine.experts.rounds import LOSS_PARTS, Advice, Rounds
from engine.experts.rules import Halving, Rule

_CELLS_PER_SLICE = 100_000


def one_perfect_expert(experts: int, rounds: int, seed: int) -> Job[Advice]:
    """The others err with a chance that differs from round to round."""
    difficulty = 0.1 + 0.6 * uniform(seed, Purpose.DIFFICULTY, positions(0, rounds, 1))
    advice = yield from _erring(experts, rounds, seed, lambda start, stop: difficulty[start:stop])
    advice.said[:, _shuffled(experts, seed)[0]] = advice.outcomes
    return advice


def noisy(experts: int, rounds: int, seed: int) -> Job[Advice]:
    """One expert errs 15% of the time, and each of the others at some rate from 35% to 60%."""
    rates = _mediocre(experts, seed)
    rates[_shuffled(experts, seed)[0]] = 0.15
    return _erring(experts, rounds, seed, lambda start, stop: rates)


def switching(experts: int, rounds: int, seed: int) -> Job[Advice]:
    """One expert errs 20% of the time in the first half, and another 2% of the time in the second."""
    early, late = _shuffled(experts, seed)[:2]
    halves = np.array([_mediocre(experts, seed)] * 2)
    halves[:, early] = (0.2, 0.6)
    halves[:, late] = (0.45, 0.02)
    return _erring(experts, rounds, seed, lambda start, stop: halves[2 * np.arange(start, stop) // rounds])


def worst_case(experts: int, rounds: int, seed: int) -> Job[Advice]:
    """Split Halving's survivors as evenly as possible, then contradict it, until one is left."""
    said, outcomes = advice = yield from one_perfect_expert(experts, rounds, seed)
    rule = Halving(experts, rounds)
    order = _shuffled(experts, seed)
    totals = np.zeros((1, experts))
    for t in range(rounds):
        survivors = order[totals[0, order] == 0]
        if len(survivors) == 1:
            said[t:, survivors[0]] = outcomes[t:]
            break
        said[t, survivors] = np.arange(len(survivors)) % 2 == t % 2
        outcomes[t] = not rule.chance_of_plus(totals, said[t : t + 1])[0]
        totals += said[t] != outcomes[t]
    return advice


def contrarian(rule: Rule, rounds: int) -> Job[Rounds]:
    """Contradict the likelier prediction. It sees a random rule's probabilities, but never its draw."""
    said = np.tile([True, False], (rounds, 1))
    outcomes = np.empty(rounds, dtype=bool)
    totals = np.zeros((1, 2))
    for t in range(rounds):
        outcomes[t] = rule.chance_of_plus(totals, said[:1])[0] < 0.5
        totals += said[0] != outcomes[t]
        if t % 100 == 0:
            yield t / rounds
    return Rounds(("Always up", "Always down"), Advice(said, outcomes))


def leader_trap(rounds: int) -> Job[Rounds]:
    """After a head start of ½, whoever leads is about to lose 1."""
    losses = np.resize([[1.0, 0.0], [0.0, 1.0]], (rounds, 2))
    losses[0, 0] = 0.5
    return instantly(Rounds(("h1", "h2"), losses * LOSS_PARTS))


def _erring(experts: int, rounds: int, seed: int, rates: Callable[[int, int], Floats]) -> Job[Advice]:
    outcomes = uniform(seed, Purpose.OUTCOME, np.arange(rounds)) < 0.5
    said = np.empty((rounds, experts), dtype=bool)
    step = _CELLS_PER_SLICE // experts
    for start in range(0, rounds, step):
        stop = min(start + step, rounds)
        wrong = uniform(seed, Purpose.ADVICE, positions(start, stop, experts)) < rates(start, stop)
        said[start:stop] = wrong != outcomes[start:stop, None]
        yield stop / rounds
    return Advice(said, outcomes)


def _mediocre(experts: int, seed: int) -> Floats:
    return 0.35 + 0.25 * uniform(seed, Purpose.DIFFICULTY, np.arange(experts))


def _shuffled(experts: int, seed: int) -> Integers:
    return np.argsort(uniform(seed, Purpose.EXPERT, np.arange(experts)), kind="stable")
