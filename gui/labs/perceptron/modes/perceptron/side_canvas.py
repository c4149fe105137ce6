"""Points that do not lie in the canvas's plane, seen from one side. Rings mark those that w gets wrong."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.core.arrays import Bools, Floats
from engine.declarations.panels import MARGIN_LAYER
from engine.perceptron.modes.perceptron.trace import PerceptronTrace
from engine.perceptron.panels import SIDE_VIEW
from engine.perceptron.run import PerceptronStep
from engine.perceptron.side_view import MOST_NAMED_POINTS, FlatView
from engine.text.words import letter, rounded
from gui.labs.perceptron.arrivals import draw_arrival
from gui.labs.perceptron.shortfall_drawing import draw_shortfalls
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import samples
from gui.widgets.canvas.tags import UP, Tags
from gui.widgets.cards.card import Card
from gui.widgets.plots.axes import AxisRanges, PlotAxes
from gui.widgets.plots.ticks import round_ticks


class SideCanvas(Card):
    least_size = QSize(290, 130)

    def __init__(self) -> None:
        super().__init__(SIDE_VIEW)
        self.seen: FlatView | None = None
        self.wrong: Bools | None = None
        self._ranges = AxisRanges()
        self._moment = Moment(0)
        self._step: PerceptronStep | None = None
        self._still = self.cached_drawing()
        self._version = 0  # of what is cached

    def show_view(self, seen: FlatView) -> None:
        if seen is self.seen:
            return
        self.seen = seen
        self.wrong = None
        self._step = None
        self._version += 1
        band = [-(seen.margin or 0), seen.margin or 0] if seen.is_edge_on else []
        start, end = _padded(np.concatenate([seen.across, band]))
        low, high = _padded(seen.up)
        left_ticks = [] if seen.is_edge_on else round_ticks(low, high, is_whole=False)
        bottom_ticks = round_ticks(start, end, 6, is_whole=False)
        self._ranges = AxisRanges(start, end, low, high, bottom_ticks, left_ticks, seen.across_name)
        self.update()

    def show_moment(self, trace: PerceptronTrace, moment: Moment) -> None:
        self._moment = moment
        self._step = trace.run.step(moment.round) if moment.round > 0 else None
        self.wrong = trace.wrong_after(moment.completed) if moment.completed > 0 else None
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        seen = self.seen
        if seen is None:
            return
        axes = PlotAxes(self._ranges, area, margin=14)
        pixels = np.column_stack(axes.to_pixels(seen.across, seen.up))
        radius = samples.sample_radius(len(pixels)) if len(pixels) else 0
        self.draw_title(painter, area, self._title(seen), self._remark(seen))
        key = self._version, self.hidden_layers, self.is_concealed
        self._still.draw(painter, area, key, lambda inner: self._draw_points(inner, axes, seen, pixels, radius))
        if self.wrong is not None:
            samples.ring_mistakes(painter, pixels[self.wrong], radius)
        if step := self._step:
            tags = Tags(painter, axes.frame)
            centre = QPointF(*pixels[step.which])
            draw_arrival(painter, tags, centre, theme.px(11), self._moment, step.guess, step.is_positive)

    def _title(self, seen: FlatView) -> str:
        if self.is_concealed and seen.is_edge_on:
            return SIDE_VIEW.title
        return (
            f"{seen.title}, with γ = {rounded(seen.margin)}" if seen.margin and self.shows(MARGIN_LAYER) else seen.title
        )

    def _remark(self, seen: FlatView) -> str:
        if self.wrong is None:
            return "up: where they vary most" if seen.is_edge_on else ""
        return (
            f"ringed: the {self.wrong.sum():,} that w now gets wrong" if self.wrong.any() else "w gets them all right"
        )

    def _draw_points(self, painter: QPainter, axes: PlotAxes, seen: FlatView, pixels: Floats, radius: float) -> None:
        axes.draw_grid(painter)
        axes.draw_words(painter)
        tags = Tags(painter, axes.frame, samples.rooms_of(pixels, radius))
        if seen.is_edge_on and not self.is_concealed:
            self._draw_boundary(painter, axes, seen)
        segments = seen.segments()
        draw_shortfalls(painter, np.stack(axes.to_pixels(segments[..., 0], segments[..., 1]), axis=-1))
        samples.draw_sample(painter, pixels, seen.labels, radius)
        if len(pixels) <= MOST_NAMED_POINTS:
            for index, pixel in enumerate(pixels.tolist()):
                tags.put(letter(index), 14, theme.colours.text, QPointF(*pixel), radius + theme.px(3), UP)

    def _draw_boundary(self, painter: QPainter, axes: PlotAxes, seen: FlatView) -> None:
        colour = theme.colours.target
        frame = axes.frame
        if seen.margin and self.shows(MARGIN_LAYER):
            left, right = (axes.to_pixel(side * seen.margin, 0).x() for side in (-1, 1))
            painter.fillRect(QRectF(left, frame.top(), right - left, frame.height()), painting.faded(colour, 0.16))
        x = axes.to_pixel(0, 0).x()
        painting.line(
            painter, QPointF(x, frame.top()), QPointF(x, frame.bottom()), painting.pen(colour, 2, dashed=True)
        )


def _padded(values: Floats) -> tuple[float, float]:
    low = float(values.min()) if len(values) else 0.0
    high = float(values.max()) if len(values) else 0.0
    room = max(0.08 * (high - low), 1e-6 * abs(high)) or 1
    return low - room, high + room
