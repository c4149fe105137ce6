"""One labeling in miniature, with its witness or a cross."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from engine.geometry import projection
from engine.geometry.points import Coordinates, Labeling
from engine.geometry.shapes import HalfSpace, Hypothesis
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.viewport import Place, Viewport


class Thumbnails:
    """What all the thumbnails of a page have in common, worked out once."""

    def __init__(self, rect: QRectF, places: Sequence[Coordinates], dimensions: int, ratio: float) -> None:
        self._rect = rect
        self._places = places
        self._dimensions = dimensions
        side = rect.width() / 2 if dimensions == 1 else min(rect.width(), rect.height())
        self._radius = _dot_radius(side, len(places), dimensions)
        self._dots = {label: painting.marker_stamp(round(self._radius, 1), label, ratio) for label in (True, False)}
        self._corner = self._dots[True].middle
        self._stroke = painting.pen(theme.colours.text, 2 if side > theme.px(70) else 1.5)
        self._stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)  # round joins are slow, and too small to see
        flat = places if dimensions <= 2 else projection.project(places, projection.star_frame(dimensions))
        self._view, self._spots = self._layout(flat)
        self._cross = _clearing(rect, [spot + self._corner for spot in self._spots])
        size = rect.size().toSize().toTuple()
        self._plain = _frame(size, None, theme.name, ratio)
        self._crossed = _frame(size, self._cross.toPoint().toTuple(), theme.name, ratio)

    def draw(self, painter: QPainter, labeling: Labeling, witness: Hypothesis | None, is_crossed: bool) -> None:
        if self._dimensions > 2 and isinstance(witness, HalfSpace):
            self._draw_edge_on(painter, labeling, witness)
            return
        if witness and self._dimensions <= 2:  # no other shape has a flat picture
            self._draw_figure(painter, self._view, witness)
        self._draw_points(painter, self._spots, labeling, is_crossed)

    def _draw_edge_on(self, painter: QPainter, labeling: Labeling, witness: HalfSpace) -> None:
        frame, line = projection.edge_on(witness)
        view, spots = self._layout(projection.project(self._places, frame))
        self._draw_figure(painter, view, line)
        self._draw_points(painter, spots, labeling, is_crossed=False)
        if across := projection.attribute_across(witness):
            corner = QRectF(4, self._rect.bottom() - theme.px(17), self._rect.width(), theme.px(16))
            painting.text(painter, corner, across, 13, theme.colours.text, painting.LEFT, bold=True)

    def _draw_figure(self, painter: QPainter, view: Viewport, witness: Hypothesis) -> None:
        painter.setClipRect(self._rect)
        figures.draw(painter, view, witness, self._stroke)
        painter.setClipping(False)

    def _draw_points(self, painter: QPainter, spots: list[QPointF], labeling: Labeling, is_crossed: bool) -> None:
        """In their frame. An export gets shapes, where the screen gets stamps."""
        if theme.is_exporting:
            _draw_frame(painter, self._rect, self._cross if is_crossed else None)
            for spot, label in zip(spots, labeling, strict=True):
                painting.marker(painter, spot + self._corner, self._radius, label)
        else:
            painter.drawPixmap(0, 0, self._crossed if is_crossed else self._plain)
            for spot, label in zip(spots, labeling, strict=True):
                painter.drawPixmap(spot, self._dots[label].pixmap)

    def _layout(self, places: Sequence[Place]) -> tuple[Viewport, list[QPointF]]:
        view = Viewport(self._rect, is_flat=self._dimensions == 1).fitted(places, margin=1.5)
        spots = [view.to_pixel(at) - self._corner + _fan(places, i) * self._radius for i, at in enumerate(places)]
        return view, spots


def _dot_radius(side: float, count: int, dimensions: int) -> float:
    radius = side / max(15, 5 * math.sqrt(count))
    if dimensions == 1:
        radius *= 1.5
    return max(1.2, radius)


def _fan(places: Sequence[Place], index: int) -> QPointF:
    """Points in one place overlap like cards in a hand, so that each label shows."""
    return QPointF(0.7, 0.7) * min(2, places[:index].count(places[index]))


def _clearing(rect: QRectF, spots: list[QPointF]) -> QPointF:
    """Where a cross hides no point: the centre if that is free, else the freest corner."""
    corners = painting.inset(rect, min(rect.width(), rect.height()) / 6)
    places = rect.center(), corners.topRight(), corners.topLeft(), corners.bottomRight(), corners.bottomLeft()
    enough = min(rect.width(), rect.height()) / 5

    def room_at(place: QPointF) -> float:
        return min([enough, *(QLineF(place, spot).length() for spot in spots[:20])])

    return max(places, key=room_at)


@lru_cache(maxsize=8)
def _frame(size: tuple[int, int], cross: tuple[int, int] | None, theme_name: str, ratio: float) -> QPixmap:
    """A rounded border that also hides the square corners of what is beneath it."""
    pixmap = painting.blank(*size, ratio)
    colours = theme.colours
    rect = QRectF(0, 0, *size)
    radius = min(size) / 14
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(colours.page))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painting.box(painter, rect, colours.page, radius)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        _draw_frame(painter, rect, QPointF(*cross) if cross else None)
    return pixmap


def _draw_frame(painter: QPainter, rect: QRectF, cross: QPointF | None) -> None:
    colours = theme.colours
    side = min(rect.width(), rect.height())
    border = painting.inset(rect, 0.5)
    if cross is None:
        painting.box(painter, border, None, side / 14, painting.pen(colours.border, 1 / theme.scale))
    else:
        painting.box(painter, border, colours.wrong_tint, side / 14, painting.pen(colours.wrong, 1 / theme.scale))
        painting.cross(painter, cross, side / 10, painting.pen(colours.wrong, side / 28 / theme.scale))
