"""A canvas on which a round is played out, and on which the user may place the next point."""

from decimal import Decimal
from typing import ClassVar

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from engine.declarations.panels import Panel
from engine.geometry.points import Coordinates
from gui.labs.perceptron import arrivals
from gui.session.playback import Moment
from gui.style.theme import theme
from gui.widgets.canvas import canvas_painting
from gui.widgets.canvas.gestures import ARROWS
from gui.widgets.canvas.point_canvas import PointCanvas
from gui.widgets.canvas.tags import Tags
from gui.widgets.canvas.viewport import Viewport

PLAYING_HINT = "Click to place the next point · or press A, aim with the arrows, and press A again"

_PLACING_KEYS = (Qt.Key.Key_A, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_FIRST_AIM = (Decimal(3), Decimal(1))
_STEP = Decimal("0.5")
_FINE_STEP = Decimal("0.05")


class Arena(PointCanvas):
    panel: ClassVar[Panel]

    def __init__(self) -> None:
        super().__init__(self.panel)
        self._aim: Coordinates | None = None  # where the keyboard will place the next point

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        aim = self._aim if self.is_locked else None
        if aim and key in _PLACING_KEYS:
            self.added.emit(aim, True)
        elif self.is_locked and key in _PLACING_KEYS:
            self._aim = _FIRST_AIM
        elif aim and key in ARROWS:
            step = _FINE_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
            self._aim = tuple(value + by * step for value, by in zip(aim, ARROWS[key], strict=True))
        elif aim and key == Qt.Key.Key_Escape:
            self._aim = None
        else:
            super().keyPressEvent(event)
        self.update()

    def draw_above(self, painter: QPainter, tags: Tags, view: Viewport) -> None:
        if self._aim and self.is_locked:
            pixel = view.to_pixel(self._aim)
            canvas_painting.draw_handle(painter, pixel)
            canvas_painting.draw_selection(painter, tags, view, pixel, self._aim, theme.px(10))

    def draw_arrival(
        self, painter: QPainter, tags: Tags, centre: QPointF, moment: Moment, guess: bool | None, label: bool
    ) -> None:
        radius = max(canvas_painting.point_radius(len(self.places)) if self.places else 0, theme.px(12))
        arrivals.draw_arrival(painter, tags, centre, radius, moment, guess, label)
