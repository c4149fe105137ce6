"""In front of a class: full screen, the controls tucked away, and a blank screen on request."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QWidget

from gui.widgets.controls.inputs import named

if TYPE_CHECKING:
    from gui.shell.window import Window


class Blank(QWidget):
    """Any key or click ends it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Presenter:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self.is_on = self.shows_controls = False
        self.usual_geometry = window.saveGeometry()
        self.blank = named(Blank(window), "Blank screen")
        self.blank.hide()

    @property
    def tucks_controls(self) -> bool:
        return self.is_on and not self.shows_controls

    def toggle(self) -> None:
        if self.is_on:
            self.stop()
        else:
            self.start()

    def start(self, screen: QScreen | None = None) -> None:
        """On the display that was last chosen, if it is still there, and otherwise where the window is."""
        window = self._window
        if not self.is_on:
            self.usual_geometry = window.saveGeometry()
        if screen:
            window.settings.display = screen.name()
        remembered = (each for each in window.screen().virtualSiblings() if each.name() == window.settings.display)
        screen = screen or next(remembered, window.screen())
        self.is_on = True
        self.shows_controls = False
        window.showNormal()
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.showFullScreen()
        window.dress()
        window.notice.flash("Esc leaves · C shows the controls · ? lists the keys")

    def stop(self) -> None:
        self.is_on = False
        self._window.showNormal()
        self._window.restoreGeometry(self.usual_geometry)
        self._window.dress()

    def toggle_controls(self) -> None:
        self.shows_controls = not self.shows_controls
        self._window.dress()

    def toggle_blank(self) -> None:
        if self.blank.isVisible():
            self.blank.hide()
            self._window.take_focus()
            return
        self._window.lab.playback.pause()
        self.blank.setGeometry(self._window.rect())
        self.blank.show()
        self.blank.raise_()
        self.blank.setFocus()

    def forward(self) -> None:
        """A clicker's button: it first uncovers whatever is hidden."""
        window = self._window
        if self.blank.isVisible():
            self.toggle_blank()
        elif window.lessons_showing and (window.lessons.attempt.hides_verdict or not window.lab.is_concealed):
            window.lessons.advance()
        elif window.lab.is_concealed:
            window.toggle_verdict()
        else:
            window.lab.playback.step()

    def backward(self) -> None:
        if self.blank.isVisible():
            self.toggle_blank()
        elif self._window.lessons_showing:
            self._window.lessons.retreat()
        else:
            self._window.lab.playback.back()
