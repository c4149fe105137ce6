"""A lab's settings: a column of the controls that its subject declares."""

from collections.abc import Callable, Collection, Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from engine.declarations.controls import ButtonControl, Control, Sheet, TableControl, controls_in
from engine.declarations.panels import MORE_SETTINGS
from engine.declarations.scene import Scene
from gui.widgets.controls.declared import ButtonView, ControlView, FieldView, view_of
from gui.widgets.controls.inputs import Slider, button, caption, named
from gui.widgets.identity import identified

# By id: the widget of each table, and the action of each button that changes no scene.
Supplies = Mapping[str, QWidget | Callable[[], object]]

_ALL_THE_ROOM = 1000
_GAP = 8
_ROW_GAP = 24


class _Line(NamedTuple):
    row: QHBoxLayout
    controls: list[Control[Any]]


class Sidebar(QScrollArea):
    edited = Signal(object, object)  # a change to the scene, and the gesture that it is part of

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        named(self, "Settings", "sidebar")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.views: dict[str, ControlView] = {}  # those that have been built
        self._controls: list[Control[Any]] = []
        self._unbuilt: list[_Line] = []
        self._supplies: Supplies = {}
        self._usual_values: dict[str, str] = {}
        self._withheld: set[str] = set()
        self._is_compact = False
        self._body = named(QWidget(), style="controls")
        self._column = QVBoxLayout(self._body)
        self._column.setContentsMargins(14, 12, 14, 12)
        self._column.setSpacing(_GAP)
        self.setWidget(self._body)
        self._scene: Scene | None = None
        self.fold = identified(button(MORE_SETTINGS.title, self._show_fold), MORE_SETTINGS)
        self.fold.setObjectName("fold")
        self.fold.setCheckable(True)

        self.complaint = named(caption(wrapped=True), "Problem with this value", "complaint")
        self.complaint.setParent(self._body)
        self.complaint.hide()

    def fill(self, sheet: Sheet[Any], supplies: Supplies) -> None:
        self._supplies = supplies
        folded = [line for line in sheet if all(control.is_folded for control in controls_in([line]))]
        for line in sheet:
            if line not in folded:
                self._add_line(line)
        self._column.addWidget(self.fold)
        for line in folded:
            self._add_line(line)
        self._column.addStretch(1)

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        offered = [control for control in self._controls if self.offers(control.id)]
        can_fold = not self._is_compact and any(control.is_folded and control.when(scene) for control in offered)
        if can_fold and not self.fold.isChecked():
            offered = [control for control in offered if not control.is_folded]
        wanted_ids = {control.id for control in offered if control.when(scene)}
        self.fold.setVisible(can_fold)
        self._build_lines_of(wanted_ids)

        for control_id, view in self.views.items():
            is_wanted = control_id in wanted_ids
            is_shown = not view.isHidden()
            if is_shown != is_wanted:
                view.setVisible(is_wanted)
            if is_wanted:
                view.show_scene(scene)
        if self._is_compact:
            self.updateGeometry()

    def show_usual_values(self, values: Mapping[str, str]) -> None:
        """By id, what each empty field stands for."""
        self._usual_values.update(values)
        for control_id, words in self._usual_values.items():
            view = self.views.get(control_id)
            if isinstance(view, FieldView):
                view.field.setPlaceholderText(words)

    def explain(self, problem: str) -> bool:
        """Below the field that is being entered. Says whether there is one."""
        view = next((each for each in self.views.values() if each.is_being_typed_in), None)
        if view is None:
            return False
        self._column.removeWidget(self.complaint)
        self._column.insertWidget(self._line_of(view) + 1, self.complaint)
        self.complaint.setText(problem)
        self.complaint.show()
        return True

    def offer_only(self, ids: Collection[str]) -> None:
        """From the next scene on."""
        self._withheld = {control.id for control in self._controls} - set(ids)

    def offers(self, control_id: str) -> bool:
        return control_id not in self._withheld

    def first_control(self) -> QWidget | None:
        views = sorted(self.views.values(), key=self._line_of)
        return next((slider for view in views for slider in view.findChildren(Slider) if slider.isVisible()), None)

    def make_compact(self) -> None:
        self._is_compact = True
        self.setObjectName("lent")
        self._column.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def lay_in_row(self, wanted: bool) -> None:
        """For a few controls, below a lab."""
        directions = QVBoxLayout.Direction
        self._column.setDirection(directions.LeftToRight if wanted else directions.TopToBottom)
        self._column.setSpacing(_ROW_GAP if wanted else _GAP)
        for index in range(self._column.count()):
            if line := self._column.itemAt(index).layout():  # type: ignore[union-attr]
                self._column.setStretch(index, 4 if wanted else 0)  # beside 1 for the space that ends the row
                line.setAlignment(Qt.AlignmentFlag.AlignBottom if wanted else Qt.AlignmentFlag(0))

    def viewportEvent(self, event: QEvent) -> bool:
        if self._is_compact and event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()  # the controls have settled on the height that they need
        return super().viewportEvent(event)

    def sizeHint(self) -> QSize:
        return self._body.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def _show_fold(self) -> None:
        self.fold.setText("Fewer settings" if self.fold.isChecked() else MORE_SETTINGS.title)
        if self._scene:
            self.show_scene(self._scene)

    def _add_line(self, line: Control[Any] | tuple[Control[Any], ...]) -> None:
        controls = list(controls_in([line]))
        self._controls += controls
        if isinstance(line, TableControl):
            self._column.addWidget(self._add_view(line), _ALL_THE_ROOM)
        else:
            row = QHBoxLayout()
            self._column.addLayout(row)
            self._unbuilt.append(_Line(row, controls))

    def _build_lines_of(self, wanted_ids: Collection[str]) -> None:
        """No sooner than they are shown, since even hidden widgets are slow to build and to restyle."""
        due = [line for line in self._unbuilt if any(control.id in wanted_ids for control in line.controls)]
        for line in due:
            self._unbuilt.remove(line)
            for control in line.controls:
                view = self._add_view(control)
                line.row.addWidget(view)
                view.setVisible(control.id in wanted_ids)
        if due:
            self.show_usual_values({})
            self._order_tab_stops()

    def _order_tab_stops(self) -> None:
        """Down the column, in whatever order the lines were built."""
        parts = sorted([self.fold, *self.views.values()], key=self._line_of)
        widgets = [widget for part in parts for widget in (part, *part.findChildren(QWidget))]
        stops = [each for each in widgets if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
        for earlier, later in pairwise(stop for stop in stops if stop.window() is self.window()):
            QWidget.setTabOrder(earlier, later)

    def _add_view(self, control: Control[Any]) -> ControlView:
        if isinstance(control, TableControl):
            table = self._supplies[control.id]
            assert isinstance(table, QWidget)
            view = ControlView(control, table, control.shows_title)
        elif isinstance(control, ButtonControl) and control.change is None:
            press = self._supplies[control.id]
            assert callable(press)
            view = ButtonView(control, press)
        else:
            view = view_of(control)
        view.edited.connect(self.edited)
        self.views[control.id] = view
        return view

    def _line_of(self, view: QWidget) -> int:
        for index in range(self._column.count()):
            line = self._column.itemAt(index)
            side_by_side = line.layout() if line else None
            if side_by_side and side_by_side.indexOf(view) >= 0:
                return index
        return self._column.indexOf(view)
