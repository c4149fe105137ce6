"""A proof's picture as rows: each has a name, cells or a bar, and a note."""

import math
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from engine.declarations.panels import Panel
from engine.declarations.proofs.figures import FigureMark, FigureRole, FigureRow, ProofRows
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card

_SIZE = 15
_LEGEND_SIZE = 13
_LOWEST_ROW = 17
_TALLEST_ROW = 44
_HEADING = 22
_GAP = 10
_LEAST_MIDDLE = 0.25  # of the width
_SMALLEST_CELL = 9  # narrower cells merge into runs
_FAINT = 0.25


def colour_of(role: FigureRole) -> str:
    colours = theme.colours
    return {"own": colours.accent, "bound": colours.muted, "best": colours.target, "bad": colours.wrong}[role]


class _Strips(NamedTuple):
    """Of one column of rows."""

    names: QRectF
    middle: QRectF
    notes: QRectF


class RowsPicture(Card):
    least_size = QSize(340, 290)
    usual_size = QSize(560, 380)

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.figure = ProofRows("", [])

    def show_figure(self, figure: ProofRows) -> None:
        if figure != self.figure:
            self.figure = figure
            self.setAccessibleDescription("; ".join([figure.title, *(f"{row.name} {row.note}" for row in figure.rows)]))
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        figure = self.figure
        room = self.draw_title(painter, area, figure.title)
        if figure.legend:
            height = painting.paragraph_height(figure.legend, _LEGEND_SIZE, room.width())
            foot = QRectF(room.left(), room.bottom() - height, room.width(), height + 1)
            painting.paragraph(painter, foot, figure.legend, _LEGEND_SIZE, theme.colours.muted)
            room.setBottom(foot.top() - theme.px(4))
        if figure.headings or figure.limit:
            room.adjust(0, theme.px(_HEADING), 0, 0)
        if not figure.rows:
            return

        most = max(1, int(room.height() / (theme.smallest_type * _LOWEST_ROW / 12)))
        columns = math.ceil(len(figure.rows) / most) if figure.headings else 1
        per_column = math.ceil(len(figure.rows) / columns)
        height = min(room.height() / per_column, theme.px(_TALLEST_ROW))
        width = (room.width() + theme.px(_GAP)) / columns
        for column in range(columns):
            rows = figure.rows[column * per_column :][:per_column]
            place = QRectF(room.left() + column * width, room.top(), width - theme.px(_GAP), height)
            self._draw_column(painter, self._strips(place), list(rows))

    def _strips(self, place: QRectF) -> _Strips:
        """For its first row."""
        figure = self.figure
        names = _widest([row.name for row in figure.rows])
        notes = _widest([row.note for row in figure.rows])
        squeeze = min(1, place.width() * (1 - _LEAST_MIDDLE) / (names + notes or 1))
        middle = place.width() - (names + notes) * squeeze
        if figure.headings:
            middle = min(middle, len(figure.headings) * max(1.2 * place.height(), _widest(list(figure.headings))))
        left = place.left() + (place.width() - middle - (names + notes) * squeeze) / 2
        name_strip = QRectF(left, place.top(), names * squeeze, place.height())
        middle_strip = QRectF(name_strip.right(), place.top(), middle, place.height())
        return _Strips(
            name_strip, middle_strip, QRectF(middle_strip.right(), place.top(), notes * squeeze, place.height())
        )

    def _draw_column(self, painter: QPainter, strips: _Strips, rows: list[FigureRow]) -> None:
        figure = self.figure
        colours = theme.colours
        height = strips.middle.height()
        size = min(_SIZE, height / theme.scale / 1.2)
        size = max(size, theme.smallest_type / theme.scale)
        ends = [sum(row.bar) for row in figure.rows if row.bar]
        full = max([*ends, figure.full, figure.limit.at if figure.limit else 0]) or 1

        for index, row in enumerate(rows):
            name, middle, note = (strip.translated(0, index * height) for strip in strips)
            ink = colours.wrong if row.role == "bad" else colours.text
            ink = ink if row.is_lit else colours.muted
            painting.text(painter, name, row.name, size, ink, painting.LEFT, bold=row.is_lit)
            painting.text(painter, note, row.note, size, ink, painting.RIGHT, bold=row.is_lit)
            if row.bar:
                _draw_bar(painter, middle, row, full)
            elif row.cells:
                self._draw_cells(painter, middle, row)

        top = strips.middle.top() - theme.px(_HEADING)
        pitch = strips.middle.width() / max(1, len(figure.headings))
        for index, heading in enumerate(figure.headings):
            place = QRectF(strips.middle.left() + index * pitch, top, pitch, theme.px(_HEADING))
            words = heading if painting.fits(heading, pitch, bold=True) else heading.split()[-1][:1]
            painting.text(painter, place, words, size, colours.muted, bold=True)
        if figure.limit:
            self._draw_limit(painter, strips.middle.adjusted(0, 0, 0, (len(rows) - 1) * height), figure.limit, full)

    def _draw_cells(self, painter: QPainter, room: QRectF, row: FigureRow) -> None:
        pitch = room.width() / len(row.cells)
        lit = self.figure.lit_cells
        painter.setOpacity(1 if row.is_lit else _FAINT * 2)
        if pitch < theme.px(_SMALLEST_CELL):
            _draw_runs(painter, room, row.cells)
        for index, cell in enumerate(row.cells if pitch >= theme.px(_SMALLEST_CELL) else ""):
            place = QRectF(room.left() + index * pitch, room.top(), pitch, room.height())
            if cell in "+-":
                painter.setOpacity(1 if row.is_lit and (lit is None or index in lit) else _FAINT)
                painting.marker(painter, place.center(), 0.42 * min(pitch, room.height()), positive=cell == "+")
            elif cell != " ":
                _draw_runs(painter, place.adjusted(1, 0, -1, 0), cell)
        painter.setOpacity(1)

    def _draw_limit(self, painter: QPainter, bars: QRectF, limit: FigureMark, full: float) -> None:
        colour = theme.colours.text
        x = bars.left() + bars.width() * limit.at / full
        painting.line(painter, QPointF(x, bars.top()), QPointF(x, bars.bottom()), painting.pen(colour, 2, dashed=True))
        tag = painting.tag_rect(limit.name, _SIZE, bold=True)
        tag.moveCenter(QPointF(x, bars.top() - theme.px(_HEADING) / 2))
        painting.text(painter, painting.kept_inside(tag, QRectF(self.rect())), limit.name, _SIZE, colour, bold=True)


