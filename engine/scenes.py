"""Scene files: versioned JSON that holds everything one lab needs."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec

from engine.bandits.scene import BanditsScene
from engine.bounds.scene import BoundsScene
from engine.errors import InputError
from engine.experts.scene import ExpertsScene
from engine.files import read_text
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene

Scene: TypeAlias = ShatterScene | BoundsScene | PerceptronScene | ExpertsScene | BanditsScene

LABS = ("shatter", "bounds", "perceptron", "experts", "bandits")
VERSION = 1


class Snapshot(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A scene, and the round at which it is shown."""

    scene: Scene
    cursor: Annotated[int, msgspec.Meta(ge=0)] = 0


class _Header(msgspec.Struct, frozen=True):
    format: Literal["shatterlab-scene"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class _File(_Header, frozen=True, forbid_unknown_fields=True):
    scene: Scene
    cursor: Annotated[int, msgspec.Meta(ge=0)] = 0


def lab_of(scene: Scene) -> str:
    return str(scene.__struct_config__.tag)


def encode_scene(snapshot: Snapshot) -> bytes:
    file = _File("shatterlab-scene", VERSION, snapshot.scene, snapshot.cursor)
    return msgspec.json.format(msgspec.json.encode(file)) + b"\n"


def decode_scene(text: str | bytes) -> Snapshot:
    try:
        version = msgspec.json.decode(text, type=_Header).version
        if version > VERSION:
            raise InputError(
                f"This scene is from a newer Shatterlab (format {version}; this one reads up to {VERSION})."
            )
        file = msgspec.json.decode(text, type=_File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"This is not a valid Shatterlab scene: {error}") from None
    return Snapshot(file.scene, file.cursor)


def read_scene(path: Path) -> Snapshot:
    return decode_scene(read_text(path))
