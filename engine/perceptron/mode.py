"""What a mode of the Perceptron lab is: one learner, and one way in which points reach it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from engine.core.jobs import Job
from engine.core.phases import Phase
from engine.declarations.controls import ButtonControl
from engine.declarations.facts import Fact, FactGroup
from engine.declarations.panels import Tab
from engine.declarations.scene import Trace
from engine.geometry.points import Coordinates, Point
from engine.perceptron.settings import PerceptronSettings, SettingsType
from engine.text.words import Story


class OnlineTrace(Trace, Protocol):
    @property
    def scene(self) -> PerceptronSettings: ...

    def mistakes(self, t: int) -> int: ...


OnlineTraceType = TypeVar("OnlineTraceType", bound=OnlineTrace)


@dataclass(frozen=True, eq=False)
class TabFacts:
    """Facts that need work beyond the trace, and so are known only while their tab is chosen."""

    work_out: Callable[[Any], Job[Any]]  # given the trace
    facts: Sequence[Fact[Any]]
    where: str


class OnlineMode(ABC, Generic[OnlineTraceType]):
    name: ClassVar[str]  # the scene's `mode` holds it
    algorithm: ClassVar[str]  # its key in the Algorithm menu, which is the name of the mode that the menu starts
    algorithm_title: ClassVar[str]
    tabs: ClassVar[Sequence[Tab[Any]]]
    where: ClassVar[str]  # in the list of facts, such as "with Halving over lines"
    facts: ClassVar[Sequence[Fact[Any]]]  # read from the trace
    tab_facts: ClassVar[Mapping[str, TabFacts]] = {}  # by the id of the tab
    other_facts: ClassVar[Sequence[FactGroup[Any, Any]]] = ()  # that depend on more than the trace
    table_kind: ClassVar[str] = ""  # what a table is taken for, if it does not hold points

    # The scene

    @abstractmethod
    def controls(self, scene: PerceptronSettings) -> set[str]:
        """The ids of those that the sidebar offers, below the Algorithm menu."""

    def offers(self, tab: Tab[Any], scene: PerceptronSettings) -> bool:
        return tab in self.tabs

    def check(self, scene: PerceptronSettings) -> None:
        """Refuse settings that only this mode cannot take."""

    def points(self, scene: PerceptronSettings) -> tuple[Point, ...]:
        """The labeled points that the scene holds."""
        return scene.rescaled_points()

    def takes_moves(self, scene: PerceptronSettings) -> bool:
        """The user places the point of each round in turn."""
        return False

    def check_move(self, scene: PerceptronSettings, at: Coordinates) -> None:
        """Refuse a point that breaks the rules."""

    def placing(self, scene: SettingsType, at: Coordinates, positive: bool) -> SettingsType:
        """After a click on the canvas."""
        return scene

    def margin_source(self, scene: PerceptronSettings) -> str:
        """The source that the points come from once the margin has been moved."""
        return scene.source

    # The trace

    @abstractmethod
    def question(self, scene: PerceptronSettings) -> object:
        """All the settings that the trace depends on, or that anything reads from it."""

    @abstractmethod
    def run(self, scene: PerceptronSettings) -> Job[OnlineTraceType]: ...

    def way_out(self, trace: OnlineTraceType) -> ButtonControl[Any] | None:
        """What the lab offers beside the headline, when the run has no bound."""
        return None

    # In words

    @abstractmethod
    def story(self, trace: OnlineTraceType, t: int, phase: Phase) -> Story: ...

    @abstractmethod
    def rule(self, trace: OnlineTraceType, t: int, phase: Phase) -> list[str]:
        """A line for each phase, with this round's numbers so far."""

    @abstractmethod
    def guarantee(self, trace: OnlineTraceType) -> str:
        """The bound, or why there is none."""


class TellingTrace(OnlineTrace, Protocol):
    def story(self, t: int, phase: Phase) -> Story: ...

    def rule(self, t: int, phase: Phase) -> list[str]: ...

    def guarantee(self) -> str: ...


TellingTraceType = TypeVar("TellingTraceType", bound=TellingTrace)


class LateMode(OnlineMode[TellingTraceType]):
    """Its trace has the words. So all its work can be imported when it first runs, and not when the app starts."""

    def points(self, scene: PerceptronSettings) -> tuple[Point, ...]:
        return ()

    def story(self, trace: TellingTraceType, t: int, phase: Phase) -> Story:
        return trace.story(t, phase)

    def rule(self, trace: TellingTraceType, t: int, phase: Phase) -> list[str]:
        return trace.rule(t, phase)

    def guarantee(self, trace: TellingTraceType) -> str:
        return trace.guarantee()
