"""One run: the pulls of a learner, and how any sequence of pulls did."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.bandits.arms import Arms
from engine.bandits.learners.learner import Learner, no_such_arm
from engine.bandits.scene import BanditsScene
from engine.core.arrays import Floats, Frozen, Integers, difference, running_total
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job
from engine.declarations.own_code import checked_bound

BLOCK = 256  # rounds between the checkpoints of a score


class Pulls(NamedTuple):
    arms: Integers
    credits: Floats | None  # None if each pull counts as its reward


@dataclass(frozen=True, eq=False)
class Score(Frozen):
    """Element t of a curve is its value after t rounds."""

    pulled: Integers
    rewards: Floats
    winnings: Floats
    best: Floats  # the best single arm's total
    regret: Floats  # in the scene's measure
    checkpoints: Floats  # every arm's true total at the start of each block

    @property
    def shortfall(self) -> float:
        """The final regret, whatever the scene's measure."""
        return float(difference(self.best[-1:], self.winnings[-1:], terms=len(self.pulled))[0])


def draws(scene: BanditsScene, run: int = 0) -> Floats:
    return uniform(scene.seed, Purpose.DRAW, np.arange(scene.horizon), run)


def play(scene: BanditsScene, arms: Arms, learner: Learner, run: int = 0) -> Job[Pulls]:
    rounds = scene.horizon
    lots = draws(scene, run)
    yield 0
    known_arms = {arm: arm for arm in range(len(arms))}  # a look-up is the quickest check, and takes numpy's numbers
    choose = learner.choose
    update = learner.update
    pulls = Pulls(np.empty(rounds, dtype=np.int64), np.empty(rounds) if learner.returns_credit else None)
    step = min(1024, 8192 // len(arms)) if learner.has_fast_path else 32  # a user's own may be slow
    for start in range(0, rounds, step):
        stop = min(start + step, rounds)
        reward = arms.rewards(start, stop, scene.seed, run).item  # only one of each round's is ever needed
        pulled = []
        credits = []
        for row, draw in enumerate(lots[start:stop].tolist()):
            answer = choose(draw)
            try:
                arm = known_arms[answer]
            except (KeyError, TypeError):
                raise no_such_arm(learner, start + row + 1, answer, len(arms)) from None
            pulled.append(arm)
            credits.append(update(arm, reward(row, arm)))
        pulls.arms[start:stop] = pulled
        if pulls.credits is not None:
            pulls.credits[start:stop] = credits
        yield stop / rounds
    return pulls


def score(scene: BanditsScene, arms: Arms, pulled: Integers, run: int = 0) -> Job[Score]:
    rewards = np.empty(len(pulled))
    best = np.zeros(len(pulled) + 1)
    checkpoints = [np.zeros(len(arms))]
    step = BLOCK * max(1, 64 // len(arms))
    for start in range(0, len(pulled), step):
        stop = min(start + step, len(pulled))
        hidden = arms.rewards(start, stop, scene.seed, run)
        totals = checkpoints[-1][:, None] + hidden.T.cumsum(axis=1)
        rewards[start:stop] = hidden[np.arange(stop - start), pulled[start:stop]]
        best[start + 1 : stop + 1] = np.ascontiguousarray(totals).max(axis=0)
        checkpoints.extend(totals.T[BLOCK - 1 :: BLOCK].copy())
        yield stop / len(pulled)
    winnings = running_total(rewards)
    yield 1
    gaps = measured_gaps(scene, arms)
    terms = np.arange(len(best))
    regret = difference(best, winnings, terms) if gaps is None else running_total(gaps[pulled])
    yield 1
    return Score(pulled, rewards, winnings, best, regret, np.array(checkpoints))


def measured_gaps(scene: BanditsScene, arms: Arms) -> Floats | None:
    """None unless the scene's measure is pseudo-regret."""
    return arms.gaps if scene.shown_measure == "pseudo-regret" else None


def bounds(scene: BanditsScene, arms: Arms, learner: Learner, times: Integers) -> Floats | None:
    """In the scene's measure. None if there is none at the last of these rounds; NaN for an earlier one without."""
    gaps = measured_gaps(scene, arms)

    def bound_at(t: int) -> float:
        return checked_bound(learner, t, learner.bound(t) if gaps is None else learner.pseudo_regret_bound(t, gaps))

    values = np.array([bound_at(t) for t in times.tolist()])
    return None if np.isnan(values[-1]) else values
