"""Shares that sum to 1, stacked over time."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from engine.core.arrays import Floats, Integers
from engine.declarations.panels import Panel
from engine.text.words import percent
from gui.style.theme import theme
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot

_MOST_BANDS = 100
_WORTH_A_LABEL = 0.15


class _Bands(pg.GraphicsObject):  # type: ignore[misc]
    """Painted once for the whole axis and cached. The plot uncovers it as the run goes on."""

    def __init__(self) -> None:
        super().__init__()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._times = np.zeros(1, dtype=np.int64)
        self._tops = np.zeros((1, 0))
        self._colours: Sequence[str] = ()

    def show_bands(self, times: Integers, tops: Floats, colours: Sequence[str]) -> None:
        self.prepareGeometryChange()
        self._times = times
        self._tops = tops
        self._colours = colours
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, float(self._times[-1]), 1)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for xs, ys, colour in self.outlines():
            painter.setBrush(QColor(colour))
            painter.drawPath(pg.arrayToQPath(xs, ys))

    def outlines(self) -> Iterator[tuple[Integers, Floats, str]]:
        """Each goes out along the top of its band, and back along the bottom."""
        xs = np.concatenate([self._times, self._times[::-1]])
        bottom = np.zeros(len(self._times))
        for top, colour in zip(self._tops.T, self._colours, strict=True):
            yield xs, np.concatenate([top, bottom[::-1]]), colour
            bottom = top


class BandsPlot(Plot):
    def __init__(self, panel: Panel, most: int = _MOST_BANDS, names_all: bool = False) -> None:
        """Past `most` bands, only those that ever get large keep a band of their own."""
        super().__init__(panel, grid=False, margin=150 if names_all else 30)
        self._most = most
        self._names_all = names_all
        self._bands = _Bands()
        self._future = QGraphicsRectItem()
        self._future.setPen(Qt.PenStyle.NoPen)
        self._painted_for: object = None
        self._kept = np.arange(0)  # which share each band stands for
        for item in (self._bands, self._future):
            self.view.addItem(item, ignoreBounds=True)

    def show_shares(
        self, shares: Callable[[int], Floats], names: Sequence[str], t: int, end: int, times: Integers
    ) -> None:
        """`shares` is a method of a trace. The bands are drawn through `times`, on an axis up to `end`."""
        self.set_axes(end, 0, 1, [(0, "0"), (0.5, "50%"), (1, "100%")])
        wanted = (shares, end, theme.name)
        if wanted != self._painted_for:
            self._painted_for = wanted
            self._paint_bands(shares, times)
        uncovered = max(t, end / 150)  # a sliver shows even before the first round
        self._future.setRect(uncovered, -1, 2 * end, 3)
        self.show_series([], self._labels_at(t, shares(t), names))

    def draw_marks(self, painter: QPainter) -> None:
        for xs, ys, colour in self._bands.outlines():
            painter.fillPath(self.axes.to_path(xs, ys), QColor(colour))
        painter.fillRect(self._future.sceneBoundingRect(), QColor(theme.colours.card))

    def _labels_at(self, t: int, shares: Floats, names: Sequence[str]) -> list[Label]:
        widths = shares[self._kept]
        middles = widths.cumsum() - widths / 2
        narrowest = 0 if self._names_all else _WORTH_A_LABEL
        labels = []
        for band in np.flatnonzero(widths >= narrowest).tolist():
            words = f"{names[self._kept[band]]} {percent(widths[band])}"
            labels.append(Label(t, middles[band], words, theme.colours.nth(band), in_margin=self._names_all))
        return labels

    def _paint_bands(self, shares: Callable[[int], Floats], times: Integers) -> None:
        """The shares that have no band of their own make up a grey one on top."""
        table = np.array([shares(t) for t in times.tolist()])
        largest_first = np.argsort(-table.max(axis=0), kind="stable")
        self._kept = np.sort(largest_first[: self._most])
        kept_tops = table[:, self._kept].cumsum(axis=1)
        tops = np.column_stack([kept_tops, table.sum(axis=1)])
        colours = [theme.colours.nth(band) for band in range(len(self._kept))]
        self._bands.show_bands(times, tops, [*colours, theme.colours.border])
        self._future.setBrush(QColor(theme.colours.card))
