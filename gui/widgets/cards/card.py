"""The base of everything that paints itself."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Any
from weakref import ref

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.declarations.panels import Layer, Panel
from engine.declarations.pins import Ghost
from engine.declarations.proofs.figures import CanvasLights
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.cache import CachedDrawing
from gui.widgets.identity import identified

_RADIUS = 8  # of a card's corners


class Scenery(QWidget):
    """It tells the pictures inside it, however deep, what to leave out and what to add."""

    hidden_layers: Sequence[str] = ()
    ghosts: Sequence[Ghost] = ()
    lights: CanvasLights | None = None  # while a proof is on show
    is_concealed = False  # the verdict, so that a class can guess it
    tool_hint = ""  # what a click does, while the pen or the like is in hand


class Picture(QWidget):
    """Paints its whole area in `draw`. With a `height`, it keeps that height unless it is given the stage."""

    doubled = Signal()  # by a double-click that it has no other use for

    stands_alone = True  # it makes sense as a figure by itself
    least_size = QSize(290, 150)  # with less room, it gives way to other panels
    usual_size = QSize(500, 300)  # when it has the stage and more room than this, its type grows
    most_magnified = 1.6

    def __init__(self, panel: Panel, height: float | None = None) -> None:
        super().__init__()
        identified(self, panel)
        self.usual_height = height
        self.magnification = 1.0
        self._is_featured = False
        self._is_due_to_fit = False
        self._scenery: ref[Scenery] | None = None
        self._cached_drawings: list[CachedDrawing] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._choose_size_policy()
        theme.changed.connect(self.restyle)

    def cached_drawing(self) -> CachedDrawing:
        """A new one. Its pixels are let go while the picture is hidden, as most pictures are."""
        self._cached_drawings.append(CachedDrawing())
        return self._cached_drawings[-1]

    def hideEvent(self, event: QHideEvent) -> None:
        for drawing in self._cached_drawings:
            drawing.forget()

    # Its place on the stage

    def feature(self, wanted: bool) -> None:
        """Whether it is one of the few that have the whole stage."""
        if wanted != self._is_featured:
            self._is_featured = wanted
            self._choose_size_policy()
            self.restyle()

    def shows(self, layer: Layer) -> bool:
        return layer.id not in self.hidden_layers

    @property
    def hidden_layers(self) -> Sequence[str]:
        scenery = self._find_scenery()
        return scenery.hidden_layers if scenery else ()

    @property
    def ghosts(self) -> Sequence[Ghost]:
        scenery = self._find_scenery()
        return scenery.ghosts if scenery else ()

    @property
    def lights(self) -> CanvasLights | None:
        scenery = self._find_scenery()
        return scenery.lights if scenery else None

    @property
    def is_concealed(self) -> bool:
        scenery = self._find_scenery()
        return scenery.is_concealed if scenery else False

    @property
    def tool_hint(self) -> str:
        scenery = self._find_scenery()
        return scenery.tool_hint if scenery else ""

    def ink_to_pixels(self) -> QTransform:
        """From the coordinates in which ink on it is kept."""
        return QTransform.fromScale(self.width(), self.height())

    def look_like(self, other: Any) -> None:
        """Take from another of its kind whatever is no part of the scene, such as the zoom."""

    def sizeHint(self) -> QSize:
        return QSize(100, round(theme.px(self.usual_height or 100)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.doubled.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_to_size()

    def restyle(self) -> None:
        self._is_due_to_fit = not self.isVisible()
        if self.isVisible():
            self.fit_to_size()
        self.updateGeometry()
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_due_to_fit:
            self._is_due_to_fit = False
            self.fit_to_size()

    def take_height(self, height: float) -> None:
        if height != self.usual_height:
            self.usual_height = height
            self.updateGeometry()

    def fit_to_size(self) -> None:
        self.magnification = 1.0
        if self._is_featured:
            across = self.width() / theme.px(self.usual_size.width())
            down = self.height() / theme.px(self.usual_height or self.usual_size.height())
            self.magnification = max(1.0, min(across, down, self.most_magnified))

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.reporting_errors():
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        if not theme.is_bare:
            painter.fillRect(self.rect(), QColor(self.background()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with theme.magnified(self.magnification):
            self.draw(painter, QRectF(self.rect()))
        if not theme.is_bare:
            self.finish(painter, QRectF(self.rect()))

    def background(self) -> str:
        return theme.colours.page

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def finish(self, painter: QPainter, area: QRectF) -> None:
        """Whatever goes on top."""

    def _choose_size_policy(self) -> None:
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        policy.setVerticalStretch(2)
        if self.usual_height is not None:
            policy.setVerticalPolicy(QSizePolicy.Policy.Minimum if self._is_featured else QSizePolicy.Policy.Fixed)
            policy.setVerticalStretch(1 if self._is_featured else 0)
        self.setSizePolicy(policy)

    def _find_scenery(self) -> Scenery | None:
        if self._scenery is not None:
            return self._scenery()
        holder = self.parentWidget()
        while holder is not None and not isinstance(holder, Scenery):
            holder = holder.parentWidget()
        if holder is not None:
            self._scenery = ref(holder)
        return holder


class Card(Picture):
    """A picture on a rounded panel."""

    def background(self) -> str:
        return theme.colours.card

    def draw_title(self, painter: QPainter, area: QRectF, title: str, remark: str = "") -> QRectF:
        """With the remark, if it fits beside it. Returns the padded room that is left below."""
        room = area.adjusted(theme.px(14), theme.px(8), -theme.px(14), -theme.px(10))
        row = QRectF(room.left(), room.top(), room.width(), theme.px(24))
        painting.text(painter, row, title, 15, theme.colours.text, painting.LEFT, bold=True)
        if remark:
            beside = row.adjusted(painting.tag_rect(title, 15, bold=True).width(), 0, 0, 0)
            if painting.fits(remark, beside.width()):
                painting.text(painter, beside, remark, 13, theme.colours.muted, painting.RIGHT)
        return room.adjusted(0, row.height() + theme.px(2), 0, 0)

    def finish(self, painter: QPainter, area: QRectF) -> None:
        shows_focus = self.hasFocus() and not theme.is_exporting
        colour = theme.colours.accent if shows_focus else theme.colours.border
        if theme.is_exporting:
            _draw_edge(painter, area, colour, theme.px(_RADIUS))
        else:
            _stamp_edge(painter, area, colour)


def _draw_edge(painter: QPainter, area: QRectF, colour: str, radius: float) -> None:
    """Painting over the corners afterwards is far cheaper than filling or clipping to a rounded shape."""
    corner = QPainterPath(QPointF(0, 0))
    corner.arcTo(QRectF(0, 0, 2 * radius, 2 * radius), 90, 90)
    for x, inward_x in ((0, 1), (area.width(), -1)):
        for y, inward_y in ((0, 1), (area.height(), -1)):
            painter.save()
            painter.translate(x, y)
            painter.scale(inward_x, inward_y)
            painter.fillPath(corner, QColor(theme.colours.page))
            painter.restore()
    painting.box(painter, painting.inset(area, 0.5), None, radius, painting.pen(colour, 1 / theme.scale))


def _stamp_edge(painter: QPainter, area: QRectF, colour: str) -> None:
    """The same, from the corners of a very small card, which is several times as quick."""
    size = round(theme.px(_RADIUS))
    ratio = painter.device().devicePixelRatioF()
    small_card = _small_card(size, colour, theme.name, ratio)
    width = area.width()
    height = area.height()
    for x in (0, width - 1):
        painter.fillRect(QRectF(x, size, 1, height - 2 * size), QColor(colour))
    for y in (0, height - 1):
        painter.fillRect(QRectF(size, y, width - 2 * size, 1), QColor(colour))
    for column, row in product((0, 1), repeat=2):
        source = QRectF(column * size * ratio, row * size * ratio, size * ratio, size * ratio)
        painter.drawPixmap(QPointF(column * (width - size), row * (height - size)), small_card, source)


@lru_cache(maxsize=8)
def _small_card(radius: int, colour: str, theme_name: str, ratio: float) -> QPixmap:
    pixmap = painting.blank(2 * radius, 2 * radius, ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_edge(painter, QRectF(0, 0, 2 * radius, 2 * radius), colour, radius)
    return pixmap
