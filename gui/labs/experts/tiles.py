"""A tile for each expert. A frame has only a few looks: a kind, at one of a dozen sizes."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.core.arrays import Integers
from engine.core.phases import Phase
from engine.experts.rounds import PlayedRound
from engine.experts.run import ExpertsRun
from engine.text.words import rounded
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.cache import CachedDrawing

MINUS, PLUS, OUT, ASLEEP, UNKNOWN, LOSS = range(6)  # the kinds; from LOSS upwards they are shades

_LOSS_SHADES = 4
_SIZES = 12
_SMALLEST = 0.48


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

        def appeal(columns: int) -> float:
            """Large tiles, and if it costs little, a full last row."""
            area = math.prod(size(columns))
            return area if count % columns else area * 1.15

        near = round(math.sqrt(count * room.width() / max(1, room.height())))
        choices = range(max(1, near - 4), min(count, near + 4) + 1) or [count]
        columns = max(choices, key=appeal)
        width, height = size(columns)
        rows = math.ceil(count / columns)
        corner = room.center() - QPointF(columns * width, rows * height) / 2
        return cls(count, columns, round(corner.x()), round(corner.y()), width, height)

    @property
    def has_names(self) -> bool:
        return min(self.width, self.height) >= theme.px(40)

    @property
    def type_size(self) -> float:
        return min(17, max(12, self.height / theme.scale / 5.5))

    def cell(self, index: int) -> QRectF:
        row, column = divmod(index, self.columns)
        return QRectF(self.left + column * self.width, self.top + row * self.height, self.width, self.height)

    def index_at(self, pixel: QPointF) -> int | None:
        column = (pixel.x() - self.left) // self.width
        row = (pixel.y() - self.top) // self.height
        index = int(row * self.columns + column)
        return index if 0 <= column < self.columns and 0 <= index < self.count else None


def draw_tiles(
    painter: QPainter, grid: TileGrid, run: ExpertsRun, played: PlayedRound | None, moment: Moment, names: CachedDrawing
) -> None:
    kinds = _kinds(run, played, moment)
    shrinks = not run.rule.needs_perfect_expert
    looks = kinds * _SIZES + _sizes(run, played, moment)

    def draw_look(painter: QPainter, look: int) -> None:
        kind, size = divmod(look, _SIZES)
        tile = _Tile(painter, grid, _SMALLEST + (1 - _SMALLEST) * size / (_SIZES - 1), shrinks)
        if played and kind in (MINUS, PLUS):
            tile.draw_advice(kind == PLUS, bool(played.outcome), moment, falls=not shrinks)
        else:
            tile.draw_plain(kind)

    if theme.is_exporting:
        _draw_each(painter, grid, looks, draw_look)
    else:
        outcome = played.outcome if played else None
        _stamp(painter, grid, looks, draw_look, (shrinks, outcome, moment.phase, moment.blend))
    if grid.has_names:  # they never change during a run, and setting type is slow
        area = QRectF(0, 0, grid.left + grid.columns * grid.width, grid.cell(grid.count - 1).bottom())
        names.draw(painter, area, (grid, run.data.names), lambda inner: _draw_names(inner, grid, run.data.names))
    if grid.has_names and played:
        for index in np.flatnonzero(kinds >= LOSS).tolist():
            loss = played.losses[index]
            room = grid.cell(index).adjusted(2, 0, -2, -grid.height * 0.36)
            painting.text(painter, room, rounded(loss, 2), 1.3 * grid.type_size, theme.colours.text, bold=True)


def _draw_each(painter: QPainter, grid: TileGrid, looks: Integers, draw: Callable[[QPainter, int], None]) -> None:
    for index, look in enumerate(looks.tolist()):
        painter.save()
        painter.translate(grid.cell(index).topLeft())
        draw(painter, look)
        painter.restore()


def _stamp(
    painter: QPainter, grid: TileGrid, looks: Integers, draw: Callable[[QPainter, int], None], state: Hashable
) -> None:
    """Each look is painted once and then copied into place by numpy, which keeps 4,096 tiles quick.

    `state` is whatever else a look depends on.
    """
    is_used = np.bincount(looks) > 0
    which = (is_used.cumsum() - 1)[looks]
    ratio = painter.device().devicePixelRatioF()
    width = math.ceil(grid.width * ratio)
    height = math.ceil(grid.height * ratio)
    painted = _painted_looks(grid, state, ratio, theme.name, theme.scale, theme.boldness)
    distinct = np.flatnonzero(is_used).tolist()
    for look in distinct:
        if look not in painted:
            painted[look] = np.full((height, width), QColor(theme.colours.card).rgb(), dtype=np.uint32)
            image = QImage(painted[look].data, width, height, QImage.Format.Format_RGB32)
            with QPainter(image) as stamper:
                stamper.setRenderHint(QPainter.RenderHint.Antialiasing)
                stamper.scale(width / grid.width, height / grid.height)
                draw(stamper, look)

    side_by_side = np.stack([painted[look] for look in distinct], axis=1)
    for first in range(0, grid.count, grid.columns):
        row = which[first : first + grid.columns]
        pixels = side_by_side.take(row, axis=1)
        strip = QImage(pixels.data, len(row) * width, height, QImage.Format.Format_RGB32)
        painter.drawImage(grid.cell(first).united(grid.cell(first + len(row) - 1)), strip)


@lru_cache(maxsize=2)  # one for each outcome
def _painted_looks(*conditions: Hashable) -> dict[int, NDArray[np.uint32]]:
    """Filled in as the looks are needed. In quick playback, every round has the same ones."""
    return {}


def _kinds(run: ExpertsRun, played: PlayedRound | None, moment: Moment) -> Integers:
    kinds = np.full(run.experts, UNKNOWN)
    if played is None:
        return kinds
    if played.advice is not None:
        kinds = np.where(played.advice, PLUS, MINUS)
    elif moment.phase is not Phase.PREDICT:
        kinds = LOSS + np.rint(played.losses * _LOSS_SHADES).astype(np.int64)
    if run.rule.needs_perfect_expert:
        kinds[played.before == 0] = OUT
    if run.own_rounds:
        kinds[played.asleep] = ASLEEP
    return kinds


def _sizes(run: ExpertsRun, played: PlayedRound | None, moment: Moment) -> Integers:
    """A tile's area follows its weight, down to a smallest size at which its advice still shows."""
    if played is None or run.rule.needs_perfect_expert:
        return np.full(run.experts, _SIZES - 1)
    before = np.sqrt(played.before)
    after = np.sqrt(played.after)
    sides = before + (after - before) * moment.progress(Phase.UPDATE)
    return np.rint(sides * (_SIZES - 1)).astype(np.int64)


