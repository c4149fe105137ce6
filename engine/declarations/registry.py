"""The algorithms, classes, bounds or sources that a subject offers, by the name in a scene or on the command line."""

from collections.abc import Callable, Iterable, Iterator, Mapping, ValuesView
from importlib import import_module
from operator import attrgetter
from typing import Any, TypeVar

from engine.core.errors import InputError, NotLoaded
from engine.text.words import listed, quoted

Entry = TypeVar("Entry")


def look_up(what: str, name: str, entries: Mapping[str, Entry]) -> Entry:
    if name not in entries:
        raise InputError(_there_is_no(what, name, entries))
    return entries[name]


def look_up_loadable(what: str, name: str, entries: Mapping[str, Entry]) -> Entry:
    """For the kinds of thing that a user's file can add."""
    if name not in entries:
        raise NotLoaded(f"{_there_is_no(what, name, entries)} One of your own needs --load FILE.py.")
    return entries[name]


def _there_is_no(what: str, name: str, names: Iterable[str]) -> str:
    return f"There is no {what} {quoted(name)}. Choose {listed(names, 20, 'or')}."


class Registry(Mapping[str, Entry]):
    """Menus, flags and the shared tests all read this, so an entry needs no other mention anywhere.

    The entries are subclasses or instances of `base`. Each has a `name` and a `title`.
    """

    def __init__(
        self,
        what: str,
        base: type,
        entries: Iterable[Entry],
        key: Callable[[Any], str] = attrgetter("name"),
        giving_way: Iterable[Entry] = (),
    ) -> None:
        """A user's file may be older than an entry that is `giving_way`, and so may take its name and its place."""
        self.what = what
        self.base = base
        self.key = key
        self.titles: dict[str, str] = {}  # kept up to date, so a menu that is declared early may hold on to it
        self._entries: dict[str, Entry] = {}
        self._giving_way: dict[str, Entry] = {}
        for entry in entries:
            self.register(entry)
        self._giving_way = {key(entry): entry for entry in giving_way}

    def register(self, entry: Any) -> None:
        name = self.key(entry)
        if name in self._entries and self._entries[name] is not self._giving_way.get(name):
            raise InputError(f"The name {quoted(name)} is taken by another {self.what}.")
        self._entries[name] = entry
        self.titles[name] = entry.title

    def remove(self, name: str) -> None:
        if name in self._giving_way:
            self._entries[name] = self._giving_way[name]
            self.titles[name] = self._entries[name].title  # type: ignore[attr-defined]
        else:
            del self._entries[name]
            del self.titles[name]

    def with_displaced(self) -> list[Entry]:
        """Examples and lessons may set the parameters of an entry that has given way."""
        return [*self._giving_way.values(), *self.values()]

    def look_up(self, name: str) -> Entry:
        """For a name that a user gave."""
        return look_up_loadable(self.what, name, self)

    def values(self) -> ValuesView[Entry]:
        """Far quicker than that of a `Mapping`, and a frame asks for it many times."""
        return self._entries.values()

    def __getitem__(self, name: str) -> Entry:
        return self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class ImportedOnUse(Mapping[str, Entry]):
    """Each name has a module that declares one `base`. Listing the names imports nothing."""

    def __init__(self, base: type[Entry], modules: Mapping[str, str]) -> None:
        self._base = base
        self._modules = modules

    def __getitem__(self, name: str) -> Entry:
        declared = vars(import_module(self._modules[name])).values()
        return next(each for each in declared if isinstance(each, self._base))

    def __contains__(self, name: object) -> bool:
        return name in self._modules

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)
