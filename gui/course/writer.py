"""Writing a lesson: what is typed in the editor, or changed in the lab, goes into the draft."""

from collections.abc import Callable
from itertools import zip_longest

from PySide6.QtCore import QObject, Signal

from engine.course.drafts import Draft
from engine.formats.scenes import Snapshot
from gui.course.editor import Editor
from gui.course.stage import StepStage
from gui.session.history import History


class Writer(QObject):
    changed = Signal(object, int)  # the lesson as it now is, and the step on show
    informed = Signal(str)

    _history: History[Draft]

    def __init__(self, parent: QObject, stage: StepStage) -> None:
        super().__init__(parent)
        self._stage = stage
        self._at = 0
        self.is_on = False
        self.editor = Editor()
        self.editor.changed.connect(self._rewrite)
        self.editor.view_wanted.connect(self._keep_round)
        stage.edited.connect(self._keep_scene)

    def begin(self, history: History[Draft], at: int) -> None:
        self._history = history
        self.is_on = True
        self.go_to(at)

    def end(self) -> None:
        self.is_on = False

    def go_to(self, at: int) -> None:
        self._at = min(at, len(self._draft.steps) - 1)
        step = self._draft.steps[self._at].step
        self._stage.show_step(Snapshot(step.scene, step.cursor), control_ids=set(), is_concealed=False)
        self._show()

    def travel(self, move: Callable[[History[Draft]], None]) -> None:
        """Undo or redo, at the step that it changes."""
        before = self._draft
        move(self._history)
        pairs = enumerate(zip_longest(before.steps, self._draft.steps))
        self.go_to(next((index for index, (old, new) in pairs if old != new), self._at))

    @property
    def _draft(self) -> Draft:
        return self._history.current.value

    def _rewrite(self, draft: Draft, at: int, gesture: object) -> None:
        """Within a gesture, such as typing, the lab is left as it is."""
        self._history.push(draft, gesture)
        if gesture is None:
            self.go_to(at)
        else:
            self._show()

    def _keep_scene(self) -> None:
        if self.is_on and self._stage.lab.scene != self._draft.steps[self._at].step.scene:
            self._rewrite(self._with_view_on_show(), self._at, gesture=("canvas", self._at))

    def _keep_round(self) -> None:
        self._rewrite(self._with_view_on_show(), self._at, gesture=None)
        self.informed.emit("The step now opens on this round.")

    def _with_view_on_show(self) -> Draft:
        step = self._draft.steps[self._at]
        return self._draft.replacing(self._at, step.showing(self._stage.lab.snapshot()))

    def _show(self) -> None:
        self.editor.show_draft(self._draft, self._at)
        self.changed.emit(self._draft.lesson, self._at)
