"""Does it hold? One sample, the gaps of them all, and the gap against m."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from engine.bounds import narration, trials
from engine.bounds.scene import BoundsScene
from engine.bounds.trials import SIZES, Outcome
from engine.bounds.worlds import CELLS, WORLDS
from engine.core.arrays import Bools, Floats
from engine.core.jobs import Job
from engine.geometry import lines
from engine.text.words import Story
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.view import View, vacuous
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas.canvas_painting import point_radius
from gui.widgets.canvas.viewport import Viewport
from gui.widgets.cards.card import Card
from gui.widgets.plots.curves import round_ticks
from gui.widgets.plots.histogram import Histogram, Mark
from gui.widgets.plots.plot import Plot, Series, Trail


class SamplePicture(Card):
    def __init__(self) -> None:
        super().__init__("One sample, with the target and the fit")
        self._outcome: Outcome | None = None
        self._number = 0

    def show_sample(self, outcome: Outcome | None, number: int) -> None:
        if (outcome and outcome.world, number) != (self._outcome and self._outcome.world, self._number):
            self.update()
        self._outcome = outcome
        self._number = number

    def draw(self, painter: QPainter, area: QRectF) -> None:
        outcome = self._outcome
        colours = theme.colours
        if outcome is None:
            return
        room = self.draw_title(painter, area, f"Sample {self._number + 1:,}")
        fit = outcome.fits[self._number]
        is_tall = room.height() - theme.px(110) > room.width() * 0.68
        side = min(room.height() - theme.px(110), room.width()) if is_tall else min(room.height(), room.width() * 0.68)
        view = Viewport(QRectF(room.left(), room.top(), side, side), span=2 * lines.REACH)
        painter.fillRect(view.rect, QColor(colours.minus_tint))
        if fit.hypothesis.dtype == bool:
            _draw_mosaic(painter, view.rect, fit.hypothesis.astype(bool))
        else:
            _draw_half_plane(painter, view, fit.hypothesis.astype(float))
        _draw_chord(painter, view, outcome.world.target, colours.nth(2), dashed=True)
        points, labels = outcome.world.sample(outcome.scene.trials.m, self._number)
        radius = min(point_radius(len(points)), theme.px(8))
        for point, label in zip(points.tolist(), labels.tolist(), strict=True):
            painting.marker(painter, view.to_pixel(point), radius if len(points) < 500 else radius / 2, label)

        key = [("- - target", colours.nth(2)), ("shaded: the fit", colours.text)]
        facts = narration.sample_facts(fit)
        if is_tall:
            key += [(f"{words}: {value}", colours.text) for words, value in facts]
            room.setTop(view.rect.bottom() + theme.px(6))
        else:
            key += [row for words, value in facts for row in (("", ""), (words, colours.muted), (value, colours.text))]
            room.setLeft(view.rect.right() + theme.px(12))
        room.setHeight(min(theme.px(24), room.height() / len(key)))
        for index, (words, colour) in enumerate(key):
            place = room.translated(0, index * room.height())
            painting.text(painter, place, words, 16, colour, painting.LEFT, bold=colour != colours.muted)


def _draw_mosaic(painter: QPainter, square: QRectF, cells: Bools) -> None:
    size = square.width() / CELLS
    region = QPainterPath()
    for row, column in np.argwhere(cells.reshape(CELLS, CELLS)).tolist():
        region.addRect(square.left() + column * size, square.bottom() - (row + 1) * size, size, size)
    region.setFillRule(Qt.FillRule.WindingFill)
    painter.fillPath(region, painting.faded(theme.colours.plus, 0.28))


def _draw_half_plane(painter: QPainter, view: Viewport, line: Floats) -> None:
    region = QPainterPath()
    region.addPolygon(QPolygonF([view.to_pixel(corner) for corner in lines.clipped(lines.SQUARE, line)]))
    painter.fillPath(region, QColor(theme.colours.plus_tint))
    _draw_chord(painter, view, line, theme.colours.text)


def _draw_chord(painter: QPainter, view: Viewport, line: Floats, colour: str, dashed: bool = False) -> None:
    start, end = map(view.to_pixel, lines.chords(line[None])[0])
    if painting.inset(view.rect, -1).contains(start):
        painting.line(painter, start, end, painting.pen(colour, 3, dashed))


class TrialsView(View[Outcome]):
    unit = "sample"

    def __init__(self) -> None:
        self.picture = SamplePicture()
        self.card = BoundCard(height=104)
        self.histogram = Histogram("Gaps, by sample")
        self.plot = Plot("Gap and bound against m", margin=116)
        super().__init__([self.picture, self.card], [self.histogram, self.plot])
        self.results = [self.histogram, self.plot]

    def length(self, scene: BoundsScene) -> int:
        return scene.trials.samples

    def question(self, scene: BoundsScene) -> object:
        return scene.trials, scene.delta, scene.seed

    def job(self, scene: BoundsScene) -> Job[Outcome]:
        return trials.run(scene, self.take)

    def redraw(self, scene: BoundsScene, t: int, result: Outcome | None) -> None:
        misuse = "misused here, with |H| = 1" * (scene.trials.case == "trap")
        self.card.show_bound(WORLDS[scene.trials.case].bound, remark=misuse)
        if result is None:
            self.told.emit(Story("Drawing samples…", ""))
            self.picture.show_sample(None, 0)
            self.histogram.show_nothing()
            self.plot.show_nothing()
            return
        colours = theme.colours
        number = min(max(t, 1), len(result.fits)) - 1
        honest = result.honest_epsilon
        self.told.emit(narration.verdict(result))
        self.picture.show_sample(result, number)
        marks = [Mark("for one h:" if honest else "bound:", result.epsilon, colours.wrong if honest else colours.muted)]
        marks += (
            [Mark("union:", honest, colours.muted)]
            if honest
            else [Mark(f"{narration.confidence(scene)}:", result.needed, colours.nth(2))]
        )
        self.histogram.show_values(
            result.gaps, "true error − training error", marks, result.gaps[number], lattice=1 / scene.trials.m
        )
        self.histogram.set_title("Gaps, by sample", "the dot is the sample on show")
        self._draw_against_m(result)

    def _draw_against_m(self, outcome: Outcome) -> None:
        m = outcome.scene.trials.m
        colours = theme.colours
        sizes = np.geomspace(min(SIZES[0], m), max(SIZES[-1], m), 30).round().astype(int).tolist()
        xs = np.log10(sizes)
        bounds = list(map(outcome.epsilon_at, sizes))
        top = 1.1 * max([bounds[0], *outcome.curve])
        ticks = round_ticks(0, top, is_whole=False)
        marked = [(np.log10(size), str(size)) for size in SIZES if size in (10, 100, 500)]
        self.plot.set_axes(xs[-1], 0, top, ticks, (xs[0], marked, "examples m"))
        trails = [Trail("bound", xs, bounds, colours.muted, "dashed")]
        if outcome.honest_epsilon:
            union = [outcome.honest_epsilon_at(size) or 0 for size in sizes]
            trails = [
                Trail("union", xs, union, colours.muted, "dashed"),
                trails[0]._replace(name="for one h", colour=colours.wrong),
            ]
        if outcome.curve:
            name = f"{narration.confidence(outcome.scene)} of gaps"
            trails.append(Trail(name, np.log10(SIZES[: len(outcome.curve)]), outcome.curve, colours.nth(2)))
        here = Series([np.log10(m)] * 2, [0, top], colours.outline, "thin")
        self.plot.show_trails(trails, with_values=False, extra=[*vacuous(xs[0], xs[-1], top), (here, None)])
