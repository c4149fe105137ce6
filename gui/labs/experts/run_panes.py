"""The panes that show the run itself."""

from engine.experts import tab_stories
from engine.experts.run import ExpertsRun
from engine.experts.trace import ExpertsTrace
from gui.labs.experts.plots import (
    AverageRegretPlot,
    LossPlot,
    PricePlot,
    RegretPlot,
    SleepersPlot,
    StreamPlot,
    SurvivingExpertsPlot,
    WeightsPlot,
)
from gui.widgets.controls.boxes import Stack, VBox
from gui.widgets.panes.tabbed import Pane

RunPlot = LossPlot | SleepersPlot | PricePlot | StreamPlot | SurvivingExpertsPlot | WeightsPlot


class BoundPane(VBox):
    """The loss, below whichever plot best shows what is going on."""

    def __init__(self) -> None:
        self.loss = LossPlot()
        self.upper = Stack()
        self.below = Stack(self.loss)
        self._built: dict[type[RunPlot], RunPlot] = {LossPlot: self.loss}  # plots are slow to build
        super().__init__(self.upper, self.below)

    def show_round(self, trace: ExpertsTrace, t: int) -> None:
        self._show(self.upper, _most_telling(trace.run)).show_round(trace, t)
        self._show(self.below, SleepersPlot if trace.run.own_rounds else LossPlot).show_round(trace, t)

    def _show(self, place: Stack, kind: type[RunPlot]) -> RunPlot:
        if kind not in self._built:
            self._built[kind] = kind()
        place.show_only(self._built[kind])
        return self._built[kind]


def _most_telling(run: ExpertsRun) -> type[RunPlot]:
    if run.sequence:
        return WeightsPlot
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
