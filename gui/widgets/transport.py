"""The one set of playback controls."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QHBoxLayout, QSlider, QStyle, QWidget

from engine.words import counted
from gui import painting
from gui.playback import SPEEDS, Playback
from gui.theme import theme
from gui.widgets.controls import Choice, button, caption, named, retitle


class _Scrubber(QSlider):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Jump to the click and drag on from there, where Qt would move by a page."""
        grip = round(theme.px(18))
        x = round(event.position().x()) - grip // 2
        self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, self.width() - grip))

    mouseMoveEvent = mousePressEvent


class Transport(QWidget):
    def __init__(self, playback: Playback, unit: str) -> None:
        super().__init__()
        self._playback, self._unit = playback, unit
        self.restart = button("Restart", playback.restart, "Home")
        self.back = button("Back", playback.back, "Left arrow")
        self.play = button("Play", playback.toggle, "Space", primary=True)
        self.step = button("Step", playback.step, "Right arrow")
        self.scrubber = named(_Scrubber(Qt.Orientation.Horizontal), unit.capitalize())
        self.scrubber.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.scrubber.valueChanged.connect(playback.seek)
        self.position = caption()
        self.speed = Choice("Speed", {speed.title: f"Speed: {speed.title.lower()}" for speed in SPEEDS})
        self.speed.setToolTip("[ slower, ] faster")
        self.speed.activated.connect(lambda index: playback.set_speed(SPEEDS[index]))

        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        for widget in (self.restart, self.back, self.play, self.step, self.scrubber, self.position, self.speed):
            row.addWidget(widget, stretch=widget is self.scrubber)
        playback.changed.connect(self._refresh)
        theme.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        playback, t = self._playback, self._playback.moment.round
        retitle(self.play, "Pause" if playback.playing else "Play")
        self.play.setEnabled(playback.length > 0)
        self.speed.show_value(playback.speed.title)
        with QSignalBlocker(self.scrubber):
            self.scrubber.setRange(0, playback.length)
            self.scrubber.setValue(t)
        # A fixed size keeps the scrubber still under the mouse, and spares a layout in every frame.
        widest = painting.tag_rect(self._words(playback.length).translate(str.maketrans("123567", "000000")), 13)
        self.position.setFixedSize(widest.size().toSize())
        self.position.setText(self._words(t))

    def _words(self, t: int) -> str:
        if t == 0:
            return counted(self._playback.length, self._unit)
        return f"{self._unit} {t:,} of {self._playback.length:,}"
