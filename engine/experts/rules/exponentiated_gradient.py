import math

import numpy as np

from engine.core.arrays import Floats
from engine.declarations.parameters import Parameter
from engine.experts.rules.narrators import DrawNarrator, RuleNarrator
from engine.experts.rules.rule import Rule
from engine.text.words import rounded


def tuned_eta(experts: int, rounds: int) -> float:
    """It makes the bound smallest at the last round."""
    return math.sqrt(8 * math.log(experts) / rounds)


ETA = Parameter(
    "eta",
    "Rate η",
    default=tuned_eta,
    high=10**6,
    symbol="η",
    lesson=(
        "A small η learns slowly; a large one follows the leader. The tuned value makes the bound smallest. "
        "Another may do better on this sequence, but promises less."
    ),
    has_own_field=True,
)


class ExponentiatedGradient(Rule):
    """Follow a random expert, with probability ∝ exp(−η · its total loss). Also called Hedge.

    The guarantee is on the expected loss, and needs each outcome to be chosen before the draw.
    Freund and Schapire, A decision-theoretic generalization of on-line learning (1997).

    >>> rule = ExponentiatedGradient(experts=2, rounds=10, eta=1)
    >>> rule.update(np.array([0.0, 1.0]))
    >>> rule.weights().round(3).tolist()
    [1.0, 0.368]
    """

    name = "exponentiated-gradient"
    title = "Exponentiated Gradient"
    short_title = "Gradient"
    idea = "Exponentiated Gradient follows an expert drawn at random, favouring those with small losses."
    steps = ("turn the weights into chances", "draw one, then see the losses", "multiply weights by exp(−η · loss)")
    parameters = (ETA,)
    bound_formula = "L* + ln N / η + ηt / 8"

    def __init__(self, experts: int, rounds: int, eta: float) -> None:
        self.experts = experts
        self.eta = eta
        self.totals = np.zeros(experts)

    def weights(self) -> Floats:
        # Measured from the leader, so that no weight can underflow and lose its way back.
        behind = self.totals - self.totals.min()
        return np.exp(-self.eta * behind)

    def update(self, losses: Floats) -> None:
        self.totals += losses

    def bound(self, best: float, t: int) -> float:
        return best + math.log(self.experts) / self.eta + self.eta * t / 8

    def log_weight(self, total: Floats) -> Floats:
        return -self.eta * total

    def narrator(self) -> RuleNarrator:
        return DrawNarrator(self.title, f"η = {rounded(self.eta)}")

    def weights_from_totals(self, totals: Floats) -> Floats:
        return np.exp(self.eta * (totals.min(axis=1, keepdims=True) - totals))
