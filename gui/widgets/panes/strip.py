"""The tabs over the panes: all of them, or one group beside a menu of the groups. Where they do not fit, a menu."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QStackedWidget, QTabBar, QWidget

from engine.declarations.panels import TABS_BAR, Tab
from gui.widgets.controls.boxes import STAGE_GAP
from gui.widgets.controls.inputs import Choice, named
from gui.widgets.identity import with_id


class _EvenTabs(QTabBar):
    """The spare room is shared equally. Qt would give it all to the short titles, and leave the long ones touching."""

    def tabSizeHint(self, index: int) -> QSize:
        shown = sum(map(self.isTabVisible, range(self.count())))
        spare = max(0, self.width() - self.needed_width()) // max(1, shown)
        return super().tabSizeHint(index) + QSize(spare, 0)

    def needed_width(self) -> int:
        natural = super().tabSizeHint
        return sum(natural(index).width() for index in range(self.count()) if self.isTabVisible(index))


class TabStrip(QStackedWidget):
    picked = Signal(str)

    def __init__(self, tabs: Sequence[Tab[Any]]) -> None:
        super().__init__()
        with_id(self, TABS_BAR.id)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._tabs = tabs
        self._has_choice = True
        self._is_tucked = False
        self._shown: object = None
        self._last_in_group: dict[str, str] = {}  # the tab that a group opens on
        for tab in tabs:
            self._last_in_group.setdefault(tab.group, tab.id)
        self.bar = named(_EvenTabs(drawBase=False, expanding=True, usesScrollButtons=False), TABS_BAR.title, "panes")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.bar.setMinimumWidth(1)  # or Qt would keep room for the hidden tabs too
        for tab in tabs:
            self.bar.addTab(tab.title)
        self.groups = Choice("Part", _numbered(list(self._last_in_group)))
        self.menu = Choice(TABS_BAR.title, {})

        self._row = QWidget()
        layout = QHBoxLayout(self._row)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(STAGE_GAP)
        layout.addWidget(self.groups)
        layout.addWidget(self.bar, stretch=1)
        self.groups.setVisible(len(self._last_in_group) > 1)
        self.addWidget(self._row)
        self.addWidget(self.menu)

        self.picked.connect(self._forget)  # the pick may be refused
        self.bar.currentChanged.connect(lambda index: self.picked.emit(tabs[index].id))
        self.groups.picked.connect(lambda group: self.picked.emit(self._last_in_group[group]))
        self.menu.picked.connect(self.picked)

    def show_tabs(self, current: str, offered: Collection[str]) -> None:
        wanted = (current, set(offered))
        if wanted == self._shown:
            return  # as in every frame of a drag
        self._shown = wanted
        group = next(tab.group for tab in self._tabs if tab.id == current)
        self._last_in_group[group] = current
        self.groups.show_value(group)
        with QSignalBlocker(self.bar):
            for index, tab in enumerate(self._tabs):
                is_on_show = tab.id in offered and tab.group == group
                if self.bar.isTabVisible(index) != is_on_show:
                    self.bar.setTabVisible(index, is_on_show)
            self.bar.setCurrentIndex([tab.id for tab in self._tabs].index(current))
        self.menu.offer({tab.id: tab.title for tab in self._tabs if tab.id in offered})
        self.menu.show_value(current)
        self._has_choice = len(offered) > 1
        self.tuck(self._is_tucked)
        self._choose_form()

    def tuck(self, wanted: bool) -> None:
        self._is_tucked = wanted
        self.setVisible(self._has_choice and not wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._choose_form()

    def changeEvent(self, event: QEvent) -> None:
        self._forget()  # a new style has other widths
        super().changeEvent(event)

    def _forget(self) -> None:
        self._shown = None

    def _choose_form(self) -> None:
        needed = self.bar.needed_width()
        if not self.groups.isHidden():
            needed += self.groups.sizeHint().width() + STAGE_GAP
        self.setCurrentWidget(self._row if needed <= self.width() else self.menu)


def _numbered(groups: list[str]) -> dict[str, str]:
    """Which also says that there are more."""
    return {group: f"Part {number} of {len(groups)}: {group}" for number, group in enumerate(groups, 1)}
