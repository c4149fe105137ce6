"""Whether a formula is true at a point, for certain.

Each value is kept between two fractions. They are equal, unless a sine, a cosine, π or a root has come into it.
"""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from engine.shattering.typed.formula import LOGIC, Branch, Operation, worked_out

_MARGIN = Fraction(1, 10**12)  # thousands of times what floats can be out by
_SMALLEST_BASE = Fraction(1, 10**300)
_MOST_BITS = 4000  # of a power


class Enclosure(NamedTuple):
    low: Fraction
    high: Fraction


def truth(condition: Branch, values: Mapping[str, Fraction]) -> bool | None:
    """None where it has no value, as in 1/0, or is too close to call."""
    assert isinstance(condition, Operation)
    if condition.name in LOGIC:
        return _combined(condition.name, [truth(part, values) for part in condition.parts])
    enclosed = {name: _exactly(value) for name, value in values.items()}
    try:
        gap = worked_out(Operation("-", condition.parts), _OPERATIONS, enclosed)
    except ArithmeticError:
        return None
    signs = {_sign(gap.low), _sign(gap.high)}
    if len(signs) > 1:
        signs.add(0)
    answers = {sign in _TRUE_FOR[condition.name] for sign in signs}
    return answers.pop() if len(answers) == 1 else None


# The signs of left − right.
_TRUE_FOR = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1), "==": (0,), "!=": (-1, 1)}


def _combined(name: str, parts: list[bool | None]) -> bool | None:
    """One true part settles “or”, and one false part “and”, whatever the other is."""
    if name == "or" and True in parts:
        return True
    if name == "and" and False in parts:
        return False
    if None in parts:
        return None
    return not parts[0] if name == "not" else parts[0]


def _sign(value: Fraction) -> int:
    return (value > 0) - (value < 0)


def _exactly(value: Fraction) -> Enclosure:
    return Enclosure(value, value)


def _spanning(values: list[Fraction]) -> Enclosure:
    return Enclosure(min(values), max(values))


def _ends(value: Enclosure) -> tuple[Fraction, ...]:
    return (value.low,) if value.low == value.high else value


def _product(a: Enclosure, b: Enclosure) -> Enclosure:
    return _spanning([x * y for x in _ends(a) for y in _ends(b)])


def _inverse(a: Enclosure) -> Enclosure:
    if a.low <= 0 <= a.high:
        raise ZeroDivisionError
    return Enclosure(1 / a.high, 1 / a.low)


def _size(a: Enclosure) -> Enclosure:
    return Enclosure(max(a.low, -a.high, Fraction(0)), max(-a.low, a.high))


def _power(base: Enclosure, exponent: Enclosure) -> Enclosure:
    if exponent.low == exponent.high and exponent.low.denominator == 1:
        return _whole_power(base, int(exponent.low))
    if base.low == base.high == 0 and exponent.low > 0:
        return base
    if base.low < _SMALLEST_BASE:
        raise ArithmeticError
    corners = _spanning([Fraction(float(x) ** float(y)) for x in _ends(base) for y in _ends(exponent)])
    slack = corners.high * _MARGIN * (1000 + Fraction(math.ceil(_size(exponent).high))) + _SMALLEST_BASE
    return Enclosure(corners.low - slack, corners.high + slack)


def _whole_power(base: Enclosure, exponent: int) -> Enclosure:
    bits = max(part.bit_length() for end in base for part in end.as_integer_ratio())
    if bits * abs(exponent) > _MOST_BITS:
        raise OverflowError
    if exponent < 0:
        base = _inverse(base)
    if exponent % 2 == 0:
        base = _size(base)
    return _spanning([end ** abs(exponent) for end in _ends(base)])


def _wave(function: Callable[[float], float], angle: Enclosure) -> Enclosure:
    """Neither wave changes faster than its angle."""
    value = Fraction(function(float(angle.low)))
    if angle.low == angle.high == 0:
        return _exactly(value)
    slack = angle.high - angle.low + _MARGIN * math.ceil(1 + abs(angle.low))
    return Enclosure(max(value - slack, Fraction(-1)), min(value + slack, Fraction(1)))


_OPERATIONS: dict[str, Callable[..., Enclosure]] = {
    "number": _exactly,
    "pi": lambda: Enclosure(Fraction(math.pi), Fraction(math.nextafter(math.pi, 4))),
    "+": lambda a, b: Enclosure(a.low + b.low, a.high + b.high),
    "-": lambda a, b: Enclosure(a.low - b.high, a.high - b.low),
    "*": _product,
    "/": lambda a, b: _product(a, _inverse(b)),
    "^": _power,
    "abs": _size,
    "min": lambda a, b: Enclosure(min(a.low, b.low), min(a.high, b.high)),
    "max": lambda a, b: Enclosure(max(a.low, b.low), max(a.high, b.high)),
    "floor": lambda a: Enclosure(Fraction(math.floor(a.low)), Fraction(math.floor(a.high))),
    "sin": lambda angle: _wave(math.sin, angle),
    "cos": lambda angle: _wave(math.cos, angle),
}
