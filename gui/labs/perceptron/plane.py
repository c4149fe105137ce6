"""The perceptron on the canvas: its boundary, its weight vector, and the R and γ that bound it."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from engine.perceptron.narration import signed_name
from engine.perceptron.run import Step
from engine.perceptron.scene import PerceptronScene
from engine.perceptron.trace import PerceptronTrace, boundary
from engine.phases import Phase
from engine.words import rounded
from gui import painting
from gui.labs.perceptron.arena import PLAYING_HINT, Arena
from gui.playback import Moment
from gui.theme import theme
from gui.widgets import figures, proofs
from gui.widgets.canvas_painting import draw_grid, point_radius
from gui.widgets.layer import Layer
from gui.widgets.viewport import Place, Viewport

_ORIGIN = (0.0, 0.0)
_INSET = 150


class Plane(Arena):
    def __init__(self) -> None:
        super().__init__()
        self._trace: PerceptronTrace | None = None
        self._moment = Moment(0)
        self.shows_geometry = True
        self._step: Step | None = None
        self._backdrop, self._names = Layer(), Layer()

    def show_scene(self, scene: PerceptronScene) -> None:
        self.is_locked = scene.mode == "adversary"
        self.hint = PLAYING_HINT * self.is_locked
        self.show_points(scene.places, scene.labeling, (), 2, scene.snap and not self.is_locked)

    def show_trace(self, trace: PerceptronTrace, refit: bool) -> None:
        before, self._trace, self._step = self._trace, trace, None
        now = trace.scene
        was = before.scene if before else now
        has_moved = (was.mode, was.rescaling) != (now.mode, now.rescaling) or now.source not in ("own", was.source)
        if refit or has_moved:
            self.fit()

    def show_moment(self, moment: Moment) -> None:
        assert self._trace is not None
        self._moment, self._step = moment, self._trace.run.step(moment.round) if moment.round else None
        self.update()

    def fit(self) -> None:
        """The whole circle, unless that would shrink the points to a speck."""
        radius, snug = self._trace.circle if self._trace else 0, self.view.fitted(self.places, margin=1.15)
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
            self._backdrop.draw(painter, view.rect, (view, trace), lambda inner: _draw_backdrop(inner, view, trace))
        else:
            draw_grid(painter, view)
        if line:
            figures.draw_line(painter, view, line.normal, line.offset, painting.pen(theme.colours.text, 3))

    def draw_above(self, painter: QPainter, view: Viewport) -> None:
        trace, step, moment = self._trace if self.shows_geometry else None, self._step, self._moment
        if trace:
            self._names.draw(painter, view.rect, (view, trace), lambda inner: self._draw_names(inner, view, trace))
        if trace and trace.geometry.conflict and moment.round in (0, trace.length):
            _draw_conflict(painter, view, trace)
        if step:
            self._draw_weights(painter, view, step)
            guess = None if step.score == 0 else step.score > 0
            radius = point_radius(len(self.places))
            self.draw_arrival(painter, view.to_pixel(step.point), moment, guess, step.label > 0, radius)
        super().draw_above(painter, view)

    def _weights(self) -> tuple[float, ...]:
        """On their way from before the update to after it."""
        step, blend = self._step, self._moment.progress(Phase.UPDATE)
        pairs = zip(step.before, step.after, strict=True) if step else [_ORIGIN] * 2
        return tuple(float(old) * (1 - blend) + float(new) * blend for old, new in pairs)

    def _draw_weights(self, painter: QPainter, view: Viewport, step: Step) -> None:
        """Always at their true size. If they do not fit on the canvas, they get a small one of their own."""
        colours = theme.colours
        tips: list[Place] = [_ORIGIN, step.before[:2], step.unscaled[:2]]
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
            _arrow(painter, view.rect, origin, tail, colours.outline, "")
            _arrow(painter, view.rect, tail, reach, colours.wrong, "y·x", away_from=origin)
        _arrow(painter, view.rect, origin, now, colours.accent, "w", away_from=tail if now != tail else tip)

    def _corner(self, view: Viewport) -> QRectF:
        """Whichever hides the fewest points."""
        room = view.rect.adjusted(theme.px(8), theme.px(24), -theme.px(8), -theme.px(32))
        size, pixels = min(theme.px(_INSET), view.rect.height() / 2.5), self.spot_pixels()[:100]
        corners = [
            QRectF(x, y, size, size)
            for x in (room.right() - size, room.left())
            for y in (room.top(), room.bottom() - size)
        ]
        return min(corners, key=lambda corner: sum(map(painting.inset(corner, -theme.px(30)).contains, pixels)))

    def _draw_names(self, painter: QPainter, view: Viewport, trace: PerceptronTrace) -> None:
        """Each goes wherever along its line it covers the least."""
        colours, band, lifted = theme.colours, trace.band, ", lifted" * trace.scene.has_bias
        taken, pixels = [self._corner(view)], self.spot_pixels()[:300]
        area = view.rect.adjusted(theme.px(20), theme.px(22), -4, -theme.px(30))

        reach = theme.px(36) * (len(pixels) < 50)  # of a point's own name

        def name(words: str, colour: str, spots: list[QPointF]) -> None:
            room = painting.tag_rect(words, 15, bold=True)
            rooms = filter(area.contains, (room.translated(spot - room.center()) for spot in spots))
            if best := min(rooms, key=cover, default=None):
                taken.append(best)
                painting.tag(painter, best, words, 15, colour, bold=True)

        def cover(room: QRectF) -> int:
            near = painting.inset(room, -theme.px(16 if len(pixels) < 50 else 4))
            near.adjust(0, -reach, 0, reach)
            return sum(map(near.contains, pixels)) + 2 * sum(map(room.intersects, taken))

        radius, centre = trace.circle * view.scale, view.to_pixel(_ORIGIN)
        if band:
            edge = figures.line_of(view, band.normal, band.offset)
            spots = [edge.pointAt(n / 40) for n in range(41)]
            spots.sort(key=lambda spot: -QLineF(spot, view.rect.center()).length())
            name(f"γ = {rounded(trace.geometry.margin or 0)}{lifted}", colours.nth(2), spots)
            towards = QPointF(band.normal[0], -band.normal[1])
            if self.is_locked:
                for side, words in ((1, "target’s + side"), (-1, "target’s − side")):
                    name(words, colours.label(side > 0), [centre + towards * side * radius * 1.08])
            if not trace.scene.has_bias and theme.px(20) < view.scale < radius:
                _arrow(painter, view.rect, centre, centre + towards * view.scale, colours.nth(2), "w*")
        if 0 < radius < figures.FAR:
            spots = [centre + QLineF.fromPolar(radius, angle).p2() for angle in range(205, 565, 5)]
            name(f"R = {rounded(trace.geometry.radius)}{lifted}", colours.muted, spots)


def _draw_backdrop(painter: QPainter, view: Viewport, trace: PerceptronTrace) -> None:
    colours, band = theme.colours, trace.band
    draw_grid(painter, view)
    if band:
        figures.draw_band(painter, view, *band, painting.faded(colours.nth(2), 0.16))
        figures.draw_line(painter, view, band.normal, band.offset, painting.pen(colours.nth(2), 2, dashed=True))
    radius, centre = trace.circle * view.scale, view.to_pixel(_ORIGIN)
    if 0 < radius < figures.FAR:
        painting.disc(painter, centre, radius, None, painting.pen(colours.muted, 1.5, dashed=True))


def _name(painter: QPainter, area: QRectF, at: QPointF, words: str, colour: str) -> None:
    room = painting.tag_rect(words, 15, bold=True)
    room.moveCenter(at)
    room.moveLeft(max(area.left() + 4, min(room.left(), area.right() - room.width() - 4)))
    painting.tag(painter, room, words, 15, colour, bold=True)


def _draw_conflict(painter: QPainter, view: Viewport, trace: PerceptronTrace) -> None:
    places: Sequence[Place] = trace.scene.places
    if trace.evidence:
        proofs.draw_beneath(painter, view, trace.evidence, places)
        proofs.draw_above(painter, view, trace.evidence, places)
        return
    colours, origin = theme.colours, view.to_pixel(_ORIGIN)
    corners = [view.to_pixel(trace.reflected(index)) for index in trace.geometry.conflict]
    painter.setPen(painting.pen(colours.wrong, 3))
    painter.setBrush(painting.faded(colours.wrong, 0.12))
    painter.drawPolygon(QPolygonF(corners))
    for index, corner in zip(trace.geometry.conflict, corners, strict=True):
        painting.line(painter, view.to_pixel(places[index]), corner, painting.pen(colours.wrong, 1.5, dashed=True))
        painting.disc(painter, corner, theme.px(5), colours.wrong)
        if trace.run.sample.labels[index] < 0:
            _name(painter, view.rect, corner + QPointF(0, theme.px(18)), signed_name(index, -1), colours.wrong)
    painting.disc(painter, origin, theme.px(10), None, painting.pen(colours.wrong, 3))


def _arrow(
    painter: QPainter,
    area: QRectF,
    start: QPointF,
    end: QPointF,
    colour: str,
    name: str,
    away_from: QPointF | None = None,
) -> None:
    shaft = QLineF(start, end)
    if shaft.length() < 2:
        return
    head, direction = min(theme.px(16), shaft.length()), (end - start) / shaft.length()
    base, across = end - direction * head, QPointF(-direction.y(), direction.x())
    painting.line(painter, start, base + direction, painting.pen(colour, 4))
    painter.setPen(painting.pen(colour))
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([end, base + across * head * 0.45, base - across * head * 0.45]))
    if name:
        side = -1 if away_from is not None and QPointF.dotProduct(away_from - start, across) > 0 else 1
        _name(painter, area, shaft.pointAt(0.6) + across * side * theme.px(22), name, colour)
