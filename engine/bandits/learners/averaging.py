"""What the algorithms that go by each arm's average reward have in common. An arm not yet pulled comes first."""

import math
from collections.abc import Sequence

import numpy as np

from engine.bandits.learners.learner import Learner
from engine.bandits.learners.narrator import NO_ESTIMATES, Belief, LearnerNarrator, who_leads
from engine.core.arrays import Floats, Integers


class Averaging(Learner):
    def __init__(self, arms: int, rounds: int) -> None:
        self.arms = arms
        self.t = 0
        self.pulls = [0] * arms
        self.sums = [0.0] * arms
        self.means = [math.inf] * arms

    def update(self, arm: int, reward: float) -> None:
        self.t += 1
        self.pulls[arm] += 1
        self.sums[arm] += reward
        self.means[arm] = self.sums[arm] / self.pulls[arm]


def largest(scores: Sequence[float], draw: float) -> int:
    """The draw breaks a tie."""
    top = max(scores)
    if scores.count(top) == 1:
        return scores.index(top)
    tied = [arm for arm, score in enumerate(scores) if score == top]
    return tied[int(draw * len(tied))]


class AveragingNarrator(LearnerNarrator):
    about_estimates = NO_ESTIMATES

    def outlook(self, belief: Belief, names: Sequence[str], t: int) -> str:
        if t <= len(names):
            return "It begins by pulling each arm once."
        return f"{who_leads(belief, names)} {self.idea}"


class AveragingCrowd:
    """Its tables are arms × runs."""

    def __init__(self, arms: int, runs: int) -> None:
        self.arms = arms
        self.t = 0
        self.pulls = np.zeros((arms, runs))
        self.sums = np.zeros((arms, runs))
        self.means = np.full((arms, runs), np.inf)
        self._runs = np.arange(runs)

    def update(self, arms: Integers, rewards: Floats) -> None:
        pulled = arms * len(self._runs) + self._runs  # as places in the flattened tables
        pulls = self.pulls.ravel()
        sums = self.sums.ravel()
        self.t += 1
        pulls[pulled] += 1
        sums[pulled] += rewards
        self.means.ravel()[pulled] = sums[pulled] / pulls[pulled]


def largest_of_each(scores: Floats, draws: Floats) -> Integers:
    """`largest` for each run."""
    tied = scores == scores.max(axis=0)
    ranks = np.tri(len(scores), dtype=np.float32) @ tied  # running sums; far quicker than cumsum down the arms
    return (ranks <= np.floor(draws * ranks[-1])).sum(axis=0)
