"""What each learner on bits remembers, drawn above the row: a column for each bit."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.core.arrays import Bools
from engine.perceptron.modes.bits.find_s import FindS
from engine.perceptron.modes.bits.formula import literal_name
from engine.perceptron.modes.bits.mode import FindSMode, WinnowMode
from engine.perceptron.modes.bits.winnow import Winnow
from gui.style import painting
from gui.style.theme import theme

_LOWEST_EXPONENT = -4


class StateScene(NamedTuple):
    room: QRectF  # of the columns; the margin to its left is free
    names: Sequence[str]
    row: Bools | None  # the round's
    progress: float  # from the learner before the round to the one after it

    def column(self, axis: int) -> QRectF:
        width = self.room.width() / len(self.names)
        return QRectF(self.room.left() + axis * width, self.room.top(), width, self.room.height())

    def margin(self, y: float) -> QRectF:
        return QRectF(2, y - theme.px(10), self.room.left() - theme.px(6), theme.px(20))


def fill_all(painter: QPainter, boxes: list[QRectF], colour: str | QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # a thousand soft edges are slow, and blur
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRects(boxes)
    painter.restore()


def draw_weights(painter: QPainter, scene: StateScene, before: Winnow, after: Winnow) -> None:
    """On a scale on which each doubling is one step. Those of the row's 1s are lit, and those that reach n."""
    colours = theme.colours
    room = scene.room
    threshold = math.log2(before.n)
    step = (room.height() - theme.px(18)) / (math.ceil(threshold) + 1 - _LOWEST_EXPONENT)
    bottom = room.bottom()
    least_height = theme.px(2)

    def level(exponent: float) -> float:
        return bottom - max(least_height, (exponent - _LOWEST_EXPONENT) * step)

    exponents = before.exponents + scene.progress * (after.exponents - before.exponents)
    width = room.width() / before.n
    thickness = max(theme.px(1.5), min(0.7 * width, theme.px(70)))
    first = room.left() + (width - thickness) / 2
    tops = enumerate(map(level, exponents.tolist()))
    bars = [QRectF(first + axis * width, top, thickness, bottom - top) for axis, top in tops]
    is_lit = np.ones(before.n, bool) if scene.row is None else scene.row
    fill_all(painter, [bars[axis] for axis in np.flatnonzero(~is_lit)], colours.outline)
    fill_all(painter, [bars[axis] for axis in np.flatnonzero(is_lit)], colours.accent)
    decisive = [bars[axis] for axis in np.flatnonzero(exponents >= threshold)]
    fill_all(painter, [bar.adjusted(-theme.px(1), 0, theme.px(1), 0) for bar in decisive], colours.target)

    y = level(threshold)
    painting.line(
        painter, QPointF(room.left(), y), QPointF(room.right(), y), painting.pen(colours.target, 2, dashed=True)
    )
    painting.text(
        painter,
        scene.margin(y),
        f"n = {before.n:,}" if before.n < 100 else "n",
        14,
        colours.target,
        painting.RIGHT,
        bold=True,
    )
    if level(0) - y > theme.px(22):
        painting.text(painter, scene.margin(level(0)), "1", 14, colours.muted, painting.RIGHT)
    across = width - theme.px(3)
    if painting.fits("1/64", across):
        shown = after if scene.progress > 0.5 else before
        for axis, bar in enumerate(bars):
            above = QRectF(bar.center().x() - across / 2, bar.top() - theme.px(19), across, theme.px(18))
            painting.tag(painter, above, shown.weight_text(axis), 14, colours.text, bold=True)


def draw_literals(painter: QPainter, scene: StateScene, before: FindS, after: FindS) -> None:
    """Those that are left. The ones that the row breaks are crossed, and fade if they are dropped."""
    colours = theme.colours
    room = scene.room
    broken = np.zeros_like(before.literals) if scene.row is None else before.broken_by(scene.row)
    height = min(room.height() / 2, theme.px(100)) - theme.px(6)
    longest = literal_name(max(scene.names, key=len), is_plain=False)
    are_named = painting.fits(longest, 0.88 * scene.column(0).width(), bold=True)
    for value in (1, 0):
        line = QRectF(room.left(), room.bottom() - (1 + value) * (height + theme.px(6)), room.width(), height)
        painting.text(painter, scene.margin(line.center().y()), f"is {value}", 14, colours.muted, painting.RIGHT)
        fill_all(painter, [line], colours.page)
        for axis in np.flatnonzero(before.literals[:, value]).tolist():
            opacity = 1 if after.literals[axis, value] else 1 - scene.progress
            column = scene.column(axis)
            box = QRectF(column.left() + 0.06 * column.width(), line.top(), max(1, 0.88 * column.width()), height)
            name = literal_name(scene.names[axis], value == 1) if are_named else ""
            if opacity > 0:
                painter.setOpacity(opacity)
                _draw_literal(painter, box, name, broken[axis, value])
        painter.setOpacity(1)


def _draw_literal(painter: QPainter, box: QRectF, name: str, is_broken: bool) -> None:
    colours = theme.colours
    painter.fillRect(box, QColor(colours.wrong if is_broken else colours.accent))
    if is_broken and box.width() > theme.px(14):
        top = QPointF(box.center().x(), box.top() + theme.px(9))
        painting.cross(painter, top, theme.px(4), painting.pen(colours.on_colour, 2))
    if name:
        painting.text(painter, box, name, 18, colours.on_colour, bold=True)


class StateDrawing(NamedTuple):
    draw: Callable[[QPainter, StateScene, Any, Any], None]
    key: str  # to its marks, once a row has come


STATE_DRAWINGS = {
    FindSMode.name: StateDrawing(draw_literals, "×: this row breaks it"),
    WinnowMode.name: StateDrawing(draw_weights, "log scale · grey: its bit is 0"),
}
