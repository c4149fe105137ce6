"""How a control reads its value from a scene, and makes a new scene from input."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.text.decimals import parse_decimal, shown
from gui.session.history import SceneType

Change: TypeAlias = Callable[[SceneType], SceneType]


class Binding(NamedTuple, Generic[SceneType]):
    read: Callable[[SceneType], Any]
    write: Callable[[SceneType, Any], SceneType]


def attribute(path: str) -> Binding[Any]:
    """Such as "seed" or "trials.noise"."""

    def written(owner: Any, path: str, value: Any) -> Any:
        name, _, rest = path.partition(".")
        return replace(owner, **{name: written(getattr(owner, name), rest, value) if rest else value})

    return Binding(attrgetter(path), lambda scene, value: written(scene, path, value))


def decimal(name: str) -> Binding[Any]:
    """As text."""
    read, write = attribute(name)
    return Binding(lambda scene: shown(read(scene)), lambda scene, text: write(scene, parse_decimal(text)))


def optional_decimal(name: str) -> Binding[Any]:
    """As text. An empty field is None, which has the value tuned."""
    read, write = attribute(name)
    return Binding(
        lambda scene: "" if read(scene) is None else shown(read(scene)),
        lambda scene, text: write(scene, parse_decimal(text) if text.strip() else None),
    )
