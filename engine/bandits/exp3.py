import math
from bisect import bisect_right
from itertools import accumulate

import numpy as np

from engine.arrays import Floats


class Exp3:
    """Exponential weights, fed with rewards divided by the chance of seeing them.

    That division makes the estimate of every arm's reward unbiased, although only one is seen.
    Auer, Cesa-Bianchi, Freund and Schapire, The nonstochastic multiarmed bandit problem (2002).

    >>> learner = Exp3(arms=2, gamma=0.5)
    >>> learner.choose(draw=0.7)
    1
    >>> learner.update(arm=1, reward=1.0)
    >>> [round(p, 3) for p in learner.probabilities]
    [0.439, 0.561]
    """

    name = "exp3"
    title = "EXP3"

    def __init__(self, arms: int, gamma: float) -> None:
        self.arms, self.gamma = arms, gamma
        self.log_weights = [0.0] * arms  # the weights themselves would overflow
        self.probabilities = [1 / arms] * arms

    def choose(self, draw: float) -> int:
        """Lay the probabilities end to end, and take the arm on which a uniform draw lands."""
        return min(bisect_right(list(accumulate(self.probabilities)), draw), self.arms - 1)

    def update(self, arm: int, reward: float) -> None:
        if reward == 0:
            return
        self.log_weights[arm] += self.gamma * reward / (self.probabilities[arm] * self.arms)
        top = max(self.log_weights)
        weights = [math.exp(log_weight - top) for log_weight in self.log_weights]
        exploit, explore = (1 - self.gamma) / sum(weights), self.gamma / self.arms
        self.probabilities = [exploit * weight + explore for weight in weights]

    @staticmethod
    def probabilities_from(estimates: Floats, gamma: float) -> Floats:
        """The same probabilities, from each arm's total estimated reward."""
        weights = np.exp(gamma / len(estimates) * (estimates - estimates.max()))
        return (1 - gamma) * weights / weights.sum() + gamma / len(estimates)

    @staticmethod
    def tuned_gamma(arms: int, rounds: int) -> float:
        return min(1.0, math.sqrt(arms * math.log(arms) / ((math.e - 1) * rounds)))

    @staticmethod
    def regret_bound(arms: int, gamma: float, t: int) -> float:
        """On the expectation, for rewards fixed before the run. One run may exceed it."""
        return (math.e - 1) * gamma * t + arms * math.log(arms) / gamma


ALGORITHMS = {Exp3.name: Exp3}
