"""What a single cell can be: missing, binary, a number or a word."""

import re
from collections.abc import Iterable

from engine.core.errors import InputError
from engine.text.decimals import plain
from engine.text.words import quoted

_MISSING = {"", ".", "na", "n/a", "#n/a", "nan", "null"}
_POSITIVE = ["+", "1", "+1", "up", "yes", "true"]
_NEGATIVE = ["-", "0", "-1", "down", "no", "false"]
_BINARY = dict.fromkeys(_POSITIVE, True) | dict.fromkeys(_NEGATIVE, False)
_DIGIT_AND_IDLE_ZEROS = re.compile(r"^([+-]?\d)([.,]0+)?(e[+-]?0+)?$")
_NUMBER = re.compile(r"[+-]?(\d[\d.,]*|\d{1,3}( \d{3})+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?", re.ASCII)

BINARY_SPELLINGS = "+1/−1, 1/0, +/−, up/down, yes/no or true/false"


def spelling(cell: str) -> str:
    """One form for cells that say the same: “ Yes” is “yes”, and “−1.0” is “-1”."""
    return _DIGIT_AND_IDLE_ZEROS.sub(r"\1", plain(cell).casefold())


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING


def as_binary(cell: str) -> bool | None:
    return _BINARY.get(spelling(cell))


def are_binary(cells: Iterable[str]) -> bool:
    return all(as_binary(cell) is not None for cell in cells)


def parse_sign(text: str) -> bool:
    """What was typed into a cell that holds + or −."""
    positive = as_binary(text)
    if positive is None:
        raise InputError(f"{quoted(text)} is neither + nor −.")
    return positive


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(plain(cell)) is not None


def is_value(cell: str) -> bool:
    return is_number(cell) or as_binary(cell) is not None


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not is_value(cell)
