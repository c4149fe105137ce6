"""Vectors on the canvas, with their names."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.tags import Tags


def draw_arrow(
    painter: QPainter,
    tags: Tags,
    start: QPointF,
    end: QPointF,
    colour: str,
    name: str,
    away_from: QPointF | None = None,
) -> None:
    shaft = QLineF(start, end)
    if shaft.length() < 2:
        return
    head = min(theme.px(16), shaft.length())
    direction = (end - start) / shaft.length()
    base = end - direction * head
    across = QPointF(-direction.y(), direction.x())
    painting.line(painter, start, base + direction, painting.pen(colour, 4))
    painter.setPen(painting.pen(colour))
    painter.setBrush(QColor(colour))
    barb = across * head * 0.45
    painter.drawPolygon(QPolygonF([end, base + barb, base - barb]))
    tags.taken.append(painting.around(end - direction * head / 2, head / 2))
    tags.taken.append(painting.around(start, theme.px(3)))  # or a short arrow's name could cover its shaft
    if name:
        is_on_other_side = away_from is not None and QPointF.dotProduct(away_from - start, across) > 0
        side = shaft.angle() + (90 if is_on_other_side else -90)
        tags.put(name, 15, colour, shaft.pointAt(0.6), theme.px(7), side)
