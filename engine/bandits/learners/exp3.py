"""EXP3 in its two textbook forms. Dividing by the chance of seeing a reward makes its estimate unbiased."""

import math
from abc import abstractmethod
from typing import TypeVar

import numpy as np

from engine.bandits.learners.learner import Belief, Learner, Setup
from engine.core.arrays import Floats, Integers
from engine.text.words import percent, rounded

Number = TypeVar("Number", float, Floats)

# The weights are only a cache of exp(log weight − shift), refreshed when their total leaves this range.
_SMALL = 1e-100
_LARGE = 1e100


class ExponentialWeights(Learner):
    estimates: str  # what the credits estimate

    def __init__(self, setup: Setup, run: int = 0) -> None:
        super().__init__(setup)
        exploration, self.step = self.mixing()
        self.exploitation = 1 - exploration
        self.floor = exploration / self.arms
        self._logs = [0.0] * self.arms
        self._weights = [1.0] * self.arms
        self._total = float(self.arms)

    @abstractmethod
    def mixing(self) -> tuple[float, float]:
        """The share of uniform exploration, and what a unit of credit adds to a log weight."""

    @staticmethod
    @abstractmethod
    def observed(reward: Number) -> Number: ...

    def choose(self, draw: float) -> int:
        """Lay the chances end to end, and take the arm on which the draw lands."""
        exploit = self.exploitation / self._total
        explore = self.floor
        for arm, weight in enumerate(self._weights):
            draw -= exploit * weight + explore
            if draw < 0:
                return arm
        return self._weights.index(max(self._weights))  # rounding left the chances a hair short of 1

    def update(self, arm: int, reward: float) -> float:
        seen = self.observed(reward)
        weights = self._weights
        if not seen:
            return 0.0
        credit = seen / (self.exploitation * weights[arm] / self._total + self.floor)
        self._logs[arm] += self.step * credit
        weights[arm] = math.exp(self._logs[arm])
        self._total = sum(weights)
        if not _SMALL < self._total < _LARGE:
            top = max(self._logs)
            self._logs = [log - top for log in self._logs]
            self._weights = [math.exp(log) for log in self._logs]
            self._total = sum(self._weights)
        return credit

    def crowd(self, runs: int) -> "_Crowd":
        return _Crowd(self, runs)

    def chances(self, credits: Floats) -> Floats:
        logs = self.step * credits
        weights = np.exp(logs - logs.max())
        return self.exploitation * weights / weights.sum() + self.floor

    def belief(self, pulls: Floats, credits: Floats) -> Belief:
        chances = self.chances(credits)
        explore = self.floor
        title = "Chance of the next pull" + " (faint: exploring)" * (explore > 0)
        return Belief(title, chances, [percent(chance) for chance in chances.tolist()], chances, explore)


class Exp3(ExponentialWeights):
    """Auer, Cesa-Bianchi, Freund and Schapire, The nonstochastic multiarmed bandit problem (2002).

    >>> learner = Exp3(Setup(arms=2, rounds=10, rate=0.5))
    >>> learner.choose(draw=0.7)
    1
    >>> learner.update(arm=1, reward=1.0)  # a reward of 1, seen with probability ½
    2.0
    """

    name = "exp3"
    title = "EXP3"
    idea = "EXP3 draws an arm by lot, and divides its reward by the chance of seeing it."
    setting = "gamma"
    symbol = "γ"
    bound_formula = "(e−1)γt + (K ln K)/γ"
    estimates = "reward"

    def tuned_rate(self) -> float:
        return min(1.0, math.sqrt(self.arms * math.log(self.arms) / ((math.e - 1) * self.setup.rounds)))

    def mixing(self) -> tuple[float, float]:
        return self.rate, self.rate / self.arms

    @staticmethod
    def observed(reward: Number) -> Number:
        return reward

    def bound(self, times: Floats, gaps: Floats | None) -> Floats:
        return (math.e - 1) * self.rate * times + self.arms * math.log(self.arms) / self.rate

    def steps(self, credit: float | None = None) -> list[str]:
        update = "exp(γ · (reward / chance) / K)"
        if credit is not None:
            update = f"exp(γ · {rounded(credit)} / {self.arms}) = {rounded(math.exp(self.step * credit), 4)}"
        mix = f"mix the weights with γ = {rounded(self.rate)} of uniform exploration"
        return [mix, "draw an arm and see its reward only", f"multiply its weight by {update}"]


