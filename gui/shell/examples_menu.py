"""The Examples menu, which on the Lessons tab lists the lessons."""

from functools import partial
from itertools import groupby

from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu

from engine.formats.examples import examples
from gui.shell.shelf_menu import ShelfMenu
from gui.shell.tabs import LESSONS, TAB_TITLES
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action, menu_button, retitle


class ExamplesMenu:
    """Its entries are made once, and then only shown or hidden: PySide keeps a trace of each that is deleted."""

    def __init__(self, menu: QMenu, workspace: Workspace) -> None:
        self._menu = menu
        self._workspace = workspace
        self.button = menu_button("Examples", menu)
        self.button.setToolTip("Alt+X")
        self._examples: dict[str, list[QAction]] = {}  # by lab
        self._shelf = ShelfMenu(menu, workspace)
        QShortcut(QKeySequence("Alt+X"), self.button, self.button.showMenu)

    def refresh(self) -> None:
        tab = self._workspace.settings.lab
        if tab == LESSONS:
            retitle(self.button, TAB_TITLES[LESSONS])
            wanted = self._shelf.entries()
        else:
            retitle(self.button, "Examples")
            wanted = self._entries_for_examples(tab)
        if wanted != self._menu.actions():
            for action in self._menu.actions():
                self._menu.removeAction(action)
            self._menu.addActions(wanted)

    def _entries_for_examples(self, lab: str) -> list[QAction]:
        if lab not in self._examples:
            entries: list[QAction] = []
            for group, members in groupby(examples(lab), key=lambda example: example.group):
                menu = self._menu.addMenu(group) if group else self._menu
                load = self._workspace.lab.load
                actions = [
                    add_action(menu, each.title, partial(load, each.scene, None, each.cursor)) for each in members
                ]
                entries += [menu.menuAction()] if group else actions
            self._examples[lab] = entries
        return self._examples[lab]
