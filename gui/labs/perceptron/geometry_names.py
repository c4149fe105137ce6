"""The names of the margin and the circle. Each goes wherever along its line it covers the least."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF

from engine.declarations.panels import MARGIN_LAYER, Layer
from engine.perceptron.panels import BEST_LAYER, RADIUS_LAYER
from engine.perceptron.trace import WeightsTrace
from engine.text.words import rounded
from gui.labs.perceptron.boundaries import DrawnBoundary, spots_along
from gui.labs.perceptron.geometry import ORIGIN
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Viewport

NAME_SIZE = 15


class PlacedName(NamedTuple):
    place: QRectF
    words: str
    colour: str


class GeometryNames:
    """They are slow to place among many points, so this is kept from frame to frame."""

    def __init__(self, tags: Tags, view: Viewport, points: list[QPointF]) -> None:
        self._room = tags.room
        self._taken = list(tags.taken)
        self._view = view
        self._xs = np.array([point.x() for point in points])
        self._ys = np.array([point.y() for point in points])
        self.placed: list[PlacedName] = []

    def place_all(self, trace: WeightsTrace, names_target_sides: bool, shows: Callable[[Layer], bool]) -> None:
        view = self._view
        colours = theme.colours
        band = trace.band
        lifted = ", lifted" if trace.has_bias else ""
        radius = trace.circle * view.scale
        centre = view.to_pixel(ORIGIN)

        if band and shows(MARGIN_LAYER):
            words = f"γ = {rounded(trace.geometry.margin or 0)}{lifted}"
            self._place(words, colours.target, spots_along(view, band))
        if trace.is_quadratic and trace.geometry.separator and shows(BEST_LAYER):
            spot = DrawnBoundary(view, trace, trace.geometry.separator).spot_for_name(self._room)
            self._place("w*", colours.target, [spot] if spot else [])
        if band and names_target_sides and shows(BEST_LAYER):
            towards_plus = QPointF(band.normal[0], -band.normal[1]) * radius
            distances = (1.08, 1, 0.9, 0.8, 0.7, 0.6)
            self._place("target’s + side", colours.plus, [centre + towards_plus * each for each in distances])
            self._place("target’s − side", colours.minus, [centre - towards_plus * each for each in distances])
        if 0 < radius < figures.FAR and shows(RADIUS_LAYER):
            around = [centre + QLineF.fromPolar(radius, angle).p2() for angle in range(205, 565, 5)]
            self._place(f"R = {rounded(trace.geometry.radius)}{lifted}", colours.muted, around)

    def _place(self, words: str, colour: str, spots: list[QPointF]) -> None:
        """At the first of the best spots, if any is in view and free."""
        tag = painting.tag_rect(words, NAME_SIZE, bold=True)
        places = [tag.translated(spot - tag.center()) for spot in spots]
        best = min(filter(self._is_free, places), key=self._points_near, default=None)
        if best is not None:
            self._taken.append(best)
            self.placed.append(PlacedName(best, words, colour))

    def _is_free(self, place: QRectF) -> bool:
        return self._room.contains(place) and not any(map(place.intersects, self._taken))

    def _points_near(self, place: QRectF) -> int:
        near = painting.inset(place, -theme.px(4))
        is_across = (near.left() <= self._xs) & (self._xs <= near.right())
        is_level = (near.top() <= self._ys) & (self._ys <= near.bottom())
        return int(np.count_nonzero(is_across & is_level))
