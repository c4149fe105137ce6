"""A tile for each expert. There are only three kinds in any frame: says +, says −, and out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.arrays import Integers
from engine.phases import Phase
from gui import painting
from gui.playback import Moment
from gui.theme import theme

MINUS, PLUS, OUT = range(3)


@dataclass(frozen=True)
class TileGrid:
    count: int
    columns: int
    left: int
    top: int
    width: int  # of a tile and its gap
    height: int

    @classmethod
    def filling(cls, room: QRectF, count: int) -> "TileGrid":
        def size(columns: int) -> tuple[int, int]:
            width = min(room.width() / columns, theme.px(170))
            height = min(room.height() / math.ceil(count / columns), width * 1.2)
            return max(1, int(min(width, height * 1.5))), max(1, int(height))

        near = round(math.sqrt(count * room.width() / max(1, room.height())))
        choices = range(max(1, near - 4), min(count, near + 4) + 1) or [count]
        columns = max(choices, key=lambda n: math.prod(size(n)) * (1 if count % n else 1.15))
        (width, height), rows = size(columns), math.ceil(count / columns)
        corner = room.center() - QPointF(columns * width, rows * height) / 2
        return cls(count, columns, round(corner.x()), round(corner.y()), width, height)

    @property
    def has_names(self) -> bool:
        return min(self.width, self.height) >= theme.px(40)

    def cell(self, index: int) -> QRectF:
        row, column = divmod(index, self.columns)
        return QRectF(self.left + column * self.width, self.top + row * self.height, self.width, self.height)

    def index_at(self, pixel: QPointF) -> int | None:
        column, row = (pixel.x() - self.left) // self.width, (pixel.y() - self.top) // self.height
        index = int(row * self.columns + column)
        return index if 0 <= column < self.columns and 0 <= index < self.count else None


def draw_tiles(
    painter: QPainter, grid: TileGrid, kinds: Integers, names: Sequence[str], moment: Moment, outcome: bool | None
) -> None:
    """Each kind is painted once and then copied into place by numpy, which keeps 4,096 tiles quick."""
    ratio = painter.device().devicePixelRatioF()
    width, height = math.ceil(grid.width * ratio), math.ceil(grid.height * ratio)
    stamps = np.full((OUT + 1, height, width), QColor(theme.colours.card).rgb(), dtype=np.uint32)
    for kind in (MINUS, PLUS, OUT):
        image = QImage(stamps[kind].data, width, height, QImage.Format.Format_RGB32)
        with QPainter(image) as stamper:
            stamper.setRenderHint(QPainter.RenderHint.Antialiasing)
            stamper.scale(width / grid.width, height / grid.height)
            _draw_tile(stamper, grid, kind, moment, outcome)

    side_by_side = stamps.transpose(1, 0, 2).copy()
    for first in range(0, grid.count, grid.columns):
        row = kinds[first : first + grid.columns]
        pixels = side_by_side.take(row, axis=1)
        strip = QImage(pixels.data, len(row) * width, height, QImage.Format.Format_RGB32)
        painter.drawImage(grid.cell(first).united(grid.cell(first + len(row) - 1)), strip)

    if grid.has_names:
        size = min(17, max(12, grid.height / theme.scale / 5.5))
        for index, name in enumerate(names):
            room = grid.cell(index).adjusted(4, grid.height * 0.62, -4, -grid.height * 0.08)
            painting.text(painter, room, name, size, theme.colours.muted if kinds[index] == OUT else theme.colours.text)


def _draw_tile(painter: QPainter, grid: TileGrid, kind: int, moment: Moment, outcome: bool | None) -> None:
    colours, side = theme.colours, min(grid.width, grid.height)
    tile = painting.inset(QRectF(0, 0, grid.width, grid.height), max(0.5, side / 26))
    centre = tile.center() - QPointF(0, grid.height * 0.13 * grid.has_names)
    radius, is_tiny = side * (0.21 if grid.has_names else 0.3), side < theme.px(16)
    if kind == OUT or outcome is None:
        painting.box(painter, tile, colours.idle if kind == OUT else colours.accent_tint, side / 9)
        if side >= theme.px(28):
            words, size = ("out", 13) if kind == OUT else ("?", radius * 1.6 / theme.scale)
            colour = colours.muted if kind == OUT else colours.accent
            painting.text(painter, painting.around(centre, side / 2), words, size, colour, bold=kind != OUT)
        return

    positive = kind == PLUS
    is_wrong, revealed = positive != outcome, moment.progress(Phase.REVEAL)
    fall = moment.progress(Phase.UPDATE) * is_wrong
    painting.box(painter, tile, colours.idle, side / 9)
    painter.setOpacity(1 - fall)
    painting.box(painter, tile, colours.tint(positive), side / 9)
    if not is_wrong and not is_tiny:
        edge = painting.pen(painting.faded(colours.label(positive), revealed), min(2, side / 24))
        painting.box(painter, painting.inset(tile, 1), None, side / 9, edge)
    size = (side * 0.44 if is_tiny else radius) * moment.progress(Phase.PREDICT) * (1 - 0.1 * fall)
    centre += QPointF(0, side * 0.05 * fall)
    painter.setOpacity(1 - (0.7 if is_tiny else 0.55) * fall)
    painting.marker(painter, centre, size, positive)
    painter.setOpacity(1 - 0.6 * fall * is_tiny)
    if is_wrong and revealed:
        start = centre + QPointF(-1.3, 1.15) * radius
        stroke = painting.pen(colours.wrong, max(1, min(3, side / 20 / theme.scale)))
        painting.line(painter, start, start + QPointF(2.6, -2.3) * radius * revealed, stroke)
