"""One sample of the trials, with the target and the hypothesis that was fitted to it."""

from typing import assert_never

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.bounds.trials import narration
from engine.bounds.trials.trace import TrialsTrace
from engine.bounds.trials.view import SAMPLE
from engine.bounds.trials.worlds import CELLS, Fit, FittedLine, Mosaic, World
from engine.core.arrays import Bools, Floats
from engine.geometry import lines
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import samples
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.card import Card

_KEY_HEIGHT = 110  # if it is below the square
_SQUARE_SHARE = 0.68  # of the width, if the key is beside it


class SamplePicture(Card):
    def __init__(self) -> None:
        super().__init__(SAMPLE)
        self._trace: TrialsTrace | None = None
        self._world: World | None = None
        self._number = 0

    def show_sample(self, trace: TrialsTrace | None, number: int = 0) -> None:
        """A trace that has only grown needs no repaint."""
        world = None if trace is None else trace.world
        if world is not self._world or number != self._number:
            self.update()
        self._trace = trace
        self._world = world
        self._number = number

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace = self._trace
        if trace is None:
            return
        room = self.draw_title(painter, area, f"Sample {self._number + 1:,}")
        height_above_key = room.height() - theme.px(_KEY_HEIGHT)
        width_beside_key = room.width() * _SQUARE_SHARE
        is_key_below = height_above_key > width_beside_key
        side = min(height_above_key, room.width()) if is_key_below else min(room.height(), width_beside_key)
        view = Viewport(QRectF(room.left(), room.top(), side, side), span=2 * lines.REACH)

        fit = trace.fits[self._number]
        _draw_hypothesis(painter, view, fit.hypothesis)
        _draw_chord(painter, view, trace.world.target, theme.colours.target, dashed=True)
        points, labels = trace.world.sample(trace.settings.m, self._number)
        samples.draw_sample(painter, view.to_pixels(points), labels, samples.sample_radius(len(points)))
        if is_key_below:
            room.setTop(view.rect.bottom() + theme.px(6))
            _draw_key(painter, room, _errors_in_wide_rows(fit))
        else:
            room.setLeft(view.rect.right() + theme.px(12))
            _draw_key(painter, room, _errors_in_narrow_rows(fit))


def _draw_hypothesis(painter: QPainter, view: Viewport, hypothesis: FittedLine | Mosaic) -> None:
    painter.fillRect(view.rect, QColor(theme.colours.minus_tint))
    match hypothesis:
        case FittedLine(line):
            _draw_half_plane(painter, view, line)
        case Mosaic(cells):
            _draw_mosaic(painter, view.rect, cells)
        case _:
            assert_never(hypothesis)


def _draw_mosaic(painter: QPainter, square: QRectF, cells: Bools) -> None:
    size = square.width() / CELLS
    region = QPainterPath()
    for row, column in np.argwhere(cells.reshape(CELLS, CELLS)).tolist():
        region.addRect(square.left() + column * size, square.bottom() - (row + 1) * size, size, size)
    region.setFillRule(Qt.FillRule.WindingFill)
    painter.fillPath(region, painting.faded(theme.colours.plus, 0.28))


def _draw_half_plane(painter: QPainter, view: Viewport, line: Floats) -> None:
    painter.fillPath(samples.region(view, lines.clipped(lines.SQUARE, line)), QColor(theme.colours.plus_tint))
    _draw_chord(painter, view, line, theme.colours.text)


def _draw_chord(painter: QPainter, view: Viewport, line: Floats, colour: str, dashed: bool = False) -> None:
    if ends := samples.chord(view, line):
        painting.line(painter, *ends, painting.pen(colour, 3, dashed))


def _draw_key(painter: QPainter, room: QRectF, errors: list[tuple[str, str]]) -> None:
    """Each row is its words and their colour."""
    colours = theme.colours
    rows = [("- - target", colours.target), ("— hypothesis", colours.text), *errors]
    height = min(theme.px(24), room.height() / len(rows))
    for index, (words, colour) in enumerate(rows):
        place = QRectF(room.left(), room.top() + index * height, room.width(), height)
        painting.text(painter, place, words, 16, colour, painting.LEFT, bold=colour != colours.muted)


def _errors_in_wide_rows(fit: Fit) -> list[tuple[str, str]]:
    return [(f"{name}: {value}", theme.colours.text) for name, value in narration.sample_errors(fit).items()]


def _errors_in_narrow_rows(fit: Fit) -> list[tuple[str, str]]:
    blank = ("", "")
    rows = []
    for name, value in narration.sample_errors(fit).items():
        rows += [blank, (name, theme.colours.muted), (value, theme.colours.text)]
    return rows
