"""The panes that show the run itself."""

from functools import cached_property

from engine.experts.trace import ExpertsTrace
from gui.labs.experts.plots import LossPlot, PricePlot, ProofPlot, RegretPlot, StreamPlot, SurvivorsPlot, WeightsPlot
from gui.widgets.cards.texts import Note
from gui.widgets.controls.inputs import Stack, VBox


class BoundPane(VBox):
    """The loss, below whichever plot best shows what is going on."""

    survivors = cached_property(lambda _: SurvivorsPlot())
    weights = cached_property(lambda _: WeightsPlot())
    prices = cached_property(lambda _: PricePlot())
    stream = cached_property(lambda _: StreamPlot())

    def __init__(self) -> None:
        self.loss = LossPlot()
        self._top = Stack()
        super().__init__(self._top, self.loss)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        top: PricePlot | StreamPlot | SurvivorsPlot | WeightsPlot
        if run.data.prices is not None:
            top = self.prices
        elif run.data.points is not None:
            top = self.stream
        else:
            top = self.survivors if run.rule.needs_perfect_expert else self.weights
        self._top.show_only(top)
        top.show_round(trace, t)
        self.loss.show_round(trace, t)


class ProofPane(VBox):
    def __init__(self) -> None:
        self.proof = ProofPlot()
        self.note = Note("Why the bound holds", height=104)
        super().__init__(self.proof, self.note)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.proof.show_round(trace, t)
        self.note.say(trace.run.rule.proof)


class WeightsPane(VBox):
    def __init__(self) -> None:
        self.weights = WeightsPlot()
        super().__init__(self.weights)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.weights.show_round(trace, t)


class RegretPane(VBox):
    def __init__(self) -> None:
        self.total = RegretPlot(is_average=False)
        self.average = RegretPlot(is_average=True)
        super().__init__(self.total, self.average)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.total.show_round(trace, t)
        self.average.show_round(trace, t)
