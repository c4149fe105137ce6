"""What the Bound and Table tabs need of a trace, whichever learner made it."""

from abc import ABC, abstractmethod

from engine.core.arrays import Integers
from engine.perceptron.settings import PerceptronSettings
from engine.text.ledger import Ledger


class MistakeRecord(ABC):
    scene: PerceptronSettings

    @property
    @abstractmethod
    def length(self) -> int: ...

    @property
    @abstractmethod
    def is_game(self) -> bool:
        """The user supplies the rounds, so there is no last one."""

    @property
    @abstractmethod
    def bound(self) -> float | None:
        """None while its assumption is broken."""

    @property
    @abstractmethod
    def bound_formula(self) -> str: ...

    @property
    @abstractmethod
    def ledgers(self) -> tuple[Ledger, Ledger]:
        """One to show, and one to take away."""

    @property
    @abstractmethod
    def mistake_rounds(self) -> Integers: ...

    @property
    def allowed_mistakes(self) -> int | None:
        return None if self.bound is None else int(self.bound)

    def mistakes(self, t: int) -> int:
        return int(self.mistake_rounds.searchsorted(t, "right"))

    def mistakes_by(self, times: Integers) -> Integers:
        return self.mistake_rounds.searchsorted(times, "right")
