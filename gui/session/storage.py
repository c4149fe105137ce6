"""How any file gets written, and how several windows share one."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from PySide6.QtCore import QIODevice, QSaveFile

from engine.core.errors import InputError
from engine.core.jobs import Job, finish
from engine.course.identity import id_of_content

Content = TypeVar("Content", bound=msgspec.Struct)

_BYTES_PER_SLICE = 1_000_000  # a smaller file is read or written in one go


class SharedFile(Generic[Content]):
    """A window writes only what it has changed in `value`, so it never undoes the work of another."""

    def __init__(self, path: Path, kind: type[Content], complain: Callable[[str], None]) -> None:
        self.path = path
        self._kind = kind
        self._complain = complain
        try:
            self.value = finish(self._reading()) or kind()
        except InputError as error:
            complain(str(error))
            self.value = kind()
        self.saved = deepcopy(self.value)  # as it was last read or written

    def saving(self) -> Job[None]:
        """A change that comes while it writes is left for the next time."""
        if self.value == self.saved:
            return
        theirs = yield from self._reading()
        mine = deepcopy(self.value)
        result = mine if theirs is None else self.merged_with(theirs)
        yield from writing_atomically(self.path, msgspec.json.encode(result))
        self.saved = mine

    def merged_with(self, theirs: Content) -> Content:
        return deepcopy(_merged(self.saved, self.value, theirs))

    def _reading(self) -> Job[Content | None]:
        """One that cannot be used is moved out of the way. If even that fails, it must not be written over."""
        with reporting_failure(f"{self.path} cannot be read, and is left as it is"):
            if not self.path.exists():
                return None
            content = self.path.read_bytes()
            yield from break_if_large(content)
            try:
                text = as_text(content)
                yield from break_if_large(content)
                value = msgspec.json.decode(text, type=self._kind)
            except (ValueError, RecursionError) as error:
                kept = self.path.with_stem(f"{self.path.stem}-unreadable-{id_of_content(content)[:6]}")
                self.path.replace(kept)
                problem = f"{self.path.name} is damaged, or from a newer Shatterlab, so the defaults are used"
                self._complain(f"{problem}. It is kept as {kept}. ({error})")
                return None
        yield from break_if_large(content)
        return value


def break_if_large(content: bytes) -> Job[None]:
    if len(content) > _BYTES_PER_SLICE:
        yield 0


def as_text(content: bytes) -> str:
    """Of JSON that an editor may have saved with a byte-order mark."""
    return content.decode(json.detect_encoding(content))


def write_atomically(path: Path, content: bytes) -> None:
    """If this fails, the old file is untouched."""
    finish(writing_atomically(path, content))


def writing_atomically(path: Path, content: bytes) -> Job[None]:
    """Dropping the job leaves the old file too."""
    file = QSaveFile(str(path))
    is_sound = file.open(QIODevice.OpenModeFlag.WriteOnly)
    for start in range(0, len(content), _BYTES_PER_SLICE):
        yield from break_if_large(content)
        is_sound = is_sound and file.write(content[start : start + _BYTES_PER_SLICE]) >= 0
    if not (is_sound and file.commit()):
        raise InputError(f"{path.name} could not be saved: {file.errorString()}.")


def write_with_folder(path: Path, content: bytes) -> None:
    with reporting_failure(f"{path.name} could not be saved"):
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)


@contextmanager
def reporting_failure(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{what}: {error.strerror}.") from None


def _merged(before: Any, mine: Any, theirs: Any) -> Any:
    """Theirs, with the changes that led from `before` to mine. A frozen struct is changed only as a whole."""
    if mine == before:
        return theirs
    if isinstance(mine, dict):
        return _merged_entries(before or {}, mine, theirs or {})
    if isinstance(mine, msgspec.Struct) and not mine.__struct_config__.frozen:
        kind = type(mine)
        fields = [msgspec.structs.asdict(each or kind()) for each in (before, mine, theirs)]
        return kind(**_merged_entries(*fields))
    return mine


def _merged_entries(before: dict[Any, Any], mine: dict[Any, Any], theirs: dict[Any, Any]) -> dict[Any, Any]:
    removed = before.keys() - mine.keys()
    result = {key: value for key, value in theirs.items() if key not in removed}
    for key, value in mine.items():
        if value != before.get(key):
            result[key] = _merged(before.get(key), value, theirs.get(key))
    return result
