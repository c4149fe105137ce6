"""Simulated advice and outcomes. True is +, or "up"."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Frozen
from engine.chance import Purpose, positions, uniform
from engine.experts.halving import Halving
from engine.jobs import Job

_CELLS_PER_SLICE = 100_000


@dataclass(frozen=True)
class Rounds(Frozen):
    names: tuple[str, ...]
    advice: Bools  # rounds × experts
    outcomes: Bools


class Source(NamedTuple):
    title: str
    about: str
    generate: Callable[[int, int, int], Job[Rounds]]  # experts, rounds, seed


def one_perfect_expert(experts: int, rounds: int, seed: int) -> Job[Rounds]:
    """One expert is always right. The others err with a chance that differs from round to round."""
    outcomes = uniform(seed, Purpose.OUTCOME, np.arange(rounds)) < 0.5
    difficulty = 0.1 + 0.6 * uniform(seed, Purpose.DIFFICULTY, positions(0, rounds, 1))
    advice = np.empty((rounds, experts), dtype=bool)
    step = _CELLS_PER_SLICE // experts
    for start in range(0, rounds, step):
        stop = min(start + step, rounds)
        wrong = uniform(seed, Purpose.ADVICE, positions(start, stop, experts)) < difficulty[start:stop]
        advice[start:stop] = wrong != outcomes[start:stop, None]
        yield stop / rounds
    advice[:, _shuffled(experts, seed)[0]] = outcomes
    return Rounds(_names(experts), advice, outcomes)


def worst_case(experts: int, rounds: int, seed: int) -> Job[Rounds]:
    """Split Halving's survivors as evenly as possible, then contradict it, until one is left."""
    background = yield from one_perfect_expert(experts, rounds, seed)
    advice, outcomes = background.advice.copy(), background.outcomes.copy()
    learner, order = Halving(experts), _shuffled(experts, seed)
    for t in range(rounds):
        survivors = order[learner.alive[order]]
        if len(survivors) == 1:
            advice[t:, survivors[0]] = outcomes[t:]
            break
        advice[t, survivors] = np.arange(len(survivors)) % 2 == t % 2
        outcomes[t] = not learner.predict(advice[t])
        learner.update(advice[t], outcomes[t])
    return Rounds(background.names, advice, outcomes)


def _shuffled(experts: int, seed: int) -> np.ndarray:
    return np.argsort(uniform(seed, Purpose.EXPERT, np.arange(experts)), kind="stable")


def _names(experts: int) -> tuple[str, ...]:
    return tuple(f"h{number}" for number in range(1, experts + 1))


SOURCES = {
    "perfect-expert": Source(
        "One perfect expert", "Simulated. One expert is always right; the others err at random.", one_perfect_expert
    ),
    "worst-case": Source(
        "Worst-case adversary", "Simulated. It splits the survivors evenly, then contradicts the vote.", worst_case
    ),
}
