"""Every labeling of the points as a thumbnail, with its separator or a cross."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPixmap, QWheelEvent

from engine.shattering.points import Coordinates
from engine.shattering.survey import Survey
from gui import painting
from gui.labs.shatter import figures
from gui.theme import theme
from gui.widgets.card import Picture
from gui.widgets.viewport import Viewport

_TITLE_HEIGHT = 26


class Gallery(Picture):
    """One page at a time, so that each thumbnail stays large enough to read."""

    picked = Signal(int)  # a place in the survey's list
    page_changed = Signal()

    def __init__(self) -> None:
        super().__init__("Gallery of labelings")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.survey: Survey | None = None
        self.current: int | None = None
        self.page = 0
        self._places: Sequence[Coordinates] = ()
        self._title = ""
        self._wheel = 0

    @property
    def page_size(self) -> int:
        """More points need larger thumbnails."""
        points = len(self._places)
        return 64 if points <= 6 else 32 if points <= 9 else 16

    @property
    def pages(self) -> int:
        return math.ceil(len(self.survey.labelings) / self.page_size) if self.survey else 0

    def show_survey(self, survey: Survey | None, places: Sequence[Coordinates], title: str) -> None:
        self.survey, self._places, self._title = survey, places, title
        self.setAccessibleDescription(title)
        self.turn_to(self.page)

    def show_current(self, index: int | None) -> None:
        previous, self.current = self.current, index
        self.turn_to(self.page if index in (None, previous) else (index or 0) // self.page_size)

    def turn_to(self, page: int) -> None:
        self.page = max(0, min(page, self.pages - 1))
        self.page_changed.emit()
        self.update()

    def cells(self) -> dict[int, QRectF]:
        """Where each labeling of this page is."""
        total = len(self.survey.labelings) if self.survey else 0
        columns, rows = self._shape()
        top, gap = theme.px(_TITLE_HEIGHT), round(theme.px(7 if columns <= 4 else 4))
        width = (self.width() - 2 + gap) // columns
        height = min(int(self.height() - top - 2 + gap) // rows, int(width * 1.25))
        first = self.page * self.page_size
        return {
            first + i: QRectF(1 + i % columns * width, top // 1 + i // columns * height, width - gap, height - gap)
            for i in range(min(self.page_size, total - first))
        }

    def draw(self, painter: QPainter, area: QRectF) -> None:
        colours, row = theme.colours, QRectF(0, 0, area.width(), theme.px(_TITLE_HEIGHT - 6))
        colour = colours.accent if self.hasFocus() else colours.text
        painting.text(painter, row, self._title, 15, colour, painting.LEFT, bold=True)
        cells = self.cells()
        if not self.survey or not cells:
            return
        first = next(iter(cells.values()))
        view = Viewport(first.translated(-first.topLeft())).fitted(self._places, margin=1.5)
        radius = max(1.2, min(first.width(), first.height()) / max(15, 5 * math.sqrt(len(self._places))))
        dots = {label: _dot(round(radius, 1), label, theme.name, self.devicePixelRatioF()) for label in (True, False)}
        corner = QPointF(1, 1) * dots[True].deviceIndependentSize().width() / 2
        spots = [view.to_pixel(at) - corner + _fan(self._places, i) * radius for i, at in enumerate(self._places)]
        size = view.rect.size().toSize().toTuple()
        cross = _clearing(view.rect, [spot + corner for spot in spots]).toPoint().toTuple()
        plain, crossed = (_frame(size, at, theme.name, self.devicePixelRatioF()) for at in (None, cross))
        for index, cell in cells.items():
            labeling = self.survey.labelings[index]
            painter.translate(cell.topLeft())
            if witness := self.survey.witness(labeling):
                painter.setClipRect(view.rect)
                figures.draw_regions(painter, view, witness)
                figures.draw_boundary(painter, view, witness, 2 if min(size) > theme.px(70) else 1.5)
                painter.setClipping(False)
            painter.drawPixmap(0, 0, plain if witness else crossed)
            for spot, label in zip(spots, labeling, strict=True):
                painter.drawPixmap(spot, dots[label])
            if index == self.current:
                edge = painting.pen(colours.accent if witness else colours.wrong, 4)
                painting.box(painter, painting.inset(view.rect, 1), None, theme.px(4), edge)
            painter.translate(-cell.topLeft())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for index, cell in self.cells().items():
            if cell.contains(event.position()) and event.button() == Qt.MouseButton.LeftButton:
                self.picked.emit(index)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()  # a touchpad sends a notch in many small parts
        notches = int(self._wheel / 120)
        self._wheel -= 120 * notches
        self.turn_to(self.page - notches)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        columns, _ = self._shape()
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -columns, Qt.Key.Key_Down: columns}
        step = steps.get(Qt.Key(event.key()))
        if step is None or not self.survey or not self.survey.labelings:
            event.ignore()
            return
        index = 0 if self.current is None else self.current + step
        self.picked.emit(max(0, min(index, len(self.survey.labelings) - 1)))

    def _shape(self) -> tuple[int, int]:
        """The columns and rows that make thumbnails largest."""
        count = max(4, min(self.page_size, len(self.survey.labelings) if self.survey else 0))
        shapes = ((columns, math.ceil(count / columns)) for columns in range(2, count + 1))
        height = self.height() - theme.px(_TITLE_HEIGHT)
        # A full last row looks like a complete set, so it is worth slightly smaller thumbnails.
        return max(shapes, key=lambda s: min(self.width() / s[0], height / s[1]) * (1 if count % s[0] else 1.1))


def _fan(places: Sequence[Coordinates], index: int) -> QPointF:
    """Points in one place overlap like cards in a hand, so that each label shows."""
    place = places[index]
    return QPointF(0.7, 0.7) * min(2, places[:index].count(place))


def _clearing(rect: QRectF, spots: list[QPointF]) -> QPointF:
    """Where a cross hides no point: the centre if that is free, else the freest corner."""
    corners = painting.inset(rect, min(rect.width(), rect.height()) / 6)
    places = rect.center(), corners.topRight(), corners.topLeft(), corners.bottomRight(), corners.bottomLeft()
    enough = min(rect.width(), rect.height()) / 5
    return max(places, key=lambda place: min([enough, *(QLineF(place, spot).length() for spot in spots[:20])]))


def _blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(0, 0, 0, 0))
    return pixmap


@lru_cache(maxsize=8)
def _dot(radius: float, positive: bool, theme_name: str, ratio: float) -> QPixmap:
    """Stamping hundreds of dots in each frame of a drag is far quicker than drawing them."""
    side = math.ceil(2 * radius) + 2
    pixmap = _blank(side, side, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painting.marker(painter, QPointF(side, side) / 2, radius, positive)
    return pixmap


@lru_cache(maxsize=8)
def _frame(size: tuple[int, int], cross: tuple[int, int] | None, theme_name: str, ratio: float) -> QPixmap:
    """A rounded border that also hides the square corners of what is beneath it."""
    pixmap, colours, rect = _blank(*size, ratio), theme.colours, QRectF(0, 0, *size)
    radius = min(size) / 14
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(colours.page))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        painting.box(painter, rect, colours.page, radius)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        edge = painting.pen(colours.wrong if cross else colours.border, 1 / theme.scale)
        painting.box(painter, painting.inset(rect, 0.5), colours.wrong_tint if cross else None, radius, edge)
        if cross:
            stroke = painting.pen(colours.wrong, min(size) / 28 / theme.scale)
            painting.cross(painter, QPointF(*cross), min(size) / 10, stroke)
    return pixmap
