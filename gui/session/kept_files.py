"""A folder with a file for each lesson: the drafts that the user is writing, or the copies on the shelf."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from engine.core.errors import InputError
from gui.session.storage import reporting_failure, write_with_folder


def new_id() -> str:
    """They sort by age."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{uuid4().hex[:6]}"


class KeptFiles:
    def __init__(self, folder: Path, suffix: str) -> None:
        self._suffix = suffix
        self._folder = folder
        self._paths: dict[str, Path] = {}
        self._on_disk: dict[str, bytes] = {}  # as this window last read or wrote it
        self.unsaved: dict[str, bytes] = {}
        if folder.is_dir():
            self._paths = {path.stem: path for path in sorted(folder.glob(f"*{suffix}"))}

    @property
    def ids(self) -> list[str]:
        return list(self._paths)

    def path(self, file_id: str) -> Path:
        return self._paths[file_id]

    def read(self, file_id: str) -> bytes:
        if file_id in self.unsaved:
            return self.unsaved[file_id]
        with reporting_failure("It cannot be read"):
            self._on_disk[file_id] = self._paths[file_id].read_bytes()
        return self._on_disk[file_id]

    def put(self, file_id: str, content: bytes) -> None:
        self._paths.setdefault(file_id, self._folder / f"{file_id}{self._suffix}")
        self.unsaved[file_id] = content

    def delete(self, file_id: str) -> None:
        with reporting_failure("It could not be deleted"):
            if not self._was_changed_elsewhere(file_id):
                self._paths[file_id].unlink(missing_ok=True)
        del self._paths[file_id]
        self.unsaved.pop(file_id, None)

    def discard(self, file_id: str) -> None:
        """For a copy, which at worst only takes up room."""
        if file_id in self._paths:
            with suppress(InputError):
                self.delete(file_id)

    def save(self) -> None:
        """If another window has changed the same file, both versions are kept."""
        for file_id, content in list(self.unsaved.items()):
            with reporting_failure("A lesson could not be saved"):
                if self._was_changed_elsewhere(file_id):
                    self._paths[file_id] = self._folder / f"{new_id()}{self._suffix}"
            write_with_folder(self._paths[file_id], content)
            self._on_disk[file_id] = self.unsaved.pop(file_id)

    def _was_changed_elsewhere(self, file_id: str) -> bool:
        path = self._paths[file_id]
        known = (self._on_disk.get(file_id), self.unsaved.get(file_id))
        return path.exists() and path.read_bytes() not in known
