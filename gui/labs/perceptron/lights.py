"""What a line of the proof is about, drawn boldly on the canvas."""

from collections.abc import Collection

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from engine.perceptron.trace import WeightsTrace
from gui.labs.perceptron.geometry import ORIGIN
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.tags import DOWN, Tags
from gui.widgets.canvas.viewport import Viewport


def draw_lit_geometry(painter: QPainter, view: Viewport, trace: WeightsTrace, parts: Collection[str]) -> None:
    band = trace.band
    if "margin" in parts and band:
        for offset in (band.offset - band.half_width, band.offset + band.half_width):
            figures.draw_line(painter, view, band.normal, offset, painting.pen(theme.colours.target, 3))
    radius = trace.circle * view.scale
    if "radius" in parts and 0 < radius < figures.FAR:
        painting.disc(painter, view.to_pixel(ORIGIN), radius, None, painting.pen(theme.colours.observed, 4))


def draw_shadow(painter: QPainter, tags: Tags, view: Viewport, trace: WeightsTrace, weights: tuple[float, ...]) -> None:
    """Of w on w*. With a bias, neither lies in the canvas."""
    shadow = trace.shadow_of(weights)
    if shadow is None or trace.has_bias or trace.is_quadratic or not any(weights):
        return
    colour = theme.colours.target
    origin = view.to_pixel(ORIGIN)
    foot: QPointF = view.to_pixel(shadow)
    painting.line(painter, origin, foot, painting.pen(painting.faded(colour, 0.45), 9))
    painting.line(painter, view.to_pixel(weights), foot, painting.pen(colour, 1.5, dashed=True))
    tags.put("w·w*", 15, colour, foot, theme.px(8), DOWN + 45)
