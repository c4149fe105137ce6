"""A row of small tabs over one of several panes. The scene decides which is showing."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from engine.declarations.panels import TABS_BAR, Tab
from gui.widgets.cards.cover import Cover
from gui.widgets.controls.boxes import Stack, VBox
from gui.widgets.identity import identified

PaneBuilders = Mapping[str, Callable[[], QWidget]]  # by the id of the tab


class Pane(VBox):
    """A pane that has something to tell its lab."""

    edited = Signal(object)  # a change to the scene
    informed = Signal(str)
    save_wanted = Signal(object)  # the job that makes the text of a CSV file


class Panes(VBox):
    picked = Signal(str)
    built = Signal(QWidget)

    def __init__(self, tabs: Sequence[Tab[Any]], builders: PaneBuilders) -> None:
        self.names = [tab.id for tab in tabs]
        self._builders = builders
        self._stack = Stack()
        self._is_concealed = False
        self._panes: dict[str, QWidget] = {}
        self.tabs = identified(QTabBar(drawBase=False, expanding=True, usesScrollButtons=False), TABS_BAR)
        self.tabs.setObjectName("panes")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for tab in tabs:
            self.tabs.addTab(tab.title)
        super().__init__(self.tabs, self._stack)
        self.tabs.currentChanged.connect(lambda index: self.picked.emit(self.names[index]))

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
        with QSignalBlocker(self.tabs):
            for index, each in enumerate(self.names):
                is_offered = each in offered
                if self.tabs.isTabVisible(index) != is_offered:
                    self.tabs.setTabVisible(index, is_offered)
            self.tabs.setCurrentIndex(self.names.index(name))
        self.tabs.setVisible(len(offered) > 1)
        self._stack.setCurrentWidget(self[name])
