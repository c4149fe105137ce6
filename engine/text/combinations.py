"""n! and C(n,k), for expressions. They are exact as far as the digits of the decimal context reach."""

import decimal
from decimal import Decimal

from engine.core import limits
from engine.core.errors import InputError

_SPARE_DIGITS = 20  # that absorb the rounding of every factor


def factorial(n: Decimal) -> Decimal:
    _require_natural("n!", n)
    if n > limits.FACTORS:
        raise InputError(f"In n!, n can be at most {limits.FACTORS:,}.")
    with decimal.localcontext() as context:
        context.prec += _SPARE_DIGITS
        product = Decimal(1)
        for factor in range(2, int(n) + 1):
            product *= factor
    return +product


def choose(n: Decimal, k: Decimal) -> Decimal:
    """The ways to pick k things from n.

    >>> choose(Decimal(20), Decimal(5))
    Decimal('15504')
    """
    _require_natural("C(n,k)", n, k)
    if k > n:
        return Decimal(0)
    factors = min(k, n - k)
    if factors > limits.FACTORS:
        raise InputError(f"In C(n,k), either k or n − k must be at most {limits.FACTORS:,}.")
    with decimal.localcontext() as context:
        context.prec += _SPARE_DIGITS
        ways = Decimal(1)
        for picked in range(int(factors)):
            ways = ways * (n - picked) / (picked + 1)
    return +ways


def _require_natural(form: str, *numbers: Decimal) -> None:
    if any(number < 0 or number != number.to_integral_value() for number in numbers):
        raise InputError(f"{form} is only for whole numbers from 0 up.")
