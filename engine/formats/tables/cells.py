"""What a single cell can be: missing, a value or a word. A value is a number, or binary."""

import re

from engine.text.decimals import plain
from engine.text.signs import as_binary

_MISSING = {"", ".", "?", "na", "n/a", "#n/a", "nan", "null"}
_LETTERS = {"y", "n", "t", "f"}
_NUMBER = re.compile(
    r"""[+-]?
    ( \d+ (\.\d* | ,\d+)?                   # 12, 12.5 and 12,5
    | [.,]\d+
    | \d{1,3} (,\d{3})+ (\.\d*)?            # 1,234.5
    | \d{1,3} (\.\d{3})+ (,\d+)?            # 1.234,5
    | \d{1,3} ([ ]\d{3})+ ([.,]\d+)?        # 1 234,5
    ) ([eE][+-]?\d+)?""",
    re.ASCII | re.VERBOSE,
)
_CURRENCY = r"(US|[ACR])?\$|[€£¥₹₩]"
_UNIT = re.compile(rf"(?<![\d.,])({_CURRENCY}) ?| ?({_CURRENCY}|%)$")


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING


def is_number(cell: str) -> bool:
    """Perhaps with a currency or a percent sign."""
    return bool(_NUMBER.fullmatch(cell) or _NUMBER.fullmatch(without_unit(cell)))


def without_unit(cell: str) -> str:
    """“−$3.10” is “-3.10”."""
    return _UNIT.sub("", plain(cell), count=1)


def has_unit(cell: str) -> bool:
    return is_number(cell) and without_unit(cell) != plain(cell)


def is_binary(cell: str) -> bool:
    return as_binary(cell) is not None


def is_measurement(cell: str) -> bool:
    """A number that cannot stand for + or −."""
    return is_number(cell) and not is_binary(cell)


def is_binary_letter(cell: str) -> bool:
    """These are values only among their like. Otherwise “y” is a column's name, and “F” may go with “M”."""
    return cell.casefold() in _LETTERS


def is_value(cell: str) -> bool:
    return is_number(cell) or is_binary(cell)


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not is_value(cell)


def has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))
