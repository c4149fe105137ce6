"""How likely a share of heads is to stray from the bias: exactly, and as the bounds have it."""

import decimal
import math
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from engine.bounds.coins.binomial import Binomial, binomial
from engine.bounds.settings import Coins
from engine.core import limits
from engine.core.errors import InputError
from engine.text.decimals import shown

_EPSILON_DIGITS = decimal.Context(prec=10, rounding=decimal.ROUND_DOWN)  # down, so that K stays in the tail


class Tails(NamedTuple):
    """The low tail is a share of at most bias − ε, and the high one a share of at least bias + ε."""

    coins: int
    flips: int
    bias: Decimal
    epsilon: Fraction

    @property
    def law(self) -> Binomial:
        return binomial(self.flips, self.bias)

    @property
    def at_most(self) -> int:
        return math.floor(self.flips * (Fraction(self.bias) - self.epsilon))

    @property
    def at_least(self) -> int:
        return math.ceil(self.flips * (Fraction(self.bias) + self.epsilon))

    @property
    def log_low(self) -> float:
        return self.law.log_at_most(self.at_most)

    @property
    def log10_low(self) -> float | None:
        """None for a chance of 0."""
        return self.log_low / math.log(10) if math.isfinite(self.log_low) else None

    @property
    def log_high(self) -> float:
        return self.law.log_at_least(self.at_least)

    @property
    def log_both(self) -> float:
        return min(0, float(np.logaddexp(self.log_low, self.log_high)))

    @property
    def log_any(self) -> float:
        """That some coin is in the low tail, which is to say that the luckiest is."""
        return self.law.log_any_at_most(self.at_most, self.coins)

    @property
    def log_hoeffding(self) -> float:
        return math.log(2) - float(2 * self.flips * self.epsilon**2)

    @property
    def log_union(self) -> float:
        return math.log(self.coins) + self.log_hoeffding

    @property
    def lowest(self) -> float:
        """The expected share of heads of the luckiest coin."""
        return self.law.mean_of_lowest(self.coins) / self.flips


def tails_of(settings: Coins) -> Tails:
    return Tails(settings.coins, settings.flips, settings.bias, Fraction(settings.epsilon))


def tails_up_to(heads: int, settings: Coins) -> Tails:
    """With the ε at which the low tail ends on so many heads. Above the mean, that ε is negative."""
    limits.require_between("The most heads K", heads, 0, settings.flips)
    return tails_of(settings)._replace(epsilon=Fraction(settings.bias) - Fraction(heads, settings.flips))


def epsilon_up_to(heads: int, settings: Coins) -> Decimal:
    epsilon = tails_up_to(heads, settings).epsilon
    if epsilon <= 0:
        mean = shown(settings.flips * settings.bias)
        raise InputError(f"A low tail ends below the mean, so K must be below {mean}.")
    return _EPSILON_DIGITS.divide(epsilon.numerator, epsilon.denominator)
