"""Scene files: versioned JSON that holds everything one lab needs."""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeAlias

import msgspec

from engine.declarations.scene import Scene
from engine.declarations.staging import check_staging
from engine.formats.documents import decode_document, encode_document
from engine.formats.files import read_text
from engine.subjects import AnyScene, subject_of

VERSION = 1

Cursor: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]


class Snapshot(NamedTuple):
    """A scene, and the round at which it is shown."""

    scene: Scene
    cursor: int = 0


class _SceneFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-scene"]
    version: int
    scene: AnyScene
    cursor: Cursor = 0


def encode_scene(snapshot: Snapshot) -> bytes:
    return encode_document(_SceneFile("shatterlab-scene", VERSION, snapshot.scene, snapshot.cursor))


def decode_scene(text: str | bytes, is_own: bool = False) -> Snapshot:
    file = decode_document(text, _SceneFile, "scene", VERSION, is_own)
    check_staging(subject_of(file.scene), file.scene)
    return Snapshot(file.scene, file.cursor)


def read_scene(path: Path) -> Snapshot:
    return decode_scene(read_text(path))
