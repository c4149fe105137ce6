"""A live plot, with labels on its curves."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QTransform

from engine.declarations.panels import Panel
from engine.text.words import rounded
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.plots.axes import AxisRanges, PlotAxes
from gui.widgets.plots.curve_view import CurveView
from gui.widgets.plots.labels import Label, draw_labels
from gui.widgets.plots.series import Series, Trail
from gui.widgets.plots.ticks import SHORT_RUN, Ticks, round_ticks

_LABELED = 120  # the margin for curves that are named at their ends


class Plot(Card):
    least_size = QSize(290, 170)
    usual_size = QSize(600, 320)

    def __init__(self, panel: Panel, across: str = "round", margin: float = _LABELED) -> None:
        """`across` names the horizontal axis. `margin` is the room that labels would like to the right."""
        super().__init__(panel)
        self._usual_axis_name = across
        self._margin = margin
        self._remark = ""
        self.series: Sequence[Series] = ()
        self.labels: Sequence[Label] = ()
        self.axes = PlotAxes(AxisRanges(), QRectF(self.rect()), margin)
        self.view = CurveView(self, self._draw_beneath, self._draw_above)
        self.view.setAccessibleName(panel.title)

    def show_series(self, series: Sequence[Series], labels: Sequence[Label]) -> None:
        self.series = series
        self.labels = labels
        self.setAccessibleDescription("; ".join(label.words for label in labels))
        with theme.magnified(self.magnification):
            self.view.show_lines([each for each in series if each.is_line])

    def show_trails(
        self,
        trails: Sequence[Trail],
        with_values: bool = True,
        extra: Sequence[tuple[Series | None, Label | None]] = (),
    ) -> None:
        """The `extra` series go beneath the trails."""
        series = [each for each, _ in extra if each]
        series += [Series(trail.xs, trail.ys, trail.colour, trail.style) for trail in trails]
        labels = [self._label_at_end(trail, with_values) for trail in trails]
        labels += [label for _, label in extra if label]
        self.show_series(series, labels)

    def show_nothing(self) -> None:
        self.set_axes(1, 0, 1, [], (0, [], ""))
        self.show_series([], [])

    def set_title(self, title: str, remark: str = "") -> None:
        if title != self.accessibleName() or remark != self._remark:
            self.setAccessibleName(title)
            self._remark = remark
            self.setToolTip(remark)
            self.update(0, 0, self.width(), self.view.y())

    def set_axes(
        self, end: float, low: float, high: float, ticks: Ticks, across: tuple[float, Ticks, str] | None = None
    ) -> None:
        """`across` gives the start, ticks and name of a horizontal axis that does not count from 0."""
        start, bottom_ticks, name = across or self._counting_axis(end)
        ranges = AxisRanges(start, end, low, high, bottom_ticks, ticks, name)
        if ranges != self.axes.ranges:  # unlike in most frames, and rescaling is slow
            self._lay_out(ranges)

    def fit_to_size(self) -> None:
        super().fit_to_size()
        self._lay_out(self.axes.ranges)
        self.show_series(self.series, self.labels)

    def ink_to_pixels(self) -> QTransform:
        frame = self.axes.frame
        return QTransform(frame.width(), 0, 0, frame.height(), frame.left(), frame.top())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self.draw_title(painter, area, self.accessibleName(), self._remark)
        self.axes.draw_words(painter)
        if theme.is_exporting:
            self._draw_as_vectors(painter)

    def draw_ground(self, painter: QPainter) -> None:
        """What lies beneath the curves."""
        self.axes.draw_grid(painter)

    def _lay_out(self, ranges: AxisRanges) -> None:
        with theme.magnified(self.magnification):
            self.axes = PlotAxes(ranges, QRectF(self.rect()), self._margin)
            self.view.fit(self.axes, self._label_room().adjusted(-theme.px(3), 0, 0, theme.px(3)))
        self.update()

    def _label_room(self) -> QRectF:
        room = self.axes.frame.adjusted(0, -round(theme.px(10)), 0, 0)
        room.setRight(self.width() - round(theme.px(4)))
        return room

    def _counting_axis(self, end: float) -> tuple[float, Ticks, str]:
        most_ticks = 6 if end <= SHORT_RUN else 3
        return 0, round_ticks(0, end, most_ticks), self._usual_axis_name

    def _label_at_end(self, trail: Trail, with_value: bool) -> Label:
        x = float(np.asarray(trail.xs)[-1])
        y = float(np.asarray(trail.ys)[-1])
        ranges = self.axes.ranges
        words = trail.name
        if with_value:
            words += f": {rounded(y)}"
        if y > ranges.high:
            words += " ↑"
        return Label(x, max(ranges.low, min(y, ranges.high)), words, trail.colour, at_end=True)

    def _draw_beneath(self, painter: QPainter) -> None:
        with theme.magnified(self.magnification):
            self.draw_ground(painter)

    def _draw_above(self, painter: QPainter) -> None:
        axes = self.axes
        with theme.magnified(self.magnification):
            for series in self.series:
                if series.style == "area":
                    painting.fill(painter, axes.to_path(series.xs, series.ys), painting.faded(series.colour, 0.22))
                elif not series.is_line:
                    self._draw_dots(painter, series)
            anchored = [(label, axes.to_pixel(label.x, label.y)) for label in self.labels]
            curves = [axes.to_pixels(each.xs, each.ys) for each in self.series if each.is_line and np.size(each.xs)]
            draw_labels(painter, self._label_room(), anchored, curves)

    def _draw_dots(self, painter: QPainter, series: Series) -> None:
        radius = theme.px(4.5)
        rounding = radius if series.style == "dots" else 0
        for x, y in np.transpose([series.xs, series.ys]).tolist():
            painting.box(painter, painting.around(self.axes.to_pixel(x, y), radius), series.colour, rounding)

    def _draw_as_vectors(self, painter: QPainter) -> None:
        """pyqtgraph draws in the data's units, and other programs misread the widths of such lines."""
        self.draw_ground(painter)
        painter.setClipRect(self.axes.frame)
        for series in self.series:
            if series.is_line:
                painter.strokePath(self.axes.to_path(series.xs, series.ys), series.stroke())
        painter.setClipping(False)  # in an SVG file, restoring a saved clip has no effect
        self._draw_above(painter)
