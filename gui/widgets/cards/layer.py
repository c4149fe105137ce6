"""A part of a picture that is slow to draw and rarely changes."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from gui.style import painting
from gui.style.theme import theme


class Layer:
    """It keeps the pixels of its last two looks, so that one can fade into the other."""

    def __init__(self) -> None:
        self._kept: list[tuple[object, QPixmap]] = []

    def draw(self, painter: QPainter, area: QRectF, key: object, draw: Callable[[QPainter], None]) -> None:
        """`key` must change whenever `draw` would draw something else."""
        if theme.is_exporting:
            draw(painter)
            return
        ratio = painter.device().devicePixelRatioF()
        key = key, area, ratio, theme.name, theme.scale, theme.boldness
        pixmap = next((pixmap for each, pixmap in self._kept if each == key), None)
        if pixmap is None:
            pixmap = painting.blank(area.width(), area.height(), ratio)
            with QPainter(pixmap) as inner:
                inner.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(inner)
        self._kept = [(key, pixmap), *(each for each in self._kept if each[1] is not pixmap)][:2]
        painter.drawPixmap(0, 0, pixmap)
