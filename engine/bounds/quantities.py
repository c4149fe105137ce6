"""The numbers that the calculator takes: their names, their ranges, and where their sliders stop."""

from decimal import Decimal
from typing import NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.text.expressions import parse_expression
from engine.text.words import quoted

_TINIEST = Decimal("1e-100")


class Quantity(NamedTuple):
    title: str
    noun: str  # in a message
    stops: tuple[str, ...]
    low: Decimal | int
    high: int | None = None
    is_whole: bool = True
    is_open: bool = False  # the ends are left out

    def parse(self, text: str) -> Decimal:
        value = parse_expression(text)
        if self.is_whole and value != value.to_integral_value():
            raise InputError(f"{self.noun} must be a whole number, not {quoted(text)}.")
        is_at_end = self.is_open and value in (self.low, self.high)
        if 0 < value < _TINIEST:
            raise InputError(f"{self.noun} must not be as small as {quoted(text)}: the limit is 1e-100.")
        if is_at_end or value < self.low or (self.high is not None and value > self.high):
            raise InputError(f"{self.noun} must be {self._range()}, not {quoted(text)}.")
        return value

    def _range(self) -> str:
        if self.high is None:
            return f"at least {self.low}"
        return f"above {self.low} and below {self.high}" if self.is_open else f"between {self.low:g} and {self.high:,}"


def round_numbers(low: float, high: float) -> tuple[Decimal, ...]:
    """Eight to each power of ten, and whole from 1 on."""
    digits = ("1", "1.5", "2", "3", "4", "5", "6", "8")
    values = (Decimal(digit).scaleb(exponent) + 0 for exponent in range(-9, 10) for digit in digits)
    return tuple(value for value in values if low <= float(value) <= high and (value < 1 or value % 1 == 0))


def _stops(low: float, high: float) -> tuple[str, ...]:
    return tuple(f"{value.normalize():,f}" for value in round_numbers(low, high))


_CLASS_SIZES = (*_stops(1, 10**4), *(f"2^{bits.normalize():f}" for bits in round_numbers(15, 10**4)))

QUANTITIES = {
    "hypotheses": Quantity("Hypotheses |H|", "The number of hypotheses", _CLASS_SIZES, 1),
    "vc": Quantity("VC dimension d", "The VC dimension", _stops(1, 10**4), 1, limits.COMPLEXITY),
    "bits": Quantity("Bits", "The number of bits", _stops(1, 10**4), 0, limits.COMPLEXITY, is_whole=False),
    "leaves": Quantity("Leaves k", "The number of leaves", _stops(1, 10**4), 1, limits.COMPLEXITY),
    "attributes": Quantity("Attributes n", "The number of attributes", _stops(1, 10**4), 1, limits.COMPLEXITY),
    "m": Quantity("Examples m", "The number of examples m", _stops(10, 10**8), 1, limits.EXAMPLES),
    "epsilon": Quantity("Allowed gap ε", "ε (epsilon)", _stops(0.001, 0.8), 0, 1, is_whole=False, is_open=True),
    "delta": Quantity("Failure δ", "The probability δ (delta)", _stops(1e-6, 0.5), 0, 1, is_whole=False, is_open=True),
    "train": Quantity("Training error", "The training error", tuple(f"{n / 100:g}" for n in range(51)), 0, 1, False),
}
