"""From the mouse and the arrow keys to coordinates that are short decimals."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF

from engine.geometry.points import Coordinates
from engine.text.decimals import nearest_multiple, power_step
from gui.style.theme import theme
from gui.widgets.canvas.grid import grid_step
from gui.widgets.canvas.viewport import Viewport

_GOLDEN_ANGLE = 137.5  # degrees; it spreads places along a spiral as evenly as a sunflower's seeds
_PLACES_TRIED = 100


class Placer(NamedTuple):
    """It keeps to the grid when snapping, and is otherwise about as fine as a pixel."""

    view: Viewport
    snaps: bool

    def coordinates_at(self, pixel: QPointF) -> Coordinates:
        step = self._step()
        return tuple(nearest_multiple(value, step) for value in self.view.to_plane(pixel))

    def shifted(self, at: Coordinates, pixels: QPointF) -> Coordinates:
        step = self._step()
        right = nearest_multiple(pixels.x() / self.view.scale, step)
        up = nearest_multiple(-pixels.y() / self.view.scale, step)
        return _moved(at, right, up)

    def nudged(self, at: Coordinates, direction: tuple[int, int], fine: bool) -> Coordinates:
        right, up = direction
        if fine:
            step = self._fine_step()
        elif self.snaps:
            step = grid_step(self.view)
        else:
            step = grid_step(self.view) / 5
        moved = _moved(at, right * step, up * step)
        if self.snaps and not fine:
            return self.coordinates_at(self.view.to_pixel(moved))
        return moved

    def free_place(self, is_free: Callable[[QPointF], bool]) -> Coordinates:
        """The first along a spiral from the centre, so that a new point covers no other."""
        centre = self.view.rect.center()
        for n in range(_PLACES_TRIED):
            spoke = QLineF.fromPolar(theme.px(40) * n**0.5, _GOLDEN_ANGLE * n)
            at = self.coordinates_at(centre + spoke.p2())
            if is_free(self.view.to_pixel(at)):
                return at
        return self.coordinates_at(centre)

    def _step(self) -> Decimal:
        return grid_step(self.view) if self.snaps else self._fine_step()

    def _fine_step(self) -> Decimal:
        return power_step(4 / self.view.scale)


def _moved(at: Coordinates, right: Decimal, up: Decimal) -> Coordinates:
    """On a number line there is no up."""
    return tuple(value + by for value, by in zip(at, (right, up), strict=False))
