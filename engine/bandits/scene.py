"""What the user has set up in the Bandits lab."""

from decimal import Decimal
from typing import Literal, Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from engine import limits
from engine.bandits.exp3 import ALGORITHMS
from engine.chance import Purpose, uniform
from engine.decimals import checked, nearest_multiple, shown
from engine.errors import InputError
from engine.registry import look_up
from engine.words import letter

Measure = Literal["pseudo-regret", "regret"]


class BanditsScene(Struct, frozen=True, forbid_unknown_fields=True, tag="bandits", tag_field="lab"):
    algorithm: str = "exp3"
    means: tuple[Decimal, ...] = (Decimal("0.4"), Decimal("0.6"))
    rounds: int = 2000
    gamma: Decimal | None = None  # None tunes it to the number of rounds
    seed: int = 1
    measure: Measure = "pseudo-regret"

    def __post_init__(self) -> None:
        look_up("algorithm", self.algorithm, ALGORITHMS)
        limits.require_between("The number of arms", len(self.means), 2, limits.ARMS)
        limits.require_between("The number of rounds", self.rounds, 1, limits.BANDIT_ROUNDS)
        limits.require_between("The seed", self.seed, 0, limits.SEED)
        for arm, mean in enumerate(self.means):
            if not 0 <= checked(mean) <= 1:
                raise InputError(f"The mean of arm {letter(arm)} must be between 0 and 1, not {shown(mean)}.")
        if self.gamma is not None and not 0 < checked(self.gamma) <= 1:
            raise InputError(f"Exploration γ (gamma) must be above 0 and at most 1, not {shown(self.gamma)}.")

    def with_arms(self, count: int) -> Self:
        """Keep the means there are. New arms get middling ones."""
        limits.require_between("The number of arms", count, 2, limits.ARMS)
        draws = uniform(0, Purpose.REWARD, np.arange(len(self.means), count))
        added = (nearest_multiple(0.1 + 0.5 * draw, Decimal("0.01")) for draw in draws)
        return replace(self, means=(*self.means[:count], *added))

    def with_mean(self, arm: int, mean: Decimal) -> Self:
        return replace(self, means=(*self.means[:arm], mean, *self.means[arm + 1 :]))
