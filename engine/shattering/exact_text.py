"""Fractions as text: exact where that is short enough to check on paper."""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from engine.text.words import rounded

SHORT = 10**6  # whole numbers below this


def fraction_text(value: Fraction) -> str:
    if max(abs(value.numerator), value.denominator) < SHORT:
        return str(value).replace("-", "−")
    return f"≈{rounded(float(value), 4)}"


def decimal_text(value: Fraction) -> str:
    """As a decimal, if a short one is exact."""
    for digits in range(3, 17):
        if Fraction(f"{float(value):.{digits}g}") == value:
            return rounded(float(value), digits)
    return fraction_text(value)


def vector_text(values: Iterable[Fraction]) -> str:
    return f"({', '.join(map(fraction_text, values))})"


def exact_text(value: Fraction) -> str:
    """However long it is: a decimal if there is one, and otherwise a fraction.

    >>> exact_text(Fraction(-3, 8)), exact_text(Fraction(2, 3))
    ('−0.375', '2/3')
    """
    for places in range(value.denominator.bit_length()):
        shifted = value * 10**places
        if shifted.denominator == 1:
            return f"{Decimal(f'{shifted}e-{places}'):f}".replace("-", "−")
    return str(value).replace("-", "−")


def short_between(low: Fraction, high: Fraction) -> Fraction:
    """A decimal with few digits, in the middle half of the range."""
    middle = (low + high) / 2
    places = -math.ceil(math.log10(high - low))
    while abs(round(middle, places) - middle) > (high - low) / 4:
        places += 1
    return round(middle, places)
