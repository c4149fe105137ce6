"""A finite class of lines on the canvas, fading as they are proved wrong."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.arrays import Floats
from engine.core.phases import Phase
from engine.geometry.lines import SQUARE
from engine.perceptron.modes.halving.trace import HalvingTrace
from engine.perceptron.panels import LINE_BOARD, TARGET_LAYER
from gui.labs.perceptron.arena import Arena
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.samples import region
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Viewport

_BATCH = 100  # points that are added to the cached picture together
_MOST_THICK_LINES = 100
_MOST_LARGE_POINTS = 150


class LineBoard(Arena):
    panel = LINE_BOARD

    def __init__(self) -> None:
        super().__init__()
        self.is_locked = True
        self._trace: HalvingTrace | None = None
        self._moment = Moment(0)
        self._survivors = self.cached_drawing()
        self._seen = self.cached_drawing()
        self.fit()

    def show_moment(self, trace: HalvingTrace, moment: Moment) -> None:
        self._trace = trace
        self._moment = moment
        self.update()

    def fit(self) -> None:
        self.look(self.view.fitted(SQUARE.tolist(), margin=1.22))

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        if self._trace is None:
            return
        t = self._moment.round
        fade = self._moment.progress(Phase.UPDATE)
        if fade < 1:
            self._draw_survivors(painter, view, self._trace, t - 1)
        if fade > 0:
            painter.setOpacity(fade)
            self._draw_survivors(painter, view, self._trace, t)
            painter.setOpacity(1)
        if self.shows(TARGET_LAYER):
            stroke = painting.pen(theme.colours.target, 3, dashed=True)
            painting.line(painter, *_ends(view, self._trace.target_chord()), stroke)
        self._draw_earlier_points(painter, view, self._trace, max(0, t - 1))

    def draw_above(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        trace = self._trace
        t = self._moment.round
        if trace is not None and t > 0:
            centre = view.to_pixel(trace.points[t - 1])
            self.draw_arrival(painter, tags, centre, self._moment, trace.guess(t), trace.label(t))
        if trace is not None and self.shows(TARGET_LAYER):
            top, bottom = _ends(view, trace.target_chord())
            tags.put("target", 15, theme.colours.target, top, theme.px(4), QLineF(bottom, top).angle())
        super().draw_above(painter, tags, view)

    def reserved(self, view: Viewport) -> list[QRectF]:
        """It has no grid."""
        return []

    def _draw_survivors(self, painter: QPainter, view: Viewport, trace: HalvingTrace, t: int) -> None:
        key = view, trace, trace.survivors(t)
        self._survivors.draw(painter, view.rect, key, lambda inner: _draw_board(inner, view, trace, t))

    def _draw_earlier_points(self, painter: QPainter, view: Viewport, trace: HalvingTrace, count: int) -> None:
        cached = count // _BATCH * _BATCH
        if cached > 0:
            key = view, trace, cached
            self._seen.draw(painter, view.rect, key, lambda inner: _draw_points(inner, view, trace, 0, cached))
        _draw_points(painter, view, trace, cached, count)


def _draw_board(painter: QPainter, view: Viewport, trace: HalvingTrace, t: int) -> None:
    colours = theme.colours
    agreement = trace.agreement(t)
    if not theme.is_bare:
        painter.fillRect(view.rect, QColor(colours.card))
    painter.fillPath(region(view, agreement.plus), QColor(colours.plus_tint))
    painter.fillPath(region(view, agreement.minus), QColor(colours.minus_tint))
    _draw_lines(painter, view, trace.surviving_chords(t))
    top_left = view.to_pixel(SQUARE[3])
    bottom_right = view.to_pixel(SQUARE[1])
    painting.box(painter, QRectF(top_left, bottom_right), None, 0, painting.pen(colours.outline))


def _draw_lines(painter: QPainter, view: Viewport, chords: Floats) -> None:
    opacity = min(0.8, 2.5 / len(chords) ** 0.48)
    stroke = painting.pen(painting.faded(theme.colours.text, opacity), 1.5)
    if len(chords) > _MOST_THICK_LINES:
        stroke.setWidthF(0.7 if theme.is_exporting else 0)  # Qt is many times quicker with hairlines
    painter.setPen(stroke)
    painter.drawLines([QLineF(*ends) for ends in view.to_pixels(chords).reshape(-1, 4).tolist()])


def _ends(view: Viewport, chord: Floats) -> tuple[QPointF, QPointF]:
    top, bottom = sorted(map(view.to_pixel, chord), key=QPointF.y)
    return top, bottom


def _draw_points(painter: QPainter, view: Viewport, trace: HalvingTrace, start: int, stop: int) -> None:
    radius = theme.px(8 if trace.length <= _MOST_LARGE_POINTS else 4.5)
    points = trace.points[start:stop].tolist()
    labels = trace.labels[start:stop].tolist()
    for point, label in zip(points, labels, strict=True):
        painting.marker(painter, view.to_pixel(point), radius, label)
