"""The algorithms, classes, bounds or sources that a subject offers, by the name in a scene or on the command line."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter
from typing import Any, TypeVar

from engine.core.errors import InputError
from engine.text.words import listed, quoted

Entry = TypeVar("Entry")

HOW_TO_LOAD = "One of your own needs --load FILE.py."


def look_up(what: str, name: str, entries: Mapping[str, Entry], advice: str = "") -> Entry:
    if name not in entries:
        raise InputError(f"There is no {what} {quoted(name)}. Choose {listed(entries, 20, 'or')}. {advice}".strip())
    return entries[name]


class Registry(Mapping[str, Entry]):
    """Menus, flags and the shared tests all read this, so an entry needs no other mention anywhere.

    The entries are subclasses or instances of `base`. Each has a `name` and a `title`.
    """

    def __init__(
        self, what: str, base: type, entries: Iterable[Entry], key: Callable[[Any], str] = attrgetter("name")
    ) -> None:
        self.what = what
        self.base = base
        self.key = key
        self.titles: dict[str, str] = {}  # kept up to date, so a menu that is declared early may hold on to it
        self._entries: dict[str, Entry] = {}
        for entry in entries:
            self.register(entry)

    def register(self, entry: Any) -> None:
        name = self.key(entry)
        if name in self._entries:
            raise InputError(f"The name {quoted(name)} is taken by another {self.what}.")
        self._entries[name] = entry
        self.titles[name] = entry.title

    def remove(self, name: str) -> None:
        del self._entries[name]
        del self.titles[name]

    def look_up(self, name: str) -> Entry:
        """For a name that a user gave."""
        return look_up(self.what, name, self, HOW_TO_LOAD)

    def __getitem__(self, name: str) -> Entry:
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)
