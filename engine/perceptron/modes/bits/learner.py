"""What a learner on bits does, and what it says of itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from engine.core.arrays import Bools
from engine.core.jobs import Job
from engine.perceptron.modes.bits.formula import BitTarget


class Misfit(NamedTuple):
    """Why no target of the learner's kind labels these rows."""

    row: int
    reason: str  # goes on from “Row 3 …”


class BitLearner(ABC):
    """`update` puts new arrays in place of the old, so a shallow copy is a snapshot."""

    title: ClassVar[str]
    learns_conjunctions: ClassVar[bool]
    idea: ClassVar[str]
    assumption: ClassVar[str]  # goes on from “If …”
    bound_formula: ClassVar[str]

    def __init__(self, n: int) -> None:
        self.n = n

    @abstractmethod
    def predict(self, x: Bools) -> bool: ...

    @abstractmethod
    def update(self, x: Bools, label: bool) -> None:
        """After a mistake."""

    def learn(self, x: Bools, label: bool) -> bool:
        """Says whether the row was a mistake."""
        if self.predict(x) == label:
            return False
        self.update(x, label)
        return True

    # Its bound

    @abstractmethod
    def bound(self, target: BitTarget) -> float: ...

    @classmethod
    @abstractmethod
    def fit(cls, rows: Bools, labels: Bools) -> Job[BitTarget | Misfit]:
        """A target of its kind that labels every row rightly."""

    @abstractmethod
    def weak_row(self, target: BitTarget) -> Bools | None:
        """One that it would now get wrong, if there is any."""

    # In words

    @abstractmethod
    def why_bound(self, target: BitTarget) -> str: ...

    @abstractmethod
    def reason(self, x: Bools, names: Sequence[str]) -> str:
        """For its prediction, in a sentence."""

    @abstractmethod
    def reaction(self, x: Bools, label: bool, names: Sequence[str]) -> str:
        """To a mistake. It goes on from “Mistake 3: …”."""

    @abstractmethod
    def state(self, names: Sequence[str]) -> str:
        """In a sentence."""

    @abstractmethod
    def steps(self, x: Bools | None, label: bool | None) -> tuple[str, str]:
        """The rule's first and last lines, with the numbers that are known so far."""

    @abstractmethod
    def cells(self) -> list[str]:
        """For a table: one for each bit."""

    @abstractmethod
    def summary(self, names: Sequence[str]) -> str:
        """All that it has learned, for the command."""

    @abstractmethod
    def facts(self) -> dict[str, object]:
        """The same, under the command's keys."""
