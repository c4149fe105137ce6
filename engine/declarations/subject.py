"""All that the rest of the app needs to know about one subject."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.core.jobs import Job
from engine.declarations.controls import Control, Sheet, controls_in
from engine.declarations.facts import FactGroup
from engine.declarations.panels import IN_EVERY_LAB, LAYERS_OF_EVERY_LAB, Layer, Panel, Rank, Tab
from engine.declarations.pins import Pinning
from engine.declarations.proofs.breaking import proof_controls
from engine.declarations.proofs.proof import Proof
from engine.declarations.registry import Registry
from engine.declarations.scene import SceneType, TraceType

Item = TypeVar("Item")


class LateList(Sequence[Item]):
    """It is made when it is first read."""

    def __init__(self, make: Callable[[], list[Item]]) -> None:
        self._made = cache(make)

    def __getitem__(self, index: Any) -> Any:
        return self._made()[index]

    def __len__(self) -> int:
        return len(self._made())


class Subject(Struct, Generic[SceneType, TraceType], frozen=True, eq=False):
    scene_type: type[SceneType]
    run: Callable[[SceneType], Job[TraceType]]
    question: Callable[[SceneType], object]  # the part of a scene that its trace depends on
    settings: Callable[[], Sheet[SceneType]]  # a function, since it follows what is registered
    stage: Sequence[Panel | Control[SceneType]]  # beside the tabs
    tabs: Sequence[Tab[SceneType]]
    facts: Sequence[FactGroup[SceneType, Any]]
    pinning: Pinning[SceneType, TraceType]
    proofs: Sequence[Proof[SceneType]]
    registries: Sequence[Registry[Any]] = ()
    sidebar_layers: Sequence[Layer] = ()
    plays_rounds: bool = True  # so that its run has an end, and is no row of labelings or samples

    @property
    def name(self) -> str:
        return str(self.scene_type.__struct_config__.tag)

    def sidebar(self) -> Sheet[SceneType]:
        return [*proof_controls(self.proofs), *self.settings()]

    def tabs_offered(self, scene: SceneType) -> list[str]:
        return [tab.id for tab in self.tabs if tab.when(scene)]

    def panels(self) -> dict[str, Panel]:
        """By id, all that can have the stage."""
        in_tabs = [part for tab in self.tabs for part in tab.parts]
        parts = [*self.stage, *in_tabs]
        return {part.id: part for part in parts if isinstance(part, Panel) and part.rank > Rank.TRIM}

    def layers(self) -> dict[str, Layer]:
        of_panels = [layer for panel in self.panels().values() for layer in panel.layers]
        return {layer.id: layer for layer in (*of_panels, *self.sidebar_layers, *LAYERS_OF_EVERY_LAB)}

    def ids(self) -> set[str]:
        """Of every control and panel."""
        in_tabs = [part for tab in self.tabs for part in tab.parts]
        parts: list[Panel | Control[SceneType]] = [*IN_EVERY_LAB, *self.stage, *in_tabs]
        return {part.id for part in parts} | {control.id for control in controls_in(self.sidebar())}
