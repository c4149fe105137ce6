"""A way through steps that are no lesson of their own. It borrows the tab's step screen."""

from PySide6.QtCore import QObject, Signal

from gui.course.guide import Guide
from gui.course.step_screen import StepScreen


class Detour(QObject):
    page_wanted = Signal(object)  # a page of its own, or None for the step screen
    ended = Signal()
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)

    is_homework = False

    def __init__(self, screen: StepScreen, guide: Guide) -> None:
        super().__init__(screen)
        self._screen = screen
        self._guide = guide

    @property
    def busy(self) -> bool:
        return False

    def resume(self) -> None:
        """Show where it stands."""
        raise NotImplementedError

    def turn(self, by: int) -> None:
        raise NotImplementedError

    def go_to(self, at: int) -> None:
        """By a dot."""

    def go_up(self) -> None:
        """By the link above a step."""
        self.ended.emit()

    def click_on_page(self, by: int) -> None:
        """A clicker's button, while its own page is on show."""

    def store(self) -> None:
        """Put the work on the step in the memory."""

    def leave(self) -> None:
        """It may be resumed later."""
