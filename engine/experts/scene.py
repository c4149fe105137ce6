"""What the user has set up in the Experts lab."""

import numpy as np
from msgspec import Struct

from engine import limits
from engine.arrays import Bools
from engine.errors import InputError
from engine.experts.halving import ALGORITHMS
from engine.experts.sources import SOURCES, Rounds
from engine.registry import look_up

TABLE = "table"  # the source that reads the scene's own table


class AdviceTable(Struct, frozen=True, forbid_unknown_fields=True):
    """The user's own data, kept in the scene. Each string has a + or a - for every round."""

    title: str
    names: tuple[str, ...]
    advice: tuple[str, ...]
    outcomes: str

    def __post_init__(self) -> None:
        _check_size(len(self.names), len(self.outcomes))
        if len(self.advice) != len(self.names) or {len(each) for each in self.advice} != {len(self.outcomes)}:
            raise InputError("Every expert needs a name, and advice for every round.")
        if any(each.count("+") + each.count("-") != len(each) for each in (*self.advice, self.outcomes)):
            raise InputError("Advice and outcomes are written with + and - only.")

    def rounds(self) -> Rounds:
        advice = _truths("".join(self.advice)).reshape(len(self.names), -1)
        return Rounds(self.names, np.ascontiguousarray(advice.T), _truths(self.outcomes))


class ExpertsScene(Struct, frozen=True, forbid_unknown_fields=True, tag="experts", tag_field="lab"):
    algorithm: str = "halving"
    source: str = "perfect-expert"
    experts: int = 32  # these three apply to a simulated source
    rounds: int = 12
    seed: int = 1
    table: AdviceTable | None = None

    def __post_init__(self) -> None:
        look_up("algorithm", self.algorithm, ALGORITHMS)
        if self.source != TABLE:
            look_up("source", self.source, SOURCES)
        elif self.table is None:
            raise InputError("The source is a table, but the scene holds none.")
        _check_size(self.experts, self.rounds)
        limits.require_between("The seed", self.seed, 0, limits.SEED)


def signs(truths: Bools) -> str:
    return np.where(truths, b"+", b"-").tobytes().decode()


def _truths(text: str) -> Bools:
    return np.equal(np.frombuffer(text.encode(), dtype=np.uint8), ord("+"))


def _check_size(experts: int, rounds: int) -> None:
    limits.require_between("The number of experts", experts, 2, limits.EXPERTS)
    limits.require_between("The number of rounds", rounds, 1, limits.EXPERT_ROUNDS)
    limits.require_at_most("Experts × rounds", experts * rounds, limits.ADVICE_CELLS)
