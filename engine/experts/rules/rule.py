"""What an algorithm is. Each one here is a function of the experts' total losses so far.

That lets numpy play many rounds at once: `totals` is always rounds × experts. It also means that no
weight is ever stored, so none can underflow and lose its way back.
"""

from abc import ABC, abstractmethod
from decimal import Decimal
from typing import ClassVar

import numpy as np

from engine.core.arrays import Bools, Floats, Integers


class Rule(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    short_title: ClassVar[str]  # beside a curve
    idea: ClassVar[str]
    steps: ClassVar[tuple[str, str, str]]
    proof: ClassVar[str]
    bound_formula: ClassVar[str] = ""
    is_random: ClassVar[bool] = False
    needs_perfect_expert: ClassVar[bool] = False

    def __init__(self, experts: int, rounds: int, beta: Decimal = Decimal("0.5"), eta: Decimal | None = None) -> None:
        """Unless it is a `Voter`, a rule follows one expert, drawn by weight."""
        self.experts = experts

    @abstractmethod
    def weights(self, totals: Floats) -> Floats:
        """Relative to the leader's."""

    def log_weight(self, total: Floats) -> Floats:
        """The logarithm of the actual weight of an expert with this total loss."""
        return np.zeros_like(total)

    def bound(self, best: Floats, t: Floats) -> Floats:
        """On the algorithm's loss after t rounds, given the best expert's. NaN where there is none."""
        return np.full_like(best, np.nan)

    def log_ceiling(self, loss: Floats, t: Floats) -> Floats | None:
        """The proof's upper bound on the total weight, given the algorithm's loss."""
        return None

    def follow(self, weights: Floats, draws: Floats) -> Integers:
        """Lay each round's weights end to end, and take the expert on whom its draw lands."""
        ends = weights.cumsum(axis=1)
        return np.argmax(ends > draws[:, None] * ends[:, -1:], axis=1)

    def chance_of_plus(self, totals: Floats, advice: Bools) -> Floats:
        weights = self.weights(totals)
        return (weights * advice).sum(axis=1) / weights.sum(axis=1)


class Voter(Rule):
    """Predicts the weighted majority, and + on a tie. It needs advice, not just losses."""

    def vote(self, totals: Floats, weights: Floats, advice: Bools) -> Bools:
        return np.greater_equal(2 * (weights * advice).sum(axis=1), weights.sum(axis=1))

    def chance_of_plus(self, totals: Floats, advice: Bools) -> Floats:
        return self.vote(totals, self.weights(totals), advice).astype(float)
