"""The one set of playback controls."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.declarations.panels import TRANSPORT
from engine.text.words import counted
from gui.session.playback import SPEEDS, Playback
from gui.style import painting
from gui.style.theme import theme
from gui.widgets.controls.inputs import Choice, Slider, button, caption, retitle
from gui.widgets.identity import with_id

_GAP = 8
_SHORTEST_SCRUBBER = 60
_AS_ZEROS = str.maketrans("123567", "000000")  # 0 is about as wide as a digit gets


class Transport(QWidget):
    def __init__(self, playback: Playback, unit: str) -> None:
        super().__init__()
        with_id(self, TRANSPORT.id)
        self._playback = playback
        self._unit = unit
        self._is_concealed = False
        self._state: object = None
        self.restart = button("Restart", playback.restart, "Home")
        self.back = button("Back", playback.back, "Left arrow")
        self.play = button("Play", playback.toggle, "Space", primary=True)
        self.step = button("Step", playback.step, "Right arrow")
        self.scrubber = Slider(unit.capitalize())
        self.scrubber.valueChanged.connect(playback.seek)
        self.position = caption()
        self.speed = Choice("Speed", {speed.title: f"Speed: {speed.title.lower()}" for speed in SPEEDS})
        self.speed.setToolTip("[ slower, ] faster")
        self.speed.activated.connect(lambda index: playback.set_speed(SPEEDS[index]))

        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(_GAP)
        for each in (self.restart, self.back, self.play, self.step):
            row.addWidget(each)
        row.addWidget(self.scrubber, stretch=1)
        row.addWidget(self.position)
        row.addWidget(self.speed)
        playback.changed.connect(self._refresh)
        theme.changed.connect(self._refresh)
        self._refresh()

    @property
    def unit(self) -> str:
        return self._unit

    def conceal(self, wanted: bool) -> None:
        """The length of a run can give its result away."""
        self._is_concealed = wanted
        self._refresh()

    def set_unit(self, unit: str) -> None:
        if unit != self._unit:
            self._unit = unit
            self.scrubber.setAccessibleName(unit.capitalize())
            self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_what_fits()

    def _show_what_fits(self) -> None:
        """A button that is left out still has its key, and its place in the menu."""
        needed = theme.px(_SHORTEST_SCRUBBER) + self.position.width() + _GAP
        needed += self.play.sizeHint().width() + _GAP
        for each in (self.speed, self.step, self.back, self.restart):
            needed += each.sizeHint().width() + _GAP
            each.setVisible(needed <= self.width())

    def _refresh(self) -> None:
        playback = self._playback
        t = playback.moment.round
        widest_words = self._words(playback.length).translate(_AS_ZEROS)
        state = (playback.playing, playback.speed, widest_words, playback.length, theme.scale)
        if state != self._state:  # unlike in most frames
            self._state = state
            retitle(self.play, "Pause" if playback.playing else "Play")
            self.play.setEnabled(playback.length > 0)
            self.speed.show_value(playback.speed.title)
            # A fixed size keeps the scrubber still under the mouse, and spares a layout in every frame.
            self.position.setFixedSize(painting.tag_rect(widest_words, 13).size().toSize())
            if self.isVisible():
                self._show_what_fits()
        pixels_moved = abs(t - self.scrubber.value()) * self.scrubber.width() / max(1, playback.length)
        if pixels_moved >= 2 or not playback.playing or playback.length != self.scrubber.maximum():
            self.scrubber.show_value(t, playback.length)
        self.position.setText(self._words(t))

    def _words(self, t: int) -> str:
        if self._is_concealed:
            return f"{self._unit} {t:,}"
        if self._playback.length == 0:  # “0 labelings” would be false of those that are not counted
            return ""
        if t == 0:
            return counted(self._playback.length, self._unit)
        return f"{self._unit} {t:,} of {self._playback.length:,}"
