"""What all scenes and traces have in common."""

from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

from msgspec import Struct


class Scene(Struct, frozen=True, forbid_unknown_fields=True, tag_field="lab"):
    """All that the user has set up in one lab. Its tag is the lab's name.

    It checks itself when it is built, so one check serves the sidebar, files and the command line.
    """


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
