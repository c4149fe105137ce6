"""What a plot shows: lines, dots and shaded areas."""

from typing import Literal, NamedTuple

from numpy.typing import ArrayLike
from PySide6.QtGui import QPen

from gui.style import painting

Style = Literal["solid", "thin", "dashed", "dots", "squares", "area"]


class Series(NamedTuple):
    xs: ArrayLike
    ys: ArrayLike
    colour: str
    style: Style = "solid"

    @property
    def is_line(self) -> bool:
        return self.style in ("solid", "thin", "dashed")

    def stroke(self) -> QPen:
        width = 1.5 if self.style == "thin" else 3
        return painting.pen(self.colour, width, dashed=self.style == "dashed")


class Trail(NamedTuple):
    """A curve with its name at its end."""

    name: str
    xs: ArrayLike
    ys: ArrayLike
    colour: str
    style: Style = "solid"
