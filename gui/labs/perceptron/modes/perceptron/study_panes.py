"""Many runs against the mistake bound: over orders of the same points, and over margins."""

import numpy as np

from engine.core.jobs import Job
from engine.perceptron.modes.perceptron.margins import MistakesByMargin, margins_lesson, try_margins
from engine.perceptron.modes.perceptron.trace import PerceptronTrace
from engine.perceptron.orders import MistakesByOrder, orders_lesson, try_orders
from engine.perceptron.panels import MARGINS_NOTE, MARGINS_PLOT, ORDERS_NOTE, ORDERS_PLOT
from engine.perceptron.tab_stories import margins_story, orders_story
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.panes.study import Study
from gui.widgets.plots.histogram import Histogram, Mark
from gui.widgets.plots.labels import Label
from gui.widgets.plots.plot import Plot
from gui.widgets.plots.series import Series, Trail
from gui.widgets.plots.ticks import log_ticks


class OrdersPane(Study[PerceptronTrace, MistakesByOrder]):
    def __init__(self) -> None:
        self.plot = Histogram(ORDERS_PLOT)
        self.note = Note(ORDERS_NOTE, height=116, size=17)
        super().__init__(self.plot, self.note)

    def job(self, trace: PerceptronTrace) -> Job[MistakesByOrder]:
        return try_orders(trace, self.tasks.report)

    def redraw(self, trace: PerceptronTrace, t: int, result: MistakesByOrder | None) -> None:
        self.tell(orders_story(trace, result))
        if result is None:
            self.plot.show_nothing()
            self.note.say("")
            return
        marks = [Mark("this order:", trace.run.total_mistakes, theme.colours.observed)]
        if trace.allowed_mistakes is not None:
            marks.append(Mark("bound:", trace.allowed_mistakes, theme.colours.muted))
        self.plot.show_values(result.mistakes, "mistakes", marks)
        self.note.say(orders_lesson(trace, result))


class MarginsPane(Study[PerceptronTrace, MistakesByMargin]):
    """Both axes are logarithmic."""

    def __init__(self) -> None:
        self.plot = Plot(MARGINS_PLOT)
        self.note = Note(MARGINS_NOTE, height=132, size=17)
        super().__init__(self.plot, self.note)

    def question(self, trace: PerceptronTrace) -> object:
        return trace.scene.size, trace.scene.seed

    def job(self, trace: PerceptronTrace) -> Job[MistakesByMargin]:
        return try_margins(trace.scene.size, trace.scene.seed, self.tasks.report)

    def redraw(self, trace: PerceptronTrace, t: int, result: MistakesByMargin | None) -> None:
        self.tell(margins_story(trace.scene, result))
        if result is None:
            self.plot.show_nothing()
            self.note.say("")
            return
        colours = theme.colours
        xs = np.log10(result.margins)
        bounds = np.log10(result.bounds)
        ticks = [(float(x), rounded(margin)) for x, margin in zip(xs, result.margins, strict=True)]
        top = bounds[0] + 0.2
        self.plot.set_axes(xs[-1], -0.1, top, log_ticks(0, top), (xs[0] - 0.04, ticks[::2], "margin γ"))
        self.plot.set_title(MARGINS_PLOT.title, "dots: samples · log scales")
        trails = [
            Trail("bound", xs, bounds, colours.muted, "dashed"),
            Trail("worst", xs, np.log10(result.worst), colours.observed),
            Trail("mean", xs, np.log10(result.mean), colours.accent),
        ]
        column = result.column_of(trace.scene.margin)
        x = xs[column]
        counts = result.counts_seen(column)
        upright = Series([x, x], [-1, bounds[column]], colours.outline, "thin")
        label = Label(x, bounds[column], f"R²/γ² = {rounded(result.bounds[column])}", colours.text)
        dots = Series(np.full(len(counts), x), np.log10(counts), colours.text, "dots")
        self.plot.show_trails(trails, with_values=False, extra=[(upright, label), (dots, None)])
        self.note.say(margins_lesson(trace.scene, result))
