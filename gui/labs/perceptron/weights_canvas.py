"""The perceptron on the canvas: its boundary and its weight vector."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.phases import Phase
from engine.perceptron.panels import CANVAS
from engine.perceptron.run import PerceptronStep
from engine.perceptron.trace import WeightsTrace, bias_of, boundary
from gui.labs.perceptron.arena import Arena
from gui.labs.perceptron.arrows import draw_arrow
from gui.labs.perceptron.geometry import ORIGIN, draw_backdrop, draw_conflict
from gui.labs.perceptron.geometry_names import GeometryNames
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.grid import draw_grid
from gui.widgets.canvas.viewport import Place, Viewport
from gui.widgets.cards.layer import Layer

_INSET = 150


class WeightsCanvas(Arena):
    panel = CANVAS

    def __init__(self) -> None:
        super().__init__()
        self.shows_geometry = True
        self._trace: WeightsTrace | None = None
        self._names_target_sides = False
        self._moment = Moment(0)
        self._step: PerceptronStep | None = None
        self._backdrop = Layer()
        self._names = Layer()

    def show_trace(self, trace: WeightsTrace, names_target_sides: bool) -> None:
        before = self._trace
        self._trace = trace
        self._names_target_sides = names_target_sides
        self._step = None
        if before is not None and _is_elsewhere(trace, before):
            self.fit()

    def show_moment(self, trace: WeightsTrace, moment: Moment) -> None:
        self._moment = moment
        self._step = trace.run.step(moment.round) if moment.round > 0 else None
        self.update()

    def fit(self) -> None:
        """The whole circle, unless that would shrink the points to a speck."""
        radius = self._trace.circle if self._trace else 0
        snug = self.view.fitted(self.places, margin=1.15)
        whole = self.view.fitted([(-radius, -radius), (radius, radius)], margin=1.3)
        most_shrinking = 3 if len(self.places) > 20 else 12
        if self.is_locked or whole.span < most_shrinking * snug.span:
            self.look(whole)
        else:
            self.look(snug)

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        trace = self._trace
        if trace is None:
            return
        weights = self._weights()
        line = boundary(weights)
        bias = bias_of(weights)
        if line:
            figures.shade(painter, view, figures.side_of(view, line.normal, line.offset))
        elif bias != 0:
            painter.fillRect(view.rect, QColor(theme.colours.tint(bias > 0)))
        if self.shows_geometry:
            self._backdrop.draw(painter, view.rect, (view, trace), lambda inner: draw_backdrop(inner, view, trace))
        else:
            draw_grid(painter, view)
        if line:
            figures.draw_line(painter, view, line.normal, line.offset, painting.pen(theme.colours.text, 3))

    def draw_above(self, painter: QPainter, view: Viewport) -> None:
        if self._trace and self.shows_geometry:
            self._draw_geometry(painter, view, self._trace)
        step = self._step
        if step:
            self._draw_weights(painter, view, step)
            radius = point_radius(len(self.places))
            self.draw_arrival(painter, view.to_pixel(step.point), self._moment, step.guess, step.is_positive, radius)
        super().draw_above(painter, view)

    def _draw_geometry(self, painter: QPainter, view: Viewport, trace: WeightsTrace) -> None:
        def draw_names(inner: QPainter) -> None:
            names = GeometryNames(inner, view, self.spot_pixels()[:300], self._inset_frame(view))
            names.draw(trace, self._names_target_sides)

        self._names.draw(painter, view.rect, (view, trace), draw_names)
        if trace.geometry.conflict and self._moment.round in (0, trace.length):
            draw_conflict(painter, view, trace)

    def _weights(self) -> tuple[float, ...]:
        if self._step is None:
            return ORIGIN
        return self._step.weights_on_the_way(self._moment.progress(Phase.UPDATE))

    def _draw_weights(self, painter: QPainter, view: Viewport, step: PerceptronStep) -> None:
        """Always at their true size. If they do not fit on the canvas, they get a small one of their own."""
        colours = theme.colours
        tips: list[Place] = [ORIGIN, step.before[:2], step.unscaled[:2]]
        do_fit = all(view.rect.contains(view.to_pixel(tip)) for tip in tips)
        own_view = view if do_fit else self._draw_inset(painter, view, tips)
        origin, before, after = map(own_view.to_pixel, tips)
        now = own_view.to_pixel(self._weights())
        if step.is_mistake and self._moment.phase is not Phase.PREDICT:
            reach = before + (after - before) * self._moment.progress(Phase.REVEAL)
            draw_arrow(painter, own_view.rect, origin, before, colours.outline, "")
            draw_arrow(painter, own_view.rect, before, reach, colours.wrong, "y·x", away_from=origin)
        other_tip = after if now == before else before
        draw_arrow(painter, own_view.rect, origin, now, colours.accent, "w", away_from=other_tip)

    def _draw_inset(self, painter: QPainter, view: Viewport, tips: list[Place]) -> Viewport:
        """Returns the view inside it, which holds all the tips."""
        colours = theme.colours
        frame = self._inset_frame(view)
        painting.box(painter, frame, painting.faded(colours.card, 0.92), theme.px(6), painting.pen(colours.outline))
        foot = QRectF(frame.left(), frame.bottom() - theme.px(20), frame.width(), theme.px(18))
        painting.text(painter, foot, "w, on its own scale", 12, colours.muted)
        return Viewport(frame.adjusted(0, 0, 0, -theme.px(14))).fitted(tips, margin=1.6)

    def _inset_frame(self, view: Viewport) -> QRectF:
        """In whichever corner hides the fewest points."""
        room = view.rect.adjusted(theme.px(8), theme.px(24), -theme.px(8), -theme.px(32))
        size = min(theme.px(_INSET), view.rect.height() / 2.5)
        pixels = self.spot_pixels()[:100]

        def points_near(frame: QRectF) -> int:
            surroundings = painting.inset(frame, -theme.px(30))
            return sum(map(surroundings.contains, pixels))

        frames = [
            QRectF(x, y, size, size)
            for x in (room.right() - size, room.left())
            for y in (room.top(), room.bottom() - size)
        ]
        return min(frames, key=points_near)


def _is_elsewhere(trace: WeightsTrace, before: WeightsTrace) -> bool:
    """Whether the points may now lie in quite another part of the plane. An edit leaves them where they were."""
    if trace.is_game != before.is_game or trace.scene.rescaling != before.scene.rescaling:
        return True
    has_new_source = trace.scene.source != before.scene.source
    return has_new_source and not trace.scene.point_source.is_users_own
