"""A whole run of EXP3, from which any round can be shown."""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Frozen, Integers, running_total
from engine.bandits.arms import Arms, Coins
from engine.bandits.exp3 import ALGORITHMS, Exp3
from engine.bandits.scene import BanditsScene
from engine.bandits.totals import ArmTotals
from engine.chance import Purpose, uniform
from engine.jobs import Job

_ROUNDS_PER_SLICE = 250


@dataclass(frozen=True)
class Pull(Frozen):
    """One round."""

    before: Floats  # each arm's probability
    draw: float
    arm: int
    reward: float
    estimate: float  # reward / probability
    factor: float  # on the arm's weight
    after: Floats


@dataclass(frozen=True, eq=False)
class BanditsTrace(Frozen):
    """Rounds count from 1. Element t of a curve is its value after t rounds."""

    scene: BanditsScene
    arms: int
    gamma: float
    draws: Floats
    pulled: Integers
    rewards: Floats
    pulls: ArmTotals
    estimates: ArmTotals
    regret: Floats
    pseudo_regret: Floats | None  # defined for arms with fixed means

    awaits_move = False

    @property
    def length(self) -> int:
        return len(self.pulled)

    def probabilities(self, t: int) -> Floats:
        """After t rounds, so those of round t + 1."""
        return Exp3.probabilities_from(self.estimates.after(t), self.gamma)

    def bound(self, t: int) -> float:
        return Exp3.regret_bound(self.arms, self.gamma, t)

    def bound_is_vacuous(self, t: int) -> bool:
        """Regret cannot exceed t in any case."""
        return self.bound(t) >= t

    def pull(self, t: int) -> Pull:
        before, arm, reward = self.probabilities(t - 1), int(self.pulled[t - 1]), float(self.rewards[t - 1])
        estimate = reward / before[arm]
        factor = math.exp(self.gamma * estimate / self.arms)
        return Pull(before, float(self.draws[t - 1]), arm, reward, estimate, factor, self.probabilities(t))


def run(scene: BanditsScene, arms: Arms | None = None, number: int = 0) -> Job[BanditsTrace]:
    """Play run `number` of the scene's seed, on the scene's coins unless other arms are given."""
    arms = arms or Coins(np.array(scene.means, dtype=float))
    gamma = Exp3.tuned_gamma(arms.count, scene.rounds) if scene.gamma is None else float(scene.gamma)
    learner = ALGORITHMS[scene.algorithm](arms.count, gamma)
    draws = uniform(scene.seed, Purpose.DRAW, np.arange(scene.rounds), number)
    pulled = np.empty(scene.rounds, dtype=np.int64)
    rewards, chances = np.empty((2, scene.rounds))
    best_total, totals = np.zeros(scene.rounds + 1), np.zeros(arms.count)

    for start in range(0, scene.rounds, _ROUNDS_PER_SLICE):
        stop = min(start + _ROUNDS_PER_SLICE, scene.rounds)
        hidden = arms.rewards(start, stop, scene.seed, number)
        for t, draw, row in zip(range(start, stop), draws[start:stop].tolist(), hidden.tolist(), strict=True):
            arm = learner.choose(draw)
            pulled[t], rewards[t], chances[t] = arm, row[arm], learner.probabilities[arm]
            learner.update(arm, row[arm])
        running = totals + hidden.cumsum(axis=0)
        best_total[start + 1 : stop + 1], totals = running.max(axis=1), running[-1]
        yield stop / scene.rounds

    return BanditsTrace(
        scene=scene,
        arms=arms.count,
        gamma=gamma,
        draws=draws,
        pulled=pulled,
        rewards=rewards,
        pulls=ArmTotals(arms.count, pulled, np.ones(scene.rounds)),
        estimates=ArmTotals(arms.count, pulled, rewards / chances),
        regret=best_total - running_total(rewards),
        pseudo_regret=None if arms.means is None else running_total(arms.means.max() - arms.means[pulled]),
    )
