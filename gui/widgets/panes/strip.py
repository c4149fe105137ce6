"""The tabs over the panes. Where they do not fit, a menu takes their place."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar

from engine.declarations.panels import TABS_BAR, Tab
from gui.widgets.controls.inputs import Choice, named
from gui.widgets.identity import with_id


class TabStrip(QStackedWidget):
    picked = Signal(str)

    def __init__(self, tabs: Sequence[Tab[Any]]) -> None:
        super().__init__()
        with_id(self, TABS_BAR.id)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._tabs = tabs
        self.bar = named(QTabBar(drawBase=False, expanding=True, usesScrollButtons=False), TABS_BAR.title, "panes")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for tab in tabs:
            self.bar.addTab(tab.title)
        self.menu = Choice(TABS_BAR.title, {})
        self.addWidget(self.bar)
        self.addWidget(self.menu)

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
        self.setCurrentWidget(self.bar if does_fit else self.menu)
