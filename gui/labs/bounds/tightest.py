"""The tightest fit: one sample with its strips, and all samples against the bound."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter

from engine.bounds.scene import BoundsScene
from engine.bounds.tightest import narration
from engine.bounds.tightest.trace import HIGH, LOW, TightestTrace
from engine.bounds.tightest.view import BOX, SHARES, STRIPS_LAYER, TRUE_ERRORS
from engine.core.arrays import Floats
from engine.declarations.panels import BOUND_LAYER
from gui.labs.bounds.gauge_card import GaugeCard
from gui.labs.bounds.pane import BoundsPane, two_columns
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import samples
from gui.widgets.canvas.tags import DOWN, LEFT, RIGHT, UP, Tags
from gui.widgets.cards.card import Card
from gui.widgets.plots.histogram import Histogram, Mark

_KEY_HEIGHT = 24
_BAND = 110  # the height of an interval
_OUTWARDS = (LEFT, RIGHT, DOWN, UP)  # from each strip


class TightestPicture(Card):
    least_size = QSize(300, 240)
    usual_size = QSize(500, 420)

    def __init__(self) -> None:
        super().__init__(BOX)
        self._trace: TightestTrace | None = None
        self._number = 0

    def show_sample(self, trace: TightestTrace, number: int) -> None:
        self._trace = trace
        self._number = number
        self.setAccessibleDescription(narration.sample_story(trace, number).headline)
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        trace = self._trace
        if trace is None:
            return
        colours = theme.colours
        room = self.draw_title(painter, area, narration.sample_title(trace, self._number))
        key = QRectF(room.left(), room.bottom() - theme.px(_KEY_HEIGHT), room.width(), theme.px(_KEY_HEIGHT))
        room.setBottom(key.top() - theme.px(4))
        world = _world_in(room, trace.settings.dimensions)
        painting.box(painter, world, None, 0, painting.pen(colours.outline))

        target = _rect_of(np.tile([LOW, HIGH], (trace.settings.dimensions, 1)), world)
        fit = trace.fits[self._number]
        has_fit = bool(np.isfinite(fit).all())
        if has_fit:
            painting.box(painter, _rect_of(fit, world), colours.plus_tint, 0)
        strips = [_rect_of(trace.strip(index), world) for index in range(trace.strips) if self.shows(STRIPS_LAYER)]
        missed = trace.missed[self._number].tolist()
        for strip, is_missed in zip(strips, missed, strict=False):
            fill = painting.faded(colours.wrong, 0.45) if is_missed else painting.faded(colours.target, 0.2)
            painting.box(painter, strip, fill, 0)
        painting.box(painter, target, None, 0, painting.pen(colours.target, 3, dashed=True))
        if has_fit:
            painting.box(painter, _rect_of(fit, world), None, 0, painting.pen(colours.text, 2))

        points, labels = trace.sample(self._number)
        pixels = _pixels_of(points, world)
        radius = samples.sample_radius(len(points), largest=6)
        samples.draw_sample(painter, pixels, labels, radius)
        tags = Tags(painter, room, [target, *samples.rooms_of(pixels, radius)])
        for index, strip in enumerate(strips):
            if missed[index]:
                side = _OUTWARDS[index] if trace.settings.dimensions == 2 else UP
                clearance = (strip.width() if side in (LEFT, RIGHT) else strip.height()) / 2 + theme.px(4)
                tags.put("missed", 16, colours.wrong, strip.center(), clearance, side)
        _draw_key(painter, key, has_strips=bool(strips))


def _world_in(room: QRectF, dimensions: int) -> QRectF:
    side = min(room.width(), room.height())
    world = QRectF(0, 0, side, side) if dimensions == 2 else QRectF(0, 0, room.width(), min(side, theme.px(_BAND)))
    world.moveCenter(room.center())
    return world


def _pixels_of(points: Floats, world: QRectF) -> Floats:
    """Those of a line run along the middle of its band."""
    ups = points[:, 1] if points.shape[1] == 2 else np.full(len(points), 0.5)
    return np.column_stack([world.left() + points[:, 0] * world.width(), world.bottom() - ups * world.height()])


def _rect_of(box: Floats, world: QRectF) -> QRectF:
    """`box` is axes × ends. An interval is as tall as its band."""
    corners = box.T if len(box) == 2 else np.column_stack([box[0], [0, 1]])
    first, second = (QPointF(x, y) for x, y in _pixels_of(corners, world).tolist())
    return QRectF(first, second).normalized()


def _draw_key(painter: QPainter, room: QRectF, has_strips: bool) -> None:
    colours = theme.colours
    entries = [("- - target", colours.target), ("— hypothesis", colours.text)]
    if has_strips:
        entries += [("strip hit", colours.target), ("missed", colours.wrong)]
    width = room.width() / len(entries)
    for index, (words, colour) in enumerate(entries):
        place = QRectF(room.left() + index * width, room.top(), width - theme.px(4), room.height())
        if index >= 2:
            painting.box(painter, place, painting.faded(colour, 0.16), 0)
        painting.text(painter, place, words, 15, colour, bold=True)


class TightestPane(BoundsPane[TightestTrace]):
    def __init__(self) -> None:
        self.picture = TightestPicture()
        self.shares = GaugeCard(SHARES, rows=3)
        self.histogram = Histogram(TRUE_ERRORS)
        super().__init__(two_columns([self.picture], [self.shares, self.histogram]))
        self.results = [self.shares, self.histogram]

    def show_round(self, scene: BoundsScene, trace: TightestTrace, t: int) -> None:
        colours = theme.colours
        number = trace.sample_at(t)
        self.picture.show_sample(trace, number)
        self.shares.show_gauges(narration.gauges(trace))
        marks = [Mark("ε:", float(trace.settings.epsilon), colours.wrong)]
        across = "true error"
        if self.histogram.shows(BOUND_LAYER):
            marks.append(Mark("error bound:", trace.bound, colours.muted))
            across = narration.errors_axis(trace)
        for ghost in self.pinned(scene):
            marks.append(Mark(f"{ghost.mark} mean:", ghost.trace.mean_error, colours.ghost(ghost.number)))
        here = None if scene.leaves_out(BOX.id) else trace.true_errors[number]
        self.histogram.show_values(trace.true_errors, across, marks, here)
        self.histogram.set_title(narration.errors_title(trace), "" if here is None else "the dot is the sample on show")
