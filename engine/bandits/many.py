"""Many seeded runs at once. The first of them is the run that the lab animates."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.bandits.arms import Arms
from engine.bandits.learners.learner import Learner
from engine.bandits.scene import BanditsScene
from engine.bandits.trace import bounds, measured_gaps, play, score
from engine.core.arrays import Floats, Integers
from engine.core.chance import Purpose, draw_from, streams
from engine.core.jobs import Job
from engine.text.ledger import Ledger

_SAMPLES = 100  # rounds at which every run's regret is kept
_DRAWS_PER_BLOCK = 32_000


@dataclass(frozen=True, eq=False)
class Runs:
    times: Integers
    regrets: Floats  # times × runs, in the scene's measure
    bounds: Floats | None
    pulls: Floats  # of each arm, on average

    @property
    def mean(self) -> Floats:
        return self.regrets.mean(axis=1)

    @property
    def band(self) -> Floats:
        """The 5th and 95th percentiles."""
        return np.percentile(self.regrets, (5, 95), axis=1)

    def as_csv(self) -> Job[str]:
        summaries = np.column_stack([self.mean, *self.band])

        def row(number: int) -> list[str]:
            bound = "" if self.bounds is None else f"{self.bounds[number - 1]:.10g}"
            numbers = [f"{x:.10g}" for x in (*summaries[number - 1], *self.regrets[number - 1])]
            return [str(self.times[number - 1]), *numbers[:3], bound, *numbers[3:]]

        runs = [f"run {n + 1}" for n in range(self.regrets.shape[1])]
        return Ledger(["round", "mean", "5th percentile", "95th percentile", "bound", *runs], row).as_text(
            len(self.times)
        )


def many(
    scene: BanditsScene, arms: Arms, learner: Learner, count: int, report: Callable[[Runs], None] | None = None
) -> Job[Runs]:
    """All the runs advance together. Now and then, `report` gets the rounds so far."""
    rounds = scene.horizon
    runs = np.arange(count)
    crowd = learner.crowd(count)
    lots, coins = (streams(scene.seed, purpose, runs) for purpose in (Purpose.DRAW, Purpose.REWARD))
    gaps = measured_gaps(scene, arms)
    times = np.unique(np.arange(_SAMPLES + 1) * rounds // _SAMPLES)
    regrets = np.zeros((len(times), count))
    pulls = np.zeros((len(arms), count))
    totals = np.zeros((len(arms), count))
    winnings = np.zeros(count)
    every_arm = np.arange(len(arms))[:, None]
    step = max(1, _DRAWS_PER_BLOCK // count)

    def so_far(rows: int) -> Runs:
        return Runs(times[:rows], regrets[:rows], bounds(scene, arms, learner, times[:rows]), pulls.mean(axis=1))

    for row in range(1, len(times)):
        for start in range(times[row - 1], times[row], step):
            block = np.arange(start, min(start + step, times[row]))
            chosen = []
            for t, pay, draws in zip(
                block.tolist(), arms.payers(block, coins), draw_from(lots, block[:, None]), strict=True
            ):
                pulled = crowd.choose(draws)
                rewards = pay(pulled)
                crowd.update(pulled, rewards)
                chosen.append(pulled)
                if gaps is None:  # only regret needs the rewards that nobody saw
                    winnings += rewards
                    totals += pay(every_arm)
                yield t / rounds
            pulls += np.bincount((np.array(chosen) * count + runs).ravel(), minlength=pulls.size).reshape(pulls.shape)
        regrets[row] = totals.max(axis=0) - winnings if gaps is None else gaps @ pulls
        if report and row % 5 == 0:
            report(so_far(row + 1))
    return so_far(len(times))


def one(scene: BanditsScene, arms: Arms) -> Job[Runs]:
    """The end of the first run alone. For a single run, Python lists are far quicker than numpy."""
    pulled, _ = yield from play(scene, arms, scene.learner())
    result = yield from score(scene, arms, pulled)
    end = np.array([scene.horizon])
    pulls = np.bincount(pulled, minlength=len(arms)).astype(float)
    return Runs(end, result.regret[-1:, None], bounds(scene, arms, scene.learner(), end), pulls)
