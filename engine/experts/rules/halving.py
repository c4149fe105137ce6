import math

import numpy as np

from engine.core.arrays import Floats
from engine.experts.rules.rule import Voter


class Halving(Voter):
    """Follow the majority of the experts who have never been wrong.

    A mistake means that at least half of them were wrong, so with a perfect expert among N there can
    be at most log₂ N mistakes. The rule is Barzdin and Freivalds's (1972); the name is Littlestone's.

    >>> mistakes, advice = np.array([[0.0, 0.0, 1.0]]), np.array([[True, False, False]])
    >>> Halving(experts=3, rounds=10).chance_of_plus(mistakes, advice).tolist()  # a tie predicts +
    [1.0]
    """

    name = "halving"
    title = "Halving"
    short_title = "Halving"
    idea = "Halving follows the majority of those never yet wrong."
    steps = ("predict the survivors’ majority", "see the outcome", "drop those that were wrong")
    proof = "Each of its M mistakes at least halves the survivors, and a perfect expert stays: 1 ≤ N / 2ᴹ."
    bound_formula = "log₂ N"
    needs_perfect_expert = True

    def weights(self, totals: Floats) -> Floats:
        return np.equal(totals, 0).astype(float)

    def bound(self, best: Floats, t: Floats) -> Floats:
        return np.where(best == 0, math.log2(self.experts), np.nan)

    def log_ceiling(self, loss: Floats, t: Floats) -> Floats:
        return math.log(self.experts) - loss * math.log(2)
