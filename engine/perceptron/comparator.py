"""The u and γ that the user holds the perceptron against, where there may be no separator."""

import math
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Self

from msgspec import Struct

from engine.core import limits
from engine.core.errors import InputError
from engine.geometry.points import Coordinates
from engine.text.decimals import checked, parse_decimal

_DIGITS = 4
_FAINTEST = 1e-29  # a scene holds no smaller number
_LARGEST = 1e30
_BETWEEN_NUMBERS = re.compile(r"\s*;\s*|,\s+|\s+")


class Comparator(Struct, frozen=True, forbid_unknown_fields=True):
    """Whatever is missing, or does not fit the points, the lab fills in."""

    u: Coordinates = ()  # of any length but 0
    gamma: Decimal | None = None
    handles: tuple[Coordinates, ...] = ()  # on the canvas, if that is where u and γ were set
    is_sought: bool = False  # the lab looks for a good pair to fill in

    def __post_init__(self) -> None:
        limits.require_at_most("The number of handles", len(self.handles), 3)
        for value in (*self.u, self.gamma or Decimal(1), *(value for handle in self.handles for value in handle)):
            checked(value)
        if self.gamma is not None and self.gamma <= 0:
            raise InputError("γ must be above 0.")
        if self.u and not any(self.u):
            raise InputError("u needs a direction, so it cannot be all 0.")
        if any(len(handle) != 2 for handle in self.handles):
            raise InputError("A handle needs 2 coordinates.")

    @classmethod
    def near(cls, direction: list[float], gamma: float, handles: tuple[Coordinates, ...] = ()) -> Self:
        """With u scaled to length 1, and both rounded to numbers that can be read."""
        length = math.hypot(*direction)
        u = tuple(_short(value / length) for value in direction)
        return cls(u, _short(min(max(gamma, _FAINTEST), _LARGEST)), handles)

    @classmethod
    def dragged(cls, before: Sequence[Coordinates], after: Sequence[Coordinates]) -> Self | None:
        """The last handle is on the + edge of the band, and goes along when the others move u's line.

        With a bias two are on that line, and otherwise one. None where they give no line, or no band.
        """
        if not any(after[0]) and len(after) == 2:
            return None
        start, end, on_edge = _as_numbers(after)
        normal = _left_of(start, end)
        width = _width(before if before[-1] == after[-1] else after)
        if width == 0:
            return None
        if before[-1] == after[-1]:
            on_edge = width * normal + ((start + end) / 2 if len(after) == 3 else start)
        towards_plus = normal if width > 0 else -normal
        direction = [towards_plus.real, towards_plus.imag]
        if len(after) == 3:
            direction.append(-(start / towards_plus).real)
        handles = (*after[:-1], short_place([on_edge.real, on_edge.imag]))
        return cls.near(direction, abs(width) / math.hypot(*direction), handles)


def _as_numbers(handles: Sequence[Coordinates]) -> list[complex]:
    """Two places on the line, and one on the edge. Complex numbers turn and divide easily."""
    places = [complex(*map(float, handle)) for handle in handles]
    return places if len(places) == 3 else [0j, *places]


def _left_of(start: complex, end: complex) -> complex:
    return 1j * (end - start) / abs(end - start) if start != end else 1j


def _width(handles: Sequence[Coordinates]) -> float:
    """Of half the band: negative if + is on the right."""
    start, end, on_edge = _as_numbers(handles)
    return ((on_edge - start) / _left_of(start, end)).real


def parse_direction(text: str) -> Coordinates:
    """
    >>> parse_direction("(0.6, -0.8)") == parse_direction("0.6,-0.8") == parse_direction("0,6; -0,8")
    True
    """
    inside = text.strip().strip("()[]").strip()
    parts = _BETWEEN_NUMBERS.split(inside)
    return tuple(map(parse_decimal, parts if len(parts) > 1 else inside.split(",")))


def short_place(place: list[float]) -> Coordinates:
    size = max(map(abs, place))
    return tuple(_short(min(max(value, -_LARGEST), _LARGEST) if abs(value) > 1e-9 * size else 0) for value in place)


def _short(value: float) -> Decimal:
    return Decimal(f"{value:.{_DIGITS}g}") if abs(value) >= _FAINTEST else Decimal(0)
