"""What each view of the Bounds lab says about itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Generic

from engine.bounds.scene import BoundsScene
from engine.core.jobs import Job
from engine.declarations.controls import Sheet
from engine.declarations.facts import FactGroup
from engine.declarations.panels import Tab
from engine.declarations.scene import TraceType
from engine.text.words import Story, without_instructions

# The groups of tabs, in the order in which a course meets them.
FIRST_IDEAS = "First ideas"
SIMPLE_FITS = "Simple fits"
THE_BOUNDS = "The bounds"
BOUNDS_AT_WORK = "Bounds at work"


class BoundsView(ABC, Generic[TraceType]):
    """One tab, which has the whole stage and the whole sidebar. Its controls and facts count only while it is open."""

    tab: Tab[BoundsScene]
    facts: FactGroup[BoundsScene, Any]
    piles_up = False  # playback adds to its picture, so it opens at the end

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
        """The transport is at position t. At 0, a view that does not pile up picks what to show."""

    def unit(self, scene: BoundsScene) -> str:
        """What the transport moves through."""
        return "sample"

    def outcome(self, scene: BoundsScene, trace: TraceType) -> str:
        """In a few words, for a pin."""
        return ""

    def summary(self, scene: BoundsScene, trace: TraceType) -> list[str]:
        """Of the whole run, for a command."""
        story = self.story(scene, trace, 0)
        return [f"{story.headline}.", without_instructions(story.detail)]

    def waiting_story(self, scene: BoundsScene) -> Story:
        """Until there is a trace."""
        return Story("Working out the run…", "")


def no_report(trace: object) -> None:
    """For a run whose end is all that matters."""
