"""The menu of the panels and layers on show, and of the pen. It is in the menu bar, and in each panel's corner."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QMenu

from engine.declarations.panels import EDITING_LAYER, Layer
from engine.declarations.staging import toggling_layer
from gui.shell.pen import Pen, Tool
from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import add_action

_TOOLS: dict[Tool, tuple[str, str]] = {
    "pen": ("&Pen", "D"),
    "highlighter": ("Hi&ghlighter", "M"),
    "spotlight": ("Spo&tlight", "S"),
}
_MOST_ENTRIES = 12


class TickMenu(QMenu):
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """It stays open, so that several entries can be ticked."""
        action = self.actionAt(event.position().toPoint())
        if action is None:
            super().mouseReleaseEvent(event)
        else:
            action.trigger()


class TickedEntries:
    """They are made once, and then only changed: PySide keeps a trace of each that is deleted."""

    def __init__(self, menu: QMenu, toggle: Callable[[str], None]) -> None:
        self._ids: list[str] = []
        self._actions = [add_action(menu, "", partial(self._toggle, index)) for index in range(_MOST_ENTRIES)]
        self._toggle_id = toggle
        for action in self._actions:
            action.setCheckable(True)

    def show_entries(self, titles: dict[str, str], ticked: list[str]) -> None:
        self._ids = list(titles)
        for index, action in enumerate(self._actions):
            action.setVisible(index < len(titles))
        for action, (entry_id, title) in zip(self._actions, titles.items(), strict=False):
            action.setText(title)
            action.setChecked(entry_id in ticked)

    def _toggle(self, index: int) -> None:
        self._toggle_id(self._ids[index])


class StageMenu:
    def __init__(self, menu: QMenu, workspace: Workspace, pen: Pen) -> None:
        self.menu = menu
        self._workspace = workspace
        self._pen = pen

        self.panels = TickMenu("Pa&nels on show", menu)
        menu.addMenu(self.panels)
        self._panels = TickedEntries(self.panels, self._toggle_panel)
        add_action(menu, "&Enlarge each panel in turn", lambda: workspace.lab.feature_next(), "Z")
        add_action(menu, "Show &all panels", lambda: workspace.lab.feature(), "Shift+Z")
        self.layers = TickMenu("&Layers", menu)
        menu.addMenu(self.layers)
        self._layers = TickedEntries(self.layers, self._toggle_layer)
        add_action(menu, "&Hide or show all layers", self._toggle_all_layers, "L")

        menu.addSeparator()
        add_action(menu, "P&in this result", lambda: workspace.lab.pin(), "K")
        add_action(menu, "&Remove the pins", self._remove_pins, "Shift+K")

        self._for_a_lab = menu.actions()

        menu.addSeparator()
        self._tools: dict[Tool, QAction] = {}
        for tool, (title, key) in _TOOLS.items():
            self._tools[tool] = add_action(menu, title, partial(pen.toggle, tool), key)
            self._tools[tool].setCheckable(True)
        add_action(menu, "Era&se the ink", pen.erase, "E")

        menu.aboutToShow.connect(self._refresh)
        workspace.menu_wanted.connect(self._pop_up)

    def enable(self, has_lab: bool) -> None:
        """The pen works on a slide too."""
        for action in self._for_a_lab:
            action.setEnabled(has_lab)

    def _pop_up(self, where: QPoint) -> None:
        self.menu.popup(where)

    def _refresh(self) -> None:
        lab = self._workspace.lab
        self._panels.show_entries({panel.id: panel.title for panel in lab.stage.offered}, lab.stage.shown)
        layers = self._layers_on_show()
        shown = [layer.id for layer in layers if layer.id not in lab.hidden_layers]
        self._layers.show_entries({layer.id: layer.title for layer in layers}, shown)
        self.layers.setEnabled(bool(layers) and self._workspace.offers_lab)
        for tool, action in self._tools.items():
            action.setChecked(tool == self._pen.tool)

    def _layers_on_show(self) -> list[Layer]:
        stage = self._workspace.lab.stage
        layers = [layer for panel in stage.offered if panel.id in stage.shown for layer in panel.layers]
        return list(dict.fromkeys(layers))

    def _toggle_panel(self, panel_id: str) -> None:
        lab = self._workspace.lab
        chosen = set(lab.stage.shown) ^ {panel_id}
        is_all = len(chosen) == len(lab.stage.offered)
        lab.feature(*([] if is_all else sorted(chosen)))
        self._refresh()

    def _toggle_layer(self, layer_id: str) -> None:
        self._workspace.lab.restage(lambda scene: toggling_layer(scene, layer_id))

    def _toggle_all_layers(self) -> None:
        """Whether the points can be edited stays as it is."""
        lab = self._workspace.lab
        ids = {layer.id for layer in self._layers_on_show() if layer != EDITING_LAYER}
        kept = {EDITING_LAYER.id} & set(lab.hidden_layers)
        hidden = tuple(sorted(kept if ids <= set(lab.hidden_layers) else kept | ids))
        lab.restage(lambda scene: scene.staged(hidden_layers=hidden))

    def _remove_pins(self) -> None:
        self._workspace.lab.restage(lambda scene: scene.staged(pins=()))
