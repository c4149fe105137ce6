"""The tabs over the panes. Where they do not fit, a menu takes their place."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar

from engine.declarations.panels import TABS_BAR, Tab
from gui.widgets.controls.boxes import HBox
from gui.widgets.controls.inputs import Choice, named
from gui.widgets.identity import with_id


class TabStrip(HBox):
    picked = Signal(str)

    def __init__(self, tabs: Sequence[Tab[Any]]) -> None:
        self._tabs = tabs
        self.bar = named(QTabBar(drawBase=False, expanding=True, usesScrollButtons=False), TABS_BAR.title, "panes")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for tab in tabs:
            self.bar.addTab(tab.title)
        self.menu = Choice(TABS_BAR.title, {})
        super().__init__(self.bar, self.menu)
        with_id(self, TABS_BAR.id)
        self.menu.hide()

        self.bar.currentChanged.connect(lambda index: self.picked.emit(tabs[index].id))
        self.menu.picked.connect(self.picked)

    def show_tabs(self, current: str, offered: Collection[str]) -> None:
        with QSignalBlocker(self.bar):
            for index, tab in enumerate(self._tabs):
                is_offered = tab.id in offered
                if self.bar.isTabVisible(index) != is_offered:
                    self.bar.setTabVisible(index, is_offered)
                if tab.id == current:
                    self.bar.setCurrentIndex(index)
        self.menu.offer({tab.id: tab.title for tab in self._tabs if tab.id in offered})
        self.menu.show_value(current)
        self.setVisible(len(offered) > 1)
        self._choose_form()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_form()

    def _choose_form(self) -> None:
        does_fit = self.bar.sizeHint().width() <= self.width()
        # One goes before the other comes, or for a moment they would share the row.
        leaving, coming = (self.menu, self.bar) if does_fit else (self.bar, self.menu)
        leaving.hide()
        coming.show()
