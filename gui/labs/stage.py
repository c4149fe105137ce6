"""The panels of a lab. It shows those that were chosen, or else all; and of those, as many as there is room for."""

from collections.abc import Collection, Iterator, Sequence

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QTableView, QWidget

from engine.declarations.panels import Panel, Rank
from gui.labs.panel_buttons import PanelButtons
from gui.style.theme import theme
from gui.widgets.cards.card import Picture
from gui.widgets.controls.boxes import STAGE_GAP, SideBySide, Stack, VBox, is_on_offer
from gui.widgets.identity import id_of

_LEAST_FOR_A_TABLE = QSizeF(290, 110)
_Holder = SideBySide | VBox | Stack


class Stage(SideBySide):
    toggled = Signal(str)  # the id of a panel that is to have the stage, or to give it back
    menu_wanted = Signal(object)  # where on the screen
    arranged = Signal()

    def __init__(self, *columns: QWidget) -> None:
        super().__init__(*columns)
        self.offered: list[Panel] = []  # on and beside this tab, by importance
        self.shown: list[str] = []
        self.is_featuring = False  # some were chosen
        self.has_controls = True
        self.is_locked = False  # the user cannot bring up other panels
        self._declared: Sequence[Panel] = ()
        self._chosen: Collection[str] = ()
        self._arranged_for: object = None
        self._buttons: dict[QWidget, PanelButtons] = {}
        self._tucked: list[QWidget] = []

    def lock(self, wanted: bool) -> None:
        self.is_locked = wanted
        for buttons in self._buttons.values():
            buttons.withdraw()  # a panel that appears under the mouse has already brought its own up

    def arrange(self, declared: Sequence[Panel], chosen: Collection[str]) -> None:
        """`declared` is by importance. Call it again whenever a pane may have changed what it offers."""
        self._declared = declared
        self._chosen = chosen
        if not self.has_controls:
            self._hide_controls()
        widgets = {id_of(leaf): leaf for leaf in _leaves(self) if is_on_offer(leaf)}
        wanted = (declared, chosen, widgets, self.size(), theme.scale)
        if wanted == self._arranged_for:
            return
        self._arranged_for = wanted

        self.offered = [panel for panel in declared if panel.id in widgets]
        featured = [panel for panel in self.offered if panel.id in chosen]
        self.is_featuring = bool(featured)
        self.shown = self._as_many_as_fit(featured or self.offered)
        self._show_only_panels(self)
        self.arranged.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange(self._declared, self._chosen)

    def tuck_controls_of(self, pane: QWidget) -> None:
        for control in _controls_in(pane):
            if not control.isHidden():
                self._tucked.append(control)
                control.hide()

    def untuck_controls(self) -> None:
        while self._tucked:
            self._tucked.pop().show()

    def _hide_controls(self) -> None:
        for control in _controls_in(self):
            control.hide()

    def _as_many_as_fit(self, panels: list[Panel]) -> list[str]:
        """The first is shown in any case. Unless it was chosen, an aside waits for all the main panels."""
        everything = [panel.id for panel in panels]
        if len(panels) < 2 or self._has_room_for(everything):
            return everything
        kept = everything[:1]
        has_left_out_main = False
        for panel in panels[1:]:
            if has_left_out_main and panel.rank < Rank.MAIN and not self.is_featuring:
                break
            if self._has_room_for([*kept, panel.id]):
                kept.append(panel.id)
            elif panel.rank is Rank.MAIN:
                has_left_out_main = True
        return kept

    def _has_room_for(self, ids: Collection[str]) -> bool:
        needed = self._room_for(self, ids)
        return needed.width() <= self.width() and needed.height() <= self.height()

    def _room_for(self, widget: QWidget, ids: Collection[str]) -> QSizeF:
        """With those panels in it, and the controls that go with them."""
        if not isinstance(widget, _Holder):
            return _least_room(widget) if self._is_panel(widget) else QSizeF(0, _height_of_control(widget))
        parts = [part for part in widget.parts if self._is_kept(part, ids)]
        sizes = [self._room_for(part, ids) for part in parts]
        widest = max(size.width() for size in sizes)
        if isinstance(widget, SideBySide):
            return QSizeF(len(parts) * (widest + STAGE_GAP) - STAGE_GAP, max(size.height() for size in sizes))

        # Those that stretch share the height equally.
        stretching = [size.height() for part, size in zip(parts, sizes, strict=True) if self._stretches(part)]
        fixed = sum(size.height() for size in sizes) - sum(stretching)
        return QSizeF(widest, fixed + len(stretching) * max(stretching, default=0) + (len(parts) - 1) * STAGE_GAP)

    def _is_kept(self, widget: QWidget, ids: Collection[str]) -> bool:
        """A control is kept or not with the box that it is in, unless its pane has hidden it."""
        if isinstance(widget, _Holder) or self._is_panel(widget):
            return any(id_of(leaf) in ids and is_on_offer(leaf) for leaf in _leaves(widget))
        return not widget.isHidden()

    def _show_only_panels(self, widget: QWidget) -> None:
        if self._is_panel(widget):
            self._dress(widget)
        if not isinstance(widget, _Holder):
            return
        for part in widget.parts:
            if not isinstance(widget, Stack) and (isinstance(part, _Holder) or self._is_panel(part)):
                part.setVisible(self._is_kept(part, self.shown))
            self._show_only_panels(part)

    def _dress(self, panel: QWidget) -> None:
        if isinstance(panel, Picture):
            panel.feature(self.is_featuring)
        if panel not in self._buttons:
            self._buttons[panel] = PanelButtons(panel, is_wanted=lambda: not self.is_locked)
            self._buttons[panel].toggled.connect(self.toggled)
            self._buttons[panel].menu_wanted.connect(self.menu_wanted)
        self._buttons[panel].show_title(self._title_of_button())

    def _title_of_button(self) -> str:
        if self.is_featuring:
            return "All panels"
        return "Next panel" if len(self.shown) == 1 < len(self.offered) else "Enlarge"

    def _is_panel(self, widget: QWidget) -> bool:
        return id_of(widget) in [panel.id for panel in self._declared]

    def _stretches(self, widget: QWidget) -> bool:
        if isinstance(widget, Picture):
            return widget.usual_height is None
        return isinstance(widget, _Holder) or self._is_panel(widget)


def _leaves(widget: QWidget) -> Iterator[QWidget]:
    if isinstance(widget, _Holder):
        for part in widget.parts:
            yield from _leaves(part)
    else:
        yield widget


def _controls_in(holder: QWidget) -> Iterator[QWidget]:
    for leaf in _leaves(holder):
        if not isinstance(leaf, Picture | QTableView | QLabel) or leaf.property("is instruction"):
            yield leaf


def _height_of_control(control: QWidget) -> int:
    if control.hasHeightForWidth():
        return control.heightForWidth(round(theme.px(Picture.least_size.width())))
    return control.sizeHint().height()


def _least_room(panel: QWidget) -> QSizeF:
    if not isinstance(panel, Picture):
        return _LEAST_FOR_A_TABLE * theme.scale
    return QSizeF(panel.least_size.width(), panel.usual_height or panel.least_size.height()) * theme.scale
