"""The named examples of each lab. The first is the one that the lab opens on."""

from functools import cache
from typing import Any, Generic

import msgspec

import resources
from engine.declarations.scene import SceneType
from engine.subjects import SUBJECTS


class Example(msgspec.Struct, Generic[SceneType], frozen=True, forbid_unknown_fields=True):
    title: str
    scene: SceneType
    group: str = ""  # a submenu
    cursor: int = 0


@cache
def examples(lab: str) -> tuple[Example[Any], ...]:
    content = (resources.FOLDER / "examples" / f"{lab}.json").read_bytes()
    scene_type = SUBJECTS[lab].scene_type
    return msgspec.json.decode(content, type=tuple[Example[scene_type], ...])  # type: ignore[valid-type]
