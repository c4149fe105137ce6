"""A widget for each kind of control that the engine declares. Each shows the scene, and reports changes to it."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from engine.core import limits
from engine.declarations import controls
from engine.declarations.bindings import Binding, count_as_text
from engine.declarations.controls import Control, Knob
from engine.declarations.scene import Scene
from gui.widgets.controls.boxes import HBox, VBox
from gui.widgets.controls.grouped_choice import GroupedChoice
from gui.widgets.controls.inputs import (
    Choice,
    Field,
    LongField,
    Slider,
    Switch,
    Ticklist,
    button,
    caption,
    named,
    retitle,
)
from gui.widgets.controls.knob_row import KnobRow
from gui.widgets.identity import identified, with_id

_LONGEST_NAME = 40


class ControlView(QWidget):
    edited = Signal(object, object)  # a change to the scene, and the gesture that it is part of

    def __init__(self, control: Control[Any], widget: QWidget, shows_title: bool = False) -> None:
        super().__init__()
        with_id(self, control.id)
        self.control = control
        self.is_being_typed_in = False
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        if shows_title:
            layout.addWidget(caption(control.title))
        stretch = 1 if isinstance(control, controls.TableControl) else 0
        layout.addWidget(widget, stretch)

    def show_scene(self, scene: Scene) -> None:
        """Show the value that the scene has."""

    def write(self, binding: Binding[Any], value: object, gesture: object = None) -> None:
        self.edited.emit(lambda scene: binding.write(scene, value), gesture)


class MenuView(ControlView):
    def __init__(self, control: controls.MenuControl[Any], choice: Choice | None = None) -> None:
        self._binding = control.binding
        self._choice = Choice(control.title, dict(control.options)) if choice is None else choice
        super().__init__(control, self._choice, control.shows_title)
        self._choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choice.picked.connect(lambda key: self.write(control.binding, key))

    def show_scene(self, scene: Scene) -> None:
        self._choice.show_value(self._binding.read(scene))


class GroupedMenuView(MenuView):
    def __init__(self, control: controls.GroupedMenuControl[Any]) -> None:
        self._groups = control.groups
        self._grouped = GroupedChoice(control.title, control.options)
        super().__init__(control, self._grouped)

    def show_scene(self, scene: Scene) -> None:
        self._grouped.show_groups(self._groups(scene))
        super().show_scene(scene)


class NamesView(MenuView):
    def __init__(self, control: controls.NamesControl[Any]) -> None:
        self._names = control.names
        super().__init__(control)

    def show_scene(self, scene: Scene) -> None:
        names = enumerate(self._names(scene), start=1)
        self._choice.offer({str(position): name[:_LONGEST_NAME] for position, name in names})
        super().show_scene(scene)


class ChangingMenuView(MenuView):
    def __init__(self, control: controls.ChangingMenuControl[Any]) -> None:
        self._offered = control.offered
        super().__init__(control)

    def show_scene(self, scene: Scene) -> None:
        self._choice.offer(self._offered(scene))
        super().show_scene(scene)


class TicksView(ControlView):
    def __init__(self, control: controls.TicksControl[Any]) -> None:
        self._binding = control.binding
        self.ticks = Ticklist(control.title, control.options)
        super().__init__(control, self.ticks)
        self.ticks.ticked.connect(lambda keys: self.write(control.binding, keys))

    def show_scene(self, scene: Scene) -> None:
        self.ticks.show_ticks(self._binding.read(scene))


class ChangingTicksView(TicksView):
    def __init__(self, control: controls.ChangingTicksControl[Any]) -> None:
        self._offered = control.offered
        super().__init__(control)

    def show_scene(self, scene: Scene) -> None:
        self.ticks.offer(self._offered(scene))
        super().show_scene(scene)


class SwitchView(ControlView):
    def __init__(self, control: controls.SwitchControl[Any]) -> None:
        self._binding = control.binding
        self._box = named(Switch(control.title), control.title)
        super().__init__(control, self._box)
        self._box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._box.clicked.connect(lambda is_on: self.write(control.binding, is_on))

    def show_scene(self, scene: Scene) -> None:
        self._box.setChecked(self._binding.read(scene))


class FieldView(ControlView):
    """The base of those that are typed into. `binding` reads and writes text."""

    def __init__(self, control: Control[Any], binding: Binding[Any], field: Field | LongField, widget: QWidget) -> None:
        super().__init__(control, widget, shows_title=widget is field)
        self.field = field
        self._binding = binding
        field.entered.connect(self._enter)

    def show_scene(self, scene: Scene) -> None:
        self.field.show_value(self._binding.read(scene))

    def _enter(self, text: str) -> None:
        self.is_being_typed_in = True
        self.write(self._binding, text.strip())
        self.is_being_typed_in = False


class TextView(FieldView):
    def __init__(self, control: controls.TextControl[Any]) -> None:
        field = Field(control.title)
        super().__init__(control, control.binding, field, field)


class LongTextView(FieldView):
    def __init__(self, control: controls.LongTextControl[Any]) -> None:
        field = LongField(control.title)
        super().__init__(control, control.binding, field, field)


class CountView(FieldView):
    def __init__(self, control: controls.CountControl[Any]) -> None:
        self._count = control.binding
        field = Field(control.title)
        super().__init__(control, count_as_text(control.binding), field, field)
        field.nudged.connect(self._nudge)

    def _nudge(self, by: int) -> None:
        read, write = self._count
        self.edited.emit(lambda scene: write(scene, read(scene) + by), None)


class DialView(FieldView):
    def __init__(self, control: controls.DialControl[Any]) -> None:
        self._dial = control
        self._slider = Slider(f"{control.title} slider")
        label = caption(control.title)
        field = Field(control.title)
        for widget in (label, field):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        field_over_slider = VBox(HBox(label, field), self._slider, gap=0)
        super().__init__(control, control.binding, field, field_over_slider)
        field.nudged.connect(self._nudge)
        self._slider.valueChanged.connect(self._slide_to)

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        dial = self._dial
        value = dial.parse(dial.binding.read(scene))
        index = bisect_left(dial.stops, value, key=dial.parse)
        self._slider.show_value(index, len(dial.stops) - 1)

    def _nudge(self, by: int) -> None:
        self._slider.setValue(self._slider.value() + by)

    def _slide_to(self, index: int) -> None:
        self.write(self._dial.binding, self._dial.stops[index], gesture=self._dial)


class SliderView(ControlView):
    def __init__(self, control: controls.SliderControl[Any]) -> None:
        self._scale = control
        self._label = caption()
        self._slider = Slider(control.title)
        super().__init__(control, VBox(self._label, self._slider, gap=0))
        self._slider.valueChanged.connect(self._slide_to)

    def show_scene(self, scene: Scene) -> None:
        scale = self._scale
        value = scale.binding.read(scene)
        self._label.setText(f"{scale.title} = {scale.describe(value)}")
        index = bisect_left(scale.values, value)
        self._slider.show_value(index, len(scale.values) - 1)

    def _slide_to(self, index: int) -> None:
        self.write(self._scale.binding, self._scale.values[index], gesture=self._scale)


class KnobsView(ControlView):
    """While the scene has no values, it shows those that its lab last suggested."""

    def __init__(self, control: controls.KnobsControl[Any]) -> None:
        self._declared = control
        self._knobs: Sequence[Knob] = ()
        self.values: dict[str, str] = {}
        self.rows = [KnobRow() for _ in range(limits.TYPED_PARAMETERS)]
        super().__init__(control, VBox(*self.rows, gap=4))
        for place, row in enumerate(self.rows):
            row.turned.connect(partial(self._turn, place))

    def show_scene(self, scene: Scene) -> None:
        self._knobs = self._declared.knobs(scene)
        self.show_values(self._declared.binding.read(scene) or self.values)

    def show_values(self, values: Mapping[str, str]) -> None:
        self.values = {knob.name: values.get(knob.name, knob.usual) for knob in self._knobs}
        for place, row in enumerate(self.rows):
            row.setVisible(place < len(self._knobs))
        for row, knob in zip(self.rows, self._knobs, strict=False):
            row.arrange(is_roomy=len(self._knobs) <= 2)
            row.show_knob(knob, self.values[knob.name])

    def _turn(self, place: int, value: str, was_typed: bool) -> None:
        name = self._knobs[place].name
        self.is_being_typed_in = was_typed
        self.write(self._declared.binding, self.values | {name: value}, None if was_typed else (self._declared, name))
        self.is_being_typed_in = False


class ButtonView(ControlView):
    def __init__(self, control: controls.ButtonControl[Any], press: Callable[[], object] | None = None) -> None:
        """`press` is for a button that changes no scene."""
        self._caption = control.caption
        self._change = control.change
        self._button = button(control.title, press or self._edit, control.tip, control.is_primary)
        super().__init__(control, self._button)

    def show_scene(self, scene: Scene) -> None:
        if self._caption:
            retitle(self._button, self._caption(scene))

    def _edit(self) -> None:
        self.edited.emit(self._change, None)


class RemarkView(ControlView):
    def __init__(self, control: controls.RemarkControl[Any]) -> None:
        self._words = control.words
        self._label = caption(wrapped=True)
        super().__init__(control, self._label)

    def show_scene(self, scene: Scene) -> None:
        self._label.setText(self._words(scene))


_VIEWS: dict[type, Callable[[Any], ControlView]] = {
    controls.MenuControl: MenuView,
    controls.GroupedMenuControl: GroupedMenuView,
    controls.NamesControl: NamesView,
    controls.ChangingMenuControl: ChangingMenuView,
    controls.TicksControl: TicksView,
    controls.ChangingTicksControl: ChangingTicksView,
    controls.SwitchControl: SwitchView,
    controls.TextControl: TextView,
    controls.LongTextControl: LongTextView,
    controls.CountControl: CountView,
    controls.DialControl: DialView,
    controls.SliderControl: SliderView,
    controls.KnobsControl: KnobsView,
    controls.ButtonControl: ButtonView,
    controls.RemarkControl: RemarkView,
}


def view_of(control: Control[Any]) -> ControlView:
    """A lab keeps every such view in its sidebar and its panes up to date, and carries out its changes."""
    make_view = _VIEWS[type(control)]
    return make_view(control)


def plain_button(control: controls.ButtonControl[Any], press: Callable[[], object]) -> QPushButton:
    """For a pane that looks after the button itself."""
    return identified(button(control.title, press, control.tip, control.is_primary), control)
