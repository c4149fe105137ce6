from pathlib import Path
from typing import Any, NamedTuple

from engine.bounds.scene import BoundsScene
from engine.core.jobs import Job, instantly
from gui.labs.bounds.calculator import CalculatorView
from gui.labs.bounds.features import FeaturesView
from gui.labs.bounds.settings import fill_sidebar
from gui.labs.bounds.trees import TreesView
from gui.labs.bounds.trials import TrialsView
from gui.labs.bounds.view import View
from gui.labs.lab import RunLab
from gui.widgets.panes.tabbed import Builders

_VIEWS: Builders = {
    "calculator": ("Calculator", CalculatorView),
    "trials": ("Does it hold?", TrialsView),
    "trees": ("Occam’s razor", TreesView),
    "features": ("2 or 1,000 dimensions?", FeaturesView),
}


class Outline(NamedTuple):
    """All that is known at once. The view fills in the rest as its experiment goes on."""

    scene: BoundsScene
    length: int
    awaits_move: bool = False


class BoundsLab(RunLab[BoundsScene, Outline]):
    def __init__(self, scene: BoundsScene, path: Path | None) -> None:
        super().__init__(scene, path, has_phases=False)
        self.panes = self.make_panes(_VIEWS)
        self.panes.built.connect(lambda view: view.told.connect(self.headline.tell))
        fill_sidebar(self)
        self.arrange([self.panes], [])

    @property
    def view(self) -> View[Any]:
        return self.panes[self.scene.pane]

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self._redraw_all()

    def compute(self, scene: BoundsScene) -> Job[Outline]:
        if self.trace and self.trace.scene.pane != scene.pane:
            self.trace = None
            self.playback.restart()
        return instantly(Outline(scene, self.view.length(scene)))

    def show_trace(self, trace: Outline) -> None:
        self.panes.show_pane(trace.scene.pane)
        self.transport.set_unit(self.view.unit)
        self.offer_transport(trace.length > 0)

    def show_round(self, trace: Outline, t: int) -> None:
        self.view.card.conceal(self.is_concealed)
        self.view.show_round(trace.scene, t)
