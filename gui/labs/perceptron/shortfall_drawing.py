"""The user's u and γ on the canvas, and how far each point falls short of them."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.arrays import Floats
from engine.perceptron.shortfalls import Shortfalls
from engine.text.words import rounded
from gui.labs.perceptron.boundaries import spots_along
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.tags import RIGHT, UP, Tags
from gui.widgets.canvas.viewport import Viewport

_MOST_BOLD = 50  # segments
_MOST_KEPT_CLEAR = 12  # of words


def draw_pair(painter: QPainter, view: Viewport, found: Shortfalls) -> None:
    band = found.band
    if band is None:
        return
    colour = theme.colours.target
    figures.draw_band(painter, view, *band)
    for side in (-1, 1):
        figures.draw_line(painter, view, band.normal, band.offset + side * band.half_width, painting.pen(colour, 1.5))
    figures.draw_line(painter, view, band.normal, band.offset, painting.pen(colour, 3, dashed=True))
    draw_shortfalls(painter, view.to_pixels(found.segments()))


def draw_shortfalls(painter: QPainter, segments: Floats) -> None:
    """In pixels: segments × 2 ends × 2 coordinates."""
    ends = segments.clip(-figures.FAR, figures.FAR).reshape(-1, 4).tolist()
    painter.setPen(painting.pen(theme.colours.wrong, 4 if len(ends) <= _MOST_BOLD else 1))
    painter.drawLines([QLineF(*each) for each in ends])


def name_pair(tags: Tags, view: Viewport, found: Shortfalls, handles: list[QPointF]) -> None:
    band = found.band
    colour = theme.colours.target
    if found.short_points <= _MOST_KEPT_CLEAR and band:
        tags.taken += _boxes_along(view.to_pixels(found.segments()))
    if handles and view.rect.contains(handles[-1]):
        lifted = ", lifted" if found.run.sample.has_bias else ""
        tags.put(f"+ side: γ = {rounded(found.gamma)}{lifted}", 15, colour, handles[-1], theme.px(14), UP)
    inside = painting.inset(tags.room, theme.px(20))
    if band and (spot := next(filter(inside.contains, spots_along(view, band)), None)):
        tags.put("u·x = 0", 15, colour, spot, theme.px(6), RIGHT)


def _boxes_along(segments: Floats) -> list[QRectF]:
    spots = np.linspace(segments[:, 0], segments[:, 1], 12).reshape(-1, 2)
    return [painting.around(QPointF(*spot), theme.px(3)) for spot in spots.tolist()]
