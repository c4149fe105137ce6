"""The square, with the target, the points, and where the perceptron's line disagrees with the target."""

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.core.phases import Phase
from engine.geometry.lines import SQUARE
from engine.perceptron.modes.targets.trace import TargetTrace
from engine.perceptron.panels import TARGET_BOARD, TARGET_LAYER
from gui.labs.perceptron.arrivals import draw_arrival
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import samples
from gui.widgets.canvas.canvas_painting import draw_hint
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.card import Card

_KEY = "Shaded: where w disagrees with the target"


class TargetBoard(Card):
    least_size = QSize(290, 200)
    most_magnified = 1.0

    def __init__(self) -> None:
        super().__init__(TARGET_BOARD)
        self._trace: TargetTrace | None = None
        self._moment = Moment(0)
        self._points = self.cached_drawing()

    def show_moment(self, trace: TargetTrace, moment: Moment) -> None:
        self._trace = trace
        self._moment = moment
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace = self._trace
        if trace is None:
            return
        colours = theme.colours
        t = self._moment.round
        view = Viewport(area.adjusted(0, 0, 0, -theme.px(22))).fitted(SQUARE.tolist(), margin=1.08)
        pixels = view.to_pixels(trace.places)
        radius = samples.sample_radius(len(pixels))
        above_the_key = painting.inset(area, theme.px(4)).adjusted(0, 0, 0, -theme.px(24))
        tags = Tags(painter, above_the_key, samples.rooms_of(pixels, radius))
        square = QRectF(view.to_pixel(SQUARE[3]), view.to_pixel(SQUARE[1]))
        painting.box(painter, square, None, 0, painting.pen(colours.outline))

        line = trace.line_on_the_way(t, self._moment.progress(Phase.UPDATE))
        if line is not None and self.shows(TARGET_LAYER):
            for corners in trace.wrong_parts(line):
                painter.fillPath(samples.region(view, corners), painting.faded(colours.wrong, 0.22))
            draw_hint(painter, area, _KEY, _KEY)
        target = samples.chord(view, trace.target_line) if self.shows(TARGET_LAYER) else None
        own = None if line is None else samples.chord(view, line)
        if target:
            painting.line(painter, *target, painting.pen(colours.target, 3, dashed=True))
        if own:
            painting.line(painter, *own, painting.pen(colours.text, 3))

        self._points.draw(painter, area, trace, lambda inner: samples.draw_sample(inner, pixels, trace.labels, radius))
        if t > 0 and self._moment != Moment(trace.length):
            pick = trace.picks[t - 1]
            centre = QPointF(*pixels[pick])
            draw_arrival(painter, tags, centre, theme.px(11), self._moment, trace.guess(t), bool(trace.labels[pick]))
        if target:
            top, bottom = sorted(target, key=QPointF.y)
            tags.put("target", 15, colours.target, top, theme.px(4), QLineF(bottom, top).angle())
