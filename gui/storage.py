"""What the window keeps between starts, and how any file gets written."""

import logging
from pathlib import Path
from typing import Literal

import msgspec
from PySide6.QtCore import QIODevice, QSaveFile

from engine import InputError
from engine.scenes import Snapshot, decode_scene

log = logging.getLogger(__name__)

_RECENT_FILES = 8


class LeftOpen(msgspec.Struct):
    """A lab as it was left. `file` has a scene file's format, so the two share their migrations."""

    file: msgspec.Raw
    path: str | None = None


class Settings(msgspec.Struct):
    version: Literal[1] = 1
    theme: Literal["light", "dark"] = "light"
    lab: str = "shatter"
    geometry: bytes = b""
    recent: list[str] = msgspec.field(default_factory=list)
    labs: dict[str, LeftOpen] = msgspec.field(default_factory=dict)

    def add_recent(self, path: Path) -> None:
        self.recent = list(dict.fromkeys([str(path), *self.recent]))[:_RECENT_FILES]

    def left_open(self, lab: str) -> tuple[Snapshot, Path | None] | None:
        if lab not in self.labs:
            return None
        left = self.labs[lab]
        try:
            return decode_scene(bytes(left.file)), Path(left.path) if left.path else None
        except InputError as error:
            log.warning("The %s lab could not be restored: %s", lab, error)
            return None


def read_settings(path: Path) -> Settings:
    """Missing or damaged settings give the defaults."""
    try:
        return msgspec.json.decode(path.read_bytes(), type=Settings)
    except (OSError, ValueError, RecursionError) as error:
        log.info("Using default settings: %s", error)
        return Settings()


def write_settings(path: Path, settings: Settings) -> None:
    try:
        write_atomically(path, msgspec.json.encode(settings))
    except InputError as error:
        log.warning("%s", error)


def write_atomically(path: Path, content: bytes) -> None:
    """If this fails, the old file is untouched."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) >= 0 and file.commit()):
        raise InputError(f"{path.name} could not be saved: {file.errorString()}.")
