"""A clear sheet over the window, which shows the ink and the spotlight. The mouse passes through it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from engine.declarations.ink import Nib
from gui.shell.workspace import Workspace
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards import ink

_SPOT_RADIUS = 85
_SHADE = QColor(0, 0, 0, 150)


class InkSheet(QWidget):
    def __init__(self, window: QWidget, workspace: Workspace) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._workspace = workspace
        self._placed: dict[str, QTransform] = {}
        self.wet = QPolygonF()  # the stroke that is being drawn
        self.nib: Nib = "pen"
        self.spot: QPointF | None = None
        self.hide()

    def extend(self, pixel: QPointF) -> None:
        last = pixel if self.wet.isEmpty() else self.wet.last()
        self.wet.append(pixel)
        self._update_around(QRectF(last, pixel).normalized(), ink.nib_pen(self.nib).widthF())

    def move_spot(self, pixel: QPointF) -> None:
        for centre in (self.spot or pixel, pixel):
            self._update_around(QRectF(centre, centre), theme.px(_SPOT_RADIUS))
        self.spot = pixel

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.reporting_errors():
            self._draw_ink(painter)
            if self.spot is not None:
                self._draw_shade(painter, self.spot)

    def _draw_ink(self, painter: QPainter) -> None:
        strokes = self._workspace.lab.scene.ink or ()
        placed = ink.placements(self._workspace.exported) if strokes else {}
        if placed != self._placed:  # a panel has moved, and its ink may reach beyond what is being repainted
            self._placed = placed
            self.update()
        ink.draw_ink(painter, strokes, placed)
        if not self.wet.isEmpty():
            ink.draw_line_of_ink(painter, self.wet, self.nib)

    def _draw_shade(self, painter: QPainter, spot: QPointF) -> None:
        shade = QPainterPath()
        shade.addRect(QRectF(self.rect()))
        shade.addEllipse(spot, theme.px(_SPOT_RADIUS), theme.px(_SPOT_RADIUS))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(shade, _SHADE)

    def _update_around(self, rect: QRectF, reach: float) -> None:
        self.update(painting.inset(rect, -reach - 2).toAlignedRect())
