"""What the problems on Weighted Majority's bound share: their numbers, and a run that has them."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, Self

from engine.course.practice.dice import Dice
from engine.experts.rounds import numbered_experts
from engine.experts.rules.weighted_majority import WeightedMajority
from engine.experts.scene import ExpertsScene
from engine.experts.tables import AdviceTable


class MajorityCase(NamedTuple):
    experts: int
    beta: Decimal
    best: int  # L*

    @classmethod
    def thrown(cls, dice: Dice) -> Self:
        return cls(
            experts=dice.pick([10, 20, 30, 50, 100]),
            beta=Decimal(dice.pick(["0.2", "0.4", "0.5", "0.6", "0.8"])),
            best=dice.pick([5, 8, 10, 12, 15, 20, 25]),
        )

    @property
    def kept(self) -> Decimal:
        """The most of the total weight that a mistake keeps."""
        return (1 + self.beta) / 2

    @property
    def bound(self) -> float:
        rounds = 2 * self.best
        return WeightedMajority(self.experts, rounds, Fraction(self.beta)).bound(self.best, rounds)

    @property
    def words(self) -> str:
        return (
            rf"Weighted Majority has ${self.experts}$ experts and $\beta = {self.beta}$. "
            f"The best expert makes ${self.best}$ mistakes."
        )

    def scene(self) -> ExpertsScene:
        """Half of the experts always say up, and half down. The outcomes alternate, so each is wrong L* times."""
        rounds = 2 * self.best
        advice = ("+" * rounds, "-" * rounds) * (self.experts // 2)
        outcomes = "".join(["-", "+"] * self.best)
        table = AdviceTable("This problem", numbered_experts(self.experts), advice, outcomes)
        return ExpertsScene(WeightedMajority.name, "table", table=table, beta=self.beta)
