"""Where rewards come from. They are fixed before the run, as the bounds require."""

from dataclasses import dataclass
from typing import Protocol

from engine.arrays import Floats, Frozen
from engine.chance import Purpose, positions, uniform


class Arms(Protocol):
    @property
    def count(self) -> int: ...

    @property
    def means(self) -> Floats | None:
        """None unless each arm has one fixed distribution."""

    def rewards(self, start: int, stop: int, seed: int, run: int) -> Floats:
        """What every arm pays in these rounds: rounds × arms."""


@dataclass(frozen=True)
class Coins(Frozen):
    """Each arm pays 1 with the probability of its mean, and otherwise 0."""

    means: Floats

    @property
    def count(self) -> int:
        return len(self.means)

    def rewards(self, start: int, stop: int, seed: int, run: int) -> Floats:
        return (uniform(seed, Purpose.REWARD, positions(start, stop, self.count), run) < self.means).astype(float)


@dataclass(frozen=True)
class TableArms(Frozen):
    table: Floats
    means = None

    @property
    def count(self) -> int:
        return int(self.table.shape[1])

    def rewards(self, start: int, stop: int, seed: int, run: int) -> Floats:
        return self.table[start:stop]
