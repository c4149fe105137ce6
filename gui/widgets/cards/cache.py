"""A part of a picture that is slow to draw and rarely changes."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from gui.style import painting
from gui.style.theme import theme


class _Look(NamedTuple):
    drawn_for: object
    pixmap: QPixmap


class CachedDrawing:
    """It keeps the pixels of its last two looks, so that one can fade into the other."""

    def __init__(self) -> None:
        self._looks: list[_Look] = []  # the latest first

    def forget(self) -> None:
        self._looks = []

    def draw(self, painter: QPainter, area: QRectF, key: object, draw: Callable[[QPainter], None]) -> None:
        """`key` must change whenever `draw` would draw something else."""
        if theme.is_exporting:
            draw(painter)
            return
        ratio = painter.device().devicePixelRatioF()
        wanted = (key, area, ratio, theme.name, theme.scale, theme.boldness)
        look = next((each for each in self._looks if each.drawn_for == wanted), None)
        if look is None:
            look = _Look(wanted, _drawn(area, ratio, draw))
        others = [each for each in self._looks if each is not look]
        self._looks = [look, *others[:1]]
        painter.drawPixmap(0, 0, look.pixmap)


def _drawn(area: QRectF, ratio: float, draw: Callable[[QPainter], None]) -> QPixmap:
    pixmap = painting.blank(area.width(), area.height(), ratio)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter)
    return pixmap
