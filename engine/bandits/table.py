"""The user's own rewards, as a scene keeps them."""

from msgspec import Struct

from engine.core import limits
from engine.text import unit_columns


class RewardTable(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    names: tuple[str, ...]
    rewards: tuple[str, ...]  # see `unit_columns`

    def __post_init__(self) -> None:
        limits.require_between("The number of arms", len(self.names), 2, limits.ARMS)
        limits.require_at_most("The number of rounds", self.rounds, limits.BANDIT_ROUNDS)
        unit_columns.check(self.names, self.rewards)

    @property
    def rounds(self) -> int:
        return unit_columns.length(self.rewards)
