"""A lab's settings: a column of controls, each bound to a part of the scene."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Generic

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from engine.declarations.bindings import Binding
from engine.text.expressions import parse_count
from gui.session.history import SceneType
from gui.widgets.controls.inputs import Choice, Field, HBox, Slider, VBox, Widget, caption, named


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
        self._conditions: dict[QWidget, Callable[[SceneType], bool]] = {}
        self._withheld: set[QWidget] = set()
        self._rows: dict[QWidget, QWidget] = {}
        controls = self._controls = named(QWidget(), style="controls")
        self._column = QVBoxLayout(controls)
        self._column.setContentsMargins(14, 12, 14, 12)
        self._column.setSpacing(8)
        self._column.addStretch(1)
        self.setWidget(controls)
        self.complaint = named(caption(wrapped=True), "Problem with this value", "complaint")
        self.complaint.setParent(controls)
        self.complaint.hide()
        self._typed_in: QWidget | None = None

    def explain(self, problem: str) -> bool:
        """Below the field that is being entered. Says whether there is one."""
        if self._typed_in is not None:
            self._column.removeWidget(self.complaint)
            top = self._typed_in.mapTo(self._controls, self._typed_in.rect().center()).y()
            items = (self._column.itemAt(index) for index in range(self._column.count()))
            below = [
                index for index, item in enumerate(items) if item and not item.isEmpty() and item.geometry().top() < top
            ]
            self._column.insertWidget(max(below, default=0) + 1, self.complaint)
            self.complaint.setText(problem)
            self.complaint.show()
        return self._typed_in is not None

    def show_scene(self, scene: SceneType) -> None:
        for widget, row in self._rows.items():
            is_wanted = widget not in self._withheld and self._conditions.get(widget, lambda _: True)(scene)
            if row.isHidden() == is_wanted:
                row.setVisible(is_wanted)
        for refresh in self._refreshers:
            refresh(scene)

    def offer_only(self, names: Collection[str]) -> None:
        """From the next scene on."""
        self._withheld = {
            widget
            for widget in self._rows
            if not any(each.accessibleName() in names for each in (widget, *widget.findChildren(QWidget)))
        }

    def first_control(self) -> QWidget | None:
        shown = (each for each in self.findChildren(QWidget) if each.isVisible())
        return next((each for each in shown if isinstance(each, Slider)), None)

    def make_compact(self) -> None:
        self.setObjectName("lent")
        self._column.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.on_scene(lambda _: self.updateGeometry())

    def sizeHint(self) -> QSize:
        return self._controls.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize()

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
        self._conditions |= dict.fromkeys(widgets, condition)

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
        self._bind(field, binding)
        return field

    def dial(
        self, title: str, stops: Sequence[str], parse: Callable[[str], Any], binding: Binding[SceneType]
    ) -> QWidget:
        """A field over a slider, for a number that is kept as text."""
        field = Field(title)
        slider = Slider(f"{title} slider")
        self._bind(field, binding)
        field.nudged.connect(lambda by: slider.setValue(slider.value() + by))
        slider.valueChanged.connect(lambda index: self._edit(lambda scene: binding.write(scene, stops[index]), slider))
        self._refreshers.append(
            lambda scene: slider.show_value(bisect_left(stops, parse(binding.read(scene)), key=parse), len(stops) - 1)
        )
        label = caption(title)
        label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        field.setSizePolicy(label.sizePolicy())
        return self.add(VBox(HBox(label, field), slider, gap=0))

    def _bind(self, field: Field, binding: Binding[SceneType]) -> None:
        def enter(text: str) -> None:
            self._typed_in = field
            self._edit(lambda scene: binding.write(scene, text.strip()))
            self._typed_in = None

        field.entered.connect(enter)
        self._refreshers.append(lambda scene: field.show_value(binding.read(scene)))

    def whole_number(self, title: str, binding: Binding[SceneType]) -> Field:
        read, write = binding
        as_text = Binding[SceneType](lambda s: f"{read(s):,}", lambda s, text: write(s, parse_count(text)))
        field = self.field(title, as_text)
        field.nudged.connect(lambda by: self._edit(lambda scene: write(scene, read(scene) + by)))
        return field

    def slider(
        self, title: str, values: Sequence[Any], describe: Callable[[Any], str], binding: Binding[SceneType]
    ) -> QWidget:
        """Over rising values. One from elsewhere is shown at the next of them."""
        label = caption()
        slider = Slider(title)
        slider.valueChanged.connect(lambda index: self._edit(lambda scene: binding.write(scene, values[index]), slider))

        def refresh(scene: SceneType) -> None:
            label.setText(f"{title} = {describe(binding.read(scene))}")
            slider.show_value(bisect_left(values, binding.read(scene)), len(values) - 1)

        self._refreshers.append(refresh)
        return self.add(VBox(label, slider, gap=0))

    def switch(self, title: str, binding: Binding[SceneType]) -> QCheckBox:
        switch = self.add(named(QCheckBox(title), title))
        switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        switch.clicked.connect(lambda on: self._edit(lambda scene: binding.write(scene, on)))
        self._refreshers.append(lambda scene: switch.setChecked(binding.read(scene)))
        return switch
