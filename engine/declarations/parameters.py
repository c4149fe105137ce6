"""The numbers that an algorithm, a class or a source lets the user set."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np

from engine.core.arrays import Floats
from engine.core.errors import InputError
from engine.text.decimals import checked, shown
from engine.text.words import rounded

_SWEEP_REACH = 30  # times the usual value, to either side


@dataclass(frozen=True, eq=False)
class Parameter:
    """Its field in the sidebar, its flag, its keyword in the API and its sweep all follow from this.

    The value reaches its owner's `__init__` as a keyword argument. `default` is a number, or a function that tunes it
    to the number of experts or arms and the number of rounds. A value must be above `low` and at most `high`.

    >>> alpha = Parameter("alpha", "Share α", default=0.01)
    >>> alpha.value(None), alpha.value(Decimal("0.2"))
    (0.01, 0.2)
    """

    name: str
    title: str
    default: float | Callable[[int, int], float]
    _: KW_ONLY
    low: float = 0
    high: float = 1
    may_equal_low: bool = False
    symbol: str = ""
    type: "type[float] | type[int] | type[Fraction]" = float
    lesson: str = ""  # what a sweep over it shows
    sweep_range: Callable[[float], tuple[float, float]] | None = None  # given its usual value
    is_logarithmic: bool = True  # in a sweep
    candidates: Sequence[float] = ()  # with no tuned default, a sweep marks the one of these whose bound is least
    has_own_field: bool = False  # in the scene, under its name; any other is kept in the scene's `parameters`

    def __post_init__(self) -> None:
        if not (isinstance(self.name, str) and self.name.isidentifier() and isinstance(self.title, str)):
            raise InputError("A parameter needs a name that could be a Python variable’s, and a title.")
        if not callable(self.default):
            self.check(Decimal(str(self.default)))

    @property
    def is_tuned(self) -> bool:
        return callable(self.default)

    def is_default(self, typed: Decimal) -> bool:
        return not self.is_tuned and typed == Decimal(str(self.default))

    @property
    def short_title(self) -> str:
        return self.symbol or self.title

    def usual(self, *sizes: int) -> float:
        return self.default(*sizes) if callable(self.default) else self.default

    def describe_usual(self, *sizes: int) -> str:
        value = rounded(self.usual(*sizes))
        return f"{value} (tuned for T)" if self.is_tuned else value

    def value(self, typed: Decimal | None, *sizes: int) -> Any:
        """What its owner gets."""
        if typed is None:
            typed = Decimal(str(self.usual(*sizes)))
        return self.type(typed)

    def check(self, typed: Decimal) -> None:
        subject = f"{self.symbol or self.title} ({self.name})"
        low = Decimal(str(self.low))
        high = Decimal(str(self.high))
        checked(typed)
        if self.type is int and typed != typed.to_integral_value():
            raise InputError(f"{subject} must be a whole number, not {shown(typed)}.")
        if self.may_equal_low and not low <= typed <= high:
            raise InputError(f"{subject} must be between {self.low:,} and {self.high:,}, not {shown(typed)}.")
        if not self.may_equal_low and not low < typed <= high:
            raise InputError(f"{subject} must be above {self.low:,} and at most {self.high:,}, not {shown(typed)}.")

    def sweeps_by_factors(self, usual: float) -> bool:
        return self.is_logarithmic and usual > 0 and self.low >= 0

    def swept(self, usual: float, count: int) -> Floats:
        """The rising values that a sweep tries."""
        start, stop = self._sweep_ends(usual, count)
        spread = np.geomspace if self.sweeps_by_factors(usual) else np.linspace
        values = spread(start, stop, count)
        if self.type is int:
            return np.unique(np.ceil(values.round(9)))
        return values

    def swept_through(self, usual: float, count: int) -> Floats:
        """The same, with the nearest of them moved onto the usual value."""
        values = self.swept(usual, count)
        distances = np.log(values / usual) if self.sweeps_by_factors(usual) else values - usual
        values[np.abs(distances).argmin()] = usual
        return values

    def _sweep_ends(self, usual: float, count: int) -> tuple[float, float]:
        if self.sweep_range:
            return self.sweep_range(usual)
        if self.sweeps_by_factors(usual):
            just_above_low = self.low + (usual - self.low) / _SWEEP_REACH
            return just_above_low, min(usual * _SWEEP_REACH, self.high)
        return self.low + (self.high - self.low) / count, self.high
