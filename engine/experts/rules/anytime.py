import math

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rounds import LOSS_PLACES, PlayedRound
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient, tuned_eta
from engine.experts.rules.log_weighted import LogWeighted
from engine.experts.rules.narrators import DrawNarrator, RuleNarrator
from engine.text.words import rounded


class AnytimeGradient(LogWeighted):
    """Exponentiated Gradient for when the number of rounds is unknown: tune η as if this round were the last.

    Cesa-Bianchi and Lugosi, Prediction, Learning, and Games (2006), Theorem 2.3.

    >>> rule = AnytimeGradient(experts=2, rounds=10)
    >>> rule.update(np.array([0.0, 1.0]))
    >>> rule.weights().round(3).tolist()  # in round 2, η = √(8 ln 2 / 2)
    [1.0, 0.189]
    """

    name = "exponentiated-gradient-anytime"
    title = "Anytime Gradient"
    short_title = "Anytime"
    idea = "This Exponentiated Gradient need not know how many rounds there will be: its rate shrinks as they go by."
    steps = ("weigh by exp(−η · total loss)", "draw one, then see the losses", "lower η to √(8 ln N / t)")
    bound_formula = "L* + √(2t ln N) + √(ln N / 8)"
    rate_variant = (ExponentiatedGradient.name, "anytime")

    def __init__(self, experts: int, rounds: int) -> None:
        self.experts = experts
        self.played = 0
        self.totals = np.zeros(experts)

    def log_weights(self) -> Floats:
        return -tuned_eta(self.experts, self.played + 1) * self.totals

    def update(self, losses: Floats) -> None:
        self.played += 1
        self.totals = (self.totals + losses).round(LOSS_PLACES)  # so that 0.1 + 0.2 ties with 0.3

    def bound(self, best: float, t: int) -> float:
        log = math.log(self.experts)
        return best + math.sqrt(2 * t * log) + math.sqrt(log / 8)

    def narrator(self) -> RuleNarrator:
        return AnytimeNarrator(self.title)


class AnytimeNarrator(DrawNarrator):
    def last_number(self, played: PlayedRound) -> str:
        coming = played.number + 1
        return f"{rounded(tuned_eta(played.data.experts, coming))}, for t = {coming:,}"
