"""A canvas on which a round is played out, and on which the user may place the next point."""

from decimal import Decimal

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from engine.core.phases import Phase
from engine.geometry.points import Coordinates
from engine.text.words import sign
from gui.session.playback import Moment
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.canvas import canvas_painting, proofs
from gui.widgets.canvas.gestures import ARROWS
from gui.widgets.canvas.point_canvas import PointCanvas
from gui.widgets.canvas.viewport import Viewport

PLAYING_HINT = "Click to place the next point · or press A, aim with the arrows, and press A again"

_PLACING_KEYS = (Qt.Key.Key_A, Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Arena(PointCanvas):
    def __init__(self) -> None:
        super().__init__()
        self._aim: Coordinates | None = None  # where the keyboard will place the next point

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        aim = self._aim if self.is_locked else None
        if self.is_locked and key in _PLACING_KEYS:
            self._aim = aim or (Decimal(3), Decimal(1))
            if aim:
                self.added.emit(aim, True)
        elif aim and key in ARROWS:
            step = Decimal("0.05" if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else "0.5")
            self._aim = tuple(value + by * step for value, by in zip(aim, ARROWS[key], strict=True))
        elif aim and key == Qt.Key.Key_Escape:
            self._aim = None
        else:
            super().keyPressEvent(event)
        self.update()

    def draw_above(self, painter: QPainter, view: Viewport) -> None:
        if self._aim and self.is_locked:
            canvas_painting.draw_handle(painter, view.to_pixel(self._aim))
            canvas_painting.draw_selection(painter, view, view.to_pixel(self._aim), self._aim, theme.px(10))

    def draw_arrival(
        self, painter: QPainter, centre: QPointF, moment: Moment, guess: bool | None, label: bool, radius: float
    ) -> None:
        """The round's point: a question mark that closes in, then its label and the verdict."""
        colours = theme.colours
        radius = max(radius, theme.px(12))
        if moment.phase is Phase.PREDICT:
            ring = radius + theme.px(5 + 40 * (1 - moment.blend))
            painting.disc(painter, centre, ring, None, painting.pen(colours.accent, 3))
            painting.disc(painter, centre, radius * 1.2, colours.text)
            painting.text(painter, painting.around(centre, radius), "?", 18, colours.on_colour, bold=True)
            words = "no side" if guess is None else f"predicts {sign(guess)}"
            canvas_painting.draw_callout(
                painter, self.view.rect, centre, radius + theme.px(10), words, colours.accent, below=False
            )
            return
        painting.marker(painter, centre, radius, label, painting.pen(colours.card, 1.5))
        if guess is label:
            painting.disc(painter, centre, radius + theme.px(5), None, painting.pen(colours.accent, 3))
        else:
            proofs.draw_mistake(painter, centre, radius)
