"""Scene files: versioned JSON that holds everything one lab needs."""

import re
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeAlias

import msgspec

from engine import subjects
from engine.declarations.scene import Scene, SceneType
from engine.declarations.staging import check_staging
from engine.formats.documents import decode_document, encode_document
from engine.formats.files import read_text
from engine.subjects import SUBJECTS, subject_of

VERSION = 1

_START = 200  # characters

Cursor: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]


class Snapshot(NamedTuple):
    """A scene, and the round at which it is shown."""

    scene: Scene
    cursor: int = 0


class _SceneFile(msgspec.Struct, Generic[SceneType], frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-scene"]
    version: int
    scene: SceneType
    cursor: Cursor = 0


def encode_scene(snapshot: Snapshot) -> bytes:
    return encode_document(_SceneFile("shatterlab-scene", VERSION, snapshot.scene, snapshot.cursor))


def decode_scene(text: str | bytes, is_own: bool = False) -> Snapshot:
    scene_type = _type_of_scene(text)
    file: _SceneFile[Scene] = decode_document(text, _SceneFile[scene_type], "scene", VERSION, is_own)  # type: ignore[valid-type]
    check_staging(subject_of(file.scene), file.scene)
    return Snapshot(file.scene, file.cursor)


def _type_of_scene(text: str | bytes) -> Any:
    """That of the lab which it starts by naming, as ours do. Then no other subject need be imported."""
    start = text[:_START] if isinstance(text, str) else text[:_START].decode(errors="replace")
    named = re.search(r'"scene":\s*\{\s*"lab":\s*"(\w+)"', start)
    return SUBJECTS[named[1]].scene_type if named and named[1] in SUBJECTS else subjects.AnyScene


def read_scene(path: Path) -> Snapshot:
    return decode_scene(read_text(path))
