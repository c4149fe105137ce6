"""What the user has set up in the Shatter lab."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from engine import limits
from engine.decimals import checked
from engine.errors import InputError
from engine.registry import look_up
from engine.shattering.classes import CLASSES
from engine.shattering.points import Coordinates, Labeling

Showing = Literal["all", "impossible", "possible"]


class Point(Struct, frozen=True, forbid_unknown_fields=True):
    at: Coordinates
    positive: bool = True

    def __post_init__(self) -> None:
        _check(self.at)


class ShatterScene(Struct, frozen=True, forbid_unknown_fields=True, tag="shatter", tag_field="lab"):
    points: tuple[Point, ...] = ()
    hypothesis_class: str = "half-spaces"
    handles: tuple[Coordinates, ...] | None = None  # the user's own hypothesis; None has one found
    snap: bool = False
    gallery: Showing = "all"

    def __post_init__(self) -> None:
        limits.require_at_most("The number of points", len(self.points), limits.POINTS)
        hypotheses = look_up("hypothesis class", self.hypothesis_class, CLASSES)
        if self.handles is not None:
            for handle in self.handles:
                _check(handle)
            hypotheses.from_handles(self.handles)

    @property
    def places(self) -> tuple[Coordinates, ...]:
        return tuple(point.at for point in self.points)

    @property
    def labeling(self) -> Labeling:
        return tuple(point.positive for point in self.points)

    def adding(self, at: Coordinates, positive: bool = True) -> Self:
        return replace(self, points=(*self.points, Point(at, positive)))

    def removing(self, index: int) -> Self:
        return self._splicing(index)

    def moving(self, index: int, at: Coordinates) -> Self:
        return self._splicing(index, Point(at, self.points[index].positive))

    def flipping(self, index: int) -> Self:
        return self._splicing(index, Point(self.points[index].at, not self.points[index].positive))

    def labeled(self, labeling: Labeling) -> Self:
        return replace(self, points=tuple(map(Point, self.places, labeling)))

    def _splicing(self, index: int, *points: Point) -> Self:
        return replace(self, points=(*self.points[:index], *points, *self.points[index + 1 :]))


def _check(at: Coordinates) -> None:
    if len(at) != 2:
        raise InputError(f"A point in the plane has 2 coordinates, not {len(at)}.")
    for value in at:
        checked(value)
