import math

from engine.bandits.learners.exponential_weights import TUNED, ExponentialWeights, LotteryCrowd, LotteryNarrator
from engine.bandits.learners.learner import Crowd
from engine.bandits.learners.narrator import LearnerNarrator
from engine.declarations.parameters import Parameter
from engine.text.words import rounded


def tuned_gamma(arms: int, rounds: int) -> float:
    """It makes the bound smallest at the last round."""
    return min(1.0, math.sqrt(arms * math.log(arms) / ((math.e - 1) * rounds)))


GAMMA = Parameter(
    "gamma",
    "Exploration γ",
    default=tuned_gamma,
    symbol="γ",
    lesson=(
        "γ also sets the learning rate, so a small γ learns slowly and stays near uniform play. A large one spends "
        f"that share of its pulls at random. {TUNED}"
    ),
    sweep_range=lambda usual: (usual / 30, 1),
    has_own_field=True,
)


class Exp3(ExponentialWeights):
    """Draw an arm by weight, or with probability γ any arm. Dividing a reward by the chance of seeing it makes its
    estimate unbiased.

    Auer, Cesa-Bianchi, Freund and Schapire, The nonstochastic multiarmed bandit problem (2002).

    >>> learner = Exp3(arms=2, rounds=10, gamma=0.5)
    >>> learner.choose(draw=0.7)
    1
    >>> learner.update(arm=1, reward=1.0)  # a reward of 1, seen with probability ½
    2.0
    """

    name = "exp3"
    title = "EXP3"
    idea = "EXP3 draws an arm by lot, and divides its reward by the chance of seeing it."
    parameters = (GAMMA,)
    bound_formula = "(e−1)γt + (K ln K)/γ"

    def __init__(self, arms: int, rounds: int, gamma: float) -> None:
        super().__init__(arms, exploration=gamma, step=gamma / arms)
        self.gamma = gamma

    def update(self, arm: int, reward: float) -> float:
        if reward == 0:
            return 0.0
        estimate = reward / self.chance(arm)
        self.multiply_weight_by_exp(arm, self.step * estimate)
        return estimate

    def bound(self, t: int) -> float:
        return (math.e - 1) * self.gamma * t + self.arms * math.log(self.arms) / self.gamma

    def narrator(self) -> LearnerNarrator:
        return Exp3Narrator(self)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return LotteryCrowd(self, runs, observed=lambda rewards: rewards)


class Exp3Narrator(LotteryNarrator):
    estimated = "reward"
    learner: Exp3

    def steps(self, credit: float | None) -> list[str]:
        factor = "exp(γ · (reward / chance) / K)"
        if credit is not None:
            factor = f"exp(γ · {rounded(credit)} / {self.learner.arms}) = {self.factor(credit)}"
        return [
            f"mix the weights with γ = {rounded(self.learner.gamma)} of uniform exploration",
            "draw an arm and see its reward only",
            f"multiply its weight by {factor}",
        ]
