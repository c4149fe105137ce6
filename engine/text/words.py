"""Small pieces of English and typography, shared by headlines and reports."""

import math
import re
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
    laps, place = divmod(index, 26)
    last = chr(ord("A") + place)
    if laps == 0:
        return last
    return letter(laps - 1) + last


def attribute_name(axis: int, dimensions: int) -> str:
    """x on a line, and otherwise x₁, x₂, …, since y is a label."""
    if dimensions == 1:
        return "x"
    return "x" + str(axis + 1).translate(_SUBSCRIPTS)


def symbol_of(title: str) -> str:
    """T, from “Rounds T”. A title with no symbol stays whole."""
    last_word = title.split()[-1]
    return last_word if len(last_word.strip("|")) == 1 else title


def sign(positive: bool) -> str:
    return "+" if positive else "−"


def counted(count: int, noun: str) -> str:
    """1 expert, 4,096 experts."""
    if count == 1:
        return f"{count:,} {noun}"
    if noun == "hypothesis":
        return f"{count:,} hypotheses"
    return f"{count:,} {noun}s"


def agree(count: int, singular: str, plural: str) -> str:
    return singular if count == 1 else plural


def listed(items: Iterable[object], most: int = 6, joiner: str = "and") -> str:
    """A, B and C; or, past `most`, A, B and 7 more."""
    names = [str(item) for item in items]
    if len(names) > most:
        left_out = len(names) - most + 1
        names = [*names[: most - 1], f"{left_out:,} more"]
    if len(names) < 2:
        return "".join(names)
    all_but_last = ", ".join(names[:-1])
    return f"{all_but_last} {joiner} {names[-1]}"


def quoted(text: str) -> str:
    """A user's text inside a message, cut short if it is long."""
    if len(text) > 40:
        return f"“{text[:39]}…”"
    return f"“{text}”"


def power_of_two(exponent: int) -> str:
    return power(2, exponent)


def power(base: int, exponent: int) -> str:
    return str(base) + str(exponent).translate(_SUPERSCRIPTS)


def raised(name: str, exponent: int) -> str:
    """x², but plain x."""
    return name if exponent == 1 else name + str(exponent).translate(_SUPERSCRIPTS)


def rounded(value: float, digits: int = 3) -> str:
    """About `digits` significant digits, but never rounding the whole part of an everyday number."""
    is_everyday = 10 ** (digits - 1) <= abs(value) < 1e12
    if is_everyday:
        return f"{value:,.0f}".replace("-", "−")
    # Adding 0.0 turns −0.0 into 0.0.
    return f"{value + 0.0:.{digits}g}".replace("-", "−")


def from_log(log: float) -> str:
    """Also for numbers too large or too small for a float."""
    if abs(log) < 20:
        return rounded(math.exp(log))
    digits, exponent = _scientific(log)
    return f"{digits}e{exponent}".replace("-", "−")


def chance_from_log(log: float) -> str:
    """Never shows a mere chance as exactly 0 or 1.

    >>> [chance_from_log(log) for log in (-1e-9, -1, -1000, -math.inf)]
    ['about 1', '0.368', '5.08 × 10⁻⁴³⁵', '0']
    """
    if math.log(0.9995) <= log <= 0:
        return "about 1"
    if log >= math.log(0.0001) or log == -math.inf:
        return rounded(math.exp(log))
    return times_ten(log)


def times_ten(log: float) -> str:
    digits, exponent = _scientific(log)
    return f"{digits} × {power(10, exponent)}"


def _scientific(log: float) -> tuple[str, int]:
    exponent = math.floor(log / math.log(10))
    are_digits_known = abs(log) < 1e10
    digits = f"{math.exp(log - exponent * math.log(10)):.3g}" if are_digits_known else "1"
    return ("1", exponent + 1) if digits == "10" else (digits, exponent)


def percent(probability: float) -> str:
    """Never shows a mere chance as 0% or 100%."""
    if 0 < probability < 0.0005:
        return "<0.1%"
    if 0.9995 <= probability < 1:
        return ">99.9%"
    return f"{probability:.1%}"


def without_instructions(text: str) -> str:
    """For a picture, in which nothing can be pressed.

    >>> without_instructions("It starts at w = 0. Press Play, or drag a point.")
    'It starts at w = 0.'
    """
    sentences = re.split(r"(?<=[.?]) ", text)
    return " ".join(each for each in sentences if not each.startswith(("Press ", "Click ", "Tick ", "Drag ")))
