"""Numbers and tables, as the text of a problem shows them."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction

from engine.geometry.points import Point


def tex(value: int | float | Decimal | Fraction, digits: int = 3) -> str:
    r"""For use in a formula. Only a float is rounded.

    >>> tex(12000), tex(Fraction(-3, 4)), tex(2.99573), tex(1234.56), tex(Decimal("0.050"))
    ('12{,}000', '-3/4', '3.00', '1{,}235', '0.05')
    """
    if isinstance(value, Fraction) and value.denominator > 1:
        return str(value)
    if isinstance(value, float):
        places = digits - 1 - Decimal(f"{value:.{digits}g}").adjusted()
        written = f"{value:,.{max(0, places)}f}"
    else:
        written = f"{Decimal(str(value)).normalize():,f}"
    return written.replace(",", "{,}")


def factor(value: int) -> str:
    """After an operator, a negative number needs brackets."""
    return f"({value})" if value < 0 else str(value)


def vector(values: Iterable[float]) -> str:
    """
    >>> vector([2, -1])
    '(2, -1)'
    """
    return "(" + ", ".join(map(str, values)) + ")"


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, [":-:"] * len(head), *rows]
    return "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(parts)


def point(at: Iterable[float], positive: bool = True) -> Point:
    return Point(tuple(Decimal(str(value)) for value in at), positive)
