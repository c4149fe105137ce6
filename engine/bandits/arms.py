"""Where rewards come from. They are fixed before the run, as the bounds require."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.bandits.learners.averages import Ucb1
from engine.bandits.learners.learner import Setup
from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, Streams, cutoffs, flips, offsets, positions, uniform
from engine.core.jobs import Job, instantly
from engine.text import unit_columns
from engine.text.words import letter

if TYPE_CHECKING:
    from engine.bandits.scene import BanditsScene

TABLE = "table"


@dataclass(frozen=True, eq=False)
class Arms:
    names: tuple[str, ...]
    means: Callable[[Integers], Floats]  # rounds (from 0) → rounds × arms
    are_coins: bool = True  # they pay 1 with the probability of their mean; otherwise they pay the mean itself
    gaps: Floats | None = None  # to the best mean, if the means are fixed

    def __len__(self) -> int:
        return len(self.names)

    def rewards(self, start: int, stop: int, seed: int, run: int = 0) -> Floats:
        """What every arm pays in these rounds of one run."""
        means = self.means(np.arange(start, stop))
        if not self.are_coins:
            return means
        return np.less(uniform(seed, Purpose.REWARD, positions(start, stop, len(self)), run), means).astype(float)

    def payers(self, times: Integers, sources: Streams) -> Iterator[Callable[[Integers], Floats]]:
        """For each of these rounds, a function from the arm pulled in each of many runs to what it pays."""
        means = self.means(times)
        if not self.are_coins:
            return (row.take for row in means)

        def pay(steps: Streams, limits: Streams, pulled: Integers) -> Floats:
            return flips(sources + steps.take(pulled), limits.take(pulled)).astype(float)

        steps = offsets(times[:, None] * len(self) + np.arange(len(self)))
        return (partial(pay, *row) for row in zip(steps, cutoffs(means), strict=True))


class Kind(NamedTuple):
    title: str
    about: str
    build: Callable[["BanditsScene"], Job[Arms]]
    uses_means: bool = True
    has_fixed_means: bool = False


def _lettered(count: int) -> tuple[str, ...]:
    return tuple(map(letter, range(count)))


def _coins(means: Floats) -> Job[Arms]:
    return instantly(
        Arms(
            _lettered(len(means)),
            lambda times: np.broadcast_to(means, (len(times), len(means))),
            gaps=means.max() - means,
        )
    )


def _switching(scene: "BanditsScene") -> Job[Arms]:
    """After two fifths of the rounds the best and the worst trade means, and so on inwards."""
    early = np.array(scene.means, dtype=float)
    late = np.sort(early)[::-1][early.argsort(kind="stable").argsort()]
    return instantly(
        Arms(_lettered(len(early)), lambda times: np.where(5 * times[:, None] < 2 * scene.horizon, early, late))
    )


def _drifting(scene: "BanditsScene") -> Job[Arms]:
    """Each mean swings once by ±0.3 around its typed value, out of step with the others."""
    centres = np.array(scene.means, dtype=float)
    phases = np.arange(len(centres)) / len(centres)

    def means(times: Integers) -> Floats:
        return np.clip(centres + 0.3 * np.sin(2 * np.pi * (times[:, None] / scene.horizon + phases)), 0, 1)

    return instantly(Arms(_lettered(len(centres)), means))


def _ucb_trap(scene: "BanditsScene") -> Job[Arms]:
    """Work out in advance which arm UCB1 will pull, and pay only the other.

    The first two rounds pay each arm a different constant, so that no random tie can change the plan.
    """
    table = np.ones((scene.horizon, 2))
    victim = Ucb1(Setup(2, scene.horizon))
    table[:2] = 0.5, 0.4
    for t in range(scene.horizon):
        arm = victim.choose(0.0)
        table[t, arm] *= t < 2
        victim.update(arm, table[t, arm])
        if t % 1000 == 0:
            yield t / scene.horizon
    return Arms(_lettered(2), table.__getitem__, are_coins=False)


def _own(scene: "BanditsScene") -> Job[Arms]:
    assert scene.table is not None
    table = yield from unit_columns.parsed(scene.table.rewards)
    return Arms(scene.table.names, table.__getitem__, are_coins=False)


KINDS = {
    "coins": Kind(
        "Coins", "Simulated coins", lambda scene: _coins(np.array(scene.means, dtype=float)), has_fixed_means=True
    ),
    "close-pair": Kind(
        "A close pair",
        "Simulated coins with means 0.48 and 0.52: hard to tell apart, but cheap to confuse.",
        lambda scene: _coins(np.array([0.48, 0.52] if scene.seed % 2 else [0.52, 0.48])),
        uses_means=False,
        has_fixed_means=True,
    ),
    "switching": Kind("The best arm switches", "Simulated; ranks flip after 40%", _switching),
    "drifting": Kind("Drifting means", "Simulated; each swings by ±0.3", _drifting),
    "ucb-trap": Kind(
        "A trap for UCB1", "A table fixed in advance: whichever arm UCB1 will pull pays 0.", _ucb_trap, False
    ),
    TABLE: Kind("A file of my own", "", _own, uses_means=False),
}
