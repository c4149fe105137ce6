"""What bounds the perceptron, drawn: the circle of radius R and the margin, or why there is no margin."""

from collections.abc import Callable

from PySide6.QtGui import QPainter, QPolygonF

from engine.declarations.panels import GRID_LAYER, MARGIN_LAYER, Layer
from engine.perceptron.narration import signed_name
from engine.perceptron.panels import BEST_LAYER, RADIUS_LAYER
from engine.perceptron.trace import WeightsTrace
from gui.labs.perceptron.boundaries import DrawnBoundary
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.grid import draw_grid
from gui.widgets.canvas.tags import DOWN, Tags
from gui.widgets.canvas.viewport import Viewport

ORIGIN = (0.0, 0.0)


def draw_backdrop(painter: QPainter, view: Viewport, trace: WeightsTrace, shows: Callable[[Layer], bool]) -> None:
    colours = theme.colours
    band = trace.band
    if shows(GRID_LAYER):
        draw_grid(painter, view)
    if band and shows(MARGIN_LAYER):
        figures.draw_band(painter, view, *band)
    if band and shows(BEST_LAYER):
        figures.draw_line(painter, view, band.normal, band.offset, painting.pen(colours.target, 2, dashed=True))
    if trace.is_quadratic and trace.geometry.separator and shows(BEST_LAYER):
        DrawnBoundary(view, trace, trace.geometry.separator).draw(painter, painting.pen(colours.target, 2, dashed=True))
    radius = trace.circle * view.scale
    centre = view.to_pixel(ORIGIN)
    if 0 < radius < figures.FAR and shows(RADIUS_LAYER):
        painting.disc(painter, centre, radius, None, painting.pen(colours.muted, 1.5, dashed=True))


def draw_conflict(painter: QPainter, tags: Tags, view: Viewport, trace: WeightsTrace) -> None:
    if trace.evidence:
        proofs.draw_beneath(painter, view, trace.evidence, trace.places)
        proofs.draw_above(painter, tags, view, trace.evidence, trace.places)
    elif trace.is_quadratic:
        _ring_the_culprits(painter, view, trace)
    else:
        _draw_hull_around_origin(painter, tags, view, trace)


def _ring_the_culprits(painter: QPainter, view: Viewport, trace: WeightsTrace) -> None:
    """Their hull lies among the features, where it cannot be drawn."""
    radius = point_radius(len(trace.places)) + theme.px(7)
    for index in trace.geometry.conflict:
        painting.disc(painter, view.to_pixel(trace.places[index]), radius, None, painting.pen(theme.colours.wrong, 3))


def _draw_hull_around_origin(painter: QPainter, tags: Tags, view: Viewport, trace: WeightsTrace) -> None:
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
            tags.put(signed_name(index, label), 15, colour, corner, theme.px(7), DOWN)
    painting.disc(painter, view.to_pixel(ORIGIN), theme.px(10), None, painting.pen(colour, 3))
