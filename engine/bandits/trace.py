"""One whole run, from which any round can be shown."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.bandits.arms import KINDS, Arms
from engine.bandits.learners.exp3 import ExponentialWeights
from engine.bandits.learners.learner import Belief, Learner
from engine.bandits.scene import BanditsScene
from engine.bandits.totals import ArmTotals
from engine.core.arrays import Floats, Frozen, Integers, running_total
from engine.core.chance import Purpose, uniform
from engine.core.jobs import Job, share

BLOCK = 256  # rounds


@dataclass(frozen=True, eq=False)
class Score(Frozen):
    """How a sequence of pulls did. Element t of a curve is its value after t rounds."""

    pulled: Integers
    rewards: Floats
    winnings: Floats
    best: Floats  # the best single arm's total
    regret: Floats  # in the scene's measure
    checkpoints: Floats  # every arm's true total at the start of each block


@dataclass(frozen=True, eq=False)
class BanditsTrace:
    """Rounds count from 1."""

    scene: BanditsScene
    arms: Arms
    learner: Learner | None  # None when the user plays
    score: Score
    draws: Floats
    credits: Floats  # of each pull

    @property
    def length(self) -> int:
        return len(self.score.pulled)

    @property
    def awaits_move(self) -> bool:
        return self.length < self.scene.horizon

    @cached_property
    def pulls(self) -> ArmTotals:
        return ArmTotals(len(self.arms), self.score.pulled, np.ones(self.length))

    @cached_property
    def estimates(self) -> ArmTotals:
        return ArmTotals(len(self.arms), self.score.pulled, self.credits)

    def belief(self, t: int) -> Belief:
        """After t rounds, so going into round t + 1."""
        pulls = self.pulls.after(t)
        credits = self.estimates.after(t)
        if self.learner:
            return self.learner.belief(pulls, credits)
        averages = self.scene.learner("epsilon-greedy").belief(pulls, credits)
        return Belief("Your average reward from each arm", averages.values, averages.labels)

    def shares(self, t: int) -> Floats:
        """Each arm's chance, or for an algorithm that draws no lots, its share of the pulls so far."""
        chances = self.learner.chances(self.estimates.after(t)) if self.learner else None
        if chances is not None:
            return chances
        return self.pulls.after(t) / t if t else np.full(len(self.arms), 1 / len(self.arms))

    def hidden(self, t: int) -> Floats:
        """What every arm would have paid in round t."""
        return self.arms.rewards(t - 1, t, self.scene.seed)[0]

    def true_totals(self, t: int) -> Floats:
        block, since = divmod(t, BLOCK)
        return self.score.checkpoints[block] + self.arms.rewards(t - since, t, self.scene.seed).sum(axis=0)

    def means(self, t: int) -> Floats:
        return self.arms.means(np.array([max(0, t - 1)]))[0]

    def estimated_and_true(self, t: int) -> Floats:
        """For EXP3: each arm's total reward, or loss, as estimated and as it really was."""
        assert isinstance(self.learner, ExponentialWeights)
        true = self.true_totals(t)
        return np.array([self.estimates.after(t), true if self.learner.estimates == "reward" else t - true])

    @cached_property
    def telling_arms(self) -> list[int]:
        """The best, a middling one and the worst."""
        order = np.argsort(-self.true_totals(self.length), kind="stable").tolist()
        return list(dict.fromkeys([order[0], order[len(order) // 2], order[-1]]))

    def bounds(self, times: Integers) -> Floats | None:
        return bounds(self.scene, self.arms, self.learner, times) if self.learner else None


def measured_gaps(scene: BanditsScene, arms: Arms) -> Floats | None:
    """None unless the scene's measure is pseudo-regret."""
    return arms.gaps if scene.shown_measure == "pseudo-regret" else None


def bounds(scene: BanditsScene, arms: Arms, learner: Learner, times: Integers) -> Floats | None:
    return learner.bound(times.astype(float), measured_gaps(scene, arms))


def run(scene: BanditsScene) -> Job[BanditsTrace]:
    scene = scene.dealt()
    arms = yield from share(KINDS[scene.arms].build(scene), 0, 0.1)
    if scene.moves is not None:
        result = yield from score(scene, arms, np.array(scene.moves, dtype=np.int64))
        return BanditsTrace(scene, arms, None, result, np.zeros(0), result.rewards)
    pulled, credits = yield from share(play(scene, arms, scene.learner()), 0.1, 0.8)
    result = yield from share(score(scene, arms, pulled), 0.9, 0.1)
    return BanditsTrace(scene, arms, scene.learner(), result, draws(scene), credits)


def draws(scene: BanditsScene, number: int = 0) -> Floats:
    return uniform(scene.seed, Purpose.DRAW, np.arange(scene.horizon), number)


def play(scene: BanditsScene, arms: Arms, learner: Learner, number: int = 0) -> Job[tuple[Integers, Floats]]:
    """Run `number` of the scene's seed, a round at a time: the arms pulled, and their credits."""
    rounds = scene.horizon
    lots = draws(scene, number)
    choose = learner.choose
    update = learner.update
    pulled: list[int] = []
    credits = np.empty(rounds)
    step = min(1024, 8192 // len(arms))
    for start in range(0, rounds, step):
        stop = min(start + step, rounds)
        earned = []
        reward = arms.rewards(start, stop, scene.seed, number).item  # only one of each round's is ever needed
        for row, draw in enumerate(lots[start:stop].tolist()):
            arm = choose(draw)
            pulled.append(arm)
            earned.append(update(arm, reward(row, arm)))
        credits[start:stop] = earned
        yield stop / rounds
    return np.array(pulled), credits


def score(scene: BanditsScene, arms: Arms, pulled: Integers, number: int = 0) -> Job[Score]:
    rewards = np.empty(len(pulled))
    best = np.zeros(len(pulled) + 1)
    checkpoints = [np.zeros(len(arms))]
    step = BLOCK * max(1, 64 // len(arms))
    for start in range(0, len(pulled), step):
        stop = min(start + step, len(pulled))
        hidden = arms.rewards(start, stop, scene.seed, number)
        totals = checkpoints[-1][:, None] + hidden.T.cumsum(axis=1)
        rewards[start:stop] = hidden[np.arange(stop - start), pulled[start:stop]]
        best[start + 1 : stop + 1] = np.ascontiguousarray(totals).max(axis=0)
        checkpoints.extend(totals.T[BLOCK - 1 :: BLOCK].copy())
        yield stop / len(pulled)
    winnings = running_total(rewards)
    gaps = measured_gaps(scene, arms)
    regret = best - winnings if gaps is None else running_total(gaps[pulled])
    return Score(pulled, rewards, winnings, best, regret, np.array(checkpoints))
