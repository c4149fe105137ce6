"""Opens the glossary, and follows its links into the course and back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QWidget

from gui.shell.tabs import LESSONS
from gui.shell.workspace import Workspace
from gui.widgets.controls.notice import Notice

if TYPE_CHECKING:
    from engine.course.glossary import Term
    from gui.course.glossary_panel import GlossaryPanel  # which is imported when it is first needed


class LookingUp(QObject):
    def __init__(self, window: QWidget, workspace: Workspace, notice: Notice) -> None:
        super().__init__(window)
        self._window = window
        self._workspace = workspace
        self._notice = notice
        self._panel: GlossaryPanel | None = None

    @property
    def panel(self) -> "GlossaryPanel":
        if self._panel is None:
            from gui.course.glossary_panel import GlossaryPanel

            self._panel = GlossaryPanel(self._window)
            self._panel.step_wanted.connect(self._visit)
            self._workspace.changed.connect(self._panel.hide)
        return self._panel

    def open(self, keys: Sequence[str] = (), query: str = "", where: QPoint | None = None) -> None:
        usual = QPoint(self._window.width() // 3, self._window.height() // 6)
        self.panel.open(keys, query, where or self._window.mapToGlobal(usual))

    def _visit(self, term: "Term") -> None:
        workspace = self._workspace
        tab = workspace.settings.lab
        return_to_lesson = workspace.lessons.visit(term.lesson, term.step)
        workspace.show_tab(LESSONS)

        def go_back() -> None:
            return_to_lesson()
            workspace.show_tab(tab)

        self._notice.offer(f"This step teaches “{term.name}”.", "Back to where I was", go_back, problem=False)
