"""What bounds the perceptron, drawn: the circle of radius R and the margin, or why there is no margin."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from engine.perceptron.narration import signed_name
from engine.perceptron.trace import PerceptronTrace
from engine.text.words import rounded
from gui.labs.perceptron.arrows import draw_arrow, draw_name
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import figures, proofs
from gui.widgets.canvas.canvas_painting import draw_grid
from gui.widgets.canvas.viewport import Place, Viewport

ORIGIN = (0.0, 0.0)


def draw_backdrop(painter: QPainter, view: Viewport, trace: PerceptronTrace) -> None:
    colours = theme.colours
    band = trace.band
    draw_grid(painter, view)
    if band:
        figures.draw_band(painter, view, *band)
        figures.draw_line(painter, view, band.normal, band.offset, painting.pen(colours.nth(2), 2, dashed=True))
    radius = trace.circle * view.scale
    centre = view.to_pixel(ORIGIN)
    if 0 < radius < figures.FAR:
        painting.disc(painter, centre, radius, None, painting.pen(colours.muted, 1.5, dashed=True))


def draw_names(painter: QPainter, view: Viewport, trace: PerceptronTrace, pixels: list[QPointF], inset: QRectF) -> None:
    """Each goes wherever along its line it covers the least."""
    colours = theme.colours
    band = trace.band
    lifted = ", lifted" * trace.scene.has_bias
    taken = [inset]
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

    radius = trace.circle * view.scale
    centre = view.to_pixel(ORIGIN)
    if band:
        edge = figures.line_of(view, band.normal, band.offset)
        spots = [edge.pointAt(n / 40) for n in range(41)]
        spots.sort(key=lambda spot: -QLineF(spot, view.rect.center()).length())
        name(f"γ = {rounded(trace.geometry.margin or 0)}{lifted}", colours.nth(2), spots)
        towards = QPointF(band.normal[0], -band.normal[1])
        if trace.scene.mode == "adversary":
            for side, words in ((1, "target’s + side"), (-1, "target’s − side")):
                name(words, colours.label(side > 0), [centre + towards * side * radius * 1.08])
        if not trace.scene.has_bias and theme.px(20) < view.scale < radius:
            draw_arrow(painter, view.rect, centre, centre + towards * view.scale, colours.nth(2), "w*")
    if 0 < radius < figures.FAR:
        spots = [centre + QLineF.fromPolar(radius, angle).p2() for angle in range(205, 565, 5)]
        name(f"R = {rounded(trace.geometry.radius)}{lifted}", colours.muted, spots)


def draw_conflict(painter: QPainter, view: Viewport, trace: PerceptronTrace) -> None:
    places: Sequence[Place] = trace.scene.places
    if trace.evidence:
        proofs.draw_beneath(painter, view, trace.evidence, places)
        proofs.draw_above(painter, view, trace.evidence, places)
        return
    colours = theme.colours
    origin = view.to_pixel(ORIGIN)
    corners = [view.to_pixel(trace.reflected(index)) for index in trace.geometry.conflict]
    painter.setPen(painting.pen(colours.wrong, 3))
    painter.setBrush(painting.faded(colours.wrong, 0.12))
    painter.drawPolygon(QPolygonF(corners))
    for index, corner in zip(trace.geometry.conflict, corners, strict=True):
        painting.line(painter, view.to_pixel(places[index]), corner, painting.pen(colours.wrong, 1.5, dashed=True))
        painting.disc(painter, corner, theme.px(5), colours.wrong)
        if trace.run.sample.labels[index] < 0:
            draw_name(painter, view.rect, corner + QPointF(0, theme.px(18)), signed_name(index, -1), colours.wrong)
    painting.disc(painter, origin, theme.px(10), None, painting.pen(colours.wrong, 3))
