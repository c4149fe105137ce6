import math

from engine.bandits.learners.exponential_weights import TUNED, ExponentialWeights, LotteryCrowd, LotteryNarrator
from engine.bandits.learners.learner import Crowd
from engine.bandits.learners.narrator import LearnerNarrator
from engine.core.arrays import Floats
from engine.declarations.parameters import Parameter
from engine.text.words import rounded


def tuned_eta(arms: int, rounds: int) -> float:
    """It makes the bound smallest at the last round."""
    return math.sqrt(2 * math.log(arms) / (rounds * arms))


ETA = Parameter(
    "eta",
    "Rate η",
    default=tuned_eta,
    high=1000,
    symbol="η",
    lesson=f"A small η stays near uniform play for long. A large one can drop a good arm after bad luck. {TUNED}",
    sweep_range=lambda usual: (usual / 30, usual * 100),
    has_own_field=True,
)


class Exp3OnLosses(ExponentialWeights):
    """It needs no extra exploration: an arm that goes unseen loses nothing, and so catches up.

    Lattimore and Szepesvári, Bandit Algorithms (2020), chapter 11.

    >>> learner = Exp3OnLosses(arms=4, rounds=10, eta=0.1)
    >>> learner.update(arm=0, reward=0.5)  # a loss of ½, seen with probability ¼
    2.0
    """

    name = "exp3-loss"
    title = "EXP3 on losses"
    idea = "This form of EXP3 draws an arm by lot, and divides its loss by the chance of seeing it."
    parameters = (ETA,)
    bound_formula = "(ln K)/η + ηtK/2"

    def __init__(self, arms: int, rounds: int, eta: float) -> None:
        super().__init__(arms, exploration=0.0, step=-eta)
        self.eta = eta

    def update(self, arm: int, reward: float) -> float:
        loss = 1 - reward
        if loss == 0:
            return 0.0
        estimate = loss / self.chance(arm)
        self.multiply_weight_by_exp(arm, -self.eta * estimate)
        return estimate

    def bound(self, t: int) -> float:
        return math.log(self.arms) / self.eta + self.eta * t * self.arms / 2

    def narrator(self) -> LearnerNarrator:
        return Exp3OnLossesNarrator(self)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return LotteryCrowd(self, runs, observed=lambda rewards: 1 - rewards)


class Exp3OnLossesNarrator(LotteryNarrator):
    estimated = "loss"
    estimate_formula = "loss / chance"

    def observed(self, reward: float) -> float:
        return 1 - reward

    def true_totals(self, rewards: Floats, t: int) -> Floats:
        return t - rewards

    def steps(self, credit: float | None) -> list[str]:
        factor = f"exp(−η · {self.estimate_formula})"
        if credit is not None:
            factor = f"exp(−η · {rounded(credit)}) = {self.factor(credit)}"
        return [
            f"turn the weights into chances (η = {rounded(-self.learner.step)})",
            "draw an arm and see its reward only",
            f"multiply its weight by {factor}",
        ]
