"""What a lecturer draws over a lab."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.core import limits

Nib: TypeAlias = Literal["pen", "highlighter"]
_Coordinate: TypeAlias = Annotated[float, Meta(ge=-1e40, le=1e40)]
InkPoint: TypeAlias = tuple[_Coordinate, _Coordinate]


class Stroke(Struct, frozen=True, forbid_unknown_fields=True):
    """It belongs to a panel, and is in that panel's own coordinates, so it stays on what it marks."""

    panel: str
    nib: Nib
    points: tuple[InkPoint, ...]

    def __post_init__(self) -> None:
        limits.require_between("The number of points in a stroke", len(self.points), 1, limits.STROKE_POINTS)
