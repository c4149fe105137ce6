"""A live pyqtgraph plot, with labels on its curves."""

from collections.abc import Callable, Sequence
from weakref import WeakMethod

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QVBoxLayout

from engine.declarations.panels import Panel
from engine.text.words import rounded
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.plots.axes import PlotAxes
from gui.widgets.plots.labels import Label, draw_labels, draw_legend
from gui.widgets.plots.series import Series, Trail
from gui.widgets.plots.ticks import SHORT_RUN, Ticks, round_ticks


class _OverlaidView(pg.PlotWidget):  # type: ignore[misc]
    """Dots, labels and shaded areas are painted over the scene."""

    def __init__(self, overlay: Callable[[QPainter], None]) -> None:
        super().__init__(enableMenu=False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._overlay = WeakMethod(overlay)

    def drawForeground(self, painter: QPainter, exposed: QRectF) -> None:
        if overlay := self._overlay():
            with painting.reporting_errors():
                overlay(painter)


class Plot(Card):
    def __init__(self, panel: Panel, across: str = "round", grid: bool = True, margin: float = 30) -> None:
        """`across` names the horizontal axis. `margin` is the room for labels to the right of the curves."""
        super().__init__(panel)
        self._usual_axis_name = across
        self._axis_name = across
        self._margin = margin
        self._remark = ""
        self._top = 1.0
        self._axes_on_show: object = None
        self.series: Sequence[Series] = ()
        self.labels: Sequence[Label] = ()
        self.legend: Sequence[tuple[str, str]] = ()  # words and colours, for curves that run together
        self.view = _OverlaidView(self._draw_overlay)
        self.view.setAccessibleName(panel.title)
        self._item = self.view.getPlotItem()
        self.axes = PlotAxes(self._item, grid)
        self._curves: list[pg.PlotCurveItem] = []
        self._layout = QVBoxLayout(self)
        self._layout.addWidget(self.view)
        self.restyle()

    def show_series(self, series: Sequence[Series], labels: Sequence[Label]) -> None:
        self.series = series
        self.labels = labels
        self._show_lines([each for each in series if each.is_line])
        all_words = [label.words for label in labels] + list(dict(self.legend))
        self.setAccessibleDescription("; ".join(all_words))
        self._item.update()  # through the scene, so that labels and curves share one repaint

    def show_trails(
        self, trails: Sequence[Trail], with_values: bool = True, extra: Sequence[tuple[Series, Label | None]] = ()
    ) -> None:
        """The `extra` series go beneath the trails."""
        series = [each for each, _ in extra]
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
            self.update()

    def set_axes(
        self, end: float, low: float, high: float, ticks: Ticks, across: tuple[float, Ticks, str] | None = None
    ) -> None:
        """`across` gives the start, ticks and name of a horizontal axis that does not count from 0."""
        wanted = (end, low, high, ticks, across)
        if wanted == self._axes_on_show:  # as in most frames, and rescaling is slow
            return
        self._axes_on_show = wanted
        self._top = high
        start, bottom_ticks, name = across or self._counting_axis(end)
        if name != self._axis_name:
            self._axis_name = name
            self.update()
        self.axes.set_range(start, end, low, high)
        self.axes.set_ticks(bottom_ticks, ticks)
        self.axes.rule_grid(start, end)

    def restyle(self) -> None:
        super().restyle()
        side = round(theme.px(6))
        self._layout.setContentsMargins(side, round(theme.px(32)), side, round(theme.px(20)))
        self._item.layout.setContentsMargins(0, theme.px(10), theme.px(self._margin), 0)
        self.view.setBackground(theme.colours.card)
        self.axes.restyle()
        self._axes_on_show = None

    def draw(self, painter: QPainter, area: QRectF) -> None:
        self._draw_heading(painter, area)
        width = area.width() - theme.px(self._margin - 10)
        foot = QRectF(theme.px(20), area.bottom() - theme.px(21), width, theme.px(17))
        painting.text(painter, foot, self._axis_name, 13, theme.colours.muted)
        if theme.is_exporting:
            painter.translate(self.view.pos())
            self._draw_as_vectors(painter)
            painter.translate(-self.view.pos())

    def draw_marks(self, painter: QPainter) -> None:
        """For export: whatever a kind of plot has put in the scene itself."""

    def _counting_axis(self, end: float) -> tuple[float, Ticks, str]:
        most_ticks = 6 if end <= SHORT_RUN else 3
        return 0, round_ticks(0, end, most_ticks), self._usual_axis_name

    def _label_at_end(self, trail: Trail, with_value: bool) -> Label:
        x = float(np.asarray(trail.xs)[-1])
        y = float(np.asarray(trail.ys)[-1])
        words = trail.name
        if with_value:
            words += f": {rounded(y)}"
        if y > self._top:
            words += " ↑"
        return Label(x, min(y, self._top), words, trail.colour, in_margin=True)

    def _show_lines(self, lines: list[Series]) -> None:
        """The curves are used again from frame to frame, and any that are left over are hidden."""
        while len(self._curves) < len(lines):
            self._curves.append(pg.PlotCurveItem(antialias=True))
            self._item.addItem(self._curves[-1], ignoreBounds=True)
        for curve, line in zip(self._curves, lines, strict=False):
            self._show_line(curve, line)
        for index, curve in enumerate(self._curves):
            curve.setVisible(index < len(lines))

    def _show_line(self, curve: pg.PlotCurveItem, line: Series) -> None:
        stroke = line.stroke()
        stroke.setCosmetic(True)  # such a pen counts the display’s own pixels
        stroke.setWidthF(stroke.widthF() * self.devicePixelRatioF())
        # Segments are the only quick way to draw a thick noisy line, but they spoil dashes.
        if line.style == "dashed":
            stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
            curve.setSegmentedLineMode("off")
        else:
            stroke.setCapStyle(Qt.PenCapStyle.SquareCap)
            curve.setSegmentedLineMode("on")
        curve.setData(np.asarray(line.xs, float), np.asarray(line.ys, float), pen=stroke)

    def _draw_heading(self, painter: QPainter, area: QRectF) -> None:
        """The title, and the remark if it fits beside it."""
        title = self.accessibleName()
        room = self.draw_title(painter, area, title)
        title_end = room.left() + painting.tag_rect(title, 15, bold=True).width()
        beside = QRectF(title_end, theme.px(9), room.right() - title_end, theme.px(24))
        if painting.tag_rect(self._remark, 12).width() <= beside.width():
            painting.text(painter, beside, self._remark, 13, theme.colours.muted, painting.RIGHT)

    def _draw_overlay(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for series in self.series:
            if series.style == "area":
                painter.fillPath(self.axes.to_path(series.xs, series.ys), painting.faded(series.colour, 0.22))
            elif not series.is_line:
                self._draw_dots(painter, series)
        room = self.axes.frame().adjusted(0, -theme.px(10), 0, 0)
        room.setRight(self.view.width() - 2)
        draw_legend(painter, room, self.legend)
        draw_labels(painter, room, [(label, self.axes.to_pixel(label.x, label.y)) for label in self.labels])

    def _draw_dots(self, painter: QPainter, series: Series) -> None:
        radius = theme.px(4.5)
        rounding = radius if series.style == "dots" else 0
        for x, y in np.transpose([series.xs, series.ys]).tolist():
            painting.box(painter, painting.around(self.axes.to_pixel(x, y), radius), series.colour, rounding)

    def _draw_as_vectors(self, painter: QPainter) -> None:
        """pyqtgraph draws in the data's units, and other programs misread the widths of such lines."""
        self.axes.draw_as_vectors(painter)
        painter.setClipRect(self.axes.frame())
        self.draw_marks(painter)
        for series in self.series:
            if series.is_line:
                painter.strokePath(self.axes.to_path(series.xs, series.ys), series.stroke())
        painter.setClipping(False)  # in an SVG file, restoring a saved clip has no effect
        self._draw_overlay(painter)
