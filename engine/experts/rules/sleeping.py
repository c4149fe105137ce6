import math

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rules.exponentiated_gradient import ETA
from engine.experts.rules.log_weighted import LogWeighted
from engine.experts.rules.narrators import DrawNarrator, RuleNarrator
from engine.text.words import rounded


class SleepingGradient(LogWeighted):
    """Exponentiated Gradient for experts who may say nothing. Draw among those who are awake, and charge each sleeper
    the rule's own expected loss, so that sleeping neither helps it nor hurts it.

    Freund, Schapire, Singer and Warmuth, Using and combining predictors that specialize (1997).

    >>> rule = SleepingGradient(experts=3, rounds=10, eta=1)
    >>> rule.update(np.array([0.0, 1.0, np.nan]))  # the third is asleep
    >>> rule.charges.tolist()
    [0.0, 1.0, 0.5]
    """

    name = "exponentiated-gradient-sleeping"
    title = "Sleeping Gradient"
    short_title = "Sleeping"
    idea = "This Exponentiated Gradient draws among those awake, and charges a sleeper what we expect to lose."
    steps = ("give chances to those awake", "draw one, then see the losses", "× exp(−η · loss), with ours for sleepers")
    parameters = (ETA,)
    bound_formula = "L* + ln N / η + ηt / 8"
    takes_sleepers = True

    def __init__(self, experts: int, rounds: int, eta: float) -> None:
        self.eta = eta
        self.charges = np.zeros(experts)

    def log_weights(self) -> Floats:
        return -self.eta * self.charges

    def update(self, losses: Floats) -> None:
        is_awake = ~np.isnan(losses)
        charges = self.charges[is_awake]
        weights = np.exp(self.eta * (charges.min() - charges))
        expected = weights.dot(losses[is_awake]) / weights.sum()
        self.charges += np.where(is_awake, losses, expected)

    def bound(self, best: float, t: int) -> float:
        """With sleepers, `best` is the least total charge, and t counts all rounds."""
        return best + math.log(len(self.charges)) / self.eta + self.eta * t / 8

    def narrator(self) -> RuleNarrator:
        return DrawNarrator(self.title, f"η = {rounded(self.eta)}")
