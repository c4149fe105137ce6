"""The perceptron on the canvas: its boundary and its weight vector."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from engine.core.phases import Phase
from engine.perceptron.run import Step
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.trace import PerceptronTrace, boundary
from gui.labs.perceptron.arena import PLAYING_HINT, Arena
from gui.labs.perceptron.arrows import draw_arrow
from gui.labs.perceptron.geometry import ORIGIN, draw_backdrop, draw_conflict, draw_names
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.canvas_painting import draw_grid, point_radius
from gui.widgets.canvas.viewport import Place, Viewport
from gui.widgets.cards.layer import Layer

_INSET = 150


class Plane(Arena):
    def __init__(self) -> None:
        super().__init__()
        self._trace: PerceptronTrace | None = None
        self._moment = Moment(0)
        self.shows_geometry = True
        self._step: Step | None = None
        self._backdrop = Layer()
        self._names = Layer()

    def show_scene(self, scene: PerceptronScene) -> None:
        self.is_locked = scene.mode == "adversary"
        self.hint = PLAYING_HINT * self.is_locked
        self.show_points(scene.places, scene.labeling, (), 2, scene.snap and not self.is_locked)

    def show_trace(self, trace: PerceptronTrace, refit: bool) -> None:
        before = self._trace
        self._trace = trace
        self._step = None
        now = trace.scene
        was = before.scene if before else now
        has_moved = (was.mode, was.rescaling) != (now.mode, now.rescaling) or now.source not in ("own", was.source)
        if refit or has_moved:
            self.fit()

    def show_moment(self, moment: Moment) -> None:
        assert self._trace is not None
        self._moment = moment
        self._step = self._trace.run.step(moment.round) if moment.round else None
        self.update()

    def fit(self) -> None:
        """The whole circle, unless that would shrink the points to a speck."""
        radius = self._trace.circle if self._trace else 0
        snug = self.view.fitted(self.places, margin=1.15)
        whole = self.view.fitted([(-radius, -radius), (radius, radius)], margin=1.3)
        self.look(whole if self.is_locked or whole.span < (3 if len(self.places) > 20 else 12) * snug.span else snug)

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        trace = self._trace
        if trace is None:
            return
        line = boundary(self._weights())
        if line:
            figures.shade(painter, view, figures.side_of(view, line.normal, line.offset))
        elif bias := sum(self._weights()):
            painter.fillRect(view.rect, QColor(theme.colours.tint(bias > 0)))
        if self.shows_geometry:
            self._backdrop.draw(painter, view.rect, (view, trace), lambda inner: draw_backdrop(inner, view, trace))
        else:
            draw_grid(painter, view)
        if line:
            figures.draw_line(painter, view, line.normal, line.offset, painting.pen(theme.colours.text, 3))

    def draw_above(self, painter: QPainter, view: Viewport) -> None:
        trace = self._trace if self.shows_geometry else None
        step = self._step
        moment = self._moment
        if trace:
            pixels = self.spot_pixels()[:300]
            self._names.draw(
                painter, view.rect, (view, trace), lambda p: draw_names(p, view, trace, pixels, self._corner(view))
            )
        if trace and trace.geometry.conflict and moment.round in (0, trace.length):
            draw_conflict(painter, view, trace)
        if step:
            self._draw_weights(painter, view, step)
            guess = None if step.score == 0 else step.score > 0
            radius = point_radius(len(self.places))
            self.draw_arrival(painter, view.to_pixel(step.point), moment, guess, step.label > 0, radius)
        super().draw_above(painter, view)

    def _weights(self) -> tuple[float, ...]:
        """On their way from before the update to after it."""
        step = self._step
        blend = self._moment.progress(Phase.UPDATE)
        pairs = zip(step.before, step.after, strict=True) if step else [ORIGIN] * 2
        return tuple(float(old) * (1 - blend) + float(new) * blend for old, new in pairs)

    def _draw_weights(self, painter: QPainter, view: Viewport, step: Step) -> None:
        """Always at their true size. If they do not fit on the canvas, they get a small one of their own."""
        colours = theme.colours
        tips: list[Place] = [ORIGIN, step.before[:2], step.unscaled[:2]]
        if not all(view.rect.contains(view.to_pixel(tip)) for tip in tips):
            frame = self._corner(view)
            size = frame.width()
            painting.box(painter, frame, painting.faded(colours.card, 0.92), theme.px(6), painting.pen(colours.outline))
            foot = QRectF(frame.left(), frame.bottom() - theme.px(20), size, theme.px(18))
            painting.text(painter, foot, "w, on its own scale", 12, colours.muted)
            view = Viewport(frame.adjusted(0, 0, 0, -theme.px(14))).fitted(tips, margin=1.6)
        origin, tail, tip, now = map(view.to_pixel, (*tips, self._weights()))
        if step.is_mistake and self._moment.phase is not Phase.PREDICT:
            reach = tail + (tip - tail) * self._moment.progress(Phase.REVEAL)
            draw_arrow(painter, view.rect, origin, tail, colours.outline, "")
            draw_arrow(painter, view.rect, tail, reach, colours.wrong, "y·x", away_from=origin)
        draw_arrow(painter, view.rect, origin, now, colours.accent, "w", away_from=tail if now != tail else tip)

    def _corner(self, view: Viewport) -> QRectF:
        """Whichever hides the fewest points."""
        room = view.rect.adjusted(theme.px(8), theme.px(24), -theme.px(8), -theme.px(32))
        size = min(theme.px(_INSET), view.rect.height() / 2.5)
        pixels = self.spot_pixels()[:100]
        corners = [
            QRectF(x, y, size, size)
            for x in (room.right() - size, room.left())
            for y in (room.top(), room.bottom() - size)
        ]
        return min(corners, key=lambda corner: sum(map(painting.inset(corner, -theme.px(30)).contains, pixels)))
