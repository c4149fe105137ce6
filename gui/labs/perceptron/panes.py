"""The plots beside the canvas."""

import numpy as np

from engine.core.jobs import Job
from engine.perceptron import halving_narration, narration
from engine.perceptron.experiments import Margins, Orders, margins, orders
from engine.perceptron.halving import HalvingTrace
from engine.perceptron.ledger import ledger
from engine.perceptron.run import Run
from engine.perceptron.sources import MARGINS
from engine.perceptron.trace import PerceptronTrace
from engine.text.words import rounded
from gui.style.theme import theme
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import VBox
from gui.widgets.panes.ledger_pane import LedgerPane
from gui.widgets.panes.study import Study
from gui.widgets.plots.curves import horizon, log_ticks, round_ticks, sampled, staircase
from gui.widgets.plots.histogram import Histogram, Mark
from gui.widgets.plots.plot import Label, Plot, Series, Trail

_IN_REACH = 15  # times the mistakes; a bound further off is stated at the top, so that the run stays visible


class BoundPane(VBox):
    def __init__(self) -> None:
        self.plot = Plot("Mistakes", margin=140)
        self.note = Note("The mistake bound", height=142, size=18)
        super().__init__(self.plot, self.note)

    def show_round(self, trace: PerceptronTrace, t: int) -> None:
        colours = theme.colours
        bound = trace.bound
        is_game = trace.scene.mode == "adversary"
        end = horizon(t, 10**6) if is_game else max(1, horizon(t, trace.length))
        most = max(1, trace.run.mistakes(end))
        top = 1.1 * (bound if bound and (is_game or bound <= _IN_REACH * most) else 1.3 * most)
        self.plot.set_axes(end, 0, top, round_ticks(0, top))
        self.plot.set_title("Mistakes", "against R²/γ²" if bound else "no bound applies")
        times = sampled(t)
        counts = trace.run.mistakes_by(times).astype(float)
        xs, ys = staircase(counts) if len(times) > t else (times.astype(float), counts)
        trails = [Trail(f"mistakes: {counts[-1]:,.0f}", xs, ys, colours.accent)]
        if bound:
            name = f"bound: {narration.bound_text(bound)}"
            trails.insert(0, Trail(name, [0, end], [bound, bound], colours.muted, "dashed"))
        self.plot.show_trails(trails, with_values=False)
        self.note.say(narration.guarantee(trace))


class ProofPane(VBox):
    def __init__(self) -> None:
        self.plot = Plot("w, squeezed", across="mistakes k", margin=110)
        self.note = Note("Why the bound holds", height=132, size=17)
        super().__init__(self.plot, self.note)

    def show_round(self, trace: PerceptronTrace, t: int) -> None:
        self.note.say(narration.proof(trace))
        self.plot.set_title("w, squeezed", "no bound, so nothing to draw" * trace.run.normalised)
        if trace.run.normalised or not trace.geometry.radius:
            self.plot.show_nothing()
            return
        colours = theme.colours
        total = max(1, trace.run.mistakes(trace.length))
        bound = trace.bound
        end = 1.05 * bound if bound and bound <= _IN_REACH * total else 1.5 * total
        ahead = np.linspace(0, 1, 60) ** 2 * end
        ks = sampled(trace.run.mistakes(t))
        floor, ceiling = trace.proof_limits(ahead)
        along, length = trace.proof_values(ks)
        top = 1.1 * ceiling[-1]
        self.plot.set_axes(end, 0, top, round_ticks(0, top, is_whole=False))
        trails = [Trail("R√k", ahead, ceiling, colours.muted, "dashed"), Trail("‖w‖", ks, length, colours.accent)]
        if floor is not None and along is not None:
            trails += [Trail("w·w*", ks, along, colours.nth(2)), Trail("kγ", ahead, floor, colours.text, "dashed")]
        self.plot.show_trails(trails, with_values=False)


