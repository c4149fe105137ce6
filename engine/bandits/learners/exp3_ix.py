import math
from dataclasses import replace

from engine.bandits.learners import exp3_on_losses
from engine.bandits.learners.exponential_weights import ExponentialWeights, LotteryCrowd
from engine.bandits.learners.learner import Crowd
from engine.bandits.learners.narrator import LearnerNarrator, Pull
from engine.text.words import percent, rounded


def tuned_eta(arms: int, rounds: int) -> float:
    return math.sqrt(2 * math.log(arms + 1) / (rounds * arms))


ETA = replace(
    exp3_on_losses.ETA,
    default=tuned_eta,
    lesson=(
        "A small η stays near uniform play for long. A large one reacts more to each loss, and biases the estimates "
        "more. The bound on a single run is for the tuned value alone."
    ),
)


class Exp3Ix(ExponentialWeights):
    """EXP3 on losses, with η/2 added to the chance that it divides by. No estimate can then be huge, and that gives
    a bound on a single run. IX stands for implicit exploration.

    Neu, Explore no more (2015); the bound is Theorem 12.1 of Lattimore and Szepesvári, Bandit Algorithms (2020).

    >>> learner = Exp3Ix(arms=4, rounds=10, eta=0.5)
    >>> learner.update(arm=0, reward=0.0)  # a loss of 1, divided by ¼ + ¼
    2.0
    """

    name = "exp3-ix"
    title = "EXP3-IX"
    idea = "EXP3-IX divides a loss by a little more than its chance, so that no estimate is huge."
    parameters = (ETA,)
    spread_rival = exp3_on_losses.Exp3OnLosses

    def __init__(self, arms: int, rounds: int, eta: float) -> None:
        super().__init__(arms, exploration=0.0, step=-eta)
        self.rounds = rounds
        self.eta = eta

    def update(self, arm: int, reward: float) -> float:
        loss = 1 - reward
        if loss == 0:
            return 0.0
        estimate = loss / (self.chance(arm) + self.eta / 2)
        self.multiply_weight_by_exp(arm, -self.eta * estimate)
        return estimate

    def single_run_bound(self, delta: float) -> float | None:
        if self.eta != tuned_eta(self.arms, self.rounds):
            return None
        size = self.rounds * self.arms
        log = math.log(self.arms + 1)
        for_luck = math.sqrt(size / (2 * log)) * math.log(1 / delta) + math.log((self.arms + 1) / delta)
        return math.sqrt(8 * size * log) + for_luck

    def narrator(self) -> LearnerNarrator:
        return Exp3IxNarrator(self)

    def make_crowd(self, runs: int, seed: int) -> Crowd:
        return LotteryCrowd(self, runs, observed=lambda rewards: 1 - rewards, cushion=self.eta / 2)


class Exp3IxNarrator(exp3_on_losses.Exp3OnLossesNarrator):
    estimate_formula = "loss / (chance + η/2)"
    why_no_bound = "its bound is for regret, with the tuned η"
    is_unbiased = False
    about_spread = "IX, for implicit exploration, limits each estimate, so that one unlucky pull cannot bury an arm."
    about_estimates = (
        "On average these estimates are too low, and most so for a rarely pulled arm, which therefore gets another "
        "try. In return, no jump is larger than 2/η."
    )
    learner: Exp3Ix

    def effect(self, pull: Pull) -> str:
        if not pull.credit:
            return self.effect_of_nothing()
        chance = pull.before.values[pull.arm]
        divisor = f"({rounded(chance)} + {rounded(self.learner.eta / 2)})"
        division = f"{rounded(self.observed(pull.reward))} / {divisor} = {rounded(pull.credit)}"
        return (
            f"{pull.name}’s chance was {percent(chance)}, so its loss counts as {division}. "
            "Adding η/2 puts a limit on every estimate."
        )
