"""How the window was left: its look, its recent files, and the scene in each lab."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, Self
from uuid import uuid4

import msgspec

from engine.course.identity import id_of_content
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import lab_of
from engine.formats.scenes import Snapshot, decode_scene, encode_scene
from gui.session.storage import SharedFile, write_with_folder

ThemeName = Literal["light", "dark"]

ZOOMS = (0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.35, 1.5)
_RECENT_FILES = 8


class LeftOpen(msgspec.Struct, frozen=True):
    """A lab as it was left. `file` has a scene file's format, so the two share their migrations."""

    file: msgspec.Raw
    path: str | None = None
    edited_by: str = ""  # which window

    def __deepcopy__(self, _: dict[int, Any]) -> Self:
        """It cannot change, and its file may be large."""
        return self


class LastOpened(msgspec.Struct, frozen=True):
    id: str
    file: msgspec.Raw  # a copy of the lesson, since its own file may have gone


class Shelved(msgspec.Struct, frozen=True):
    """A lesson that was opened."""

    title: str
    content: str  # the id of its text, which names its copy
    path: str = ""
    folder: str = ""  # if it was opened as part of a course
    is_markdown: bool = False


class Settings(msgspec.Struct):
    version: Literal[1] = 1
    theme: ThemeName = "light"
    lab: str = ""  # the tab on show
    geometry: bytes = b""
    recent: list[str] = msgspec.field(default_factory=list)
    labs: dict[str, LeftOpen] = msgspec.field(default_factory=dict)
    zoom: float = 1
    display: str = ""  # to present on
    stops_at_phases: bool = False  # the clicker
    is_greeted: bool = False
    shelf: dict[str, Shelved] = msgspec.field(default_factory=dict)  # by id
    draft: str = ""  # the id of the one that new steps go to

    # These are only read, and `migration` moves them to files of their own.
    opened: LastOpened | None = None
    lesson: str = ""
    steps: dict[str, int] = msgspec.field(default_factory=dict)
    finished: list[str] = msgspec.field(default_factory=list)
    lessons: dict[str, msgspec.Raw] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        self.zoom = min(ZOOMS, key=lambda zoom: abs(zoom - self.zoom))

    def add_recent(self, path: Path | str) -> None:
        others = [name for name in self.recent if name != str(path)]
        self.recent = [str(path), *others][:_RECENT_FILES]


class SettingsFile(SharedFile[Settings]):
    def __init__(self, path: Path, complain: Callable[[str], None]) -> None:
        super().__init__(path, Settings, complain)
        self._window = uuid4().hex[:6]
        self._encoded: dict[str, tuple[Snapshot, msgspec.Raw]] = {}  # the last of each lab

    @property
    def has_unsaved_scene(self) -> bool:
        return any(self._is_edited_here(lab) for lab in self.value.labs)

    def leave_open(self, lab: str, snapshot: Snapshot, path: Path | None, is_edited: bool) -> None:
        earlier = self.value.labs.get(lab)
        edited_by = earlier.edited_by if earlier else ""
        if is_edited:
            edited_by = self._window
        self.value.labs[lab] = LeftOpen(self._file_of(lab, snapshot), str(path) if path else None, edited_by)

    def left_open(self, lab: str) -> tuple[Snapshot, Path | None] | None:
        """Raises an InputError if it cannot be restored, as when it names an algorithm that is not loaded."""
        left = self.value.labs.get(lab)
        if left is None:
            return None
        with blaming_own_code():
            snapshot = decode_scene(bytes(left.file), is_own=True)
        if lab_of(snapshot.scene) != lab:
            return None
        path = Path(left.path) if left.path else None
        return snapshot, path

    def keep_copy(self, lab: str) -> Path:
        """Of the scene that was left open there, as a scene file."""
        left = self.value.labs[lab]
        return self._keep(left, f"{lab}-{id_of_content(bytes(left.file))[:6]}")

    def merged_with(self, theirs: Settings) -> Settings:
        """If two windows have edited one lab, the scene that gives way becomes a recent file."""
        result = super().merged_with(theirs)
        result.recent = theirs.recent
        if self.value.recent != self.saved.recent:
            result.recent = list(dict.fromkeys([*self.value.recent[:1], *theirs.recent, *self.value.recent]))
            del result.recent[_RECENT_FILES:]
        for lab, left in theirs.labs.items():
            is_their_work = left.edited_by not in ("", self._window) and left != self.saved.labs.get(lab)
            if is_their_work and self._is_edited_here(lab):
                result.add_recent(self._keep(left, f"{lab}-of-window-{id_of_content(left.edited_by.encode())[:6]}"))
            elif is_their_work:
                result.labs[lab] = left
        return result

    def _file_of(self, lab: str, snapshot: Snapshot) -> msgspec.Raw:
        """Every save gathers every lab, so a large table must not be encoded again for a change elsewhere."""
        if lab in self._encoded:
            last, file = self._encoded[lab]
            if last.scene is snapshot.scene and last.cursor == snapshot.cursor:
                return file
        without_line_end = memoryview(encode_scene(snapshot))[:-1]
        file = msgspec.Raw(without_line_end)
        self._encoded[lab] = snapshot, file
        return file

    def _is_edited_here(self, lab: str) -> bool:
        """Since it was last saved."""
        left = self.value.labs.get(lab)
        return left is not None and left.edited_by == self._window and left != self.saved.labs.get(lab)

    def _keep(self, left: LeftOpen, name: str) -> Path:
        path = self.path.with_name("kept") / f"{name}.json"
        write_with_folder(path, bytes(left.file))
        return path
