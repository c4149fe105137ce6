import math
from fractions import Fraction

import numpy as np

from engine.core.arrays import Bools, Floats
from engine.declarations.parameters import Parameter
from engine.experts.rules.close_votes import TOO_CLOSE, plus_wins_exactly
from engine.experts.rules.narrators import RuleNarrator, VoteNarrator
from engine.experts.rules.rule import Rule
from engine.text.words import rounded

BETA = Parameter(
    "beta",
    "Penalty β",
    default=0.5,
    high=0.9999,
    symbol="β",
    type=Fraction,
    lesson=(
        "A small β punishes hard, and 0 would be Halving; a β near 1 learns slowly. The tuned value makes the bound "
        "smallest, which takes knowing the best expert’s loss."
    ),
    sweep_range=lambda usual: (0.05, 0.95),
    is_logarithmic=False,
    candidates=np.linspace(0.01, 0.99, 99).tolist(),
    has_own_field=True,
)


class WeightedMajority(Rule):
    """Halving that forgives: a wrong expert's weight is multiplied by β instead of by 0.

    Littlestone and Warmuth, The weighted majority algorithm (1994).

    >>> rule = WeightedMajority(experts=3, rounds=10, beta=Fraction(1, 2))
    >>> rule.update(np.array([0.0, 1.0, 1.0]))
    >>> rule.update(np.array([0.0, 0.0, 1.0]))
    >>> rule.weights().tolist()
    [1.0, 0.5, 0.25]
    """

    name = "weighted-majority"
    title = "Weighted Majority"
    short_title = "W. Majority"
    idea = "Weighted Majority votes by weight, and multiplies the weight of whoever was wrong by β."
    steps = ("predict the weighted majority", "see the outcome", "multiply wrong weights by β")
    parameters = (BETA,)
    bound_formula = "(L* ln(1/β) + ln N) / ln(2/(1+β))"
    is_random = False
    is_voter = True

    def __init__(self, experts: int, rounds: int, beta: Fraction) -> None:
        self.experts = experts
        self.beta = float(beta)
        self.exact_beta = beta
        self.mistakes = np.zeros(experts)

    def weights(self) -> Floats:
        # Measured from the leader, so that no weight can underflow and lose its way back.
        behind = self.mistakes - self.mistakes.min()
        return self.beta**behind

    def majority_vote(self, advice: Bools) -> bool:
        weights = self.weights()
        margin = weights[advice].sum() - weights[~advice].sum()
        if abs(margin) < TOO_CLOSE:
            return plus_wins_exactly(self.exact_beta, self.mistakes, advice)
        return bool(margin > 0)

    def update(self, losses: Floats) -> None:
        self.mistakes += losses

    def bound(self, best: float, t: int) -> float:
        return (best * -math.log(self.beta) + math.log(self.experts)) / math.log(2 / (1 + self.beta))

    def log_weight(self, total: Floats) -> Floats:
        return total * math.log(self.beta)

    def narrator(self) -> RuleNarrator:
        return VoteNarrator(self.title, f"× {rounded(self.beta, 4)}")

    def weights_from_totals(self, totals: Floats) -> Floats:
        return np.power(self.beta, totals - totals.min(axis=1, keepdims=True))

    def votes_from_totals(self, totals: Floats, weights: Floats, advice: Bools) -> Bools:
        margins = np.where(advice, weights, -weights).sum(axis=1)
        votes = margins > 0
        for t in np.flatnonzero(abs(margins) < TOO_CLOSE):
            votes[t] = plus_wins_exactly(self.exact_beta, totals[t], advice[t])
        return votes
