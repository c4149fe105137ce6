import math

import numpy as np

from engine.bandits.learners.exp3_on_losses import Exp3OnLosses, Exp3OnLossesNarrator
from engine.bandits.learners.exponential_weights import ExponentialWeights, landings
from engine.bandits.learners.learner import Crowd
from engine.bandits.learners.narrator import LearnerNarrator
from engine.core.arrays import Floats, Integers
from engine.text.words import rounded

_SMALL = 1e-100  # a total weight below this is measured from its leader again


def rate_in_round(t: int, arms: int) -> float:
    return math.sqrt(math.log(arms) / (t * arms))


class AnytimeExp3(ExponentialWeights):
    """EXP3 on losses, for when the number of rounds is unknown: η shrinks as they go by.

    Bubeck and Cesa-Bianchi, Regret analysis of stochastic and nonstochastic multi-armed bandit problems (2012),
    Theorem 3.1.

    >>> learner = AnytimeExp3(arms=2, rounds=10)
    >>> learner.update(arm=0, reward=0.0)  # a loss of 1, seen with probability ½
    2.0
    >>> round(learner.chance(0), 3)  # in round 2, η = √(ln 2 / 4)
    0.303
    """

    name = "exp3-loss-anytime"
    title = "Anytime EXP3"
    idea = "This form of EXP3 need not know how many rounds there will be: its rate shrinks as they go by."
    bound_formula = "2√(tK ln K)"
    rate_variant = (Exp3OnLosses.name, "anytime")

    def __init__(self, arms: int, rounds: int) -> None:
        super().__init__(arms, exploration=0.0, step=-rate_in_round(1, arms))
        self.t = 0
        self.totals = [0.0] * arms  # of the estimated losses

    def update(self, arm: int, reward: float) -> float:
        estimate = (1 - reward) / self.chance(arm)
        self.totals[arm] += estimate
        self.t += 1
        eta = rate_in_round(self.t + 1, self.arms)
        self.set_log_weights([-eta * total for total in self.totals])
        return estimate

    def bound(self, t: int) -> float:
        return 2 * math.sqrt(t * self.arms * math.log(self.arms))

    def narrator(self) -> LearnerNarrator:
        return AnytimeExp3Narrator(self)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return AnytimeCrowd(self.arms, runs)


class AnytimeExp3Narrator(Exp3OnLossesNarrator):
    def log_weights(self, pulls: Floats, credits: Floats) -> Floats:
        return -rate_in_round(int(pulls.sum()) + 1, len(pulls)) * credits

    def steps(self, credit: float | None) -> list[str]:
        estimate = "loss / chance" if credit is None else f"loss / chance = {rounded(credit)}"
        return [
            "weigh by exp(−η · total), with η = √(ln K / (tK))",
            "draw an arm and see its reward only",
            f"add {estimate} to its total",
        ]

    def effect_of_nothing(self) -> str:
        return "A loss of 0 counts as 0 however unlikely the pull was, so no total changes. Only η shrinks."


class AnytimeCrowd:
    """Its tables are arms × runs. Since η changes, every weight is worked out again in every round."""

    def __init__(self, arms: int, runs: int) -> None:
        self._runs = np.arange(runs)
        self._t = 0
        self._totals = np.zeros((arms, runs))
        self._weights = np.empty((arms, runs))
        self._ends = np.empty((arms, runs))
        self._summing = np.tri(arms)

    def choose(self, draws: Floats) -> Integers:
        self._t += 1
        self._weigh()
        if self._ends[-1].min() < _SMALL:
            self._totals -= self._totals.min(axis=0)
            self._weigh()
        return landings(self._ends, draws)

    def update(self, arms: Integers, rewards: Floats) -> None:
        pulled = arms * len(self._runs) + self._runs  # as places in the flattened tables
        chances = self._weights.take(pulled) / self._ends[-1]
        self._totals.ravel()[pulled] += (1 - rewards) / chances

    def _weigh(self) -> None:
        np.multiply(self._totals, -rate_in_round(self._t, len(self._totals)), out=self._weights)
        np.exp(self._weights, out=self._weights)
        np.dot(self._summing, self._weights, out=self._ends)
