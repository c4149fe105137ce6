"""A finite class of lines on the canvas, fading as they are proved wrong."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from engine.core.phases import Phase
from engine.geometry import lines
from engine.perceptron.halving import HalvingTrace
from gui.labs.perceptron.arena import PLAYING_HINT, Arena
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.layer import Layer

_BATCH = 100  # points that are added to the cached picture together


class LineBoard(Arena):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The lines and the points")
        self.is_locked = True
        self._trace: HalvingTrace | None = None
        self._moment = Moment(0)
        self._survivors = Layer()
        self._seen = Layer()
        self.fit()

    def show_moment(self, trace: HalvingTrace, moment: Moment) -> None:
        self._trace = trace
        self._moment = moment
        self.hint = PLAYING_HINT if trace.scene.by_click else "Click to start again with points of your own"
        self.update()

    def fit(self) -> None:
        self.look(self.view.fitted(lines.SQUARE.tolist(), margin=1.19))

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        trace = self._trace
        t = self._moment.round
        fade = self._moment.progress(Phase.UPDATE)
        if trace is None:
            return
        for when, opacity in ((t - 1, float(fade < 1)), (t, fade)):
            if opacity:
                painter.setOpacity(opacity)
                self._draw_survivors(painter, view, trace, when)
        painter.setOpacity(1)
        batch = max(0, t - 1) // _BATCH * _BATCH
        if batch:
            self._seen.draw(painter, view.rect, (view, trace, batch), lambda p: _draw_points(p, view, trace, 0, batch))
        _draw_points(painter, view, trace, batch, max(0, t - 1))

    def draw_above(self, painter: QPainter, view: Viewport) -> None:
        trace = self._trace
        t = self._moment.round
        if trace and t:
            label = bool(trace.advice.outcomes[t - 1])
            self.draw_arrival(painter, view.to_pixel(trace.points[t - 1]), self._moment, trace.guess(t), label, 0)
        super().draw_above(painter, view)

    def _draw_survivors(self, painter: QPainter, view: Viewport, trace: HalvingTrace, t: int) -> None:
        key = view, trace, trace.survivors(t)
        self._survivors.draw(painter, view.rect, key, lambda inner: _draw_lines(inner, view, trace, t))


def _draw_lines(painter: QPainter, view: Viewport, trace: HalvingTrace, t: int) -> None:
    colours = theme.colours
    agreement = trace.agreement(t)
    alive = trace.hypotheses[trace.alive(t)]
    painter.fillRect(view.rect, QColor(colours.card))
    for corners, positive in ((agreement.plus, True), (agreement.minus, False)):
        region = QPainterPath()
        region.addPolygon(QPolygonF([view.to_pixel(corner) for corner in corners.tolist()]))
        painter.fillPath(region, QColor(colours.tint(positive)))
    stroke = painting.pen(painting.faded(colours.text, min(0.8, 2.5 / len(alive) ** 0.48)), 1.5)
    if len(alive) > 100:
        stroke.setWidthF(0.7 * theme.is_exporting)  # Qt is many times quicker with hairlines
    painter.setPen(stroke)
    painter.drawLines([QLineF(view.to_pixel(start), view.to_pixel(end)) for start, end in lines.chords(alive).tolist()])
    square = QRectF(view.to_pixel(lines.SQUARE[3]), view.to_pixel(lines.SQUARE[1]))
    painting.box(painter, square, None, 0, painting.pen(colours.outline))
    start, end = sorted(map(view.to_pixel, lines.chords(trace.hypotheses[[trace.target]])[0]), key=lambda p: p.y())
    painting.line(painter, start, end, painting.pen(colours.nth(2), 3, dashed=True))
    room = painting.tag_rect("target", 15, bold=True)
    room.moveCenter(start + (start - end) / QLineF(start, end).length() * theme.px(16))
    painting.tag(painter, room, "target", 15, colours.nth(2), bold=True)


def _draw_points(painter: QPainter, view: Viewport, trace: HalvingTrace, start: int, stop: int) -> None:
    radius = theme.px(8 if trace.length <= 150 else 4.5)
    for point, label in zip(trace.points[start:stop].tolist(), trace.advice.outcomes[start:stop].tolist(), strict=True):
        painting.marker(painter, view.to_pixel(point), radius, label)
