"""A row of small tabs over one of several panes. The scene decides which is showing."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.declarations.panels import Tab
from engine.text.words import Story
from gui.widgets.cards.cover import Cover
from gui.widgets.controls.boxes import Stack, VBox
from gui.widgets.panes.strip import TabStrip

PaneBuilders = Mapping[str, Callable[[], QWidget]]  # by the id of the tab


class Pane(VBox):
    """A pane that has something to tell its lab."""

    edited = Signal(object)  # a change to the scene
    dragged = Signal(object, object)  # the same, and the gesture that it is part of
    informed = Signal(str)
    save_wanted = Signal(object)  # the job that makes the text of a CSV file
    told = Signal()

    story: Story | None = None  # for the headline, in place of the round's
    speaks_from_off_stage = False  # its story is about the other panels too

    def tell(self, story: Story | None) -> None:
        if story != self.story:
            self.story = story
            self.told.emit()


class Panes(VBox):
    picked = Signal(str)
    built = Signal(QWidget)

    def __init__(self, tabs: Sequence[Tab[Any]], builders: PaneBuilders) -> None:
        self.names = [tab.id for tab in tabs]
        self.name = self.names[0]  # of the one on show
        self._builders = builders
        self._stack = Stack()
        self._is_concealed = False
        self._panes: dict[str, QWidget] = {}
        self.strip = TabStrip(tabs)
        self.tabs = self.strip.bar
        super().__init__(self.strip, self._stack)
        self.strip.picked.connect(self.picked)

    def __getitem__(self, name: str) -> Any:
        """Plots are slow to build, so a pane is built only when it is first needed."""
        self.build(name)
        return self._panes[name]

    def build(self, *names: str) -> None:
        for name in names:
            if name not in self._panes:
                pane = self._builders[name]()
                self._panes[name] = pane
                self._stack.addWidget(pane)
                self.conceal(self._is_concealed)
                self.built.emit(pane)

    @property
    def current(self) -> Any:
        return self._stack.currentWidget()

    def conceal(self, wanted: bool) -> None:
        """A pane may name the `results` in it. Otherwise all of it is covered."""
        self._is_concealed = wanted
        for pane in self._panes.values():
            for widget in getattr(pane, "results", [pane]):
                Cover.put(widget, wanted)

    def show_pane(self, wanted: str, offered: Collection[str]) -> None:
        """If the wanted pane is not on offer, the first that is."""
        name = wanted if wanted in offered else next(iter(offered))
        self.strip.show_tabs(name, offered)
        self._stack.setCurrentWidget(self[name])
        self.name = name
