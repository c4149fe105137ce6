"""The names of the margin and the circle. Each goes wherever along its line it covers the least."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.perceptron.trace import MarginBand, WeightsTrace
from engine.text.words import rounded
from gui.labs.perceptron.arrows import draw_arrow
from gui.labs.perceptron.geometry import ORIGIN
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures
from gui.widgets.canvas.viewport import Viewport

_FEW_POINTS = 50  # fewer than this are drawn large, and have names of their own


class GeometryNames:
    def __init__(self, painter: QPainter, view: Viewport, points: list[QPointF], inset: QRectF) -> None:
        self._painter = painter
        self._view = view
        self._points = points
        self._taken = [inset]

    def draw(self, trace: WeightsTrace, names_target_sides: bool) -> None:
        view = self._view
        colours = theme.colours
        band = trace.band
        lifted = ", lifted" if trace.has_bias else ""
        radius = trace.circle * view.scale
        centre = view.to_pixel(ORIGIN)
        if band:
            self._place(f"γ = {rounded(trace.geometry.margin or 0)}{lifted}", colours.nth(2), self._spots_along(band))
            towards_plus = QPointF(band.normal[0], -band.normal[1])
            if names_target_sides:
                past_circle = towards_plus * radius * 1.08
                self._place("target’s + side", colours.label(True), [centre + past_circle])
                self._place("target’s − side", colours.label(False), [centre - past_circle])
            if not trace.has_bias and theme.px(20) < view.scale < radius:
                draw_arrow(self._painter, view.rect, centre, centre + towards_plus * view.scale, colours.nth(2), "w*")
        if 0 < radius < figures.FAR:
            around = [centre + QLineF.fromPolar(radius, angle).p2() for angle in range(205, 565, 5)]
            self._place(f"R = {rounded(trace.geometry.radius)}{lifted}", colours.muted, around)

    def _spots_along(self, band: MarginBand) -> list[QPointF]:
        """Those furthest from the middle of the canvas come first."""
        line = figures.line_of(self._view, band.normal, band.offset)
        middle = self._view.rect.center()
        spots = [line.pointAt(n / 40) for n in range(41)]
        return sorted(spots, key=lambda spot: -QLineF(spot, middle).length())

    def _place(self, words: str, colour: str, spots: list[QPointF]) -> None:
        """At the first of the best spots, if any is in view."""
        area = self._view.rect.adjusted(theme.px(20), theme.px(22), -4, -theme.px(30))
        tag = painting.tag_rect(words, 15, bold=True)
        rooms = [tag.translated(spot - tag.center()) for spot in spots]
        best = min(filter(area.contains, rooms), key=self._harm, default=None)
        if best is not None:
            self._taken.append(best)
            painting.tag(self._painter, best, words, 15, colour, bold=True)

    def _harm(self, room: QRectF) -> int:
        """To cover another name is twice as bad as to be near a point."""
        if len(self._points) < _FEW_POINTS:
            near = painting.inset(room, -theme.px(16)).adjusted(0, -theme.px(36), 0, theme.px(36))
        else:
            near = painting.inset(room, -theme.px(4))
        points_near = sum(map(near.contains, self._points))
        names_covered = sum(map(room.intersects, self._taken))
        return points_near + 2 * names_covered
