"""The lessons that the user is writing, a file each."""

from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from gui.session.storage import reporting_failure, write_with_folder


def new_draft_id() -> str:
    """They sort by age."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{uuid4().hex[:6]}"


class DraftFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._paths: dict[str, Path] = {}
        self._on_disk: dict[str, bytes] = {}  # as this window last read or wrote it
        self.unsaved: dict[str, bytes] = {}
        if folder.is_dir():
            self._paths = {path.stem: path for path in sorted(folder.glob("*.json"))}

    @property
    def ids(self) -> list[str]:
        return list(self._paths)

    def path(self, draft_id: str) -> Path:
        return self._paths[draft_id]

    def read(self, draft_id: str) -> bytes:
        if draft_id in self.unsaved:
            return self.unsaved[draft_id]
        with reporting_failure("It cannot be read"):
            self._on_disk[draft_id] = self._paths[draft_id].read_bytes()
        return self._on_disk[draft_id]

    def put(self, draft_id: str, content: bytes) -> None:
        self._paths.setdefault(draft_id, self._folder / f"{draft_id}.json")
        self.unsaved[draft_id] = content

    def delete(self, draft_id: str) -> None:
        with reporting_failure("It could not be deleted"):
            if not self._was_changed_elsewhere(draft_id):
                self._paths[draft_id].unlink(missing_ok=True)
        del self._paths[draft_id]
        self.unsaved.pop(draft_id, None)

    def save(self) -> None:
        """If another window has changed the same draft, both versions are kept."""
        for draft_id, content in list(self.unsaved.items()):
            with reporting_failure("A draft could not be saved"):
                if self._was_changed_elsewhere(draft_id):
                    self._paths[draft_id] = self._folder / f"{new_draft_id()}.json"
            write_with_folder(self._paths[draft_id], content)
            self._on_disk[draft_id] = self.unsaved.pop(draft_id)

    def _was_changed_elsewhere(self, draft_id: str) -> bool:
        path = self._paths[draft_id]
        known = (self._on_disk.get(draft_id), self.unsaved.get(draft_id))
        return path.exists() and path.read_bytes() not in known
