"""Simulated experts, each of whom errs at random."""

from collections.abc import Callable

import numpy as np

from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job
from engine.experts.rounds import Advice, Rounds, numbered_experts
from engine.experts.sources.source import AdviceSource, Request

_CELLS_PER_SLICE = 100_000


def one_perfect_expert(request: Request) -> Job[Rounds]:
    """The others err with a chance that differs from round to round."""
    difficulty = 0.1 + 0.6 * uniform(request.seed, Purpose.DIFFICULTY, positions(0, request.rounds, 1))
    data = yield from erring(request, lambda rounds: difficulty[rounds])
    assert data.advice
    perfect = shuffled_experts(request)[0]
    data.advice.said[:, perfect] = data.advice.outcomes
    return data


def noisy(request: Request) -> Job[Rounds]:
    """One expert errs 15% of the time, and each of the others at some rate from 35% to 60%."""
    rates = _mediocre_rates(request)
    rates[shuffled_experts(request)[0]] = 0.15
    return erring(request, lambda rounds: rates)


def switching(request: Request) -> Job[Rounds]:
    """One expert errs 20% of the time in the first half, and another 2% of the time in the second."""
    early, late = shuffled_experts(request)[:2]
    rates_by_half = np.tile(_mediocre_rates(request), (2, 1))
    rates_by_half[:, early] = (0.2, 0.6)
    rates_by_half[:, late] = (0.45, 0.02)
    return erring(request, lambda rounds: rates_by_half[2 * rounds // request.rounds])


def erring(request: Request, rates: Callable[[Integers], Floats]) -> Job[Rounds]:
    """The outcomes are fair coins. Given some rounds, from 0, `rates` has each expert's chance to be wrong in them."""
    outcomes = uniform(request.seed, Purpose.OUTCOME, np.arange(request.rounds)) < 0.5
    said = np.empty((request.rounds, request.experts), dtype=bool)
    step = _CELLS_PER_SLICE // request.experts
    for start in range(0, request.rounds, step):
        stop = min(start + step, request.rounds)
        draws = uniform(request.seed, Purpose.ADVICE, positions(start, stop, request.experts))
        is_wrong = draws < rates(np.arange(start, stop))
        said[start:stop] = is_wrong != outcomes[start:stop, None]
        yield stop / request.rounds
    return Rounds(numbered_experts(request.experts), Advice(said, outcomes))


def shuffled_experts(request: Request) -> Integers:
    return np.argsort(uniform(request.seed, Purpose.EXPERT, np.arange(request.experts)), kind="stable")


def _mediocre_rates(request: Request) -> Floats:
    return 0.35 + 0.25 * uniform(request.seed, Purpose.DIFFICULTY, np.arange(request.experts))


PERFECT_EXPERT = AdviceSource(
    "perfect-expert",
    "One perfect expert",
    "Simulated. One expert is always right, so the others can simply be dropped.",
    one_perfect_expert,
    usual_rounds=12,
)
NOISY = AdviceSource(
    "noisy",
    "Noisy experts",
    "Simulated. Any expert may err: one with chance 15%, the others with 35% or more.",
    noisy,
    usual_rounds=100,
)
SWITCHING = AdviceSource(
    "switching",
    "The best one changes",
    "Simulated. One expert is likeliest to be right in the first half, and another in the second.",
    switching,
    usual_rounds=200,
)
