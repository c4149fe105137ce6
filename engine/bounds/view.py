"""What each view of the Bounds lab says about itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from engine.bounds.quantities import EXAMPLES, round_numbers
from engine.bounds.scene import BoundsScene
from engine.core.jobs import Job
from engine.declarations.bindings import attribute
from engine.declarations.controls import Sheet, SliderControl
from engine.declarations.facts import FactGroup
from engine.declarations.panels import Tab
from engine.declarations.scene import TraceType
from engine.text.words import Story


class BoundsView(ABC, Generic[TraceType]):
    """One tab, which has the whole stage and the whole sidebar. Its controls and facts count only while it is open."""

    tab: Tab[BoundsScene]
    facts: FactGroup[BoundsScene, Any]
    unit = ""  # what the transport moves through
    is_simulated = True  # so it takes the scene's δ and seed

    @abstractmethod
    def controls(self) -> Sheet[BoundsScene]: ...

    @abstractmethod
    def question(self, scene: BoundsScene) -> object:
        """The part of the scene that its trace depends on."""

    @abstractmethod
    def length(self, scene: BoundsScene) -> int:
        """Of its trace, before that is worked out."""

    @abstractmethod
    def run(self, scene: BoundsScene, report: Callable[[TraceType], None]) -> Job[TraceType]:
        """It may `report` what it has so far."""

    @abstractmethod
    def story(self, scene: BoundsScene, trace: TraceType, t: int) -> Story:
        """The transport is at position t. At 0, the view picks what to show."""

    def outcome(self, scene: BoundsScene, trace: TraceType) -> str:
        """In a few words, for a pin."""
        return ""

    def waiting_story(self, scene: BoundsScene) -> Story:
        """Until there is a trace."""
        return Story("Working out the run…", "")


def no_report(trace: object) -> None:
    """For a run whose end is all that matters."""


def examples_slider(path: str, most: int) -> SliderControl[BoundsScene]:
    sizes = [int(size) for size in round_numbers(10, most)]
    return SliderControl(path, EXAMPLES.title, sizes, "{:,}".format, attribute(path))
