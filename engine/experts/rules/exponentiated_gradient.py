import math
from decimal import Decimal

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rules.rule import Rule


class ExponentiatedGradient(Rule):
    """Follow a random expert, with probability ∝ exp(−η · its total loss). Also called Hedge.

    The guarantee is on the expected loss, and needs each outcome to be chosen before the draw.
    Freund and Schapire, A decision-theoretic generalization of on-line learning (1997).

    >>> rule = ExponentiatedGradient(experts=2, rounds=10, eta=Decimal(1))
    >>> rule.weights(np.array([[800.0, 801.0]])).round(3).tolist()
    [[1.0, 0.368]]
    """

    name = "exponentiated-gradient"
    title = "Exponentiated Gradient"
    short_title = "Gradient"
    idea = "Exponentiated Gradient follows an expert drawn at random, favouring those with small losses."
    steps = ("turn the weights into chances", "draw one, then see the losses", "multiply weights by exp(−η · loss)")
    proof = (
        "With expected loss L, the total weight is at most N exp(−ηL + η²t/8). Yet the best expert, with loss "
        "L*, keeps exp(−ηL*). So L ≤ L* + ln N/η + ηt/8."
    )
    bound_formula = "L* + ln N / η + ηt / 8"
    is_random = True

    def __init__(self, experts: int, rounds: int, beta: Decimal = Decimal("0.5"), eta: Decimal | None = None) -> None:
        super().__init__(experts, rounds)
        self.eta = self.tuned_eta(experts, rounds) if eta is None else float(eta)

    @staticmethod
    def tuned_eta(experts: int, rounds: int) -> float:
        return math.sqrt(8 * math.log(experts) / rounds)

    def weights(self, totals: Floats) -> Floats:
        return np.exp(self.eta * (totals.min(axis=1, keepdims=True) - totals))

    def log_weight(self, total: Floats) -> Floats:
        return -self.eta * total

    def bound(self, best: Floats, t: Floats) -> Floats:
        return best + math.log(self.experts) / self.eta + self.eta * t / 8

    def log_ceiling(self, loss: Floats, t: Floats) -> Floats:
        return math.log(self.experts) - self.eta * loss + self.eta**2 * t / 8
