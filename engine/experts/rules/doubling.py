import math

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rounds import LOSS_PLACES, PlayedRound
from engine.experts.rules.exponentiated_gradient import ExponentiatedGradient, tuned_eta
from engine.experts.rules.log_weighted import LogWeighted
from engine.experts.rules.narrators import DrawNarrator, RuleNarrator
from engine.text.words import Story, counted, rounded


def period_of(t: int) -> int:
    """The length of the period that round t is in, which is also the number of that period's first round."""
    return 1 << (t.bit_length() - 1)


def ends_a_period(t: int) -> bool:
    return period_of(t + 1) == t + 1


class DoublingGradient(LogWeighted):
    """Exponentiated Gradient for when the number of rounds is unknown: guess it, and when the guess runs out, start
    afresh with one twice as long.

    Cesa-Bianchi and Lugosi, Prediction, Learning, and Games (2006), section 2.3.

    >>> rule = DoublingGradient(experts=2, rounds=10)
    >>> for _ in range(3):
    ...     rule.update(np.array([0.0, 1.0]))
    >>> rule.weights().tolist()  # a period starts at round 4
    [1.0, 1.0]
    """

    name = "exponentiated-gradient-doubling"
    title = "Doubling Gradient"
    short_title = "Doubling"
    idea = "The doubling trick starts Exponentiated Gradient afresh at rounds 1, 2, 4, 8, …, each time with a new η."
    steps = ExponentiatedGradient.steps
    bound_formula = "L* + √(t ln N) / (√2 − 1)"
    rate_variant = (ExponentiatedGradient.name, "doubling")

    def __init__(self, experts: int, rounds: int) -> None:
        self.experts = experts
        self.played = 0
        self.totals = np.zeros(experts)  # in this period

    def log_weights(self) -> Floats:
        return -tuned_eta(self.experts, period_of(self.played + 1)) * self.totals

    def update(self, losses: Floats) -> None:
        self.played += 1
        self.totals = (self.totals + losses).round(LOSS_PLACES)  # so that 0.1 + 0.2 ties with 0.3
        if ends_a_period(self.played):
            self.totals = np.zeros(self.experts)

    def bound(self, best: float, t: int) -> float:
        return best + math.sqrt(t * math.log(self.experts)) / (math.sqrt(2) - 1)

    def narrator(self) -> RuleNarrator:
        return DoublingNarrator(self.title)


class DoublingNarrator(DrawNarrator):
    def last_number(self, played: PlayedRound) -> str:
        if ends_a_period(played.number):
            return "then restart"
        return f"η = {rounded(tuned_eta(played.data.experts, period_of(played.number)))}"

    def prediction(self, played: PlayedRound) -> Story:
        told = super().prediction(played)
        if played.number == 1 or not ends_a_period(played.number - 1):
            return told
        return Story(
            f"after a restart, {told.headline}",
            f"All weights are equal again, and η is tuned for {played.number:,} rounds.",
        )

    def update(self, played: PlayedRound) -> str:
        if not ends_a_period(played.number):
            return super().update(played)
        return f"it forgets everything, and tunes η for {counted(played.number + 1, 'round')} more"

    def restarts(self, t: int) -> list[int]:
        return [2**k - 1 for k in range(1, (t + 1).bit_length())]
