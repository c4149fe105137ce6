"""The base of everything that paints itself."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from engine.declarations.panels import Panel
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.identity import identified


class Picture(QWidget):
    """Paints its whole area in `draw`. With a `height`, it keeps that height at the theme's scale."""

    stands_alone = True  # it makes sense as a figure by itself

    def __init__(self, panel: Panel, height: float | None = None) -> None:
        super().__init__()
        identified(self, panel)
        self._height = height
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        vertical = QSizePolicy.Policy.Ignored if height is None else QSizePolicy.Policy.Fixed
        self.setSizePolicy(QSizePolicy.Policy.Ignored, vertical)
        theme.changed.connect(self.restyle)

    def sizeHint(self) -> QSize:
        return QSize(100, round(theme.px(self._height or 100)))

    def restyle(self) -> None:
        self.updateGeometry()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.reporting_errors():
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), QColor(self.background()))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.draw(painter, QRectF(self.rect()))
        self.finish(painter, QRectF(self.rect()))

    def background(self) -> str:
        return theme.colours.page

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def finish(self, painter: QPainter, area: QRectF) -> None:
        """Whatever goes on top."""


class Card(Picture):
    """A picture on a rounded panel."""

    def background(self) -> str:
        return theme.colours.card

    def draw_title(self, painter: QPainter, area: QRectF, title: str) -> QRectF:
        """Returns the padded room that is left below."""
        room = area.adjusted(theme.px(14), theme.px(8), -theme.px(14), -theme.px(10))
        row = QRectF(room.left(), room.top(), room.width(), theme.px(24))
        painting.text(painter, row, title, 15, theme.colours.text, painting.LEFT, bold=True)
        return room.adjusted(0, row.height() + theme.px(2), 0, 0)

    def finish(self, painter: QPainter, area: QRectF) -> None:
        radius = theme.px(8)
        _round_corners(painter, area, radius)
        shows_focus = self.hasFocus() and not theme.is_exporting
        colour = theme.colours.accent if shows_focus else theme.colours.border
        hairline = painting.pen(colour, 1 / theme.scale)
        painting.box(painter, painting.inset(area, 0.5), None, radius, hairline)


def _round_corners(painter: QPainter, area: QRectF, radius: float) -> None:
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
