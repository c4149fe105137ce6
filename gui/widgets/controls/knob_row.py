"""A named number that can be typed or slid."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from engine.declarations.controls import Knob
from gui.widgets.controls.inputs import Field, Slider, caption


class KnobRow(QWidget):
    """A name, a field and a slider, side by side."""

    turned = Signal(str, bool)  # the value, and whether it was typed

    def __init__(self) -> None:
        super().__init__()
        self._knob: Knob | None = None
        self._name = caption()
        self.field = Field("")
        self.slider = Slider("")
        self.field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._name.setFixedWidth(self.fontMetrics().height())
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self._name)
        row.addWidget(self.field, 2)
        row.addWidget(self.slider, 3)
        self.field.entered.connect(self._enter)
        self.field.nudged.connect(self._nudge)
        self.slider.valueChanged.connect(self._slide_to)

    def show_knob(self, knob: Knob, value: str) -> None:
        self._knob = knob
        self._name.setText(knob.name)
        self.field.setAccessibleName(knob.name)
        self.slider.setAccessibleName(f"{knob.name} slider")
        self.field.show_value(value)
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
