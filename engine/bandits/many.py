"""Many seeded runs at once. The first of them is the run that the lab animates."""

from collections.abc import Callable

import numpy as np

from engine.bandits.arms import Arms
from engine.bandits.crowds import crowd_for
from engine.bandits.playing import bounds, measured_gaps, play, score
from engine.bandits.runs import ManyRuns
from engine.bandits.scene import BanditsScene
from engine.core.arrays import Floats, Integers, difference
from engine.core.chance import Purpose, draw_from, streams
from engine.core.jobs import Job

_SAMPLES = 100  # rounds at which every run's regret is kept
_SAMPLES_PER_REPORT = 5
_DRAWS_PER_BLOCK = 32_000


def many(
    scene: BanditsScene, arms: Arms, count: int, report: Callable[[ManyRuns], None] | None = None
) -> Job[ManyRuns]:
    """Now and then, `report` gets the rounds so far."""
    runs = _Lockstep(scene, arms, count)
    learner = scene.learner()
    times = np.unique(np.arange(_SAMPLES + 1) * scene.horizon // _SAMPLES)
    regrets = np.zeros((len(times), count))

    def so_far(rows: int) -> ManyRuns:
        return ManyRuns(times[:rows], regrets[:rows], bounds(scene, arms, learner, times[:rows]), runs.mean_pulls())

    for row in range(1, len(times)):
        yield from runs.play(times[row - 1], times[row])
        regrets[row] = runs.regrets()
        if report and row % _SAMPLES_PER_REPORT == 0:
            report(so_far(row + 1))
    return so_far(len(times))


def one(scene: BanditsScene, arms: Arms) -> Job[ManyRuns]:
    """The end of the first run alone. For a single run, Python lists are far quicker than numpy."""
    pulled, _ = yield from play(scene, arms, scene.learner())
    result = yield from score(scene, arms, pulled)
    end = np.array([scene.horizon])
    pulls = np.bincount(pulled, minlength=len(arms)).astype(float)
    return ManyRuns(end, result.regret[-1:, None], bounds(scene, arms, scene.learner(), end), pulls)


class _Lockstep:
    """All the runs advance together, a round at a time. Its tables are arms × runs."""

    def __init__(self, scene: BanditsScene, arms: Arms, count: int) -> None:
        self._arms = arms
        self._rounds = scene.horizon
        self._runs = np.arange(count)
        self._crowd = crowd_for(scene, count)
        self._lots = streams(scene.seed, Purpose.DRAW, self._runs)
        self._coins = streams(scene.seed, Purpose.REWARD, self._runs)
        self._gaps = measured_gaps(scene, arms)
        self._pulls = np.zeros((len(arms), count))
        self._true_totals = np.zeros((len(arms), count))
        self._winnings = np.zeros(count)

    def play(self, start: int, stop: int) -> Job[None]:
        step = max(1, _DRAWS_PER_BLOCK // len(self._runs))
        for first in range(start, stop, step):
            yield from self._play_block(np.arange(first, min(first + step, stop)))

    def regrets(self) -> Floats:
        if self._gaps is None:
            return difference(self._true_totals.max(axis=0), self._winnings, terms=self._rounds)
        return self._gaps @ self._pulls

    def mean_pulls(self) -> Floats:
        return self._pulls.mean(axis=1)

    def _play_block(self, times: Integers) -> Job[None]:
        """The random numbers of these rounds are made at once."""
        payers = self._arms.payers(times, self._coins)
        lots = draw_from(self._lots, times[:, None])
        every_arm = np.arange(len(self._arms))[:, None]
        chosen = []
        for t, pay, draws in zip(times.tolist(), payers, lots, strict=True):
            pulled = self._crowd.choose(draws)
            rewards = pay(pulled)
            self._crowd.update(pulled, rewards)
            chosen.append(pulled)
            if self._gaps is None:  # only regret needs the rewards that nobody saw
                self._winnings += rewards
                self._true_totals += pay(every_arm)
            yield t / self._rounds
        self._count_pulls(np.array(chosen))

    def _count_pulls(self, chosen: Integers) -> None:
        places = chosen * len(self._runs) + self._runs  # in the flattened table
        self._pulls += np.bincount(places.ravel(), minlength=self._pulls.size).reshape(self._pulls.shape)