def _draw_names(painter: QPainter, grid: TileGrid, names: tuple[str, ...]) -> None:
    for index, name in enumerate(names):
        room = grid.cell(index).adjusted(1, grid.height * 0.62, -1, -grid.height * 0.1)
        if " " in name and not painting.fits(name, room.width()):
            for line, words in zip((-0.5, 0.5), name.rsplit(" ", 1), strict=True):
                painting.text(painter, room.translated(0, line * theme.px(12.5)), words, 12, theme.colours.text)
        else:
            painting.text(painter, room, name, grid.type_size, theme.colours.text)


class _Tile:
    def __init__(self, painter: QPainter, grid: TileGrid, scale: float, shrinks: bool) -> None:
        self._painter = painter
        self._side = min(grid.width, grid.height)
        self._rect = painting.inset(QRectF(0, 0, grid.width, grid.height), max(0.5, self._side / 26))
        self._centre = self._rect.center()
        self._radius = self._side * 0.3
        if grid.has_names:
            self._centre -= QPointF(0, grid.height * 0.13)
            self._radius = self._side * 0.21
        if shrinks and grid.has_names:  # the name stays below, at full size
            self._rect.setBottom(grid.height * 0.62)
            self._centre = self._rect.center()
            self._radius = min(self._rect.height(), self._rect.width()) * 0.36
        painter.translate(self._centre * (1 - scale))
        painter.scale(scale, scale)

    def draw_plain(self, kind: int) -> None:
        colours = theme.colours
        side = self._side
        if kind >= LOSS:
            shade = painting.faded(colours.wrong, 0.05 + 0.4 * (kind - LOSS) / _LOSS_SHADES)
            painting.box(self._painter, self._rect, shade, side / 9, painting.pen(colours.border))
            return
        painting.box(
            self._painter, self._rect, colours.idle if kind in (OUT, ASLEEP) else colours.accent_tint, side / 9
        )
        if side < theme.px(28):
            return
        room = painting.around(self._centre, side / 2)
        if kind == OUT:
            painting.text(self._painter, room, "out", 13, colours.muted)
        elif kind == ASLEEP:
            painting.text(self._painter, room, "zZ", self._radius * 1.6 / theme.scale, colours.muted, bold=True)
        else:
            painting.text(self._painter, room, "?", self._radius * 1.6 / theme.scale, colours.accent, bold=True)

    def draw_advice(self, positive: bool, outcome: bool, moment: Moment, falls: bool) -> None:
        """With `falls`, a wrong expert drops out during the update."""
        painter = self._painter
        is_wrong = positive != outcome
        is_tiny = self._side < theme.px(16)
        revealed = moment.progress(Phase.REVEAL)
        fall = moment.progress(Phase.UPDATE) if is_wrong and falls else 0
        self._draw_ground(positive, fall)
        if revealed and not is_wrong and not is_tiny:
            self._draw_edge(positive, revealed)

        full_size = self._side * 0.44 if is_tiny else self._radius
        size = full_size * moment.progress(Phase.PREDICT) * (1 - 0.1 * fall)
        centre = self._centre + QPointF(0, self._side * 0.05 * fall)
        painter.setOpacity(1 - (0.7 if is_tiny else 0.55) * fall)
        painting.marker(painter, centre, size, positive)
        painter.setOpacity(1 - 0.6 * fall if is_tiny else 1)
        if is_wrong and revealed:
            self._strike_out(centre, revealed)

    def _draw_ground(self, positive: bool, fall: float) -> None:
        if fall:
            painting.box(self._painter, self._rect, theme.colours.idle, self._side / 9)
        self._painter.setOpacity(1 - fall)
        painting.box(self._painter, self._rect, theme.colours.tint(positive), self._side / 9)

    def _draw_edge(self, positive: bool, revealed: float) -> None:
        edge = painting.pen(painting.faded(theme.colours.label(positive), revealed), min(2, self._side / 24))
        painting.box(self._painter, painting.inset(self._rect, 1), None, self._side / 9, edge)

    def _strike_out(self, centre: QPointF, revealed: float) -> None:
        start = centre + QPointF(-1.3, 1.15) * self._radius
        stroke = painting.pen(theme.colours.wrong, max(1, min(3, self._side / 20 / theme.scale)))
        painting.line(self._painter, start, start + QPointF(2.6, -2.3) * self._radius * revealed, stroke)
