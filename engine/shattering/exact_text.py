"""Fractions as text: exact where that is short enough to check on paper."""

from collections.abc import Iterable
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
