"""The part of a lab that follows its scene's panels, layers and pins, and picks the headline's story."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.declarations import staging
from engine.declarations.panels import PROOF_PANE, TAB_CONTROLS_LAYER
from engine.declarations.scene import Change, Scene
from engine.declarations.staging import AnySubject
from engine.text.words import Story
from gui.labs.frame import LabFrame
from gui.labs.ghosts import PinnedRuns, chips
from gui.widgets.cards.card import Picture
from gui.widgets.panes.tabbed import Pane, Panes


class StagedLab(LabFrame):
    menu_wanted = Signal(object)  # where on the screen

    subject: AnySubject

    def __init__(self, panes: Panes, unit: str, has_phases: bool) -> None:
        super().__init__(panes, unit, has_phases)
        self.pinned_runs = PinnedRuns(self, self.subject, self._take_ghosts)
        self._story = Story("", "")  # of the round
        self._is_story_urgent = False
        self._tabs = {tab.id: tab for tab in self.subject.tabs}
        self.pin_strip.removed.connect(lambda number: self.restage(lambda scene: staging.unpinning(scene, number)))

    # What the path from scene to trace supplies

    @property
    def scene(self) -> Any:
        raise NotImplementedError

    @property
    def whole_trace(self) -> Any:
        """Of the present scene, so None while that is being worked out."""
        raise NotImplementedError

    def restage(self, change: Change[Any]) -> None:
        """A change to the staging alone."""
        raise NotImplementedError

    def show_restaged(self) -> None:
        raise NotImplementedError

    # What the user does

    def arrange(self, *left: QWidget) -> None:
        super().arrange(*left)
        self.stage.toggled.connect(self.toggle_panel)
        self.stage.menu_wanted.connect(self.menu_wanted)
        self.stage.arranged.connect(self.choose_story)

    def feature(self, *panel_ids: str) -> None:
        """They get the whole stage. With none, all are back."""
        self.restage(lambda scene: scene.staged(panels=panel_ids))

    def toggle_panel(self, panel_id: str) -> None:
        if self.stage.is_locked:
            return
        if self.stage.is_featuring:
            self.feature()
        elif len(self.stage.shown) == 1:  # there was room for no other
            self.feature_next()
        else:
            self.feature(panel_id)

    def feature_next(self) -> None:
        """Each panel in turn, and then all of them."""
        ids = [panel.id for panel in self.stage.offered]
        shown = self.stage.shown
        following = ids.index(shown[0]) + 1 if len(shown) == 1 else 0
        self.feature(*ids[following : following + 1])

    def pin(self) -> None:
        if self.whole_trace is not None:
            self.pinned_runs.remember(self.scene.unstaged(), self.whole_trace)
        self.restage(staging.pinning)

    # What is shown

    def tell(self, story: Story, is_urgent: bool = False) -> None:
        """The round's story. It gives way to that of the tab on show, unless a player needs it."""
        self._story = story
        self._is_story_urgent = is_urgent
        self.choose_story()

    def choose_story(self) -> None:
        pane = self.panes.current
        is_on_show = isinstance(pane, Pane) and (pane.isVisibleTo(self) or pane.speaks_from_off_stage)
        if is_on_show and pane.story and not self._is_story_urgent:
            self.headline.tell(pane.story)
        else:
            self.headline.tell(self._story)

    def follow_staging(self, scene: Scene) -> None:
        """Before the scene is drawn."""
        shown_before = (self.hidden_layers, self.ghosts)
        self.hidden_layers = scene.hidden_layers or ()
        self.ghosts = self.pinned_runs.ghosts(scene)
        if TAB_CONTROLS_LAYER.id not in self.hidden_layers:
            self.stage.untuck_controls()
        self.show_frame(is_featuring=bool(scene.panels))
        if any(shown_before) or self.hidden_layers or self.ghosts:
            for picture in self.stage.findChildren(Picture):
                picture.update()

    def arrange_panels(self) -> None:
        """After it is drawn, when the panes know what they offer."""
        tab = self._tabs[self.panes.name]
        panels = staging.by_importance(self.subject, tab, has_pins=bool(self.scene.pins))
        if self.scene.dropped and tab.id == PROOF_PANE:  # the others would show a run that is not the proof's
            panels = [panel for panel in panels if panel in tab.parts]
        if TAB_CONTROLS_LAYER.id in self.hidden_layers and self.panes.current:
            self.stage.tuck_controls_of(self.panes.current)
        self.stage.arrange(panels, self.scene.panels or ())
        self.choose_story()
        self.show_pins()

    def show_pins(self) -> None:
        t = None if self.is_concealed else self.playback.moment.completed
        self.pin_strip.show_chips(chips(self.subject, self.scene, self.whole_trace, self.ghosts, t))

    def conceal(self, wanted: bool) -> None:
        super().conceal(wanted)
        self.show_pins()

    def _take_ghosts(self) -> None:
        if len(self.ghosts) < len(self.scene.pins or ()):
            self.follow_staging(self.scene)
            self.show_restaged()
