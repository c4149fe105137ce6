"""What the Lessons tab has on show: a page or the step screen, and beside that perhaps the editor."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from engine.course.attempt import Attempt
from engine.formats.scenes import Snapshot
from gui.course.detours.detour import Detour
from gui.course.guide import Guide
from gui.course.step_screen import StepScreen
from gui.labs.lab import AnyLab
from gui.session.memory import Memory

if TYPE_CHECKING:
    from gui.course.editor.writer import Writer  # which a student never needs

SomeDetour = TypeVar("SomeDetour", bound=Detour)


class LessonsFrame(QWidget):
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)
    save_wanted = Signal()
    picture_wanted = Signal()

    def __init__(self, memory: Memory, build: Callable[[Snapshot], AnyLab]) -> None:
        super().__init__()
        self.page: QWidget | None = None  # in place of the step screen
        self.step_screen = StepScreen(build)
        self.reader = self.step_screen.reader
        self.guide = Guide(self.step_screen, memory.settings)
        self._detour: Detour | None = None
        self._writer: Writer | None = None
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._row.addWidget(self.step_screen, stretch=1)
        for changed in (self.guide.changed, self.step_screen.edited):
            changed.connect(self.changed)
        for refused in (self.guide.refused, self.step_screen.stage.refused):
            refused.connect(self.refused)

    @property
    def lab(self) -> AnyLab:
        return self.step_screen.lab

    @property
    def attempt(self) -> Attempt:
        return self.step_screen.attempt

    @property
    def writer(self) -> "Writer":
        if self._writer is None:
            self._writer = self._build_writer()
        return self._writer

    @property
    def is_editing(self) -> bool:
        return self._writer is not None and self._writer.is_on

    @property
    def shows_course(self) -> bool:
        return self.page is not None and self._detour is None

    @property
    def shows_lesson(self) -> bool:
        return self.page is None and self._detour is None

    @property
    def shows_homework(self) -> bool:
        return self._detour is not None and self._detour.is_homework

    def take_focus(self) -> None:
        if self.page:
            self.page.setFocus()
        elif self.is_editing:
            self.writer.editor.take_focus()
        else:
            self.guide.take_focus()

    def focus_panel(self) -> None:
        if self.is_editing:
            self.writer.editor.take_focus()
            return
        page = self.reader.page
        wanted = (page.choices[0], *page.fields, page.answer.check, self.reader.next)
        next(each for each in wanted if each.isVisible()).setFocus(Qt.FocusReason.TabFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._writer:
            self._writer.arrange()

    def _show_page(self, page: QWidget | None) -> None:
        """With none, the step screen. That otherwise keeps its last step, out of sight."""
        if self.page and self.page is not page:
            self.page.hide()
        self.page = page
        self.step_screen.setVisible(page is None)
        if page:
            self.lab.stop()
            if page.parent() is not self:
                self._row.addWidget(page, stretch=1)
            page.show()
            self._focus_if_shown()
            self.changed.emit()

    def _focus_if_shown(self) -> None:
        if self.isVisible():
            self.take_focus()

    def _leave_step(self) -> None:
        self.guide.leave()
        if self._detour:
            self._detour.leave()

    def _adopt(self, detour: SomeDetour, way_back: Callable[[], None]) -> SomeDetour:
        detour.page_wanted.connect(self._show_page)
        detour.ended.connect(way_back)
        detour.changed.connect(self.changed)
        detour.informed.connect(self.informed)
        detour.refused.connect(self.refused)
        return detour

    def _build_writer(self) -> "Writer":
        from gui.course.editor.writer import Writer

        writer = Writer(self.step_screen)
        self._row.addWidget(writer.panel)
        writer.changed.connect(self.changed)
        writer.informed.connect(self.informed)
        writer.refused.connect(self.refused)
        writer.editor.save_wanted.connect(self.save_wanted)
        writer.editor.picture_wanted.connect(self.picture_wanted)
        writer.editor.finished.connect(self.try_out)
        return writer

    def try_out(self) -> None:
        raise NotImplementedError
