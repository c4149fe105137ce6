"""Vectors on the canvas, with their names."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from gui.style import painting
from gui.style.theme import theme


def draw_arrow(
    painter: QPainter,
    area: QRectF,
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
    if name:
        aside = across * theme.px(22)
        if away_from is not None and QPointF.dotProduct(away_from - start, across) > 0:
            aside = -aside
        draw_name(painter, area, shaft.pointAt(0.6) + aside, name, colour)


def draw_name(painter: QPainter, area: QRectF, at: QPointF, words: str, colour: str) -> None:
    room = painting.tag_rect(words, 15, bold=True)
    room.moveCenter(at)
    leftmost = area.left() + 4
    rightmost = area.right() - room.width() - 4
    room.moveLeft(max(leftmost, min(room.left(), rightmost)))
    painting.tag(painter, room, words, 15, colour, bold=True)
