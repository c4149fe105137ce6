"""The panes that show the run itself."""

from engine.experts import tab_stories
from engine.experts.run import ExpertsRun
from engine.experts.trace import ExpertsTrace
from gui.labs.experts.plots import (
    AverageRegretPlot,
    LossPlot,
    PricePlot,
    RegretPlot,
    StreamPlot,
    SurvivingExpertsPlot,
    WeightsPlot,
)
from gui.widgets.controls.boxes import Stack, VBox
from gui.widgets.panes.tabbed import Pane

UpperPlot = PricePlot | StreamPlot | SurvivingExpertsPlot | WeightsPlot


class BoundPane(VBox):
    """The loss, below whichever plot best shows what is going on."""

    def __init__(self) -> None:
        self.loss = LossPlot()
        self.upper = Stack()
        self._built: dict[type[UpperPlot], UpperPlot] = {}  # plots are slow to build
        super().__init__(self.upper, self.loss)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        kind = _most_telling(trace.run)
        if kind not in self._built:
            self._built[kind] = kind()
        self.upper.show_only(self._built[kind])
        self._built[kind].show_round(trace, t)
        self.loss.show_round(trace, t)


def _most_telling(run: ExpertsRun) -> type[UpperPlot]:
    if run.data.prices is not None:
        return PricePlot
    if run.data.points is not None:
        return StreamPlot
    return SurvivingExpertsPlot if run.rule.needs_perfect_expert else WeightsPlot


class WeightsPane(Pane):
    def __init__(self) -> None:
        self.weights = WeightsPlot()
        super().__init__(self.weights)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.tell(tab_stories.weights_story(trace.run, t))
        self.weights.show_round(trace, t)


class RegretPane(Pane):
    def __init__(self) -> None:
        self.total = RegretPlot()
        self.average = AverageRegretPlot()
        super().__init__(self.total, self.average)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self.tell(tab_stories.regret_story(trace.run, t))
        self.total.show_round(trace, t)
        self.average.show_round(trace, t)
