"""What learning is: a sample on the canvas, the user's line, and its two errors."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from engine.bounds.learning import narration
from engine.bounds.learning.trace import SAMPLES_KEPT, LearningTrace
from engine.bounds.learning.view import BOARD, BY_SAMPLE, ERRORS, LINE_LAYER, with_line
from engine.bounds.scene import BoundsScene
from engine.bounds.settings import Learning, LineEnds
from engine.geometry import lines
from gui.labs.bounds.gauge_card import GaugeCard
from gui.labs.bounds.pane import BoundsPane, two_columns
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import samples
from gui.widgets.canvas.point_canvas import PointCanvas
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series
from gui.widgets.plots.ticks import round_ticks

_HINT = "A ring marks a mistake · keys: N picks a handle, arrows move it"
_GRAB = 10  # pixels from the line
_ALONG_A_LINE = np.linspace(0, 1, 40).tolist()


class _LineOnShow(NamedTuple):
    name: str
    colour: str
    chord: QLineF
    is_target: bool


class LearningBoard(PointCanvas):
    """Its only spots are the line's two handles. The examples are given, and cannot be moved."""

    least_size = QSize(290, 240)

    def __init__(self) -> None:
        super().__init__(BOARD)
        self.hint = _HINT
        self.setAccessibleDescription(_HINT)
        self._trace: LearningTrace | None = None
        self._settings = Learning()
        self.fit()

    def show_trace(self, settings: Learning, trace: LearningTrace) -> None:
        self._trace = trace
        self._settings = settings
        has_line = self.shows(LINE_LAYER)
        self.hint = _HINT if has_line else "Each point is an example, labeled + or −"
        self.show_points((), (), settings.line if has_line else (), dimensions=2, snap=False)

    def fit(self) -> None:
        """With room for the hint below the square."""
        self.look(self.view.fitted([(-lines.REACH, -lines.REACH * 1.14), (lines.REACH, lines.REACH)], margin=1.08))

    def reserved(self, view: Viewport) -> list[QRectF]:
        """The examples and the lines."""
        if self._trace is None:
            return []
        rooms = samples.rooms_of(view.to_pixels(self._trace.points), self._radius)
        for each in self._lines(view, self._trace):
            rooms += [painting.around(each.chord.pointAt(along), 1) for along in _ALONG_A_LINE]
        return rooms

    def is_on_hypothesis(self, pixel: QPointF) -> bool:
        line = QLineF(*map(self.view.to_pixel, self._settings.line))
        across = line.normalVector().unitVector()
        return abs(QPointF.dotProduct(pixel - line.p1(), across.p2() - across.p1())) <= theme.px(_GRAB)

    @property
    def _radius(self) -> float:
        return samples.sample_radius(self._settings.m, largest=10)

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        trace = self._trace
        if trace is None:
            return
        colours = theme.colours
        if self.shows(LINE_LAYER):
            self._draw_regions(painter, view, trace)
        square = QRectF(view.to_pixel(lines.SQUARE[3]), view.to_pixel(lines.SQUARE[1]))
        painting.box(painter, square, None, 0, painting.pen(colours.outline))
        for each in self._lines(view, trace):
            painting.line(painter, each.chord.p1(), each.chord.p2(), painting.pen(each.colour, 3, each.is_target))
        pixels = view.to_pixels(trace.points)
        samples.draw_sample(painter, pixels, trace.labels, self._radius)
        if self.shows(LINE_LAYER):
            samples.ring_mistakes(painter, pixels[trace.are_wrong], self._radius)

    def draw_above(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        trace = self._trace
        if trace is None:
            return
        for each in self._lines(view, trace):
            at = each.chord.pointAt(0.1 if each.is_target else 0.9)  # at opposite ends, since they may lie close
            tags.put(each.name, 16, each.colour, at, theme.px(8), each.chord.angle() + 90)
        if self._settings.is_revealed and self.shows(LINE_LAYER) and trace.true > 0:
            middle = view.to_pixel(trace.middle_of_disagreement())
            tags.put("they disagree", 16, theme.colours.wrong, middle, theme.px(2), 90)

    def _lines(self, view: Viewport, trace: LearningTrace) -> list[_LineOnShow]:
        on_show = []
        if self._settings.is_revealed and (ends := samples.chord(view, trace.target)):
            on_show.append(_LineOnShow("target", theme.colours.target, QLineF(*ends), is_target=True))
        if self.shows(LINE_LAYER) and (ends := samples.chord(view, trace.line)):
            on_show.append(_LineOnShow("hypothesis", theme.colours.text, QLineF(*ends), is_target=False))
        return on_show

    def _draw_regions(self, painter: QPainter, view: Viewport, trace: LearningTrace) -> None:
        colours = theme.colours
        painter.fillPath(samples.region(view, lines.SQUARE), QColor(colours.minus_tint))
        painter.fillPath(samples.region(view, lines.clipped(lines.SQUARE, trace.line)), QColor(colours.plus_tint))
        if self._settings.is_revealed:
            for corners in trace.disagreement():
                painter.fillPath(samples.region(view, corners), painting.mixed(colours.wrong, colours.card, 0.68))


class LearningPane(BoundsPane[LearningTrace]):
    def __init__(self) -> None:
        self.board = LearningBoard()
        self.errors = GaugeCard(ERRORS, rows=4)
        self.plot = Plot(BY_SAMPLE, margin=20)
        super().__init__(two_columns([self.board], [self.errors, self.plot]))
        self.results = [self.errors, self.plot]
        self.board.handles_moved.connect(self._move_line)

    def show_round(self, scene: BoundsScene, trace: LearningTrace, t: int) -> None:
        settings = scene.learning
        self.board.show_trace(settings, trace)
        self.errors.show_gauges(narration.gauges(settings, trace))
        self._show_by_sample(settings, trace)

    def _show_by_sample(self, settings: Learning, trace: LearningTrace) -> None:
        colours = theme.colours
        numbers = list(trace.train_by_sample)
        errors = list(trace.train_by_sample.values())
        start = numbers[0] - 0.5
        end = start + SAMPLES_KEPT
        highest = max(*errors, trace.true if settings.is_revealed else 0)
        top = 0.5 if highest <= 0.45 else 1
        ticks = [(number, f"{number:,}") for number in range(numbers[0], numbers[0] + SAMPLES_KEPT)]
        self.plot.set_axes(end, 0, top, round_ticks(0, top, 5, is_whole=False), (start, ticks, "sample"))
        series = [Series(numbers, errors, colours.accent, "thin"), Series(numbers, errors, colours.accent, "dots")]
        labels = [Label(numbers[-1] + 0.2, errors[-1], "training error", colours.accent, at_end=True)]
        if settings.is_revealed:
            series.append(Series([start, end], [trace.true, trace.true], colours.wrong))
            labels.append(Label(end, trace.true, "true error", colours.wrong, above=True))
        self.plot.show_series(series, labels)

    def _move_line(self, handles: LineEnds, gesture: object) -> None:
        self.dragged.emit(lambda scene: with_line(scene, handles), gesture)
