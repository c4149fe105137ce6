"""The Bounds lab. It hands each step of the path from scene to picture to the view that is open."""

from pathlib import Path
from typing import Any

from engine.bounds.calculator.view import CalculatorView
from engine.bounds.features.view import FeaturesView
from engine.bounds.scene import BoundsScene
from engine.bounds.subject import BATCH_BOUNDS
from engine.bounds.trees.view import TreesView
from engine.bounds.trials.view import TrialsView
from engine.bounds.view import BoundsView
from engine.bounds.views import open_view
from engine.core.jobs import Job
from engine.declarations.scene import Trace
from gui.labs.bounds.calculator import CalculatorPane
from gui.labs.bounds.features import FeaturesPane
from gui.labs.bounds.pane import BoundsPane
from gui.labs.bounds.trees import TreesPane
from gui.labs.bounds.trials import TrialsPane
from gui.labs.lab import Lab
from gui.widgets.panes.tabbed import PaneBuilders

_PANES: PaneBuilders = {
    CalculatorView.tab.id: CalculatorPane,
    TrialsView.tab.id: TrialsPane,
    TreesView.tab.id: TreesPane,
    FeaturesView.tab.id: FeaturesPane,
}


class BoundsLab(Lab[BoundsScene, Trace]):
    subject = BATCH_BOUNDS
    has_phases = False

    def __init__(self, scene: BoundsScene, path: Path | None) -> None:
        super().__init__(scene, path, _PANES)
        self._view: BoundsView[Any] = open_view(scene)
        self.fill_sidebar({})
        self.arrange()

    @property
    def pane(self) -> BoundsPane[Any]:
        return self.panes[self._view.tab.id]

    def compute(self, scene: BoundsScene) -> Job[Trace]:
        return open_view(scene).run(scene, self.tasks.report)

    def shelf(self, scene: BoundsScene) -> str:
        return open_view(scene).tab.id

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self.pane.card.conceal(wanted)

    def show_scene(self, scene: BoundsScene) -> None:
        view = open_view(scene)
        if view is not self._view:
            self._view = view
            self.trace = None  # neither it nor the cursor means anything to another view
            self.playback.restart()

    def show_tab(self, scene: BoundsScene) -> None:
        super().show_tab(scene)
        self.pane.card.conceal(self.is_concealed)
        self.transport.set_unit(self._view.unit)
        self.offer_transport(self._view.length(scene) > 0)

    def show_waiting(self, scene: BoundsScene) -> None:
        self.trace = None  # a pane draws a trace with the current scene, which the last one does not fit
        self.playback.set_run(self._view.length(scene), self.snapshot().cursor)
        self.show_tab(scene)
        self.tell(self._view.waiting_story(scene))
        self.pane.show_waiting(scene)

    def show_round(self, trace: Trace, t: int) -> None:
        self.tell(self._view.story(self.scene, trace, t))
        self.pane.show_round(self.scene, trace, t)
