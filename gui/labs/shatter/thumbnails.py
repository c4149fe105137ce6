"""One labeling in miniature, with its witness or a cross."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from engine.geometry import projection, solids
from engine.geometry.points import Coordinates, Labeling
from engine.geometry.shapes import Hypothesis
from engine.shattering.classes.bits import written
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.viewport import Place, Viewport

_LONGEST_NAME = 3  # that fits in a corner, such as x₁₂


class Lack(Enum):
    """On a labeling that has no witness."""

    IMPOSSIBLE = auto()
    NOT_FOUND = auto()


class Thumbnails:
    """What all the thumbnails of a page have in common, worked out once."""

    def __init__(
        self, rect: QRectF, places: Sequence[Coordinates], dimensions: int, ratio: float, has_origin: bool = False
    ) -> None:
        self._landmarks = [(0,) * dimensions] if has_origin and dimensions <= 2 else []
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
        if dimensions == 1 and len(places) > 2:  # between two points, it would seem to be about one of them
            self._cross = QPointF(rect.right() - rect.height() / 4, rect.height() / 4)
        self._ratio = ratio
        self._frames: dict[Lack | None, QPixmap] = {}

    def draw(self, painter: QPainter, labeling: Labeling, witness: Hypothesis | None, lack: Lack | None) -> None:
        if self._dimensions > 2 and (side := solids.side_view(witness, self._places, self._dimensions)):
            self._draw_side_view(painter, labeling, side)
            return
        if witness and self._dimensions <= 2:
            self._draw_figure(painter, self._view, witness)
        self._draw_points(painter, self._spots, labeling, lack)

    def _draw_side_view(self, painter: QPainter, labeling: Labeling, side: solids.SideView) -> None:
        view, spots = self._layout(side.places)
        self._draw_figure(painter, view, side.shape)
        self._draw_points(painter, spots, labeling, None)
        if len(side.across) <= _LONGEST_NAME:
            corner = QRectF(4, self._rect.bottom() - theme.px(17), self._rect.width(), theme.px(16))
            painting.text(painter, corner, side.across, 13, theme.colours.text, painting.LEFT, bold=True)

    def _draw_figure(self, painter: QPainter, view: Viewport, witness: Hypothesis) -> None:
        painter.setClipRect(self._rect)
        figures.draw(painter, view, witness, self._stroke)
        painter.setClipping(False)

    def _draw_points(self, painter: QPainter, spots: list[QPointF], labeling: Labeling, lack: Lack | None) -> None:
        """In their frame. An export gets shapes, where the screen gets stamps."""
        if theme.is_exporting:
            draw_frame(painter, self._rect, lack, self._cross)
            for spot, label in zip(spots, labeling, strict=True):
                painting.marker(painter, spot + self._corner, self._radius, label)
        else:
            painter.drawPixmap(0, 0, self._stamped_frame(lack))
            for spot, label in zip(spots, labeling, strict=True):
                painter.drawPixmap(spot, self._dots[label].pixmap)

    def _stamped_frame(self, lack: Lack | None) -> QPixmap:
        if lack not in self._frames:
            spot = self._cross.toPoint().toTuple() if lack else (0, 0)
            self._frames[lack] = _frame(self._rect.size().toSize().toTuple(), lack, spot, theme.name, self._ratio)
        return self._frames[lack]

    def _layout(self, places: Sequence[Place]) -> tuple[Viewport, list[QPointF]]:
        view = Viewport(self._rect, is_flat=self._dimensions == 1).fitted([*places, *self._landmarks], margin=1.5)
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
def _frame(size: tuple[int, int], lack: Lack | None, spot: tuple[int, int], theme_name: str, ratio: float) -> QPixmap:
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
        draw_frame(painter, rect, lack, QPointF(*spot))
    return pixmap


def draw_frame(painter: QPainter, rect: QRectF, lack: Lack | None, spot: QPointF) -> None:
    """Impossible is red and crossed. Not found is grey, with a broken edge and a question mark."""
    colours = theme.colours
    side = min(rect.width(), rect.height())
    border = painting.inset(rect, 0.5)
    hairline = 1 / theme.scale
    if lack is Lack.IMPOSSIBLE:
        painting.box(painter, border, colours.wrong_tint, side / 14, painting.pen(colours.wrong, hairline))
        painting.cross(painter, spot, side / 10, painting.pen(colours.wrong, side / 28 / theme.scale))
    elif lack is Lack.NOT_FOUND:
        painting.box(painter, border, colours.idle, side / 14, painting.pen(colours.muted, hairline, dashed=True))
        size = max(side / 3.2, theme.smallest_type)
        painting.text(painter, painting.around(spot, size), "?", size / theme.scale, colours.muted, bold=True)
    else:
        painting.box(painter, border, None, side / 14, painting.pen(colours.border, hairline))


class BitThumbnails:
    """Bits have no picture, so each is the labels in a row, over their formula."""

    def __init__(self, rect: QRectF, count: int) -> None:
        self._rect = rect
        self._upper = QRectF(rect.left(), rect.top(), rect.width(), rect.height() * 0.55).adjusted(4, 2, -4, 0)
        self._lower = QRectF(self._upper.bottomLeft(), rect.bottomRight()).adjusted(0, -2, -4, -2)
        self._radius = min(self._upper.height() / 3, self._upper.width() / max(count, 1) / 2.3)

    def draw(self, painter: QPainter, labeling: Labeling, witness: Hypothesis | None, lack: Lack | None) -> None:
        painting.box(painter, self._rect, theme.colours.card, self._rect.height() / 14)
        draw_frame(painter, self._rect, lack, self._lower.center())
        for index, label in enumerate(labeling):
            from_middle = (index - (len(labeling) - 1) / 2) * 2.3 * self._radius
            painting.marker(painter, self._upper.center() + QPointF(from_middle, 0), self._radius, label)
        if witness:
            painting.text(painter, self._lower, written(witness), 17, theme.colours.text)
