"""Many seeded runs at once. The first of them is the run that the lab animates."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.bandits.arms import Arms
from engine.bandits.crowds import FullInformation, crowd_for
from engine.bandits.learners.learner import Crowd
from engine.bandits.playing import bounds, likely_bound, measured_gaps, play
from engine.bandits.scene import BanditsScene
from engine.core.arrays import Bools, Floats, Integers, difference
from engine.core.chance import Purpose, draw_from, streams
from engine.core.jobs import Job
from engine.studies.runs import ManyRuns, Promise, Yardstick, even_times

_SAMPLES_PER_REPORT = 5
_DRAWS_PER_BLOCK = 32_000
_LONGEST_BLOCK = 1024


def many(
    scene: BanditsScene,
    arms: Arms,
    count: int,
    report: Callable[[ManyRuns], None] | None = None,
    times: Integers | None = None,
    crowd: Crowd | None = None,
) -> Job[ManyRuns]:
    """Each run is measured at the `times`. Now and then, `report` gets the rounds so far.

    A `crowd` plays in place of the scene's algorithm.
    """
    times = even_times(scene.horizon) if times is None else times
    best = yield from arms.best(scene.horizon)
    runs = _Lockstep(scene, arms, count, crowd or crowd_for(scene, count), best)
    regrets = np.zeros((len(times), count))
    shares = np.zeros((len(times), count))

    def so_far(rows: int) -> ManyRuns:
        yardstick = Yardstick(scene.shown_measure)
        result = ManyRuns(yardstick, times[:rows], regrets[:rows], pulls=runs.mean_pulls(), best_shares=shares[:rows])
        return result if crowd else _with_bounds(result, scene, arms)

    for row in range(1, len(times)):
        yield from runs.play(times[row - 1], times[row])
        regrets[row] = runs.regrets()
        shares[row] = 100 * runs.pulls_of_best() / times[row]
        if report and row % _SAMPLES_PER_REPORT == 0:
            report(so_far(row + 1))
    return so_far(len(times))


def one(scene: BanditsScene, arms: Arms) -> Job[ManyRuns]:
    """The end of the first run alone. For a single run, Python lists are far quicker than numpy."""
    result, _ = yield from play(scene, arms, scene.learner())
    end = np.array([scene.horizon])
    pulls = np.bincount(result.pulled, minlength=len(arms)).astype(float)
    regret = result.regret[-1:, None]
    return _with_bounds(ManyRuns(Yardstick(scene.shown_measure), end, regret, pulls=pulls), scene, arms)


def _with_bounds(runs: ManyRuns, scene: BanditsScene, arms: Arms) -> ManyRuns:
    times = runs.times
    learner = scene.learner()
    likely = likely_bound(scene, learner)
    if likely is not None and times[-1] == scene.horizon:
        return replace(runs, bounds=np.where(times == scene.horizon, likely, np.nan), promise=Promise.LIKELY)
    return replace(runs, bounds=bounds(scene, arms, learner, times))


class _Lockstep:
    """All the runs advance together, a round at a time. Its tables are arms × runs."""

    def __init__(
        self, scene: BanditsScene, arms: Arms, count: int, crowd: Crowd, best: Callable[[Integers], Bools]
    ) -> None:
        self._arms = arms
        self._rounds = scene.horizon
        self._runs = np.arange(count)
        self._crowd = crowd
        self._best = best
        self._lots = streams(scene.seed, Purpose.DRAW, self._runs)
        self._coins = streams(scene.seed, Purpose.REWARD, self._runs)
        self._gaps = measured_gaps(scene, arms)
        self._pulls = np.zeros((len(arms), count))
        self._pulls_of_best = np.zeros(count)
        self._true_totals = np.zeros((len(arms), count))
        self._winnings = np.zeros(count)

    def play(self, start: int, stop: int) -> Job[None]:
        step = min(_LONGEST_BLOCK, _DRAWS_PER_BLOCK // len(self._runs))
        for first in range(start, stop, step):
            yield from self._play_block(np.arange(first, min(first + step, stop)))

    def regrets(self) -> Floats:
        if self._gaps is None:
            return difference(self._true_totals.max(axis=0), self._winnings, terms=self._rounds)
        return self._gaps @ self._pulls

    def pulls_of_best(self) -> Floats:
        if self._arms.gaps is None:
            return self._pulls_of_best
        return self._pulls[self._arms.gaps == 0].sum(axis=0)

    def mean_pulls(self) -> Floats:
        return self._pulls.mean(axis=1)

    def _play_block(self, times: Integers) -> Job[None]:
        """The random numbers of these rounds are made at once."""
        payers = self._arms.payers(times, self._coins)
        lots = draw_from(self._lots, times[:, None])
        sees_all = isinstance(self._crowd, FullInformation)
        chosen = []
        for t, pay, draws in zip(times.tolist(), payers, lots, strict=True):
            pulled = self._crowd.choose(draws)
            if self._gaps is None or sees_all:  # otherwise nothing needs the rewards that nobody saw
                hidden = pay(np.arange(len(self._arms))[:, None])
                rewards = self._collect(hidden, pulled)
                self._crowd.update(pulled, hidden if sees_all else rewards)
            else:
                self._crowd.update(pulled, pay(pulled))
            chosen.append(pulled)
            yield t / self._rounds
        self._count_pulls(times, np.array(chosen))

    def _collect(self, hidden: Floats, pulled: Integers) -> Floats:
        """A table pays the same in every run, so its hidden rewards have only one column."""
        rewards = hidden.take(pulled * len(self._runs) + self._runs if self._arms.are_coins else pulled)
        self._winnings += rewards
        self._true_totals += hidden
        return rewards

    def _count_pulls(self, times: Integers, chosen: Integers) -> None:
        places = chosen * len(self._runs) + self._runs  # in the flattened table
        self._pulls += np.bincount(places.ravel(), minlength=self._pulls.size).reshape(self._pulls.shape)
        if self._arms.gaps is None:
            self._pulls_of_best += np.take_along_axis(self._best(times), chosen, axis=1).sum(axis=0)
