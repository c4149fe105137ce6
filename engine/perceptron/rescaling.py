"""Centring and scaling, by round numbers that are on show. They stay fixed while points are edited."""

from collections.abc import Sequence
from decimal import Decimal
from statistics import mean, pstdev
from typing import Literal, Self

from msgspec import Struct

from engine.core.errors import InputError
from engine.geometry.points import Coordinates
from engine.text.decimals import checked, shown

RescalingKind = Literal["none", "centred", "scaled"]

_ZERO = Decimal(0)
_ONE = Decimal(1)


class Rescaling(Struct, frozen=True, forbid_unknown_fields=True):
    kind: RescalingKind = "none"
    shift: tuple[Decimal, Decimal] = (_ZERO, _ZERO)
    divisor: tuple[Decimal, Decimal] = (_ONE, _ONE)

    def __post_init__(self) -> None:
        for value in (*self.shift, *self.divisor):
            checked(value)
        if min(self.divisor) <= 0:
            raise InputError("A divisor must be above 0.")

    @classmethod
    def fitted(cls, kind: RescalingKind, places: Sequence[Coordinates]) -> Self:
        """The means and standard deviations, to two digits of the deviation."""
        if kind == "none" or not places:
            return cls(kind)
        xs, ys = zip(*places, strict=True)
        shift = _round_mean(xs), _round_mean(ys)
        if kind == "centred":
            return cls(kind, shift)
        return cls(kind, shift, (_round_deviation(xs), _round_deviation(ys)))

    @property
    def is_in_use(self) -> bool:
        return self.kind != "none"

    def apply(self, at: Coordinates) -> Coordinates:
        axes = zip(at, self.shift, self.divisor, strict=True)
        moved = tuple((value - shift) / divisor for value, shift, divisor in axes)
        if self.kind == "scaled":
            return tuple(_rounded(value, -3) for value in moved)
        return moved

    def undo(self, at: Coordinates) -> Coordinates:
        axes = zip(at, self.shift, self.divisor, strict=True)
        return tuple(value * divisor + shift for value, shift, divisor in axes)

    def describe(self) -> str:
        if not self.is_in_use:
            return ""
        across = _difference("x₁", self.shift[0])
        up = _difference("x₂", self.shift[1])
        if self.kind == "centred":
            return f"Shown and used: {across} and {up}."
        width, height = map(shown, self.divisor)
        return f"Shown and used, to 3 places: ({across}) / {width} and ({up}) / {height}."


def _round_deviation(values: Sequence[Decimal]) -> Decimal:
    return Decimal(f"{pstdev(values):.2g}") or _ONE


def _round_mean(values: Sequence[Decimal]) -> Decimal:
    second_digit = _round_deviation(values).adjusted() - 1
    return _rounded(mean(values), second_digit)


def _rounded(value: Decimal, exponent: int) -> Decimal:
    return value.scaleb(-exponent).to_integral_value().scaleb(exponent)


def _difference(name: str, shift: Decimal) -> str:
    operator = "+" if shift < 0 else "−"
    return f"{name} {operator} {shown(abs(shift))}"
