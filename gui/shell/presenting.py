"""In front of a class: full screen, the controls tucked away, and a blank screen on request."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QScreen
from PySide6.QtWidgets import QWidget

from gui.shell.workspace import Workspace
from gui.widgets.controls.inputs import named
from gui.widgets.controls.notice import Notice


class Blank(QWidget):
    """Any key or click ends it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.black)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()


class Presenter(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, workspace: Workspace, notice: Notice) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._notice = notice
        self.is_on = False
        self.shows_controls = False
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
        window = self._window
        if not self.is_on:
            self.usual_geometry = window.saveGeometry()
        if screen:
            self._workspace.settings.display = screen.name()
        else:
            screen = self._usual_screen()
        if self._workspace.is_editing_lesson:
            self._workspace.lessons.try_out()
        self.is_on = True
        self.shows_controls = False
        window.showNormal()
        window.setScreen(screen)
        window.setGeometry(screen.geometry())
        window.showFullScreen()
        self.changed.emit()
        self._notice.flash("Esc leaves · C shows the controls · ? lists the keys")

    def stop(self) -> None:
        self.is_on = False
        self._window.showNormal()
        self._window.restoreGeometry(self.usual_geometry)
        self.changed.emit()

    def toggle_controls(self) -> None:
        self.shows_controls = not self.shows_controls
        self.changed.emit()

    def toggle_phases(self) -> None:
        settings = self._workspace.settings
        settings.stops_at_phases = not settings.stops_at_phases
        self.changed.emit()
        stops = "at each phase: predict, reveal, update" if settings.stops_at_phases else "after each round"
        self._notice.flash(f"The clicker now stops {stops}.")

    def toggle_blank(self) -> None:
        if self.blank.isVisible():
            self.blank.hide()
            self._workspace.take_focus()
            return
        self._workspace.lab.playback.pause()
        self.blank.setGeometry(self._window.rect())
        self.blank.show()
        self.blank.raise_()
        self.blank.setFocus()

    def forward(self) -> None:
        """A clicker's button: it first uncovers whatever is hidden."""
        workspace = self._workspace
        is_concealed = workspace.lab.is_concealed
        if self.blank.isVisible():
            self.toggle_blank()
        elif workspace.lessons_showing and (
            workspace.shows_slide or workspace.lessons.attempt.hides_verdict or not is_concealed
        ):
            workspace.lessons.click(1)
        elif is_concealed:
            workspace.toggle_verdict()
        elif not workspace.lab.move_along_proof(1):
            workspace.lab.playback.click_on(workspace.settings.stops_at_phases)

    def backward(self) -> None:
        if self.blank.isVisible():
            self.toggle_blank()
        elif self._workspace.lessons_showing:
            self._workspace.lessons.click(-1)
        elif self._workspace.lab.playback.target or not self._workspace.lab.move_along_proof(-1):
            self._workspace.lab.playback.click_back(self._workspace.settings.stops_at_phases)

    def _usual_screen(self) -> QScreen:
        """The display that was last chosen, if it is still there, and otherwise where the window is."""
        for screen in self._window.screen().virtualSiblings():
            if screen.name() == self._workspace.settings.display:
                return screen
        return self._window.screen()
