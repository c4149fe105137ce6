"""What an algorithm plays against: advice and outcomes, or plain losses."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.core.arrays import Bools, Floats, Frozen

# Losses are whole numbers of this fraction, so that totals are exact and ties are true ties.
LOSS_PARTS = 10**10


class Advice(NamedTuple):
    said: Bools  # rounds × experts; True is +
    outcomes: Bools


@dataclass(frozen=True, eq=False)
class Rounds(Frozen):
    names: tuple[str, ...]
    table: Advice | Floats  # losses are rounds × experts, in parts
    words: tuple[str, str] = ("up", "down")  # for + and −
    dates: tuple[str, ...] = ()
    prices: Floats | None = None  # before the first round, then after each
    points: Floats | None = None  # what the experts see in each round, if they are learners

    @property
    def advice(self) -> Advice | None:
        return self.table if isinstance(self.table, Advice) else None

    @property
    def length(self) -> int:
        return len(self.table.outcomes if isinstance(self.table, Advice) else self.table)

    @property
    def parts(self) -> int:
        return 1 if self.advice else LOSS_PARTS

    def losses(self, start: int, stop: int) -> Floats:
        """Rounds × experts, in whole parts."""
        if isinstance(self.table, Advice):
            wrong: Bools = self.table.said[start:stop] != self.table.outcomes[start:stop, None]
            return wrong.astype(float)
        return self.table[start:stop]

    def word(self, positive: bool) -> str:
        return self.words[not positive]
