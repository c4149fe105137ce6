"""Looking up a class, an algorithm or a source by the name in a scene or on the command line."""

from collections.abc import Mapping
from typing import TypeVar

from engine.core.errors import InputError
from engine.text.words import listed, quoted

Entry = TypeVar("Entry")


def look_up(what: str, name: str, entries: Mapping[str, Entry]) -> Entry:
    if name not in entries:
        raise InputError(f"There is no {what} {quoted(name)}. Choose {listed(entries, 20, 'or')}.")
    return entries[name]