def _widest(texts: list[str]) -> float:
    return max((painting.tag_rect(words, _SIZE, bold=True).width() for words in texts if words), default=0)


def _draw_bar(painter: QPainter, room: QRectF, row: FigureRow, full: float) -> None:
    assert row.bar
    start, length = (room.width() * value / full for value in row.bar)
    track = room.adjusted(0, room.height() * 0.18, 0, -room.height() * 0.18)
    painter.fillRect(track, QColor(theme.colours.idle))
    if length:
        bar = QRectF(track.left() + start, track.top(), max(length, 1), track.height())
        painter.fillRect(bar, painting.faded(colour_of(row.role), 1 if row.is_lit else 2 * _FAINT))


def _draw_runs(painter: QPainter, room: QRectF, cells: str) -> None:
    """A − is thinner than a +, so that colour does not carry the label alone."""
    colours = theme.colours
    fills = {"x": colours.wrong, ".": colours.idle, "+": colours.plus, "-": colours.minus, " ": colours.card}
    pitch = room.width() / len(cells)
    left = room.left()
    for cell, run in groupby(cells):
        width = pitch * len(list(run))
        margin = room.height() * (0.38 if cell == "-" else 0.18)
        painter.fillRect(QRectF(left, room.top() + margin, width, room.height() - 2 * margin), QColor(fills[cell]))
        left += width
