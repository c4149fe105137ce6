"""A random sample, which may be a crowd, and the regions of the plane that go with it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from engine.core.arrays import Bools, Floats
from engine.geometry import lines
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.viewport import Viewport

_CROWD = 500  # points
_MOST_AVOIDED = 100


def sample_radius(count: int, largest: float = 8) -> float:
    radius = min(point_radius(count), theme.px(largest))
    return radius / 2 if count >= _CROWD else radius


def draw_sample(painter: QPainter, pixels: Floats, labels: Bools, radius: float) -> None:
    centres = [QPointF(x, y) for x, y in pixels.tolist()]
    if len(centres) < _CROWD or theme.is_exporting:
        for centre, label in zip(centres, labels.tolist(), strict=True):
            painting.marker(painter, centre, radius, label)
        return
    ratio = painter.device().devicePixelRatioF()
    stamps = [painting.marker_stamp(radius, label, ratio) for label in (False, True)]
    for centre, label in zip(centres, labels.tolist(), strict=True):
        stamps[label].put(painter, centre)


def ring_mistakes(painter: QPainter, pixels: Floats, radius: float) -> None:
    """Round points of this radius, unless they are a crowd."""
    if len(pixels) < _CROWD:
        stroke = painting.pen(theme.colours.wrong, 2.5 if radius > theme.px(4) else 1)
        for x, y in pixels.tolist():
            painting.disc(painter, QPointF(x, y), radius * 1.65, None, stroke)


def rooms_of(pixels: Floats, radius: float) -> list[QRectF]:
    """For words to keep clear of. Among many points they cannot, so there are none."""
    if len(pixels) > _MOST_AVOIDED:
        return []
    return [painting.around(QPointF(x, y), radius) for x, y in pixels.tolist()]


def region(view: Viewport, corners: Floats) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([view.to_pixel(corner) for corner in corners.tolist()]))
    return path


def chord(view: Viewport, line: Floats) -> tuple[QPointF, QPointF] | None:
    """Where a line enters and leaves the square, if it does."""
    (ends,) = lines.chords(line[None])
    if abs(ends).max() > lines.REACH * 1.001:
        return None
    return view.to_pixel(ends[0]), view.to_pixel(ends[1])
