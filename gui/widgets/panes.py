"""A row of small tabs over one of several panes. The scene decides which is showing."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from gui.widgets.controls import Column, Stack, named


class Panes(Column):
    picked = Signal(str)

    def __init__(self, titles: Mapping[str, str], pane: Callable[[str], QWidget]) -> None:
        """`pane` gives the widget for a name. Plots are slow to build, so it is asked only for the one on show."""
        self.names, self._pane, self._stack = list(titles), pane, Stack()
        self.tabs = named(QTabBar(drawBase=False, expanding=True, usesScrollButtons=False), "Panes", "panes")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for title in titles.values():
            self.tabs.addTab(title)
        super().__init__(self.tabs, self._stack)
        self.tabs.currentChanged.connect(lambda index: self.picked.emit(self.names[index]))

    def show_pane(self, name: str, absent: str = "") -> None:
        with QSignalBlocker(self.tabs):
            for index, each in enumerate(self.names):
                if self.tabs.isTabVisible(index) == (each == absent):
                    self.tabs.setTabVisible(index, each != absent)
            self.tabs.setCurrentIndex(self.names.index(name))
        self._stack.show_only(self._pane(name))
