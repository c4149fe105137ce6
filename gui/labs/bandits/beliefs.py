"""What an algorithm thinks of each arm: a bar, a confidence interval or a posterior curve."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.bandits.learners.narrator import Belief
from engine.core.arrays import Floats
from gui.style import painting
from gui.style.theme import theme

_HIGHEST_BOUND = 2.0  # a confidence bound above this is cut off


def draw_beliefs(painter: QPainter, chart: QRectF, before: Belief, after: Belief, blend: float) -> list[float]:
    """Returns the top of each arm's figure, for its label."""
    values = _between(before.values, after.values, blend)
    pitch = chart.width() / len(values)
    columns = [QRectF(chart.left() + arm * pitch, chart.top(), pitch, chart.height()) for arm in range(len(values))]
    if before.bonuses is not None and after.bonuses is not None:
        old = np.minimum(before.bonuses, _HIGHEST_BOUND)
        new = np.minimum(after.bonuses, _HIGHEST_BOUND)
        return _intervals(painter, chart, columns, values, _between(old, new, blend))
    if before.posteriors is not None and after.posteriors is not None:
        curves = _between(before.posteriors, after.posteriors, blend)
        return _posteriors(painter, chart, columns, curves, before.values)  # the dots stay as drawn for this round
    return _bars(painter, chart, columns, values, after)


def _between(old: Floats, new: Floats, blend: float) -> Floats:
    return old + (new - old) * blend


def _bars(painter: QPainter, chart: QRectF, columns: list[QRectF], values: Floats, belief: Belief) -> list[float]:
    full = 1.0
    if belief.chances is not None and len(values) > 10:  # these start too low to see, so the scale grows in steps
        full = next((top for top in (0.05, 0.2) if values.max() <= top), 1.0)
        key = QRectF(chart.left(), chart.top() - theme.px(26), chart.width(), theme.px(18))
        painting.text(painter, key, f"The line marks {full:.0%}", 13, theme.colours.muted, painting.LEFT)
        chart = chart.adjusted(0, theme.px(18), 0, 0)  # so that no bar's label reaches those words
        _guide(painter, chart, chart.top(), "")
    unit = chart.height() / full
    width = min(columns[0].width() * 0.7, theme.px(90))
    tops = (chart.bottom() - np.maximum(values * unit, 1.5)).tolist()
    for arm, (column, top) in enumerate(zip(columns, tops, strict=True)):
        bar = QRectF(column.center().x() - width / 2, top, width, chart.bottom() - top)
        painter.fillRect(bar, QColor(theme.colours.nth(arm)))
        if belief.exploration * unit >= 1:
            bar.setTop(chart.bottom() - belief.exploration * unit)
            painter.fillRect(bar, painting.faded(theme.colours.card, 0.6))
    return tops


def _intervals(painter: QPainter, chart: QRectF, columns: list[QRectF], means: Floats, bonuses: Floats) -> list[float]:
    full = _HIGHEST_BOUND if (means + bonuses).max() > 1.2 else 1.2
    heights = chart.bottom() - chart.height() * np.clip([means, means + bonuses, means - bonuses], 0, full) / full
    _guide(painter, chart, chart.bottom() - chart.height() / full, "1")
    _guide(painter, chart, chart.bottom(), "0")
    width = min(columns[0].width() * 0.6, theme.px(40))
    for arm, (column, (middle, top, bottom)) in enumerate(zip(columns, heights.T.tolist(), strict=True)):
        colour = theme.colours.nth(arm)
        left = column.center().x() - width / 2
        painter.fillRect(QRectF(left, top, width, bottom - top), painting.faded(colour, 0.3))
        painter.fillRect(QRectF(left, top, width, theme.px(4)), QColor(colour))
        if width > theme.px(6):
            painting.disc(painter, QPointF(column.center().x(), middle), min(width / 2, theme.px(7)), colour)
    return heights[1].tolist()


def _posteriors(painter: QPainter, chart: QRectF, columns: list[QRectF], curves: Floats, draws: Floats) -> list[float]:
    _guide(painter, chart, chart.top(), "1")
    _guide(painter, chart, chart.bottom(), "0")
    ys = np.linspace(chart.bottom(), chart.top(), curves.shape[1])
    reach = min(columns[0].width() * 0.4, theme.px(44))
    for arm, (column, curve, draw) in enumerate(zip(columns, curves, draws.tolist(), strict=True)):
        x = column.center().x()
        colour = theme.colours.nth(arm)
        seen = curve > 0.01
        half = reach * curve[seen]
        heights = ys[seen]
        if reach < theme.px(4):
            painter.fillRect(QRectF(x - reach, heights[-1], 2 * reach, heights[0] - heights[-1] + 1), QColor(colour))
            continue
        outline = pg.arrayToQPath(np.concatenate([x - half, x + half[::-1]]), np.concatenate([heights, heights[::-1]]))
        painter.fillPath(outline, painting.faded(colour, 0.55))
        spot = QPointF(x, chart.bottom() - draw * chart.height())
        painting.disc(painter, spot, min(reach / 2, theme.px(6)), theme.colours.text, painting.pen(theme.colours.card))
    return [chart.top()] * len(columns)


def _guide(painter: QPainter, chart: QRectF, y: float, words: str) -> None:
    painting.line(painter, QPointF(chart.left(), y), QPointF(chart.right(), y), painting.pen(theme.colours.grid))
    row = QRectF(chart.left() - theme.px(8), y - theme.px(18), chart.width(), theme.px(18))
    painting.text(painter, row, words, 13, theme.colours.muted, painting.LEFT)
