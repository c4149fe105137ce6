"""How a control reads its value from a scene, and makes a new scene from input."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from engine.declarations.scene import SceneType
from engine.text.decimals import parse_decimal, shown
from engine.text.expressions import parse_count


class Binding(NamedTuple, Generic[SceneType]):
    read: Callable[[SceneType], Any]
    write: Callable[[SceneType, Any], SceneType]


def attribute(path: str) -> Binding[Any]:
    """Such as "seed" or "trials.noise"."""
    return Binding(attrgetter(path), lambda scene, value: _written(scene, path, value))


def decimal(path: str) -> Binding[Any]:
    """As text."""
    read, write = attribute(path)
    return Binding(lambda scene: shown(read(scene)), lambda scene, text: write(scene, parse_decimal(text)))


def count_as_text(whole: Binding[Any]) -> Binding[Any]:
    return Binding(lambda scene: f"{whole.read(scene):,}", lambda scene, text: whole.write(scene, parse_count(text)))


def _written(owner: Any, path: str, value: Any) -> Any:
    name, _, rest = path.partition(".")
    if rest:
        value = _written(getattr(owner, name), rest, value)
    return replace(owner, **{name: value})
