"""Simulated experts, each of whom errs at random."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.core import limits
from engine.core.arrays import Bools, Floats, Integers
from engine.core.chance import Purpose, positions, uniform
from engine.core.jobs import Job, instantly
from engine.declarations.parameters import Parameter
from engine.experts.rounds import Advice, Rounds, numbered_experts
from engine.experts.rules.sleeping import SleepingGradient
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


def taking_turns(request: Request, changes: int) -> Job[Rounds]:
    """The run has equal stretches. In each, one expert errs 10% of the time, and the others 50%."""
    in_turn = shuffled_experts(request)

    def rates(rounds: Integers) -> Floats:
        stretches = rounds * (changes + 1) // request.rounds
        is_on_form = in_turn[stretches % request.experts, None] == np.arange(request.experts)
        return np.where(is_on_form, 0.1, 0.5)

    return erring(request, rates)


def dozing(request: Request) -> Job[Rounds]:
    """The first expert is always awake. A specialist is awake 30% of the time, and the others 60%."""
    specialist = next(expert for expert in shuffled_experts(request) if expert > 0)
    rates = _mediocre_rates(request)
    rates[specialist] = 0.05
    wakefulness = np.full(request.experts, 0.6)
    wakefulness[[0, specialist]] = (1, 0.3)
    data = yield from erring(request, lambda rounds: rates)
    awake = yield from _happenings(request, Purpose.WAKING, lambda rounds: wakefulness)
    return replace(data, awake=awake)


def biased_coin(request: Request, gap: float) -> Job[Rounds]:
    """The worse expert comes first, so that no rule gains by breaking ties that way."""
    is_heads = uniform(request.seed, Purpose.OUTCOME, np.arange(request.rounds)) < (1 + gap) / 2
    said = np.tile([False, True], (request.rounds, 1))
    return instantly(Rounds(("Always tails", "Always heads"), Advice(said, is_heads), words=("heads", "tails")))


def erring(request: Request, rates: Callable[[Integers], Floats]) -> Job[Rounds]:
    """The outcomes are fair coins. Given some rounds, from 0, `rates` has each expert's chance to be wrong in them."""
    outcomes = uniform(request.seed, Purpose.OUTCOME, np.arange(request.rounds)) < 0.5
    is_wrong = yield from _happenings(request, Purpose.ADVICE, rates)
    said = np.not_equal(is_wrong, outcomes[:, None], out=is_wrong)
    return Rounds(numbered_experts(request.experts), Advice(said, outcomes))


def _happenings(request: Request, purpose: Purpose, chances: Callable[[Integers], Floats]) -> Job[Bools]:
    """Rounds × experts: whether something happens, given its chances."""
    happens = np.empty((request.rounds, request.experts), dtype=bool)
    step = _CELLS_PER_SLICE // request.experts
    for start in range(0, request.rounds, step):
        stop = min(start + step, request.rounds)
        draws = uniform(request.seed, purpose, positions(start, stop, request.experts))
        happens[start:stop] = draws < chances(np.arange(start, stop))
        yield stop / request.rounds
    return happens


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
TAKING_TURNS = AdviceSource(
    "taking-turns",
    "Experts take turns",
    "Simulated. The one on form errs with chance 10%, and the others 50%.",
    taking_turns,
    usual_rounds=400,
    parameters=[
        Parameter("changes", "Changes of form", 3, high=limits.SWITCHES, type=int, sweep_range=lambda usual: (1, 50))
    ],
)
DOZING = AdviceSource(
    "dozing",
    "Experts who sleep",
    "Simulated. A specialist is awake with chance 30%, and then errs with 5%. The others err with 35% or more.",
    dozing,
    usual_rounds=200,
    has_sleepers=True,
    meant_for=SleepingGradient,
)
GAP = Parameter(
    "gap",
    "Gap Δ",
    default=0.2,
    may_equal_low=True,
    symbol="Δ",
    lesson="A small gap is hard to see, but cheap to miss. A large one is costly to miss, but easy to see.",
    sweep_range=lambda usual: (0.01, 1),
)
BIASED_COIN = AdviceSource(
    "biased-coin",
    "A biased coin",
    "Simulated. Heads is likelier than tails, by Δ. Each expert always says the same.",
    biased_coin,
    uses=("rounds", "seed"),
    usual_rounds=1000,
    parameters=[GAP],
    race_lesson=(
        "Nobody is fighting the algorithm here. With a clear gap, Follow the Leader soon stays with the better expert, "
        "while a rule that is tuned for the worst case goes on hedging."
    ),
)
