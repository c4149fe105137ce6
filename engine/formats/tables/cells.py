"""What a single cell can be: missing, a value or a word. A value is a number, or binary."""

import re
from collections.abc import Sequence

from engine.text.decimals import plain
from engine.text.signs import as_binary

_MISSING = {"", ".", "?", "na", "n/a", "n.a.", "nd", "#n/a", "nan", "null"}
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
    if _NUMBER.fullmatch(cell):
        return True
    may_have_unit = not cell.isascii() or "$" in cell or "%" in cell
    return may_have_unit and _NUMBER.fullmatch(without_unit(cell)) is not None


def without_unit(cell: str) -> str:
    """“−$3.10” is “-3.10”."""
    return _UNIT.sub("", plain(cell), count=1)


def has_unit(cell: str) -> bool:
    return is_number(cell) and without_unit(cell) != plain(cell)


def is_binary(cell: str) -> bool:
    return as_binary(cell) is not None


def is_binary_letter(cell: str) -> bool:
    """These are values only among their like. Otherwise “y” is a column's name, and “F” may go with “M”."""
    return cell.casefold() in _LETTERS


def is_value(cell: str) -> bool:
    return is_number(cell) or is_binary(cell)


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not is_value(cell)


def has_several_values(cell: str) -> bool:
    """With spaces between them, as in “1.5 −2”, but not “1 200”."""
    pieces = cell.split()
    return len(pieces) > 1 and not is_number(cell) and all(map(is_value, pieces))


def counts_up(cells: Sequence[str]) -> bool:
    """0, 1, 2, … or 1, 2, 3, …"""
    start = 1 if cells[0] == "1" else 0
    return all(cell == str(number) for number, cell in enumerate(cells, start))


def has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))
