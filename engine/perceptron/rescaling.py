"""Centring and scaling, by round numbers that are on show. They stay fixed while points are edited."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, Self

import numpy as np
from msgspec import Struct

from engine.core.errors import InputError
from engine.geometry.points import Coordinates
from engine.text.decimals import checked, shown

RescalingKind = Literal["none", "centred", "scaled"]

_ZERO = Decimal(0)
_ONE = Decimal(1)


class Rescaling(Struct, frozen=True, forbid_unknown_fields=True):
    kind: RescalingKind = "none"
    shift: Coordinates = (_ZERO, _ZERO)
    divisor: Coordinates = (_ONE, _ONE)

    def __post_init__(self) -> None:
        for value in (*self.shift, *self.divisor):
            checked(value)
        if not self.divisor or len(self.shift) != len(self.divisor):
            raise InputError("Each coordinate needs one shift and one divisor.")
        if min(self.divisor) <= 0:
            raise InputError("A divisor must be above 0.")

    @classmethod
    def fitted(cls, kind: RescalingKind, places: Sequence[Coordinates], dimensions: int = 2) -> Self:
        """The means and standard deviations, to two digits of the deviation."""
        if kind == "none":
            return cls()
        axes = zip(*places or [(_ZERO,) * dimensions], strict=True)
        shift, divisor = zip(*map(_round_mean_and_deviation, axes), strict=True)
        return cls(kind, shift, divisor if kind == "scaled" else (_ONE,) * dimensions)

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
        if not self.is_in_use or len(at) != len(self.shift):  # the scene refuses a point of another length
            return at
        axes = zip(at, self.shift, self.divisor, strict=True)
        return tuple(value * divisor + shift for value, shift, divisor in axes)

    def describe(self) -> str:
        if not self.is_in_use:
            return ""
        if len(self.shift) != 2:
            scaled = ", over its standard deviation" if self.kind == "scaled" else ""
            return f"Shown and used: each coordinate less its mean{scaled}, in round numbers."
        across = _difference("x₁", self.shift[0])
        up = _difference("x₂", self.shift[1])
        if self.kind == "centred":
            return f"Shown and used: {across} and {up}."
        width, height = map(shown, self.divisor)
        return f"Shown and used, to 3 places: ({across}) / {width} and ({up}) / {height}."


def _round_mean_and_deviation(values: Sequence[Decimal]) -> tuple[Decimal, Decimal]:
    offsets = np.array([value - values[0] for value in values], float)  # so that floats lose no digits that differ
    deviation = Decimal(f"{offsets.std():.2g}") or _ONE
    second_digit = deviation.adjusted() - 1
    return _rounded(values[0] + Decimal(offsets.mean()), second_digit), deviation


def _rounded(value: Decimal, exponent: int) -> Decimal:
    return value.scaleb(-exponent).to_integral_value().scaleb(exponent)


def _difference(name: str, shift: Decimal) -> str:
    operator = "+" if shift < 0 else "−"
    return f"{name} {operator} {shown(abs(shift))}"
