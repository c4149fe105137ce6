"""One bound with the user's numbers, beside its curve."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.bounds import narration
from engine.bounds.calculator import Chart, Solution, chart, solve
from engine.bounds.formulas import BOUNDS
from engine.bounds.scene import BoundsScene
from engine.core.errors import InputError
from engine.core.jobs import Job, instantly
from engine.declarations.bindings import attribute
from engine.text.words import Story, listed, rounded
from gui.labs.bounds.bound_card import BoundCard
from gui.labs.bounds.view import View, vacuous
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.cards.card import Card
from gui.widgets.controls.inputs import Choice, HBox, Ticklist, caption
from gui.widgets.plots.curves import log_ticks, round_ticks
from gui.widgets.plots.plot import Label, Plot, Series

_TOP = 1.3
_AXES = {"m": "Against examples m", "complexity": "Against complexity"}


class Stack(Card):
    """Training error and the complexity term, end to end."""

    def __init__(self) -> None:
        super().__init__("Bias and variance", height=150)
        self._solution: Solution | None = None
        self.title = ""

    def show_solution(self, solution: Solution | None) -> None:
        self._solution = solution
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        solution = self._solution
        colours = theme.colours
        room = self.draw_title(
            painter, area, f"{self.title}: {rounded(solution.total)}" if solution else "Nothing is promised"
        )
        if solution is None:
            return
        unit = room.width() / max(_TOP, solution.total)
        row = room.height() / 4
        bar = QRectF(room.left(), room.top() + row, room.width(), row)
        painting.box(painter, bar, colours.idle, 0)
        parts = (
            ("training error (“bias”)", solution.train, colours.nth(2)),
            ("complexity term ε (“variance”)", solution.epsilon, colours.accent),
        )
        left = bar.left()
        for index, (name, value, colour) in enumerate(parts):
            painting.box(painter, QRectF(left, bar.top(), value * unit, row), colour, 0, painting.pen(colours.card))
            words = bar.translated(0, (index + 1.1) * row)
            painting.text(painter, words, f"{rounded(value)}  {name}", 16, colour, painting.LEFT, bold=True)
            left += value * unit
        one = QPointF(bar.left() + unit, bar.top())
        painting.line(painter, one - QPointF(0, row), one + QPointF(0, row), painting.pen(colours.text, 2))
        beyond = QRectF(one.x() + theme.px(5), room.top(), room.right() - one.x(), row)
        painting.text(painter, beyond, "≥ 1: vacuous", 14, colours.muted, painting.LEFT)


class CalculatorView(View[None]):
    def __init__(self) -> None:
        self.card = BoundCard(height=None)
        self.stack = Stack()
        self.plot = Plot("Bound on the true error", margin=24)
        self.left_out = caption(wrapped=True)
        self.against = Choice("Axis", _AXES)
        self.overlay = Ticklist("Overlay other bounds", {name: bound.title for name, bound in BOUNDS.items()})
        super().__init__([self.card, self.stack], [self.plot, self.left_out, HBox(self.against, self.overlay)])
        self.results = [self.stack, self.plot]
        for signal, name in ((self.against.picked, "against"), (self.overlay.ticked, "overlay")):
            write = attribute(f"calculator.{name}").write
            signal.connect(lambda value, write=write: self.edited.emit(lambda scene: write(scene, value)))

    def job(self, scene: BoundsScene) -> Job[None]:
        return instantly(None)

    def redraw(self, scene: BoundsScene, t: int, result: None) -> None:
        calculator = scene.calculator
        bound = BOUNDS[scene.calculator.bound]
        self.left_out.setText("")
        self.plot.legend = []
        self.plot.set_title(narration.claim(bound))
        self.stack.title = narration.claim(bound)
        self.against.show_value(calculator.against)
        self.overlay.show_ticks(calculator.overlay)
        try:
            solution = solve(calculator)
        except InputError as error:
            self.told.emit(Story("This bound gives no answer here", str(error)))
            self.card.show_bound(bound, str(error))
            self.stack.show_solution(None)
            self.plot.show_nothing()
            return
        self.told.emit(narration.answer(calculator, solution))
        self.card.show_bound(bound, narration.filled_in(calculator, solution))
        self.stack.show_solution(solution if solution.log_delta < 0 else None)
        if solution.log_delta < 0:
            self._draw_chart(chart(calculator, solution), solution)
        else:
            self.plot.show_nothing()

    def _draw_chart(self, chart: Chart, solution: Solution) -> None:
        colours = theme.colours
        start, end = (chart.start, chart.end)
        first = chart.curves[0]
        self.plot.set_axes(
            end, 0, _TOP, round_ticks(0, _TOP, 7, False), (start, log_ticks(start, end, 4), chart.across)
        )
        self.left_out.setText(listed(chart.left_out, 2, ""))
        outline = np.append(first.xs, first.xs[[-1, 0]])
        floor = [solution.train] * 2
        extra = [
            *vacuous(start, end, _TOP),
            (Series(outline, np.append(np.minimum(first.totals, _TOP), floor), colours.accent, "area"), None),
            (Series([start, end, end, start], [0, 0, *floor], colours.nth(2), "area"), None),
        ]
        if solution.total <= _TOP:
            spot = Label(chart.here, solution.total, rounded(solution.total), colours.text)
            extra.append((Series([spot.x], [spot.y], colours.text, "dots"), spot))
        labels = []
        for curve, colour in zip(
            chart.curves, (colours.accent, *map(colours.nth, (1, 2, 3, 4, 0, 6, 1, 2))), strict=False
        ):
            extra.append((Series(curve.xs, curve.totals, colour), None))
            if len(chart.curves) > 1:
                labels.append((f"{curve.bound.title}: {curve.answer}", colour))
        self.plot.legend = labels
        self.plot.show_trails([], extra=extra)
