"""A lab's settings. Each control reads its value from the scene, and turns input into a new scene."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from engine.decimals import parse_decimal, parse_whole, shown
from gui.history import SceneType
from gui.widgets.controls import Choice, Column, Field, Slider, Widget, caption, named

Change: TypeAlias = Callable[[SceneType], SceneType]


class Binding(NamedTuple, Generic[SceneType]):
    read: Callable[[SceneType], Any]
    write: Callable[[SceneType, Any], SceneType]


def attribute(name: str) -> Binding[Any]:
    return Binding(lambda scene: getattr(scene, name), lambda scene, value: replace(scene, **{name: value}))


def decimal(name: str) -> Binding[Any]:
    """As text."""
    read, write = attribute(name)
    return Binding(lambda scene: shown(read(scene)), lambda scene, text: write(scene, parse_decimal(text)))


def optional_decimal(name: str) -> Binding[Any]:
    """As text. An empty field is None, which has the value tuned."""
    read, write = attribute(name)
    return Binding(
        lambda scene: "" if read(scene) is None else shown(read(scene)),
        lambda scene, text: write(scene, parse_decimal(text) if text.strip() else None),
    )


class Sidebar(QScrollArea, Generic[SceneType]):
    def __init__(self, edit: Callable[..., None]) -> None:
        """`edit` takes a change, and perhaps the gesture that it is part of."""
        super().__init__(widgetResizable=True)
        named(self, "Settings", "sidebar")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._edit = edit
        self._refreshers: list[Callable[[SceneType], None]] = []
        self.fields: dict[str, Field] = {}
        self._rows: dict[QWidget, QWidget] = {}
        controls = named(QWidget(), style="controls")
        self._column = QVBoxLayout(controls)
        self._column.setContentsMargins(14, 12, 14, 12)
        self._column.setSpacing(8)
        self._column.addStretch(1)
        self.setWidget(controls)

    def show_scene(self, scene: SceneType) -> None:
        for refresh in self._refreshers:
            refresh(scene)

    def on_scene(self, refresh: Callable[[SceneType], None]) -> None:
        self._refreshers.append(refresh)

    def add(self, widget: Widget, title: str = "", fills: bool = False) -> Widget:
        row = self._rows[widget] = QWidget()
        layout = QVBoxLayout(row)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        if title:
            layout.addWidget(caption(title))
        layout.addWidget(widget, stretch=1)
        self._column.insertWidget(self._column.count() - 1, row, stretch=1000 * fills)
        return widget

    def pair(self, *widgets: QWidget) -> None:
        """Set the controls that were just added side by side."""
        row = QHBoxLayout()
        for widget in widgets:
            self._column.removeWidget(self._rows[widget])
            row.addWidget(self._rows[widget])
        self._column.insertLayout(self._column.count() - 1, row)

    def show_only_if(self, condition: Callable[[SceneType], bool], *widgets: QWidget) -> None:
        def refresh(scene: SceneType) -> None:
            for widget in widgets:
                self._rows[widget].setVisible(condition(scene))

        self._refreshers.append(refresh)

    def choice(self, title: str, options: Mapping[str, str], binding: Binding[SceneType], bare: bool = False) -> Choice:
        """A `bare` one has options that explain themselves."""
        choice = self.add(Choice(title, options), "" if bare else title)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.picked.connect(lambda key: self._edit(lambda scene: binding.write(scene, key)))
        self._refreshers.append(lambda scene: choice.show_value(binding.read(scene)))
        return choice

    def field(self, title: str, binding: Binding[SceneType]) -> Field:
        """The binding reads and writes text."""
        field = self.fields[title] = self.add(Field(title), title)
        field.entered.connect(lambda text: self._edit(lambda scene: binding.write(scene, text)))
        self._refreshers.append(lambda scene: field.show_value(binding.read(scene)))
        return field

    def whole_number(self, title: str, binding: Binding[SceneType]) -> Field:
        read, write = binding
        as_text = Binding[SceneType](lambda s: f"{read(s):,}", lambda s, text: write(s, parse_whole(text)))
        field = self.field(title, as_text)
        field.nudged.connect(lambda by: self._edit(lambda scene: write(scene, read(scene) + by)))
        return field

    def slider(
        self, title: str, values: Sequence[Any], describe: Callable[[Any], str], binding: Binding[SceneType]
    ) -> QWidget:
        """Over rising values. One from elsewhere is shown at the next of them."""
        label, slider = caption(), Slider(title)
        slider.valueChanged.connect(lambda index: self._edit(lambda scene: binding.write(scene, values[index]), slider))

        def refresh(scene: SceneType) -> None:
            label.setText(f"{title} = {describe(binding.read(scene))}")
            slider.show_value(bisect_left(values, binding.read(scene)), len(values) - 1)

        self._refreshers.append(refresh)
        return self.add(Column(label, slider, gap=0))

    def switch(self, title: str, binding: Binding[SceneType]) -> QCheckBox:
        switch = self.add(named(QCheckBox(title), title))
        switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        switch.clicked.connect(lambda on: self._edit(lambda scene: binding.write(scene, on)))
        self._refreshers.append(lambda scene: switch.setChecked(binding.read(scene)))
        return switch
