"""One run: the pulls of a learner, and how any sequence of pulls did."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.bandits.arms import Arms
from engine.bandits.learners.learner import Learner, no_such_arm
from engine.bandits.scene import BanditsScene
from engine.core.arrays import Floats, Frozen, Integers, difference, running_total
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job, instantly
from engine.declarations.own_code import checked_bound
from engine.studies.runs import UNLUCKY

BLOCK = 256  # rounds between the checkpoints of a score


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


class PlayedRun(NamedTuple):
    score: Score
    credits: Floats  # what each pull counted as


def draws(scene: BanditsScene, run: int = 0) -> Floats:
    return uniform(scene.seed, Purpose.DRAW, np.arange(scene.horizon), run)


def play(scene: BanditsScene, arms: Arms, learner: Learner, run: int = 0) -> Job[PlayedRun]:
    lots = draws(scene, run)
    yield 0
    known_arms = {arm: arm for arm in range(len(arms))}  # a look-up is the quickest check, and takes numpy's numbers
    choose = learner.choose
    update = learner.update
    all_credits = np.empty(scene.horizon)
    step = min(512, 8192 // len(arms)) if learner.has_fast_path else 32  # a user's own may be slow

    def pulls_in(first: int, hidden: Floats) -> Job[Integers]:
        reward = hidden.item  # only one of each round's is ever needed
        pulled = []
        for start in range(first, first + len(hidden), step):
            stop = min(start + step, first + len(hidden))
            credits = []
            for row, draw in enumerate(lots[start:stop].tolist(), start - first):
                answer = choose(draw)
                try:
                    arm = known_arms[answer]
                except (KeyError, TypeError):
                    raise no_such_arm(learner, first + row + 1, answer, len(arms)) from None
                pulled.append(arm)
                credits.append(update(arm, reward(row, arm)))
            if learner.returns_credit:
                all_credits[start:stop] = credits
            yield stop / scene.horizon
        return np.array(pulled)

    result = yield from _scored(scene, arms, scene.horizon, pulls_in, run)
    return PlayedRun(result, all_credits if learner.returns_credit else result.rewards)


def score(scene: BanditsScene, arms: Arms, pulled: Integers) -> Job[Score]:
    """Of the user's own pulls."""
    return _scored(scene, arms, len(pulled), lambda first, hidden: instantly(pulled[first : first + len(hidden)]), 0)


def _scored(
    scene: BanditsScene, arms: Arms, rounds: int, pulls_in: Callable[[int, Floats], Job[Integers]], run: int
) -> Job[Score]:
    """The hidden rewards are made a stretch at a time. `pulls_in` gets each, after the number of rounds before it."""
    pulled = np.empty(rounds, dtype=np.int64)
    rewards = np.empty(rounds)
    best = np.zeros(rounds + 1)
    checkpoints = [np.zeros(len(arms))]
    step = BLOCK * max(1, 64 // len(arms))
    for start in range(0, rounds, step):
        stop = min(start + step, rounds)
        hidden = arms.rewards(start, stop, scene.seed, run)
        pulled[start:stop] = yield from pulls_in(start, hidden)
        totals = checkpoints[-1][:, None] + hidden.T.cumsum(axis=1)
        rewards[start:stop] = hidden[np.arange(stop - start), pulled[start:stop]]
        best[start + 1 : stop + 1] = np.ascontiguousarray(totals).max(axis=0)
        checkpoints.extend(totals.T[BLOCK - 1 :: BLOCK].copy())
        yield stop / rounds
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


def likely_bound(scene: BanditsScene, learner: Learner) -> float | None:
    """On the regret of a single run, at its end."""
    return learner.single_run_bound(UNLUCKY) if scene.shown_measure == "regret" else None
