"""Where rewards come from. An entry in `ARM_SOURCES` appears in the lab and the shared tests."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

import numpy as np

from engine.bandits.arms import Arms
from engine.bandits.learners.ucb1 import Ucb1
from engine.bandits.table import RewardTable
from engine.core.arrays import Floats, Integers
from engine.core.jobs import Job, instantly
from engine.declarations.parameters import Parameter
from engine.declarations.registry import Registry
from engine.text import unit_columns
from engine.text.words import letter


class ArmsRequest(NamedTuple):
    """What a scene tells its source."""

    means: Floats  # as typed
    rounds: int
    seed: int
    table: RewardTable | None


@dataclass(frozen=True, eq=False)
class ArmSource:
    name: str
    title: str
    about: str
    build: Callable[..., Job[Arms]]  # from an ArmsRequest, with each of its `parameters` as a keyword argument
    _: KW_ONLY
    uses_means: bool = True  # otherwise it has two arms
    has_fixed_means: bool = False
    parameters: Sequence[Parameter] = ()
    race_lesson: str = ""  # what the Compare tab shows here


def lettered(count: int) -> tuple[str, ...]:
    return tuple(map(letter, range(count)))


def _coins(means: Floats) -> Job[Arms]:
    def means_at(times: Integers) -> Floats:
        return np.broadcast_to(means, (len(times), len(means)))

    return instantly(Arms(lettered(len(means)), means_at, gaps=means.max() - means))


def _close_pair(request: ArmsRequest) -> Job[Arms]:
    return _coins(np.array([0.48, 0.52] if request.seed % 2 else [0.52, 0.48]))


def _switching(request: ArmsRequest) -> Job[Arms]:
    """After two fifths of the rounds the best and the worst trade means, and so on inwards."""
    early = request.means
    ranks = early.argsort(kind="stable").argsort()
    late = np.sort(early)[::-1][ranks]

    def means_at(times: Integers) -> Floats:
        return np.where(5 * times[:, None] < 2 * request.rounds, early, late)

    return instantly(Arms(lettered(len(early)), means_at))


def _drifting(request: ArmsRequest) -> Job[Arms]:
    """Each mean swings once by ±0.3 around its typed value, out of step with the others."""
    centres = request.means
    phases = np.arange(len(centres)) / len(centres)

    def means_at(times: Integers) -> Floats:
        turns = times[:, None] / request.rounds + phases
        return np.clip(centres + 0.3 * np.sin(2 * np.pi * turns), 0, 1)

    return instantly(Arms(lettered(len(centres)), means_at))


def _ucb_trap(request: ArmsRequest) -> Job[Arms]:
    """Work out in advance which arm UCB1 will pull, and pay only the other.

    The first two rounds pay each arm a different constant, so that no random tie can change the plan.
    """
    table = np.ones((request.rounds, 2))
    table[:2] = (0.5, 0.4)
    victim = Ucb1(2, request.rounds)
    for t in range(request.rounds):
        arm = victim.choose(0.0)
        if t >= 2:
            table[t, arm] = 0
        victim.update(arm, table[t, arm])
        if t % 1000 == 0:
            yield t / request.rounds
    return Arms(lettered(2), table.__getitem__, are_coins=False)


def _own(request: ArmsRequest) -> Job[Arms]:
    assert request.table is not None
    table = yield from unit_columns.parsed(request.table.rewards)
    return Arms(request.table.names, table.__getitem__, are_coins=False)


COINS = ArmSource("coins", "Coins", "Simulated coins", lambda request: _coins(request.means), has_fixed_means=True)
CLOSE_PAIR = ArmSource(
    "close-pair",
    "A close pair",
    "Simulated coins with means 0.48 and 0.52: hard to tell apart, but cheap to confuse.",
    _close_pair,
    uses_means=False,
    has_fixed_means=True,
)
SWITCHING_ARMS = ArmSource(
    "switching",
    "The best arm switches",
    "Simulated. After 40% of the rounds, the best and the worst trade means.",
    _switching,
)
DRIFTING = ArmSource("drifting", "Drifting means", "Simulated; each swings by up to 0.3", _drifting)
UCB_TRAP = ArmSource(
    "ucb-trap",
    "A trap for UCB1",
    "A table fixed in advance: from round 3, whichever arm UCB1 will pull pays 0.",
    _ucb_trap,
    uses_means=False,
    race_lesson="UCB1 is predictable, so a table fixed in advance can defeat it. EXP3 draws lots, so its bound holds.",
)
OWN_REWARDS = ArmSource("table", "A file of my own", "", _own, uses_means=False)

TYPED_PULLS = ArmSource(
    "typed",
    "Pulls that I type",
    "Check a homework trace: click an arm and say what it pays, or type the pulls and press Enter.",
    lambda request: _coins(request.means),  # only their names are used
)

ARM_SOURCES = Registry[ArmSource](
    "kind of arms", ArmSource, [COINS, CLOSE_PAIR, SWITCHING_ARMS, DRIFTING, UCB_TRAP, TYPED_PULLS, OWN_REWARDS]
)
