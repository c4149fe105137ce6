"""What a lab must say of itself, for the tabs that the Experts and Bandits labs share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from engine.core.arrays import Floats
from engine.core.jobs import Job
from engine.studies.race import Race
from engine.studies.runs import ManyRuns
from engine.studies.spread import Spread
from engine.studies.sweep import Sweep

Played = TypeVar("Played")  # a trace


class StudyArena(ABC, Generic[Played]):
    """Each job passes what it has so far to `report`."""

    @abstractmethod
    def title(self, trace: Played) -> str:
        """Of the chosen algorithm."""

    @abstractmethod
    def spread(self, trace: Played, report: Callable[[Spread], None]) -> Job[Spread]:
        """The first of its runs is the trace's."""

    @abstractmethod
    def alone(self, trace: Played) -> Job[ManyRuns | None]:
        """A pinned scene's algorithm, as a race would measure it. None if that would give a game away."""

    @abstractmethod
    def race(self, trace: Played, report: Callable[[Race], None]) -> Job[Race]: ...

    @abstractmethod
    def sweep(self, trace: Played, report: Callable[[Sweep], None]) -> Job[Sweep]:
        """Only if there is no reason `why_no_sweep`."""

    @abstractmethod
    def why_no_sweep(self, trace: Played) -> str | None: ...

    @abstractmethod
    def race_lesson(self, trace: Played) -> str: ...

    @abstractmethod
    def regret(self, trace: Played) -> Floats:
        """After each round of the run on show."""

    @abstractmethod
    def rounds(self, trace: Played) -> int:
        """With those that a player has yet to play."""

    def shows_share(self, trace: Played) -> bool:
        """Of the pulls on the best arm, in place of the regret."""
        return False

    def lets_race_lead(self, trace: Played) -> bool:
        """The headline is the race's, and not the round's."""
        return True
