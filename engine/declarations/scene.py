"""What all scenes and traces have in common."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, Self, TypeAlias, TypeVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine.declarations.ink import Stroke


class Scene(Struct, frozen=True, forbid_unknown_fields=True, tag_field="lab", kw_only=True):
    """All that the user has set up in one lab. Its tag is the lab's name.

    It checks itself when it is built, so one check serves the sidebar, files and the command line.
    """

    # Its staging: how it is shown, which has no effect on its run. A file leaves out whatever is unset.
    panels: tuple[str, ...] | UnsetType = UNSET  # the ids of those that have the whole stage
    hidden_layers: tuple[str, ...] | UnsetType = UNSET
    ink: tuple[Stroke, ...] | UnsetType = UNSET
    lit_line: int | UnsetType = UNSET  # of a proof, from 1
    unfolded: int | UnsetType = UNSET  # how many of its lines

    # On the Proof tab
    proof: str | UnsetType = UNSET  # where several fit
    dropped: tuple[str, ...] | UnsetType = UNSET  # the ids of the switches that break its assumptions
    held: tuple[float, ...] | UnsetType = UNSET  # its constants, as they were before the scene was changed

    if TYPE_CHECKING:

        @property
        def pins(self) -> tuple[Any, ...] | UnsetType:
            """Earlier scenes of the same lab. Each lab's scene declares the field, since it knows their type."""

    def prepare(self) -> None:
        """Slow work that its first showing would otherwise have to do."""

    def staged(self, **parts: tuple[Any, ...] | int) -> Self:
        """With these parts of its staging changed."""
        changes = {name: items or UNSET for name, items in parts.items()}
        if all(getattr(self, name) == items for name, items in changes.items()):
            return self  # a new scene would check itself again
        return replace(self, **changes)

    def unstaged(self) -> Self:
        return self.staged(panels=(), hidden_layers=(), pins=(), ink=(), lit_line=0, unfolded=0)

    def hides(self, layer_id: str) -> bool:
        return layer_id in (self.hidden_layers or ())

    def leaves_out(self, panel_id: str) -> bool:
        """Other panels have the whole stage."""
        return bool(self.panels) and panel_id not in (self.panels or ())

    def staged_like(self, other: "Scene") -> Self:
        """With the other's panels, layers and lines, unless it names its own."""
        names = ("panels", "hidden_layers", "lit_line", "unfolded")
        return self.staged(**{name: getattr(self, name) or getattr(other, name) or () for name in names})

    def lighting(self, line: int) -> Self:
        """This line of its proof, which unfolds those before it too."""
        return self.staged(lit_line=line, unfolded=max(line, self.unfolded or 0))

    def given(self) -> object:
        """What nothing on the stage can change."""
        return None

    def moves_in_words(self) -> str:
        """Those that the user has made, in a game whose picture shows only its present round."""
        return ""

    def setup(self, is_played: bool = False) -> Self:
        """What a lesson's words can be about. If it `is_played`, that leaves out whatever playback changes."""
        return self.unstaged()


class Trace(Protocol):
    """What the engine makes of a scene: enough to show any round of it."""

    @property
    def length(self) -> int: ...

    @property
    def awaits_move(self) -> bool:
        """The user is playing, and the round after the last is theirs."""


SceneType = TypeVar("SceneType", bound=Scene)
TraceType = TypeVar("TraceType", bound=Trace)

Change: TypeAlias = Callable[[SceneType], SceneType]
Condition: TypeAlias = Callable[[SceneType], bool]


def always(scene: Scene) -> bool:
    return True


def lab_of(scene: Scene) -> str:
    return str(scene.__struct_config__.tag)
