"""Numbers as people type them. A decimal means exactly the digits shown."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from engine.core import limits
from engine.core.errors import InputError
from engine.text.words import quoted

_DECIMAL = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,9})?", re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_POINT_BEFORE_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,]|[eE]| *[*×·x] *10 *[\^*⁰¹²³⁴⁵⁶⁷⁸⁹])")
_WHOLE = re.compile(r"[+-]?(\d{1,18}|\d{1,3}([, ]\d{3}){1,5})", re.ASCII)
_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", "\u00a0": " ", "\u202f": " "})


def plain(text: str) -> str:
    """Without stray spaces and typographic minus signs."""
    return text.translate(_PLAIN_SIGNS).strip()


def parse_decimal(text: str) -> Decimal:
    """Read 1.5, −2 or 1e-3. A decimal comma is accepted unless it could mark thousands."""
    return checked(_as_written(text))


def parse_fraction(text: str) -> Fraction:
    """Read 0.25 or 1/3, exactly."""
    above, slash, below = text.partition("/")
    divisor = Fraction(parse_decimal(below)) if slash else 1
    if divisor == 0:
        raise InputError(f"{quoted(text)} has no value.")
    return Fraction(parse_decimal(above)) / divisor


def parse_inexact(text: str) -> Decimal:
    """For a number that will be rounded, and so may have any digits and be as small as a float can."""
    value = _as_written(text)
    if not -limits.INEXACT_EXPONENT <= value.adjusted() <= limits.EXPONENT:
        raise InputError(f"{quoted(text)} has an exponent outside −{limits.INEXACT_EXPONENT} to {limits.EXPONENT}.")
    return value


def _as_written(text: str) -> Decimal:
    number = plain(text)
    if _THOUSANDS_OR_DECIMALS.fullmatch(number):
        raise InputError(f"{quoted(text)} could mean thousands or decimals. Use a point, or no comma.")
    number = number.replace(",", ".")
    if not _DECIMAL.fullmatch(number):
        raise InputError(f"{quoted(text)} is not a number.")
    return Decimal(number)


def parse_whole(text: str) -> int:
    """Read 2000, 2,000 or 2 000."""
    number = plain(text)
    require_clearly_whole(number)
    if not _WHOLE.fullmatch(number):
        raise InputError(f"{quoted(text)} is not a whole number of at most 18 digits.")
    return int(re.sub("[, ]", "", number))


def require_clearly_whole(text: str) -> None:
    """For what was typed where a whole number is wanted. In much of the world, 5.000 is five thousand."""
    if found := _POINT_BEFORE_THOUSANDS.search(text):
        thousands = found[0].replace(".", "")
        decimal = shown(Decimal(found[0]))
        raise InputError(f"{quoted(found[0])} is ambiguous: it could mean {thousands} or {decimal}. Write which.")


def checked(value: Decimal) -> Decimal:
    """Refuse a number that would make exact arithmetic slow."""
    if not value.is_finite():
        raise InputError(f"{quoted(str(value))} is not a number.")
    may_be_long = len(str(value)) > limits.DIGITS  # far quicker than counting the digits
    if may_be_long and len(value.as_tuple().digits) > limits.DIGITS:
        raise InputError(f"{quoted(str(value))} has more than {limits.DIGITS} digits.")
    if abs(value.adjusted()) > limits.EXPONENT:
        raise InputError(f"{quoted(str(value))} has an exponent beyond ±{limits.EXPONENT}.")
    return value


def check_each(values: Sequence[Decimal]) -> None:
    """As `checked` does. Usual numbers are passed all at once, which is far quicker."""
    are_usual = (
        all(map(Decimal.is_finite, values))
        and max(map(len, map(str, values)), default=0) <= limits.DIGITS
        and max(map(abs, map(Decimal.adjusted, values)), default=0) <= limits.EXPONENT
    )
    if not are_usual:
        for value in values:
            checked(value)


def require_probability(what: str, value: Decimal) -> None:
    if not 0 < checked(value) < 1:
        raise InputError(f"{what} is a probability, so it must be above 0 and below 1, not {shown(value)}.")


def shown(value: Decimal) -> str:
    """Every digit that counts, and no trailing zeros."""
    return f"{_trimmed(value):f}".replace("-", "−")


def nearest_multiple(value: float, step: Decimal) -> Decimal:
    """Turn a position under the mouse into a short decimal."""
    steps = round(value / float(step))
    return _trimmed(steps * step)


def round_step(at_least: float) -> Decimal:
    """The smallest of …, 0.1, 0.2, 0.5, 1, 2, 5, 10, … that is at least this large."""
    exponent = math.floor(math.log10(at_least))
    steps = (Decimal(digit).scaleb(exponent) for digit in (1, 2, 5, 10))
    return next(step for step in steps if float(step) >= at_least)


def power_step(at_most: float) -> Decimal:
    """The largest power of ten that is at most this large."""
    exponent = math.floor(math.log10(at_most))
    return Decimal(1).scaleb(exponent)


def _trimmed(value: Decimal) -> Decimal:
    """Without trailing zeros. Adding 0 turns −0 into 0, and 1E+2 back into 100."""
    return value.normalize() + 0
