"""Small pieces of English and typography, shared by headlines and reports."""

from collections.abc import Iterable
from typing import NamedTuple

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class Story(NamedTuple):
    """What just happened, and why."""

    headline: str
    detail: str


def letter(index: int) -> str:
    """A, B, … Z, AA, AB, …: the name of a point or an arm."""
    prefix, last = divmod(index, 26)
    return (letter(prefix - 1) if prefix else "") + chr(ord("A") + last)


def attribute_name(axis: int, dimensions: int) -> str:
    """x on a line, and otherwise x₁, x₂, …, since y is a label."""
    return "x" if dimensions == 1 else "x" + str(axis + 1).translate(_SUBSCRIPTS)


def sign(positive: bool) -> str:
    return "+" if positive else "−"


def counted(count: int, noun: str) -> str:
    """1 expert, 4,096 experts."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def agree(count: int, singular: str, plural: str) -> str:
    return singular if count == 1 else plural


def listed(items: Iterable[object], most: int = 6, joiner: str = "and") -> str:
    """A, B and C; or, past `most`, A, B and 7 more."""
    names = [str(item) for item in items]
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} more"]
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def quoted(text: str) -> str:
    """A user's text inside a message, cut short if it is long."""
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def power_of_two(exponent: int) -> str:
    return power(2, exponent)


def power(base: int, exponent: int) -> str:
    return str(base) + str(exponent).translate(_SUPERSCRIPTS)


def rounded(value: float, digits: int = 3) -> str:
    """About `digits` significant digits, but never rounding the whole part of an everyday number."""
    everyday = 10 ** (digits - 1) <= abs(value) < 1e12
    return (f"{value:,.0f}" if everyday else f"{value + 0.0:.{digits}g}").replace("-", "−")


def percent(probability: float) -> str:
    """Never shows a mere chance as 0% or 100%."""
    if 0 < probability < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= probability < 1 else f"{probability:.1%}"
