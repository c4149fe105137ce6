"""The ways in which people write + and −."""

import re
from collections.abc import Iterable

from engine.core.errors import InputError
from engine.text.decimals import plain
from engine.text.words import quoted

_POSITIVE = ["+", "1", "+1", "up", "yes", "y", "true", "t"]
_NEGATIVE = ["-", "0", "-1", "down", "no", "n", "false", "f"]
_BINARY = dict.fromkeys(_POSITIVE, True) | dict.fromkeys(_NEGATIVE, False)
_WORDS = {
    ("up", "down"): {"up", "down"},
    ("yes", "no"): {"yes", "no", "y", "n"},
    ("true", "false"): {"true", "false", "t", "f"},
    ("plus", "minus"): {"+", "-", "+1", "-1"},
    ("1", "0"): {"1", "0"},
}
_DIGIT_AND_IDLE_ZEROS = re.compile(r"^([+-]?\d)([.,]0+)?(e[+-]?0+)?$")

BINARY_SPELLINGS = "+1/−1, 1/0, +/−, up/down, yes/no, y/n, true/false or T/F"


def spelling(text: str) -> str:
    """One form for texts that say the same: “ Yes” is “yes”, and “−1.0” is “-1”."""
    return _DIGIT_AND_IDLE_ZEROS.sub(r"\1", plain(text).casefold())


def as_binary(text: str) -> bool | None:
    if text in _BINARY or text[:1].isalpha():  # the quick way, since a table may have millions of these
        return _BINARY.get(text.rstrip().casefold())
    return _BINARY.get(spelling(text))


def words_for(cells: Iterable[str]) -> tuple[str, str]:
    """What to call + and −, in the terms of these cells.

    >>> words_for(["N", "Y"]), words_for(["1", "0"]), words_for(["1", "-1"])
    (('yes', 'no'), ('1', '0'), ('plus', 'minus'))
    """
    used = set(map(spelling, cells))
    return next((words for words, spellings in _WORDS.items() if used & spellings), ("plus", "minus"))


def parse_sign(text: str) -> bool:
    """What was typed into a cell that holds + or −."""
    positive = as_binary(text)
    if positive is None:
        raise InputError(f"{quoted(text)} is neither + nor −.")
    return positive
