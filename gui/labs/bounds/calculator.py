"""One bound with the user's numbers, beside its curve."""

from itertools import cycle, islice

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from engine.bounds.calculator import narration
from engine.bounds.calculator.chart import Chart, ChartCurve
from engine.bounds.calculator.solving import Solution
from engine.bounds.calculator.trace import CalculatorTrace
from engine.bounds.calculator.view import AGAINST, BIAS_AND_VARIANCE, BOUND_CARD, CHART, CLASS_COUNT, LEFT_OUT, OVERLAY
from engine.bounds.scene import BoundsScene
from engine.declarations.pins import Ghost
from engine.text.words import listed, rounded
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.pane import BoundsPane, LabeledSeries, two_columns, vacuous_zone
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.cards.texts import Note
from gui.widgets.controls.boxes import HBox, offer
from gui.widgets.controls.declared import view_of
from gui.widgets.controls.inputs import caption
from gui.widgets.identity import with_id
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Style
from gui.widgets.plots.ticks import log_ticks, round_ticks

_TOP = 1.3
_OVERLAY_COLOURS = (3, 2, 4, 5, 1, 6)  # in the theme's series, whose first is too like the chosen bound's


class BiasAndVariance(Card):
    """Training error and the complexity term, end to end."""

    most_magnified = 2.2

    def __init__(self) -> None:
        super().__init__(BIAS_AND_VARIANCE, height=150)
        self._solution: Solution | None = None
        self._claim = ""

    def show_solution(self, solution: Solution | None, claim: str = "") -> None:
        self._solution = solution
        self._claim = claim
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        solution = self._solution
        if solution is None:
            self.draw_title(painter, area, "Nothing is promised")
            return
        room = self.draw_title(painter, area, f"{self._claim}: {rounded(solution.total)}")
        row = min(room.height() / 4, theme.px(44))
        bar = QRectF(room.left(), room.top() + row, room.width(), row)
        unit = bar.width() / max(_TOP, solution.total)
        _draw_parts(painter, bar, unit, solution)
        _draw_mark_at_one(painter, bar, unit)


def _draw_parts(painter: QPainter, bar: QRectF, unit: float, solution: Solution) -> None:
    colours = theme.colours
    painting.box(painter, bar, colours.idle, 0)
    parts = (
        ("training error (“bias”)", solution.train, colours.target),
        ("complexity term ε (“variance”)", solution.epsilon, colours.accent),
    )
    left = bar.left()
    for index, (name, value, colour) in enumerate(parts):
        piece = QRectF(left, bar.top(), value * unit, bar.height())
        painting.box(painter, piece, colour, 0, painting.pen(colours.card))
        below = bar.translated(0, (index + 1.1) * bar.height())
        painting.text(painter, below, f"{rounded(value)}  {name}", 16, colour, painting.LEFT, bold=True)
        left = piece.right()


def _draw_mark_at_one(painter: QPainter, bar: QRectF, unit: float) -> None:
    x = bar.left() + unit
    top = bar.top() - bar.height()
    painting.line(painter, QPointF(x, top), QPointF(x, bar.bottom()), painting.pen(theme.colours.text, 2))
    beyond = QRectF(x + theme.px(5), top, bar.right() - x, bar.height())
    words = "≥ 1: vacuous" if painting.fits("≥ 1: vacuous", beyond.width()) else "1"
    painting.text(painter, beyond, words, 14, theme.colours.muted, painting.LEFT)


class CalculatorPane(BoundsPane[CalculatorTrace]):
    def __init__(self) -> None:
        self.card = BoundCard(BOUND_CARD, height=None)
        self.terms = BiasAndVariance()
        self.count = Note(CLASS_COUNT, height=96)
        self.plot = Plot(CHART, margin=24)
        self.left_out = with_id(caption(wrapped=True), LEFT_OUT.id)
        axis_menu = view_of(AGAINST)
        axis_menu.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)  # as tall as the button
        chart_controls = HBox(axis_menu, view_of(OVERLAY))
        super().__init__(two_columns([self.card, self.terms], [self.count, self.plot, self.left_out, chart_controls]))
        self.results = [self.terms, self.count, self.plot]

    def show_round(self, scene: BoundsScene, trace: CalculatorTrace, t: int) -> None:
        bound = scene.calculator.chosen
        solution = trace.solution
        numbers = trace.problem if solution is None else narration.filled_in(scene.calculator, solution)
        self.card.show_bound(bound, numbers)
        self.plot.set_title(narration.claim(bound))
        count = scene.calculator.counted_class
        offer(self.count, count is not None)
        if count:
            self.count.say(count.reason, count.equation)
        if solution is None or trace.chart is None:
            self.terms.show_solution(None)
            self.left_out.setText("")
            self.plot.show_nothing()
        else:
            self.terms.show_solution(solution, narration.claim(bound))
            self.left_out.setText(listed(trace.chart.left_out, 2, ""))
            self._show_chart(trace.chart, solution, self.pinned(scene))

    def _show_chart(self, chart: Chart, solution: Solution, ghosts: list[Ghost]) -> None:
        axis = chart.axis
        across = axis.start, log_ticks(axis.start, axis.end, 4), axis.title
        self.plot.set_axes(axis.end, 0, _TOP, round_ticks(0, _TOP, 7, is_whole=False), across)
        extra = [*vacuous_zone(axis.start, axis.end, _TOP), *_shaded_parts(chart, solution)]

        for ghost in ghosts:
            pinned = ghost.trace.chart
            if pinned and pinned.curves and pinned.axis.quantity is axis.quantity:
                colour = theme.colours.ghost(ghost.number)
                extra.append(_named_at(pinned.axis.here, pinned.curves[0], ghost.short_label, colour, "ghost"))
        is_alone = len(chart.curves) == 1
        for curve, colour in zip(chart.curves, _curve_colours(len(chart.curves)), strict=True):
            words = rounded(solution.total) if is_alone else f"{curve.bound.title}: {curve.answer}"
            extra.append(_named_at(axis.here, curve, words, colour, "solid"))
        if solution.total <= _TOP:
            extra.append((Series([axis.here], [solution.total], theme.colours.text, "dots"), None))
        self.plot.show_trails([], extra=extra)


def _named_at(x: float, curve: ChartCurve, words: str, colour: str, style: Style) -> LabeledSeries:
    y = float(np.interp(x, curve.xs, curve.totals))
    if y > _TOP:
        words += " ↑"
    return Series(curve.xs, curve.totals, colour, style), Label(x, min(y, _TOP), words, colour, at_end=True)


def _shaded_parts(chart: Chart, solution: Solution) -> list[LabeledSeries]:
    """The chosen bound's term, lying on the training error."""
    chosen = chart.curves[0]
    start = chart.axis.start
    end = chart.axis.end
    train = solution.train
    xs = [*chosen.xs, chosen.xs[-1], chosen.xs[0]]
    ys = [*np.minimum(chosen.totals, _TOP), train, train]
    term = Series(xs, ys, theme.colours.accent, "area")
    floor = Series([start, end, end, start], [0, 0, train, train], theme.colours.target, "area")
    return [(term, None), (floor, None)]


def _curve_colours(count: int) -> list[str]:
    of_overlays = islice(cycle(_OVERLAY_COLOURS), count - 1)
    return [theme.colours.accent, *map(theme.colours.nth, of_overlays)]
