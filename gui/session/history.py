"""Undo and redo. Scenes and lessons are frozen values, so a list of them is all it takes."""

from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

_DEPTH = 500


class Version(NamedTuple, Generic[Value]):
    value: Value
    path: Path | None  # undoing an Open must not leave Save aimed at the opened file


class History(Generic[Value]):
    def __init__(self, value: Value, path: Path | None) -> None:
        self._past = [Version(value, path)]
        self._future: list[Version[Value]] = []
        self._gesture: object = None

    @property
    def current(self) -> Version[Value]:
        return self._past[-1]

    @property
    def can_undo(self) -> bool:
        return len(self._past) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def push(self, value: Value, path: Path | None, gesture: object = None) -> None:
        """Consecutive changes with the same `gesture`, such as one drag, are undone as one."""
        version = Version(value, path)
        if version == self.current:
            return
        continues_gesture = gesture is not None and gesture == self._gesture
        if continues_gesture:
            self._past.pop()
        self._past = [*self._past[-_DEPTH:], version]
        self._future = []
        self._gesture = gesture

    def saved_as(self, path: Path) -> None:
        self._past[-1] = Version(self.current.value, path)
        self._gesture = None

    def undo(self) -> None:
        if self.can_undo:
            self._future.append(self._past.pop())
            self._gesture = None

    def redo(self) -> None:
        if self.can_redo:
            self._past.append(self._future.pop())
