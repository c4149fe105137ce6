"""What a plot shows: lines, dots and shaded areas."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtGui import QPen

from engine.core.arrays import Floats, Integers
from engine.declarations.pins import Ghost
from gui.style import painting
from gui.style.theme import theme

Style = Literal["solid", "thin", "faint", "dashed", "ghost", "dots", "squares", "area"]


class Series(NamedTuple):
    xs: ArrayLike
    ys: ArrayLike
    colour: str
    style: Style = "solid"

    @property
    def is_line(self) -> bool:
        return self.style in ("solid", "thin", "faint", "dashed", "ghost")

    def stroke(self) -> QPen:
        if self.style == "ghost":
            return painting.pen(painting.mixed(self.colour, theme.colours.card, 0.45), 3)
        if self.style == "faint":
            return painting.pen(painting.mixed(self.colour, theme.colours.card, 0.65), 2)
        width = 1.5 if self.style == "thin" else 3
        return painting.pen(self.colour, width, dashed=self.style == "dashed")


class Trail(NamedTuple):
    """A curve with its name at its end."""

    name: str
    xs: ArrayLike
    ys: ArrayLike
    colour: str
    style: Style = "solid"


def area_between(xs: Floats | Integers, lower: Floats, upper: Floats, colour: str) -> Series:
    """Its outline goes out along the lower curve, and back along the upper."""
    return Series(np.append(xs, xs[::-1]), np.append(lower, upper[::-1]), colour, "area")


def ghost_trail(ghost: Ghost, xs: ArrayLike, ys: ArrayLike) -> Trail:
    return Trail(ghost.short_label, xs, ys, theme.colours.ghost(ghost.number), "ghost")
