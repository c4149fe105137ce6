"""Strokes of ink, drawn over the panels that they belong to."""

from collections.abc import Iterable, Iterator, Mapping

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QTableView, QWidget

from engine.declarations.ink import Nib, Stroke
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.cards.cover import Cover
from gui.widgets.identity import id_of

_FAR = 20_000  # pixels; Qt is slow with strokes much longer


def surfaces(widgets: Iterable[QWidget]) -> Iterator[QWidget]:
    """Whatever can hold ink, of these widgets and of those in them."""
    for widget in widgets:
        if not widget.isVisible() or isinstance(widget, Cover):
            continue
        if isinstance(widget, Picture | QTableView) and id_of(widget):
            yield widget
        else:
            yield from surfaces(widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly))


def to_window(surface: QWidget) -> QTransform:
    """From the coordinates of its ink."""
    corner = surface.mapTo(surface.window(), QPoint())
    if isinstance(surface, Picture):
        to_pixels = surface.ink_to_pixels()
    else:
        to_pixels = QTransform.fromScale(surface.width(), surface.height())
    return to_pixels * QTransform.fromTranslate(corner.x(), corner.y())


def placements(widgets: Iterable[QWidget]) -> dict[str, QTransform]:
    return {id_of(surface): to_window(surface) for surface in surfaces(widgets)}


def draw_ink(painter: QPainter, ink: Iterable[Stroke], placed: Mapping[str, QTransform]) -> None:
    """In the window's pixels. Ink whose panel is not on show is left out."""
    for stroke in ink:
        if stroke.panel in placed:
            pixels = placed[stroke.panel].map(QPolygonF([QPointF(x, y) for x, y in stroke.points]))
            extent = pixels.boundingRect()
            if max(map(abs, extent.getCoords())) < _FAR:  # type: ignore[call-overload]
                draw_line_of_ink(painter, pixels, stroke.nib)


def draw_line_of_ink(painter: QPainter, pixels: QPolygonF, nib: Nib) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(nib_pen(nib))
    if pixels.boundingRect().isNull():
        painter.drawPoint(pixels.at(0))
    else:
        painter.drawPolyline(pixels)


def nib_pen(nib: Nib) -> QPen:
    if nib == "pen":
        stroke = painting.pen(theme.colours.pen, 3.5)
    else:
        stroke = painting.pen(painting.faded(theme.colours.highlighter, 0.38), 20)
    stroke.setCapStyle(Qt.PenCapStyle.RoundCap)
    return stroke
