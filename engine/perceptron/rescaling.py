"""Centring and scaling, by round numbers that are on show. They stay fixed while points are edited."""

from collections.abc import Sequence
from decimal import Decimal
from statistics import mean, pstdev
from typing import Literal, Self

from msgspec import Struct

from engine.core.errors import InputError
from engine.geometry.points import Coordinates
from engine.text.decimals import checked, shown

Kind = Literal["none", "centred", "scaled"]

_ZERO = Decimal(0)
_ONE = Decimal(1)


class Rescaling(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind = "none"
    shift: tuple[Decimal, Decimal] = (_ZERO, _ZERO)
    divisor: tuple[Decimal, Decimal] = (_ONE, _ONE)

    def __post_init__(self) -> None:
        for value in (*self.shift, *self.divisor):
            checked(value)
        if min(self.divisor) <= 0:
            raise InputError("A divisor must be above 0.")

    @classmethod
    def fitted(cls, kind: Kind, places: Sequence[Coordinates]) -> Self:
        """The means and standard deviations, to two digits of the deviation."""
        if kind == "none" or not places:
            return cls(kind)
        xs, ys = zip(*places, strict=True)
        across, up = (Decimal(f"{pstdev(axis):.2g}") or _ONE for axis in (xs, ys))
        shift = _rounded(mean(xs), across.adjusted() - 1), _rounded(mean(ys), up.adjusted() - 1)
        return cls(kind, shift, (across, up) if kind == "scaled" else (_ONE, _ONE))

    def apply(self, at: Coordinates) -> Coordinates:
        moved = [(value - shift) / divisor for value, shift, divisor in zip(at, self.shift, self.divisor, strict=True)]
        return tuple(_rounded(value, -3) if self.kind == "scaled" else value for value in moved)

    def undo(self, at: Coordinates) -> Coordinates:
        return tuple(v * divisor + shift for v, shift, divisor in zip(at, self.shift, self.divisor, strict=True))

    def describe(self) -> str:
        if self.kind == "none":
            return ""
        moved = [
            f"{x} {'+' if by < 0 else '−'} {shown(abs(by))}" for x, by in zip(("x₁", "x₂"), self.shift, strict=True)
        ]
        if self.kind == "centred":
            return f"Shown and used: {moved[0]} and {moved[1]}."
        x, y = (f"({each}) / {shown(by)}" for each, by in zip(moved, self.divisor, strict=True))
        return f"Shown and used, to 3 places: {x} and {y}."


def _rounded(value: Decimal, exponent: int) -> Decimal:
    return value.scaleb(-exponent).to_integral_value().scaleb(exponent)
