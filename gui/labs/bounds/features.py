"""Two dimensions or a thousand? The errors against d, beside a table of three fits."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.features import narration
from engine.bounds.features.trace import BOUND, DIMENSIONS, FeaturesTrace, LinearFit
from engine.bounds.features.view import BOUND_CARD, COMPARISON, PLOT
from engine.bounds.scene import BoundsScene
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.pane import BoundsPane, position_line, two_columns, vacuous_zone
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Style, Trail, ghost_trail
from gui.widgets.plots.ticks import log_ticks, round_ticks

_TOP = 1.3
_MOST_ROWS = 4
_XS = np.log10(DIMENSIONS)


class ComparisonTable(Card):
    """Each quantity in the colour of its curve."""

    least_size = QSize(340, 220)
    usual_size = QSize(560, 260)
    most_magnified = 2.0

    def __init__(self) -> None:
        super().__init__(COMPARISON)
        self.table: list[list[str]] = []

    def show_table(self, table: list[list[str]]) -> None:
        self.table = table
        self.setAccessibleDescription("; ".join(", ".join(cells) for cells in table))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        room = self.draw_title(painter, area, COMPARISON.title)
        colours = theme.colours
        inks = (colours.text, colours.target, colours.muted, colours.accent, colours.observed)
        width = room.width() / len(inks)
        height = room.height() / _MOST_ROWS
        for row, cells in enumerate(self.table):
            top = room.top() + row * height
            is_heading = row == 0
            if not is_heading:
                painting.box(painter, QRectF(room.left(), top, room.width(), 1), colours.border, 0)
            for column, (cell, ink) in enumerate(zip(cells, inks, strict=True)):
                place = QRectF(room.left() + column * width, top, width - 4, height)
                _draw_cell(painter, place, cell, 15 if is_heading else 19, ink)


def _draw_cell(painter: QPainter, place: QRectF, cell: str, size: int, ink: str) -> None:
    words, _, remark = cell.partition("\n")
    if remark:
        painting.text(painter, place.translated(0, -theme.px(11)), words, size, ink, bold=True)
        painting.text(painter, place.translated(0, theme.px(11)), remark, 15, ink)
    else:
        painting.text(painter, place, words, size, ink, bold=True)


class FeaturesPane(BoundsPane[FeaturesTrace]):
    def __init__(self) -> None:
        self.comparison = ComparisonTable()
        self.card = BoundCard(BOUND_CARD)
        self.plot = Plot(PLOT)
        super().__init__(two_columns([self.comparison, self.card], [self.plot]))
        self.results = [self.comparison, self.plot]
        self.card.show_bound(BOUND, remark="its d is the VC dimension")

    def show_waiting(self, scene: BoundsScene) -> None:
        self.show_round(scene, FeaturesTrace(), 0)

    def show_round(self, scene: BoundsScene, trace: FeaturesTrace, t: int) -> None:
        self.comparison.show_table(narration.table(trace.compared_at(t)))
        start = _XS[0]
        end = _XS[-1]
        ticks = [(start, str(DIMENSIONS[0])), *log_ticks(start, end)]
        self.plot.set_axes(end, 0, _TOP, round_ticks(0, _TOP, 7, is_whole=False), (start, ticks, "features"))
        extra = vacuous_zone(start, end, _TOP)
        on_show = trace.fit_at(t)
        if on_show is not None:
            extra.append(position_line(np.log10(on_show.d), _TOP))
        trails = _trails(trace.fits)
        for ghost in self.pinned(scene):
            trail = ghost_trail(ghost, _XS, [fit.true for fit in ghost.trace.fits])
            trails.insert(0, trail._replace(name=f"{ghost.mark} true error"))
        self.plot.show_trails(trails, with_values=False, extra=extra)


def _trails(fits: Sequence[LinearFit]) -> list[Trail]:
    colours = theme.colours
    curves: list[tuple[str, list[float | None], str, Style]] = [
        ("VC term ε", [fit.term for fit in fits], colours.muted, "dashed"),
        ("bound", [fit.bound for fit in fits], colours.accent, "solid"),
        ("training error", [fit.train for fit in fits], colours.target, "solid"),
        ("true error", [fit.true for fit in fits], colours.observed, "solid"),
    ]
    trails = []
    for name, values, colour, style in curves:
        known = [value for value in values if value is not None]
        if known:
            trails.append(Trail(name, _XS[: len(known)], known, colour, style))
    return trails
