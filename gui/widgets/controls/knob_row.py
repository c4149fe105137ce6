"""A named number that can be typed or slid."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from engine.declarations.controls import Knob
from gui.widgets.controls.inputs import Field, Slider, caption


class KnobRow(QWidget):
    """A name, a field and a slider."""

    turned = Signal(str, bool)  # the value, and whether it was typed

    def __init__(self) -> None:
        super().__init__()
        self._knob: Knob | None = None
        self._name = caption()
        self.field = Field("")
        self.slider = Slider("")
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._name.setMinimumWidth(self.fontMetrics().height())
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        self._grid.addWidget(self._name, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnStretch(2, 1)
        self._is_roomy: bool | None = None
        self.field.entered.connect(self._enter)
        self.field.nudged.connect(self._nudge)
        self.slider.valueChanged.connect(self._slide_to)

    def arrange(self, is_roomy: bool) -> None:
        """With room to spare, the field and the slider each get the whole width."""
        if is_roomy == self._is_roomy:
            return
        self._is_roomy = is_roomy
        if is_roomy:
            self._grid.addWidget(self.field, 0, 1, 1, 2)
            self._grid.addWidget(self.slider, 1, 0, 1, 3)
        else:
            self._grid.addWidget(self.field, 0, 1)
            self._grid.addWidget(self.slider, 0, 2)

    def show_knob(self, knob: Knob, value: str) -> None:
        self._knob = knob
        self._name.setText(knob.name)
        self.field.setAccessibleName(knob.name)
        self.slider.setAccessibleName(f"{knob.name} slider")
        self.field.show_value(value)
        self.field.setToolTip(value)
        if not self.field.hasFocus():
            self.field.setCursorPosition(0)  # of a long number, the first digits matter
        self.slider.show_value(knob.stop_near(value), knob.steps)

    def _enter(self, text: str) -> None:
        self.turned.emit(text.strip(), True)

    def _nudge(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _slide_to(self, stop: int) -> None:
        if self._knob:
            self.turned.emit(self._knob.value_at(stop), False)
