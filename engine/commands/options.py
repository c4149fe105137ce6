from collections.abc import Callable
from typing import TypeVar

from engine.errors import InputError

Value = TypeVar("Value")


def option(flag: str, text: str, parse: Callable[[str], Value]) -> Value:
    """Read a flag's value as the window reads a field."""
    try:
        return parse(text)
    except InputError as error:
        raise InputError(f"{flag}: {error}") from None
