import math
from decimal import Decimal
from fractions import Fraction

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.experts.rules.rule import Voter

_CLOSE = 1e-9  # far above the rounding error of a sum of weights


class WeightedMajority(Voter):
    """Halving that forgives: a wrong expert's weight is multiplied by β instead of by 0.

    Littlestone and Warmuth, The weighted majority algorithm (1994).

    >>> WeightedMajority(experts=3, rounds=10).weights(np.array([[1.0, 2.0, 3.0]])).tolist()
    [[1.0, 0.5, 0.25]]
    """

    name = "weighted-majority"
    title = "Weighted Majority"
    short_title = "Majority"
    idea = "Weighted Majority votes by weight, and multiplies the weight of whoever was wrong by β."
    steps = ("predict the weighted majority", "see the outcome", "multiply wrong weights by β")
    proof = (
        "Each of its mistakes leaves at most (1+β)/2 of the total weight. Yet the best expert, with L* mistakes, "
        "keeps β to the power L*. With β = ½, that allows about 2.41 (L* + log₂ N) mistakes."
    )
    bound_formula = "(L* ln(1/β) + ln N) / ln(2/(1+β))"

    def __init__(self, experts: int, rounds: int, beta: Decimal = Decimal("0.5"), eta: Decimal | None = None) -> None:
        super().__init__(experts, rounds)
        self.beta = Fraction(beta)

    def weights(self, totals: Floats) -> Floats:
        return np.power(float(self.beta), totals - totals.min(axis=1, keepdims=True))

    def log_weight(self, total: Floats) -> Floats:
        return total * math.log(self.beta)

    def vote(self, totals: Floats, weights: Floats, advice: Bools) -> Bools:
        margins = np.where(advice, weights, -weights).sum(axis=1)
        votes = margins > 0
        for t in np.flatnonzero(abs(margins) < _CLOSE):
            votes[t] = self._exact_margin(totals[t], advice[t]) >= 0
        return votes

    def bound(self, best: Floats, t: Floats) -> Floats:
        return (best * -math.log(self.beta) + math.log(self.experts)) / math.log(2 / (1 + self.beta))

    def log_ceiling(self, loss: Floats, t: Floats) -> Floats:
        return math.log(self.experts) + loss * math.log((1 + self.beta) / 2)

    def _exact_margin(self, mistakes: Floats, advice: Bools) -> Fraction:
        """A number with the sign of Σ ±β^mistakes, which floats get wrong at a true tie."""
        net: dict[int, int] = {}
        for count, says_plus in zip(mistakes.tolist(), advice.tolist(), strict=True):
            net[int(count)] = net.get(int(count), 0) + (1 if says_plus else -1)
        margin = Fraction(0)
        level = 0  # in units of β^level
        for count in sorted(count for count in net if net[count]):
            if margin:
                size = math.log(abs(margin.numerator)) - math.log(margin.denominator)
                if size - (count - level) * math.log(self.beta) > math.log(2 * self.experts):
                    break  # all the lighter experts together cannot overturn it
                margin /= self.beta ** (count - level)
            margin = margin + net[count]
            level = count
        return margin
