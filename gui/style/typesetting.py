"""Formulas as something that Qt can paint."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from engine.text.formulas import ANY_COLOUR, SIZE, Latex, outlines


class Formula(NamedTuple):
    renderer: QSvgRenderer

    def size(self, pixels: float) -> QSizeF:
        """For type of this size."""
        return self.renderer.viewBoxF().size() * pixels / SIZE

    def descent(self, pixels: float) -> float:
        return self.renderer.viewBoxF().bottom() * pixels / SIZE

    def draw(self, painter: QPainter, room: QRectF, pixels: float) -> None:
        """Centred, and smaller if it must be."""
        size = self.size(pixels)
        size *= min(1, room.width() / size.width(), room.height() / size.height())
        corner = room.center() - QPointF(size.width(), size.height()) / 2
        self.renderer.render(painter, QRectF(corner, size))


@lru_cache(maxsize=256)
def typeset(latex: Latex, colour: str) -> Formula | None:
    """None if it cannot be set."""
    svg = outlines(latex).svg
    if svg is None:
        return None
    renderer = QSvgRenderer(QByteArray(svg.replace(ANY_COLOUR, colour).encode()))
    if not renderer.isValid() or renderer.viewBoxF().isEmpty():
        return None
    return Formula(renderer)
