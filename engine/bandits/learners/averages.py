"""Algorithms that go by each arm's average reward. An arm not yet pulled comes first."""

import math

import numpy as np

from engine.bandits.learners.learner import Belief, Learner, Setup, largest, largest_of_each
from engine.core.arrays import Floats, Integers
from engine.text.words import rounded


class _Averaging(Learner):
    def __init__(self, setup: Setup, run: int = 0) -> None:
        super().__init__(setup)
        self.t = 0
        self.pulls = [0] * self.arms
        self.sums = [0.0] * self.arms
        self.means = [math.inf] * self.arms

    def update(self, arm: int, reward: float) -> float:
        self.t += 1
        self.pulls[arm] += 1
        self.sums[arm] += reward
        self.means[arm] = self.sums[arm] / self.pulls[arm]
        return reward


class Ucb1(_Averaging):
    """Optimism: pull the arm that could plausibly be the best.

    Auer, Cesa-Bianchi and Fischer, Finite-time analysis of the multiarmed bandit problem (2002).

    >>> learner = Ucb1(Setup(arms=2, rounds=10))
    >>> _ = [learner.update(arm, reward) for arm, reward in [(0, 0.6), (0, 0.6), (1, 0.5)]]
    >>> learner.choose(draw=0.0)  # its average is lower, but less certain
    1
    """

    name = "ucb1"
    title = "UCB1"
    idea = "UCB1 pulls the arm whose average could plausibly be the highest."
    bound_formula = "Σ (8 ln t/Δ + (1+π²/3)Δ)"

    def choose(self, draw: float) -> int:
        if self.t < self.arms:
            return largest(self.means, draw)
        doubt = 2 * math.log(self.t)
        return largest([mean + math.sqrt(doubt / n) for mean, n in zip(self.means, self.pulls, strict=True)], draw)

    def crowd(self, runs: int) -> "_UcbCrowd":
        return _UcbCrowd(self, runs)

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        means = credits / np.maximum(pulls, 1)
        bonuses = np.where(pulls > 0, np.sqrt(2 * math.log(max(1, pulls.sum())) / np.maximum(pulls, 1)), np.inf)
        labels = [f"{top:.2f}" if top < math.inf else "∞" for top in (means + bonuses).tolist()]
        return Belief("Average (dot) and upper confidence bound", means, labels, bonuses=bonuses)

    def bound(self, times: Floats, gaps: Floats | None) -> Floats | None:
        if gaps is None:
            return None
        worse = gaps[gaps > 0]
        return 8 * np.log(np.maximum(times, 1)) * (1 / worse).sum() + (1 + math.pi**2 / 3) * worse.sum()

    def steps(self, credit: float | None = None) -> list[str]:
        return ["score each arm: average + √(2 ln t / pulls)", "pull the highest", "update its average and its pulls"]


class EpsilonGreedy(_Averaging):
    """Pull the best average, except that with probability ε pull any arm.

    Sutton and Barto, Reinforcement Learning (2018), chapter 2.

    >>> learner = EpsilonGreedy(Setup(arms=2, rounds=10, rate=0.1))
    >>> _ = learner.update(0, 1.0), learner.update(1, 0.0)
    >>> learner.choose(draw=0.5), learner.choose(draw=0.09)
    (0, 1)
    """

    name = "epsilon-greedy"
    title = "ε-greedy"
    idea = "ε-greedy pulls the best average so far, except for a share ε of pulls that go to any arm."
    setting = "epsilon"
    symbol = "ε"

    def tuned_rate(self) -> float:
        return 0.1

    def choose(self, draw: float) -> int:
        if self.t < self.arms:
            return largest(self.means, draw)
        if draw < self.rate:
            return int(draw / self.rate * self.arms)
        return largest(self.means, (draw - self.rate) / (1 - self.rate))

    def crowd(self, runs: int) -> "_GreedyCrowd":
        return _GreedyCrowd(self, runs)

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        means = credits / np.maximum(pulls, 1)
        labels = [f"{mean:.2f}" if n else "?" for mean, n in zip(means.tolist(), pulls.tolist(), strict=True)]
        return Belief("Average reward seen", means, labels)

    def steps(self, credit: float | None = None) -> list[str]:
        return [f"explore with chance ε = {rounded(self.rate)}; else take the best", "pull it", "update its average"]


class _AveragingCrowd:
    def __init__(self, learner: Learner, runs: int) -> None:
        self.learner = learner
        self.t = 0
        self._runs = np.arange(runs)
        self.pulls, self.sums = np.zeros((2, learner.arms, runs))
        self.means = np.full((learner.arms, runs), np.inf)

    def update(self, arms: Integers, rewards: Floats) -> None:
        pulled = arms * len(self._runs) + self._runs
        pulls = self.pulls.ravel()
        sums = self.sums.ravel()
        self.t += 1
        pulls[pulled] += 1
        sums[pulled] += rewards
        self.means.ravel()[pulled] = sums[pulled] / pulls[pulled]


class _UcbCrowd(_AveragingCrowd):
    def choose(self, draws: Floats) -> Integers:
        bonuses = np.sqrt(2 * math.log(self.t) / self.pulls) if self.t >= self.learner.arms else 0
        return largest_of_each(self.means + bonuses, draws)


class _GreedyCrowd(_AveragingCrowd):
    def choose(self, draws: Floats) -> Integers:
        arms = self.learner.arms
        rate = self.learner.rate
        if self.t < arms:
            return largest_of_each(self.means, draws)
        explores = draws < rate
        chosen = np.empty(len(draws), dtype=np.int64)
        chosen[explores] = draws[explores] / rate * arms
        chosen[~explores] = largest_of_each(self.means[:, ~explores], (draws[~explores] - rate) / (1 - rate))
        return chosen
