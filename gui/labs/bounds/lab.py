"""The Bounds lab. It hands each step of the path from scene to picture to the view that is open."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.bounds.coins.view import FLIP_AGAIN
from engine.bounds.dials import with_next_seed
from engine.bounds.scene import BoundsScene
from engine.bounds.stumps.view import OPEN_TEST, StumpsView
from engine.bounds.subject import BATCH_BOUNDS
from engine.bounds.tightest.trace import TightestTrace
from engine.bounds.tightest.view import NEXT_BAD
from engine.bounds.view import BoundsView
from engine.bounds.views import VIEWS, open_view
from engine.core.jobs import Job
from engine.declarations.panels import PROOF_PANE
from engine.declarations.scene import Trace
from gui.labs.bounds.pane import BoundsPane
from gui.labs.lab import Lab


def _pane_for(name: str) -> QWidget:
    """A pane's code is imported when it is first shown, so that the lab opens sooner."""
    return getattr(import_module(f"gui.labs.bounds.{name}"), f"{name.capitalize()}Pane")()


class BoundsLab(Lab[BoundsScene, Trace]):
    subject = BATCH_BOUNDS
    has_phases = False

    def __init__(self, scene: BoundsScene, path: Path | None) -> None:
        super().__init__(scene, path, {name: partial(_pane_for, name) for name in VIEWS if name != PROOF_PANE})
        self._view: BoundsView[Any] = open_view(scene)
        self._keeps_to_end = False  # of a run that piles up, however long the next one is
        self.fill_sidebar(
            {
                FLIP_AGAIN.id: self._flip_again,
                NEXT_BAD.id: self._show_next_bad_sample,
                OPEN_TEST.id: partial(self.table_wanted.emit, "stump-test"),
            }
        )
        self.arrange()

    @property
    def pane(self) -> BoundsPane[Any]:
        return self.panes[self._view.tab.id]

    def ask_for_table(self) -> None:
        self.table_wanted.emit("stump" if isinstance(self._view, StumpsView) else "")

    def compute(self, scene: BoundsScene) -> Job[Trace]:
        return open_view(scene).run(scene, self.tasks.report)

    def shelf(self, scene: BoundsScene) -> str:
        return open_view(scene).tab.id

    def show_scene(self, scene: BoundsScene) -> None:
        view = open_view(scene)
        is_new_view = view is not self._view
        t = self.playback.moment.completed
        is_at_end = 0 < t == self.playback.length
        is_resized = t > 0 and view.length(scene) != self.playback.length
        self._keeps_to_end = view.piles_up and (is_new_view or is_at_end or is_resized) and not self.is_loading
        if is_new_view:
            self._view = view
            self.trace = None  # neither it nor the cursor means anything to another view
            self.playback.restart()

    def place_cursor(self, trace: Trace) -> None:
        if self._keeps_to_end:
            self.playback.set_run(trace.length, trace.length)
            self._keeps_to_end = False
        else:
            super().place_cursor(trace)

    def show_tab(self, scene: BoundsScene) -> None:
        super().show_tab(scene)
        self.transport.set_unit(self._view.unit(self.scene))
        self.offer_transport(self._view.length(scene) > 0)

    def show_waiting(self, scene: BoundsScene) -> None:
        self.trace = None  # a pane draws a trace with the current scene, which the last one does not fit
        length = self._view.length(scene)
        self.playback.set_run(length, length if self._keeps_to_end else self.snapshot().cursor)
        self.show_tab(scene)
        self.tell(self._view.waiting_story(scene))
        self.pane.show_waiting(scene)

    def show_round(self, trace: Trace, t: int) -> None:
        self.tell(self._view.story(self.scene, trace, t))
        self.pane.show_round(self.scene, trace, t)

    def _flip_again(self) -> None:
        self.playback.seek(self.playback.length)
        self.edit(with_next_seed)

    def _show_next_bad_sample(self) -> None:
        if isinstance(self.trace, TightestTrace):
            position = self.trace.next_bad(self.playback.moment.completed)
            if position is None:
                self.informed.emit("None of these samples is bad. Lower m or ε to find one.")
            else:
                self.playback.seek(position)
