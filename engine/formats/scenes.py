"""Scene files: versioned JSON that holds everything one lab needs."""

from pathlib import Path
from typing import Annotated, Literal, TypeAlias

import msgspec

from engine.bandits.scene import BanditsScene
from engine.bounds.scene import BoundsScene
from engine.experts.scene import ExpertsScene
from engine.formats.documents import decode_document, encode_document
from engine.formats.files import read_text
from engine.perceptron.scene import PerceptronScene
from engine.shattering.scene import ShatterScene

Scene: TypeAlias = ShatterScene | BoundsScene | PerceptronScene | ExpertsScene | BanditsScene

LABS = ("shatter", "bounds", "perceptron", "experts", "bandits")
TABS = (*LABS, "lessons")
VERSION = 1


class Snapshot(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A scene, and the round at which it is shown."""

    scene: Scene
    cursor: Annotated[int, msgspec.Meta(ge=0)] = 0


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-scene"]
    version: int
    scene: Scene
    cursor: Annotated[int, msgspec.Meta(ge=0)] = 0


def lab_of(scene: Scene) -> str:
    return str(scene.__struct_config__.tag)


def encode_scene(snapshot: Snapshot) -> bytes:
    return encode_document(_File("shatterlab-scene", VERSION, snapshot.scene, snapshot.cursor))


def decode_scene(text: str | bytes) -> Snapshot:
    file = decode_document(text, _File, "scene", VERSION)
    return Snapshot(file.scene, file.cursor)


def read_scene(path: Path) -> Snapshot:
    return decode_scene(read_text(path))