class Exp3OnLosses(ExponentialWeights):
    """It needs no extra exploration: an arm that goes unseen loses nothing, and so catches up.

    Lattimore and Szepesvári, Bandit Algorithms (2020), chapter 11.

    >>> Exp3OnLosses(Setup(arms=4, rounds=10)).update(arm=0, reward=0.5)  # a loss of ½, seen with probability ¼
    2.0
    """

    name = "exp3-loss"
    title = "EXP3 on losses"
    idea = "This form of EXP3 draws an arm by lot, and divides its loss by the chance of seeing it."
    setting = "eta"
    symbol = "η"
    bound_formula = "(ln K)/η + ηtK/2"
    estimates = "loss"

    def tuned_rate(self) -> float:
        return math.sqrt(2 * math.log(self.arms) / (self.setup.rounds * self.arms))

    def mixing(self) -> tuple[float, float]:
        return 0.0, -self.rate

    @staticmethod
    def observed(reward: Number) -> Number:
        return 1 - reward

    def bound(self, times: Floats, gaps: Floats | None) -> Floats:
        return math.log(self.arms) / self.rate + self.rate * times * self.arms / 2

    def steps(self, credit: float | None = None) -> list[str]:
        update = "exp(−η · loss / chance)"
        if credit is not None:
            update = f"exp(−η · {rounded(credit)}) = {rounded(math.exp(self.step * credit), 4)}"
        chances = f"turn the weights into chances (η = {rounded(self.rate)})"
        return [chances, "draw an arm and see its reward only", f"multiply its weight by {update}"]


class _Crowd:
    def __init__(self, learner: ExponentialWeights, runs: int) -> None:
        arms = learner.arms
        self._learner = learner
        self._runs = np.arange(runs)
        self._logs = np.zeros((arms, runs))
        self._weights = np.ones((arms, runs))
        self._flat_logs = self._logs.ravel()
        self._flat_weights = self._weights.ravel()
        # One product gives where each arm's chance ends, times the total weight; the last row is that total.
        explored = np.arange(1, arms + 1)[:, None] * learner.floor
        self._ends = learner.exploitation * np.tri(arms) + explored
        self._buffer = np.empty((arms, runs))
        self._t = 0
        self._totals = self._buffer[-1]

    def choose(self, draws: Floats) -> Integers:
        ends = np.dot(self._ends, self._weights, out=self._buffer)
        self._t = self._t + 1
        # A reward multiplies a weight by e at most, so growth need not be checked in every round.
        if (self._t % 64 == 0 and ends[-1].max() > _LARGE) if self._learner.step > 0 else ends[-1].min() < _SMALL:
            self._logs -= self._logs.max(axis=0)
            np.dot(self._ends, np.exp(self._logs, out=self._weights), out=ends)
        is_past = np.less_equal(ends[:-1], draws * self._totals)
        return np.add.reduce(is_past.view(np.uint8), axis=0, dtype=np.uint8).astype(np.int64)

    def update(self, arms: Integers, rewards: Floats) -> None:
        """Only the pulled arm's weight changes. The arithmetic is in place, which is a good deal faster."""
        learner = self._learner
        pulled = arms * len(self._runs)
        pulled += self._runs
        work = self._flat_weights.take(pulled)
        work /= self._totals
        work *= learner.exploitation / learner.step
        work += learner.floor / learner.step  # by now: the chance, over the step
        logs = np.divide(learner.observed(rewards), work, out=work)
        logs += self._flat_logs.take(pulled)
        self._flat_logs[pulled] = logs
        self._flat_weights[pulled] = np.exp(logs, out=logs)
