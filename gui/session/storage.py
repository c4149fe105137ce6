"""What the window keeps between starts, and how any file gets written."""

import logging
from pathlib import Path
from typing import Literal

import msgspec
from PySide6.QtCore import QIODevice, QSaveFile

from engine.core.errors import InputError
from engine.course.lesson import Lesson, decode_lesson, encode_lesson
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import lab_of
from engine.formats.scenes import Snapshot, decode_scene, encode_scene

log = logging.getLogger(__name__)

Slot = Literal["draft", "opened"]
ThemeName = Literal["light", "dark"]

ZOOMS = (0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5)
_RECENT_FILES = 8


class LeftOpen(msgspec.Struct):
    """A lab as it was left. `file` has a scene file's format, so the two share their migrations."""

    file: msgspec.Raw
    path: str | None = None


class Settings(msgspec.Struct):
    version: Literal[1] = 1
    theme: ThemeName = "light"
    lab: str = ""  # the tab on show
    geometry: bytes = b""
    recent: list[str] = msgspec.field(default_factory=list)
    labs: dict[str, LeftOpen] = msgspec.field(default_factory=dict)
    zoom: float = 1
    display: str = ""  # to present on
    is_greeted: bool = False
    lesson: str = ""  # a lesson goes by its title
    steps: dict[str, int] = msgspec.field(default_factory=dict)  # where each was left
    finished: list[str] = msgspec.field(default_factory=list)
    lessons: dict[str, msgspec.Raw] = msgspec.field(default_factory=dict)  # the “draft”, and the last “opened”

    def __post_init__(self) -> None:
        self.zoom = min(ZOOMS, key=lambda zoom: abs(zoom - self.zoom))

    def add_recent(self, path: Path) -> None:
        others = [name for name in self.recent if name != str(path)]
        self.recent = [str(path), *others][:_RECENT_FILES]

    def leave_open(self, lab: str, snapshot: Snapshot, path: Path | None) -> None:
        file = msgspec.Raw(encode_scene(snapshot))
        self.labs[lab] = LeftOpen(file, str(path) if path else None)

    def left_open(self, lab: str) -> tuple[Snapshot, Path | None] | None:
        """Raises an InputError if it cannot be restored, as when it names an algorithm that is not loaded."""
        if lab not in self.labs:
            return None
        left = self.labs[lab]
        with blaming_own_code():
            snapshot = decode_scene(bytes(left.file))
        if lab_of(snapshot.scene) != lab:
            return None
        path = Path(left.path) if left.path else None
        return snapshot, path

    def store_lesson(self, slot: Slot, lesson: Lesson) -> None:
        self.lessons[slot] = msgspec.Raw(encode_lesson(lesson))

    def stored_lesson(self, slot: Slot) -> Lesson | None:
        """Raises an InputError if it cannot be restored."""
        if slot not in self.lessons:
            return None
        with blaming_own_code():
            return decode_lesson(bytes(self.lessons[slot]))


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
    is_saved = file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) >= 0 and file.commit()
    if not is_saved:
        raise InputError(f"{path.name} could not be saved: {file.errorString()}.")
