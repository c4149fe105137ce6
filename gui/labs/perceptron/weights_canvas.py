"""The perceptron on the canvas: its boundary and its weight vector."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.phases import Phase
from engine.declarations.panels import EVIDENCE_LAYER
from engine.perceptron.keeping import LastWeights
from engine.perceptron.panels import BEST_LAYER, CANVAS, WEIGHTS_LAYER
from engine.perceptron.run import PerceptronStep
from engine.perceptron.shortfalls import Shortfalls
from engine.perceptron.trace import WeightsTrace
from gui.labs.perceptron.arena import Arena
from gui.labs.perceptron.arrows import draw_arrow
from gui.labs.perceptron.boundaries import DrawnBoundary
from gui.labs.perceptron.geometry import ORIGIN, draw_backdrop, draw_conflict
from gui.labs.perceptron.geometry_names import NAME_SIZE, GeometryNames, PlacedName
from gui.labs.perceptron.lights import draw_lit_geometry, draw_shadow
from gui.labs.perceptron.shortfall_drawing import draw_pair, name_pair
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.grid import numbered_strips
from gui.widgets.canvas.tags import RIGHT, Tags
from gui.widgets.canvas.viewport import Place, Viewport

_INSET = 150

_QUICKLY_DRAWN = 30  # points; for so few, keeping the pixels would only slow a drag


class _OtherBoundary(NamedTuple):
    boundary: DrawnBoundary
    name: str
    colour: str
    is_pinned: bool


class WeightsCanvas(Arena):
    panel = CANVAS

    def __init__(self) -> None:
        super().__init__()
        self.shows_geometry = True
        self.kept: LastWeights | None = None  # unless those are just the last
        self.shortfalls: Shortfalls | None = None  # in place of the margin and the arrows
        self._others: list[_OtherBoundary] = []
        self._trace: WeightsTrace | None = None
        self._names_target_sides = False
        self._moment = Moment(0)
        self._step: PerceptronStep | None = None
        self._backdrop = self.cached_drawing()
        self._names: list[PlacedName] = []
        self._named_for: object = None

    def show_trace(self, trace: WeightsTrace, names_target_sides: bool) -> None:
        before = self._trace
        self._trace = trace
        self._names_target_sides = names_target_sides
        self._step = None
        self.kept = None
        self.shortfalls = None
        if before is not None and _is_elsewhere(trace, before):
            self.fit()

    def show_moment(self, trace: WeightsTrace, moment: Moment) -> None:
        self._moment = moment
        self._step = trace.run.step(moment.round) if moment.round > 0 else None
        self.update()

    def fit(self) -> None:
        """The whole circle, unless that would shrink the points to a speck."""
        if self._trace and self._trace.is_quadratic:  # it has no circle
            self.look(self.view.fitted(self.places, margin=1.5))
            return
        radius = self._trace.circle if self._trace else 0
        snug = self.view.fitted(self.places, margin=1.15)
        whole = self.view.fitted([(-radius, -radius), (radius, radius)], margin=1.3)
        most_shrinking = 3 if len(self.places) > 20 else 12
        if self.is_locked or whole.span < most_shrinking * snug.span:
            self.look(whole)
        else:
            self.look(snug)

    def is_on_hypothesis(self, pixel: QPointF) -> bool:
        band = self.shortfalls.band if self.shortfalls and self.shortfalls.run.sample.has_bias else None
        if band is None:  # a line through the origin cannot slide
            return False
        line = figures.line_of(self.view, band.normal, band.offset)
        normal = line.normalVector().unitVector()
        return abs(QPointF.dotProduct(pixel - line.p1(), normal.p2() - normal.p1())) < theme.px(9)

    def draw_beneath(self, painter: QPainter, view: Viewport) -> None:
        trace = self._trace
        if trace is None:
            return
        own = DrawnBoundary(view, trace, self._weights())
        own.shade(painter)
        if self.shows_geometry and not self.shortfalls:
            key = (view, trace, self.hidden_layers)
            self._backdrop.draw(painter, view.rect, key, lambda inner: draw_backdrop(inner, view, trace, self.shows))
        else:
            self.draw_grid(painter, view)
        if (found := self.shortfalls) and len(self.places) <= _QUICKLY_DRAWN:
            draw_pair(painter, view, found)
        elif found:
            self._backdrop.draw(painter, view.rect, (view, found), lambda inner: draw_pair(inner, view, found))
        if self.lights and self.shows_geometry:
            draw_lit_geometry(painter, view, trace, self.lights.parts)
        self._others = list(self._other_boundaries(view, trace))
        for other in self._others:
            other.boundary.draw(painter, painting.pen(other.colour, 3, dashed=other.is_pinned))
        own.draw(painter, painting.pen(theme.colours.text, 3))

    def reserved(self, view: Viewport) -> list[QRectF]:
        inset = [self._inset_frame(view)] if self._needs_inset(view) else []
        return super().reserved(view) + inset

    def draw_above(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        if self.shortfalls:
            name_pair(tags, view, self.shortfalls, self.spot_pixels()[len(self.places) :])
            self._name_own_boundary(tags, view)
        elif self._trace and self.shows_geometry:
            self._draw_geometry(painter, tags, view, self._trace)
        step = self._step
        if step and self._shows_arrows:
            self._draw_weights(painter, tags, view, step)
        is_about_more_than_w = self.lights or self.shortfalls or self.kept or not self.shows(WEIGHTS_LAYER)
        if step and not (is_about_more_than_w and self._is_over):
            self.draw_arrival(painter, tags, view.to_pixel(step.point), self._moment, step.guess, step.is_positive)
        for other in self._others:
            if spot := other.boundary.spot_for_name(tags.room):
                tags.put(other.name, 15, other.colour, spot, theme.px(4), RIGHT)
        super().draw_above(painter, tags, view)

    @property
    def _is_over(self) -> bool:
        return self._trace is not None and self._moment == Moment(self._trace.length) and not self._trace.is_game

    @property
    def _shows_arrows(self) -> bool:
        """Weights on quadratic features are no arrow in this plane."""
        is_in_the_way = self.shortfalls or (self.kept and self._is_over)
        return self.shows(WEIGHTS_LAYER) and not is_in_the_way and self._trace is not None and self._trace.is_straight

    def _name_own_boundary(self, tags: Tags, view: Viewport) -> None:
        """Where no arrow shows whose it is."""
        if self._trace and (spot := DrawnBoundary(view, self._trace, self._weights()).spot_for_name(tags.room)):
            tags.put("w·x = 0", 15, theme.colours.text, spot, theme.px(6), RIGHT)

    def _other_boundaries(self, view: Viewport, trace: WeightsTrace) -> Iterator[_OtherBoundary]:
        """That of the kept weights, and each pinned run's after as many rounds as this one's."""
        t = self._moment.completed
        if self.kept:
            kept = DrawnBoundary(view, trace, self.kept.floats(t))
            yield _OtherBoundary(kept, self.kept.noun, theme.colours.accent, is_pinned=False)
        for ghost in self.ghosts if self.shows_geometry else ():
            if isinstance(ghost.trace, WeightsTrace) and ghost.trace.is_flat:
                weights = [float(weight) for weight in ghost.trace.run.weights(min(t, ghost.trace.length))]
                pinned = DrawnBoundary(view, ghost.trace, weights)
                yield _OtherBoundary(pinned, ghost.short_label, theme.colours.ghost(ghost.number), is_pinned=True)

    def _draw_geometry(self, painter: QPainter, tags: Tags, view: Viewport, trace: WeightsTrace) -> None:
        wanted = (view, trace, self.hidden_layers, theme.name, theme.scale, list(tags.taken))
        if wanted != self._named_for:
            self._named_for = wanted
            names = GeometryNames(tags, view, self.spot_pixels()[:300])
            names.place_all(trace, self._names_target_sides, self.shows)
            self._names = names.placed
        for place, words, colour in self._names:
            tags.put_at(place, words, NAME_SIZE, colour)

        band = trace.band
        is_long_enough = theme.px(20) < view.scale < trace.circle * view.scale
        if band and is_long_enough and not trace.has_bias and self.shows(BEST_LAYER):
            draw_arrow(painter, tags, view.to_pixel(ORIGIN), view.to_pixel(band.normal), theme.colours.target, "w*")
        is_at_rest = self._moment.round == 0 or (self._moment.round == trace.length and not self.kept)
        if trace.geometry.conflict and is_at_rest and self.shows(EVIDENCE_LAYER):
            draw_conflict(painter, tags, view, trace)

    def _needs_inset(self, view: Viewport) -> bool:
        if self._step is None or not self._shows_arrows:
            return False
        return not all(view.rect.contains(view.to_pixel(tip)) for tip in _tips(self._step))

    def _weights(self) -> tuple[float, ...]:
        if self._step is None:
            return ORIGIN
        return self._step.weights_on_the_way(self._moment.progress(Phase.UPDATE))

    def _draw_weights(self, painter: QPainter, tags: Tags, view: Viewport, step: PerceptronStep) -> None:
        """Always at their true size. If they do not fit on the canvas, they get a small one of their own."""
        colours = theme.colours
        tips = _tips(step)
        own_view = view
        if self._needs_inset(view):
            own_view = self._draw_inset(painter, view, tips)
            tags = Tags(painter, own_view.rect)
        if self._trace and self.lights and "shadow" in self.lights.parts:
            draw_shadow(painter, tags, own_view, self._trace, self._weights())
        origin, before, after = map(own_view.to_pixel, tips)
        now = own_view.to_pixel(self._weights())
        if step.is_mistake and self._moment.phase is not Phase.PREDICT:
            reach = before + (after - before) * self._moment.progress(Phase.REVEAL)
            draw_arrow(painter, tags, origin, before, colours.outline, "")
            draw_arrow(painter, tags, before, reach, colours.wrong, "y x", away_from=origin)
        other_tip = after if now == before else before
        draw_arrow(painter, tags, origin, now, colours.accent, "w", away_from=other_tip)

    def _draw_inset(self, painter: QPainter, view: Viewport, tips: list[Place]) -> Viewport:
        """Returns the view inside it, which holds all the tips."""
        colours = theme.colours
        frame = self._inset_frame(view)
        painting.box(painter, frame, painting.faded(colours.card, 0.92), theme.px(6), painting.pen(colours.outline))
        foot = QRectF(frame.left(), frame.bottom() - theme.px(20), frame.width(), theme.px(18))
        words = "w, on its own scale" if painting.fits("w, on its own scale", foot.width()) else "own scale"
        painting.text(painter, foot, words, 12, colours.muted)
        return Viewport(frame.adjusted(0, 0, 0, -theme.px(18))).fitted(tips, margin=1.6)

    def _inset_frame(self, view: Viewport) -> QRectF:
        """In whichever corner hides the fewest points."""
        room = view.rect.adjusted(theme.px(8), theme.px(24), -theme.px(8), -theme.px(32))
        size = min(theme.px(_INSET), view.rect.height() / 2.5)
        room.setLeft(max(strip.right() for strip in numbered_strips(view)) + theme.px(4))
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


def _tips(step: PerceptronStep) -> list[Place]:
    return [ORIGIN, step.before[:2], step.unscaled[:2]]


def _is_elsewhere(trace: WeightsTrace, before: WeightsTrace) -> bool:
    """Whether the points may now lie in quite another part of the plane. An edit leaves them where they were."""
    if trace.is_game != before.is_game or trace.scene.rescaling != before.scene.rescaling:
        return True
    if trace.scene.features != before.scene.features:
        return True
    has_new_source = trace.scene.source != before.scene.source
    return has_new_source and not trace.scene.point_source.is_users_own