class OrdersPane(Study[PerceptronTrace, Orders]):
    def __init__(self) -> None:
        self.plot = Histogram("Mistakes, by order")
        self.note = Note("Order matters", height=116, size=17)
        super().__init__(self.plot, self.note)

    def job(self, trace: PerceptronTrace) -> Job[Orders]:
        return orders(trace, self.take)

    def redraw(self, trace: PerceptronTrace, t: int, result: Orders | None) -> None:
        if result is None:
            self.plot.show_nothing()
            self.note.say("Playing the same points in other orders…")
            return
        marks = [Mark("this order:", trace.run.mistakes(trace.length), theme.colours.minus)]
        marks += [Mark("bound:", int(trace.bound), theme.colours.muted)] if trace.bound else []
        self.plot.show_values(result.mistakes, "mistakes", marks)
        self.note.say(narration.orders_lesson(trace, result))


class MarginsPane(Study[PerceptronTrace, Margins]):
    def __init__(self) -> None:
        self.plot = Plot("Mistakes, by margin", margin=70)
        self.note = Note("Move the margin slider", height=132, size=17)
        super().__init__(self.plot, self.note)

    def question(self, trace: PerceptronTrace) -> object:
        return trace.scene.size, trace.scene.seed

    def job(self, trace: PerceptronTrace) -> Job[Margins]:
        return margins(trace.scene.size, trace.scene.seed, self.take)

    def redraw(self, trace: PerceptronTrace, t: int, result: Margins | None) -> None:
        if result is None:
            self.plot.show_nothing()
            self.note.say("Drawing samples…")
            return
        colours = theme.colours
        column = MARGINS.index(trace.scene.margin)
        xs = np.log10(result.margins)
        bounds = np.log10(result.bounds)
        here = np.unique(result.mistakes[:, column])
        across = [(float(x), rounded(margin)) for x, margin in zip(xs[::2], result.margins[::2], strict=True)]
        top = bounds[0] + 0.2
        self.plot.set_axes(xs[-1], -0.1, top, log_ticks(0, top), (xs[0] - 0.04, across, "margin γ"))
        self.plot.set_title("Mistakes, by margin", "dots: samples · log scales")
        trails = [
            Trail("bound", xs, bounds, colours.muted, "dashed"),
            Trail("worst", xs, np.log10(result.worst), colours.minus),
            Trail("mean", xs, np.log10(result.mean), colours.accent),
        ]
        mark = Label(xs[column], bounds[column], f"R²/γ² = {rounded(result.bounds[column])}", colours.text)
        extra = [
            (Series([xs[column]] * 2, [-1, bounds[column]], colours.outline, "thin"), mark),
            (Series([xs[column]] * len(here), np.log10(here), colours.text, "dots"), None),
        ]
        self.plot.show_trails(trails, with_values=False, extra=extra)
        self.note.say(narration.margins_lesson(trace, result))


class TablePane(LedgerPane):
    def __init__(self) -> None:
        super().__init__("Each round so far, with the weights after it")
        self._run: Run | None = None

    def show_round(self, trace: PerceptronTrace, t: int) -> None:
        if trace.run is not self._run:
            self._run = trace.run
            self.set_ledgers(ledger(trace.run), ledger(trace.run))
        self.show_rounds(t)


class AnalogyPane(VBox):
    def __init__(self) -> None:
        self.plot = Plot("Rates after T rounds", "round T", margin=190)
        self.note = Note("Online and batch bounds look alike", height=142, size=18)
        super().__init__(self.plot, self.note)

    def show_round(self, trace: HalvingTrace, t: int) -> None:
        self.note.say(halving_narration.analogy(trace))
        end = horizon(t, 10**6 if trace.scene.by_click else trace.length)
        times = sampled(t)[1:]
        colours = theme.colours
        top = 1.05 if end <= 50 else 0.42 if end <= 200 else 0.105
        self.plot.set_axes(end, 0, top, round_ticks(0, top, 6, is_whole=False))
        known = times if t else sampled(end)[1:]  # before the first round, the bounds are drawn ahead
        trails = [Trail("log₂|H| / T", known, trace.rate_bounds(known), colours.accent, "dashed")]
        if (pac := trace.pac_bounds(known)) is not None:
            trails.append(Trail("PAC bound", known, pac, colours.nth(2), "dashed"))
        if t:
            trails.append(Trail("mistake rate", times, trace.mistake_rates(times), colours.accent))
            trails.append(Trail("worst survivor", times, trace.worst_errors(times), colours.nth(2)))
        self.plot.show_trails(trails, with_values=t > 0)
