"""Where the points and handles of a canvas are on the screen. Both are spots, with the handles numbered last."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF

from engine.geometry.points import Coordinates
from gui.style.theme import theme
from gui.widgets.canvas.canvas_painting import HANDLE_RADIUS, point_radius
from gui.widgets.canvas.viewport import Viewport

_HANDLE_LIFT = 90  # on a number line, handles ride above the points
_REACH = 5  # beyond its edge, a spot can still be picked up


class SpotLayout:
    def __init__(self, view: Viewport, places: Sequence[Coordinates], handles: Sequence[Coordinates]) -> None:
        lift = QPointF(0, theme.px(_HANDLE_LIFT)) if view.is_flat else QPointF(0, 0)
        self._point_pixels = [view.to_pixel(at) for at in places]
        self.handle_pixels = [view.to_pixel(at) - lift for at in handles]
        self.pixels = self._point_pixels + self.handle_pixels
        points_in_view = sum(map(view.rect.contains, self._point_pixels))
        self.points_out_of_view = len(places) - points_in_view

    def radius(self, spot: int) -> float:
        points = len(self._point_pixels)
        return point_radius(points) if spot < points else theme.px(HANDLE_RADIUS)

    def spot_at(self, pixel: QPointF) -> int | None:
        """The nearest within reach. Of spots in one place, the last is on top."""
        nearest = None
        least_distance = float("inf")
        for spot, centre in enumerate(self.pixels):
            distance = QLineF(pixel, centre).length()
            if distance <= least_distance and distance <= self.radius(spot) + theme.px(_REACH):
                nearest = spot
                least_distance = distance
        return nearest
