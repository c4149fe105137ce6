"""What bounds the perceptron, drawn: the circle of radius R and the margin, or why there is no margin."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPolygonF

from engine.perceptron.narration import signed_name
from engine.perceptron.trace import WeightsTrace
from gui.labs.perceptron.arrows import draw_name
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.grid import draw_grid
from gui.widgets.canvas.viewport import Viewport

ORIGIN = (0.0, 0.0)


def draw_backdrop(painter: QPainter, view: Viewport, trace: WeightsTrace) -> None:
    colours = theme.colours
    band = trace.band
    draw_grid(painter, view)
    if band:
        figures.draw_band(painter, view, *band)
        figures.draw_line(painter, view, band.normal, band.offset, painting.pen(colours.nth(2), 2, dashed=True))
    radius = trace.circle * view.scale
    centre = view.to_pixel(ORIGIN)
    if 0 < radius < figures.FAR:
        painting.disc(painter, centre, radius, None, painting.pen(colours.muted, 1.5, dashed=True))


def draw_conflict(painter: QPainter, view: Viewport, trace: WeightsTrace) -> None:
    if trace.evidence:
        proofs.draw_beneath(painter, view, trace.evidence, trace.places)
        proofs.draw_above(painter, view, trace.evidence, trace.places)
    else:
        _draw_hull_around_origin(painter, view, trace)


def _draw_hull_around_origin(painter: QPainter, view: Viewport, trace: WeightsTrace) -> None:
    """Its corners are the y·x, each joined to its x."""
    colour = theme.colours.wrong
    members = trace.geometry.conflict
    corners = [view.to_pixel(trace.reflected(index)) for index in members]
    painter.setPen(painting.pen(colour, 3))
    painter.setBrush(painting.faded(colour, 0.12))
    painter.drawPolygon(QPolygonF(corners))
    for index, corner in zip(members, corners, strict=True):
        painting.line(painter, view.to_pixel(trace.places[index]), corner, painting.pen(colour, 1.5, dashed=True))
        painting.disc(painter, corner, theme.px(5), colour)
        label = trace.run.sample.labels[index]
        if label < 0:
            draw_name(painter, view.rect, corner + QPointF(0, theme.px(18)), signed_name(index, label), colour)
    painting.disc(painter, view.to_pixel(ORIGIN), theme.px(10), None, painting.pen(colour, 3))
