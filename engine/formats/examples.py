"""The named examples of each lab. The first is the one that the lab opens on."""

from functools import cache

import msgspec

import resources
from engine.subjects import AnyScene


class Example(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    scene: AnyScene
    group: str = ""  # a submenu
    cursor: int = 0


@cache
def examples(lab: str) -> tuple[Example, ...]:
    content = (resources.FOLDER / "examples" / f"{lab}.json").read_bytes()
    return msgspec.json.decode(content, type=tuple[Example, ...])
