"""The best stump: the training rows and the test rows along its column."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.scene import BoundsScene
from engine.bounds.stumps import narration
from engine.bounds.stumps.trace import JudgedRows, StumpsTrace, TableStump, judged
from engine.bounds.stumps.view import COLUMNS, ROWS
from gui.labs.bounds.gauge_card import GaugeCard
from gui.labs.bounds.pane import BoundsPane
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import samples
from gui.widgets.cards.card import Card
from gui.widgets.plots.ticks import round_ticks

_AXIS_HEIGHT = 40
_HEADING = 24
_MOST_DRAWN = 2000  # rows of a table
_GOLDEN = 0.618034  # its multiples spread heights evenly, so that equal values stay apart


class StumpPicture(Card):
    least_size = QSize(330, 200)
    usual_size = QSize(800, 380)

    def __init__(self) -> None:
        super().__init__(ROWS)
        self._stump: TableStump | None = None
        self._name = ""
        self._tables: dict[str, JudgedRows] = {}
        self._ends = (0.0, 1.0)

    def show_stump(self, trace: StumpsTrace, stump: TableStump) -> None:
        self._stump = stump
        self._name = trace.table.names[stump.column]
        tables = {"Training": trace.table, "Test": trace.test}
        self._tables = {name: judged(stump, table) for name, table in tables.items() if table}
        values = np.concatenate([rows.values for rows in self._tables.values()])
        margin = 0.04 * (np.ptp(values) or abs(values[0]) or 1)
        margin = max(margin, 1e-12 * abs(values[0]))  # less would be lost in a float
        self._ends = float(values.min() - margin), float(values.max() + margin)
        self.setAccessibleDescription("; ".join(narration.tally(*each) for each in self._tables.items()))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if self._stump is None:
            return
        room = area.adjusted(theme.px(14), theme.px(6), -theme.px(14), -theme.px(_AXIS_HEIGHT + 6))
        height = room.height() / len(self._tables)
        for index, (name, rows) in enumerate(self._tables.items()):
            heading = QRectF(room.left(), room.top() + index * height + theme.px(2), room.width(), theme.px(_HEADING))
            stride = math.ceil(len(rows.values) / _MOST_DRAWN)
            words = narration.tally(name, rows) + (f" (1 in {stride} is drawn)" if stride > 1 else "")
            painting.text(painter, heading, words, 16, theme.colours.text, painting.LEFT, bold=True)
            band = QRectF(room.left(), heading.bottom(), room.width(), height - theme.px(_HEADING + 2))
            self._draw_sides(painter, band, self._stump)
            self._draw_rows(painter, band, rows.thinned(stride))
        self._draw_axis(painter, room)

    def _along(self, values: np.ndarray | float, room: QRectF) -> np.ndarray:
        start, end = self._ends
        return room.left() + (np.asarray(values) - start) / (end - start) * room.width()

    def _draw_sides(self, painter: QPainter, band: QRectF, stump: TableStump) -> None:
        colours = theme.colours
        painting.box(painter, band, colours.tint(stump.is_plus_above), 0)
        if stump.threshold is not None:
            foot = QPointF(float(self._along(float(stump.threshold), band)), band.bottom())
            painting.box(painter, QRectF(band.topLeft(), foot), colours.tint(not stump.is_plus_above), 0)
            painting.line(painter, QPointF(foot.x(), band.top()), foot, painting.pen(colours.text, 3))

    def _draw_rows(self, painter: QPainter, band: QRectF, rows: JudgedRows) -> None:
        """The + in the upper half, and the − in the lower."""
        radius = samples.sample_radius(len(rows.values), largest=7)
        spread = np.arange(len(rows.values)) * _GOLDEN % 1
        downs = np.where(rows.labels, 0, 0.55) + 0.45 * spread
        inner = band.adjusted(0, 1.7 * radius, 0, -1.7 * radius)
        pixels = np.column_stack([self._along(rows.values, band), inner.top() + downs * inner.height()])
        samples.draw_sample(painter, pixels, rows.labels, radius)
        samples.ring_mistakes(painter, pixels[rows.are_wrong], radius)

    def _draw_axis(self, painter: QPainter, room: QRectF) -> None:
        last = QRectF()
        for value, words in round_ticks(*self._ends, most=8, is_whole=False):
            place = painting.tag_rect(words, 14)
            place.moveCenter(QPointF(float(self._along(value, room)), room.bottom() + theme.px(13)))
            if room.left() <= place.left() and place.right() <= room.right() and not place.intersects(last):
                painting.text(painter, place, words, 14, theme.colours.muted)
                last = place
        foot = QRectF(room.left(), room.bottom() + theme.px(23), room.width(), theme.px(19))
        painting.text(painter, foot, _fitting(self._name, foot), 14, theme.colours.muted)


def _fitting(name: str, room: QRectF) -> str:
    """The axis's name, with as much of the key as fits."""
    keys = [f"{name} · a ring marks a mistake · height only keeps rows apart", f"{name} · a ring marks a mistake"]
    return next((words for words in keys if painting.fits(words, room.width())), name)


class StumpsPane(BoundsPane[StumpsTrace]):
    def __init__(self) -> None:
        self.picture = StumpPicture()
        self.columns = GaugeCard(COLUMNS, rows=4)
        super().__init__(self.picture, self.columns)
        self.results = [self.picture, self.columns]

    def show_round(self, scene: BoundsScene, trace: StumpsTrace, t: int) -> None:
        stump = trace.stump_at(t)
        self.picture.show_stump(trace, stump)
        self.columns.show_gauges(narration.gauges(trace, stump))
