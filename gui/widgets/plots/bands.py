"""Shares that sum to 1, stacked over time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.arrays import Floats, Integers
from engine.declarations.panels import Panel
from engine.text.words import percent
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series

_MOST_BANDS = 100
_WORTH_A_LABEL = 0.15
_RIBBON = (1.05, 1.25)  # its lower and upper edge


class Span(NamedTuple):
    """A part of the ribbon over the bands, in the colour of one of them."""

    share: int
    start: int
    stop: int


class BandsPlot(Plot):
    """The bands are painted once for the whole axis, and uncovered as the run goes on."""

    def __init__(self, panel: Panel, most: int = _MOST_BANDS, names_all: bool = False) -> None:
        """Past `most` bands, only those that ever get large keep a band of their own."""
        super().__init__(panel)
        self._most = most
        self._names_all = names_all
        self._stacked_for: object = None
        self._kept = np.arange(0)  # which share each band stands for
        self._times = np.zeros(1, dtype=np.int64)
        self._tops = np.zeros((1, 0))
        self._uncovered = 0.0
        self._ribbon: Sequence[Span] = ()
        self._names: Sequence[str] = ()
        self._bands = self.cached_drawing()

    def show_shares(
        self,
        shares: Callable[[int], Floats],
        names: Sequence[str],
        t: int,
        end: int,
        times: Integers,
        ribbon: Sequence[Span] = (),
        marks: Sequence[int] = (),
        only: Sequence[int] = (),
    ) -> None:
        """`shares` is a method of a trace. The bands are drawn through `times`, on an axis up to `end`.

        There is an upright line at each of the `marks`. `only` picks the shares that get bands of their own.
        """
        self._ribbon = ribbon
        self._names = names
        top = _RIBBON[1] if ribbon else 1
        self.set_axes(end, 0, top, [(0, "0"), (0.5, "50%"), (1, "100%")])
        if (shares, end) != self._stacked_for:
            self._stacked_for = (shares, end)
            self._stack(shares, times, only)
        self._uncovered = max(t, end / 150)  # a sliver shows even before the first round
        lines = [Series([mark, mark], [0, top], theme.colours.text, "thin") for mark in marks]
        self.show_series(lines, self._labels_at(t, shares(t), names))

    def draw_ground(self, painter: QPainter) -> None:
        painter.setClipRect(self.axes.frame_up_to(self._uncovered))
        self._bands.draw(painter, QRectF(self.rect()), (self._stacked_for, self.axes.frame), self._draw_bands)
        painter.setClipping(False)

    def _draw_bands(self, painter: QPainter) -> None:
        """Each goes out along its top, and back along its bottom."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, theme.is_exporting)  # on a zigzag it is very slow
        xs = np.concatenate([self._times, self._times[::-1]])
        bottom = np.zeros(len(self._times))
        for band, top in enumerate(self._tops.T):
            colour = theme.colours.nth(band) if band < len(self._kept) else theme.colours.border
            painter.fillPath(self.axes.to_path(xs, np.concatenate([top, bottom[::-1]])), QColor(colour))
            bottom = top
        for span in self._ribbon:
            self._draw_span(painter, span)

    def _draw_span(self, painter: QPainter, span: Span) -> None:
        colours = theme.colours
        stop = min(span.stop, self.axes.ranges.end)
        if span.start >= stop:
            return
        box = QRectF(self.axes.to_pixel(span.start, _RIBBON[1]), self.axes.to_pixel(stop, _RIBBON[0]))
        bands = np.flatnonzero(self._kept == span.share)
        painter.fillRect(box, QColor(colours.nth(int(bands[0])) if len(bands) else colours.muted))
        name = self._names[span.share]
        room = box.adjusted(theme.px(5), 0, 0, 0)  # from the left, which is uncovered first
        if painting.tag_rect(name, 14, bold=True).width() <= room.width():
            painting.text(painter, room, name, 14, colours.on_colour, painting.LEFT, bold=True)

    def _labels_at(self, t: int, shares: Floats, names: Sequence[str]) -> list[Label]:
        widths = shares[self._kept]
        middles = widths.cumsum() - widths / 2
        narrowest = 0 if self._names_all else _WORTH_A_LABEL
        labels = []
        for band in np.flatnonzero(widths >= narrowest).tolist():
            words = f"{names[self._kept[band]]} {percent(widths[band])}"
            labels.append(Label(t, middles[band], words, theme.colours.nth(band), at_end=True))
        return labels

    def _stack(self, shares: Callable[[int], Floats], times: Integers, only: Sequence[int]) -> None:
        """The shares that have no band of their own make up a grey one on top."""
        table = np.array([shares(t) for t in times.tolist()])
        claims = table.max(axis=0)
        claims[[span.share for span in self._ribbon]] += 1
        largest_first = np.argsort(-claims, kind="stable")
        self._kept = np.sort(only or largest_first[: self._most])
        self._times = times
        self._tops = np.column_stack([table[:, self._kept].cumsum(axis=1), table.sum(axis=1)])
