"""Where the probability went, and regret beside its bound."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem

from engine.arrays import Floats, Integers
from engine.bandits import narration
from engine.bandits.trace import BanditsTrace
from engine.words import letter, percent, rounded
from gui.theme import theme
from gui.widgets.curves import horizon, round_ticks, thinned
from gui.widgets.plot import Label, Plot, Series

_SAMPLES = 200


class _Bands(pg.GraphicsObject):  # type: ignore[misc]
    """Painted once for the whole axis and cached. The plot uncovers it as the run goes on."""

    def __init__(self) -> None:
        super().__init__()
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._times, self._tops = np.zeros(1, dtype=np.int64), np.zeros((1, 0))

    def show_bands(self, times: Integers, tops: Floats) -> None:
        self.prepareGeometryChange()
        self._times, self._tops = times, tops
        self.update()

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, float(self._times[-1]), 1)

    def paint(self, painter: QPainter, *_: Any) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        edges = np.pad(self._tops, ((0, 0), (1, 0))).T
        xs = np.concatenate([self._times, self._times[::-1]])
        for arm in range(len(edges) - 1):
            painter.setBrush(QColor(theme.colours.nth(arm)))
            painter.drawPath(pg.arrayToQPath(xs, np.concatenate([edges[arm + 1], edges[arm, ::-1]])))


class ProbabilityPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Where the probability went", grid=False)
        self._bands, self._future = _Bands(), QGraphicsRectItem()
        self._future.setPen(Qt.PenStyle.NoPen)
        self._painted: tuple[BanditsTrace, int, str] | None = None
        for item in (self._bands, self._future):
            self.view.addItem(item, ignoreBounds=True)

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        end = horizon(t, trace.length)
        self.set_axes(end, 0, 1, [(0, "0"), (0.5, "50%"), (1, "100%")])
        if self._painted != (trace, end, theme.name):
            self._painted = trace, end, theme.name
            times = np.unique(np.linspace(0, end, _SAMPLES + 1).astype(np.int64))
            self._bands.show_bands(times, trace.stacked_probabilities(times))
            self._future.setBrush(QColor(theme.colours.card))
        self._future.setRect(max(t, end / 150), -1, 2 * end, 3)

        chances, (tops,) = trace.probabilities(t), trace.stacked_probabilities(np.array([t]))
        wide = np.flatnonzero(chances >= 0.15).tolist()
        self.show_series(
            [],
            [
                Label(t, tops[arm] - chances[arm] / 2, f"{letter(arm)} {percent(chances[arm])}", theme.colours.nth(arm))
                for arm in wide
            ],
        )


class RegretPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Regret")

    def show_round(self, trace: BanditsTrace, t: int) -> None:
        measure, end = trace.scene.measure, horizon(t, trace.length)
        values = trace.regret if measure == "regret" or trace.pseudo_regret is None else trace.pseudo_regret
        # A bound that says nothing anywhere on the axis would only squash the curve flat.
        is_drawn = not trace.bound_is_vacuous(end)
        low, peak = float(values[: end + 1].min()), float(values[: end + 1].max())
        high = 1.25 * max(peak, trace.bound(end) if is_drawn else 1)
        self.set_axes(end, low, high, round_ticks(low, high))
        self.set_title(f"{measure.capitalize()}, one run", narration.MEANINGS[measure])

        bound = Series([0, end], [trace.bound(0), trace.bound(end)], theme.colours.muted, "dashed")
        regret = Series(*thinned(values[: t + 1], end), theme.colours.accent)
        words = narration.bound(trace, t, is_drawn)
        self.show_series(
            [bound, regret] if is_drawn else [regret],
            [
                Label(end, high / 1.25, words, theme.colours.muted, bold=False, above=True),
                Label(t, values[t], f"EXP3: {rounded(values[t])}", theme.colours.accent),
            ],
        )
