"""Undo and redo. Scenes and drafts are frozen values, so a list of them is all it takes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

_DEPTH = 500


class Version(NamedTuple, Generic[Value]):
    value: Value
    path: Path | None  # where Save writes


@dataclass
class _Document:
    """All the versions from one Open to the next share this. So Save As moves them all, and undoing an Open leaves."""

    path: Path | None


class History(Generic[Value]):
    def __init__(self, value: Value, path: Path | None = None) -> None:
        self._past = [(value, _Document(path))]
        self._future: list[tuple[Value, _Document]] = []
        self._gesture: object = None

    @property
    def current(self) -> Version[Value]:
        value, document = self._past[-1]
        return Version(value, document.path)

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def open(self, value: Value, path: Path | None) -> None:
        if Version(value, path) != self.current:
            self._append(value, _Document(path), None)

    def push(self, value: Value, gesture: object = None) -> None:
        """Consecutive changes with the same `gesture`, such as one drag, are undone as one."""
        last_value, document = self._past[-1]
        if value == last_value:
            return
        continues_gesture = gesture is not None and gesture == self._gesture
        if continues_gesture:
            self._past.pop()
        self._append(value, document, gesture)

    def saved_as(self, path: Path) -> None:
        _, document = self._past[-1]
        document.path = path
        self._gesture = None

    def undo(self) -> None:
        if self.can_undo:
            self._future.append(self._past.pop())
            self._gesture = None

    def redo(self) -> None:
        if self.can_redo:
            self._past.append(self._future.pop())

    def _append(self, value: Value, document: _Document, gesture: object) -> None:
        self._past = [*self._past[-_DEPTH:], (value, document)]
        self._future = []
        self._gesture = gesture
