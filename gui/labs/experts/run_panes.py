"""The panes that show the run itself."""

from engine.experts.trace import ExpertsTrace
from gui.labs.experts.plots import LossPlot, PricePlot, ProofPlot, RegretPlot, StreamPlot, SurvivorsPlot, WeightsPlot
from gui.widgets.controls import Column, Stack
from gui.widgets.texts import Note


class BoundPane(Column):
    """The loss, below whichever plot best shows what is going on."""

    def __init__(self) -> None:
        self.survivors, self.weights, self.prices, self.stream = (
            SurvivorsPlot(),
            WeightsPlot(),
            PricePlot(),
            StreamPlot(),
        )
        self.loss = LossPlot()
        self._top = Stack(self.survivors, self.weights, self.prices, self.stream)
        super().__init__(self._top, self.loss)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        run = trace.run
        usual = self.survivors if run.rule.needs_perfect_expert else self.weights
        top = self.prices if run.data.prices is not None else self.stream if run.data.points is not None else usual
        self._top.setCurrentWidget(top)
        top.show_round(run, t)
        self.loss.show_round(run, t)


class ProofPane(Column):
    def __init__(self) -> None:
        self.proof, self.note = ProofPlot(), Note("Why the bound holds", height=104)
        super().__init__(self.proof, self.note)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.proof.show_round(trace.run, t)
        self.note.say(trace.run.rule.proof)


class WeightsPane(Column):
    def __init__(self) -> None:
        self.weights = WeightsPlot()
        super().__init__(self.weights)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.weights.show_round(trace.run, t)


class RegretPane(Column):
    def __init__(self) -> None:
        self.total, self.average = RegretPlot(is_average=False), RegretPlot(is_average=True)
        super().__init__(self.total, self.average)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.total.show_round(trace.run, t)
        self.average.show_round(trace.run, t)
