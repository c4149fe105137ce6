"""Writing a lesson: what is done in the editor, or changed in the lab, goes into it, and is shown as it will look."""

import re
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from engine.core.errors import InputError
from engine.course.asking import previewing
from engine.course.attempt import Attempt
from engine.course.files.written import WrittenLesson
from engine.course.lesson import Step
from engine.course.pictures import encode_picture
from engine.declarations.controls import OPEN_TABLE, controls_in
from engine.formats.files import read_bytes
from engine.formats.scenes import Snapshot
from engine.subjects import subject_of
from gui.course.editor.editor import LAB, QUESTION, Editor
from gui.course.stage import scene_of
from gui.course.step_screen import StepScreen
from gui.session.history import History
from gui.style.dressing import keep_dressed
from gui.style.theme import theme
from gui.widgets.controls.boxes import SidePanel

_WIDTH = 380
_LARGEST_SHARE = 0.62  # of the tab
_ROOM_FOR_PAGE = 800  # and the lab beside it
_ROOM_FOR_CONTROLS = 600


class Writer(QObject):
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)

    _history: History[WrittenLesson]

    def __init__(self, screen: StepScreen) -> None:
        super().__init__(screen)
        self._screen = screen
        self._wanted_at = 0
        self._reply = ("", 0)  # the one to preview
        self.is_on = False
        self.editor = Editor()
        self.panel = SidePanel("Editor")
        self.panel.column.setContentsMargins(14, 10, 14, 10)
        self.panel.column.addWidget(self.editor)
        keep_dressed(self.editor)
        self._connect()

    def _connect(self) -> None:
        editor = self.editor
        editor.step_edited.connect(self._rewrite_step)
        editor.head_edited.connect(lambda *head: self._rewrite(self._written.headed(*head), "head"))
        editor.step_picked.connect(self.go_to)
        editor.step_added.connect(self._add_step)
        editor.step_moved.connect(lambda by: self._reorder(self._written.moving(self._at, self._at + by), by))
        editor.step_removed.connect(lambda: self._reorder(self._written.removing(self._at), -1))
        editor.tabs.currentChanged.connect(lambda: self.go_to(self._at))
        editor.lab_form.round_wanted.connect(self._keep_round)
        editor.lab_form.pane_picked.connect(lambda name: self._screen.lab.panes.picked.emit(name))
        editor.lab_form.refused.connect(self.refused)
        editor.ask_form.previewed.connect(self._preview_reply)
        editor.ask_form.solution_wanted.connect(self._keep_solution)
        editor.ask_form.start_wanted.connect(self._keep_start)
        self._screen.edited.connect(self._keep_scene)
        self._screen.facts.changed.connect(self._show_what_the_run_gave)
        theme.changed.connect(self.arrange)

    @property
    def busy(self) -> bool:
        return self.editor.problems.busy

    def begin(self, history: History[WrittenLesson], at: int) -> None:
        self._history = history
        self.is_on = True
        self.panel.show()
        self._screen.facts.wants_all = True
        self._screen.reader.dots.show_states([])
        self.go_to(at)

    def end(self) -> None:
        self.is_on = False
        self.panel.hide()
        self._screen.facts.wants_all = False
        reader = self._screen.reader
        for part in (self._screen.panel, reader, reader.turning):
            part.show()
        reader.is_preview = False

    def go_to(self, at: int) -> None:
        if at != self._at:
            self.editor.scroll_to_top()
        self._wanted_at = at
        self._reply = ("", 0)
        step = self._written.lesson.steps[self._at]  # with its problem posed
        scene = scene_of(step)
        if self._is_solving and step.task and step.task.solution and type(step.task.solution) is type(scene):
            scene = step.task.solution
        controls = None
        if self._tab == LAB and not step.problem:
            controls = [each.id for each in controls_in(subject_of(scene).sidebar()) if each is not OPEN_TABLE]
        self._screen.reader.is_preview = True
        self._screen.enter(self._attempt(), Snapshot(scene, step.cursor), is_concealed=False, control_ids=controls)
        self.arrange()
        self._show()

    def travel(self, move: Callable[[History[WrittenLesson]], None]) -> None:
        """Undo or redo, at the step that it changes."""
        before = self._written
        move(self._history)
        pairs = enumerate(zip_longest(before.steps, self._written.steps))
        self.go_to(next((index for index, (old, new) in pairs if old != new), self._at))

    def insert_picture(self, path: Path) -> None:
        try:
            name, address = encode_picture(read_bytes(path))
        except InputError as error:
            self.refused.emit(f"{path.name} was not inserted. {error}")
            return
        self._rewrite(self._written.with_picture(name, address), "picture")
        self.editor.inserts.insert_picture(name, re.sub(r"[\W_]+", " ", path.stem))

    @property
    def _written(self) -> WrittenLesson:
        return self._history.current.value

    @property
    def _at(self) -> int:
        """The step on show. Undo, or another editor, may take steps away at any time."""
        return max(0, min(self._wanted_at, len(self._written.steps) - 1))

    @property
    def _step(self) -> Step:
        return self._written.steps[self._at].step

    @property
    def _tab(self) -> int:
        return self.editor.tabs.currentIndex()

    @property
    def _is_solving(self) -> bool:
        """Then the lab is for trying the task, and its changes are not the step's."""
        return self._tab == QUESTION and self._step.task is not None

    # Changes

    def _rewrite(self, written: WrittenLesson, gesture: object) -> None:
        """The lab is left as it is."""
        self._history.push(written, gesture)
        self._show()

    def _rewrite_step(self, step: Step) -> None:
        """All that is typed into one field is undone as one."""
        before = self._step
        typed_in = QApplication.focusWidget()
        is_typing = typed_in is not None and typed_in.inputMethodQuery(Qt.InputMethodQuery.ImEnabled)
        self._history.push(self._written.changing(self._at, step), (self._at, id(typed_in)) if is_typing else None)
        if _what_the_lab_shows(step) != _what_the_lab_shows(before):
            self.go_to(self._at)
        else:
            self._show()

    def _reorder(self, written: WrittenLesson, by: int) -> None:
        at = self._at + by
        self._history.push(written)
        self.go_to(at)

    def _add_step(self, step: Step) -> None:
        try:
            self._reorder(self._written.inserting(self._at + 1, step), 1)
        except InputError as error:
            self.refused.emit(str(error))

    def _keep_scene(self) -> None:
        if self.is_on and self._step.scene and not self._is_solving and self._screen.lab.scene != self._step.scene:
            step = replace(self._step, scene=self._screen.lab.scene)
            self._rewrite(self._written.changing(self._at, step), ("lab", self._at))

    def _keep_round(self, field: str) -> None:
        self._keep(replace(self._step, **{field: self._screen.lab.snapshot().cursor}))

    def _keep_solution(self) -> None:
        if task := self._step.task:
            self._keep(replace(self._step, task=replace(task, solution=self._screen.lab.scene.staged(ink=()))))

    def _keep_start(self) -> None:
        self._keep(replace(self._step, scene=self._screen.lab.scene))
        self.informed.emit("The task now starts with this view.")

    def _keep(self, step: Step) -> None:
        self._rewrite(self._written.changing(self._at, step), gesture=None)

    # Showing

    def _preview_reply(self, reply: tuple[str, int]) -> None:
        self._reply = reply
        self._screen.show_attempt(self._attempt())
        self._screen.page.scroll_to_newest()

    def _attempt(self) -> Attempt:
        return previewing(Attempt(self._written.lesson, self._at).with_all_text(), *self._reply)

    def _show(self) -> None:
        self.editor.show_lesson(self._written, self._at)
        self._screen.show_attempt(self._attempt())
        self._show_what_the_run_gave()
        self.changed.emit()

    def _show_what_the_run_gave(self) -> None:
        if self.is_on:
            self.editor.show_facts(self._screen.facts.quotes.now)
        if self.is_on and self._tab == LAB:
            self.editor.lab_form.show_panels(self._screen.lab.stage.offered)

    def arrange(self) -> None:
        """On the Lab tab, the lab's controls take the page's place. With little room, the lab or the page gives way."""
        if not self.is_on:
            return
        screen = self._screen
        whole = self.panel.parentWidget().width()  # type: ignore[union-attr]
        self.panel.setFixedWidth(round(min(theme.px(_WIDTH), whole * _LARGEST_SHARE)))
        room = (whole - self.panel.maximumWidth()) / theme.scale
        has_scene = self._written.lesson.steps[self._at].scene is not None
        is_setting_up = self._step.scene is not None and self._tab == LAB
        has_both = room >= (_ROOM_FOR_CONTROLS if is_setting_up else _ROOM_FOR_PAGE)
        screen.stage.setVisible(has_scene and (has_both or self._is_solving))
        screen.panel.setVisible(has_both or not self._is_solving or not screen.stage.controls_beside.isHidden())
        screen.reader.setVisible(not is_setting_up)
        screen.reader.turning.hide()
        screen.fit_panel()


def _what_the_lab_shows(step: Step) -> tuple[object, ...]:
    problem = (step.problem.kind, step.problem.seed) if step.problem else None
    return step.scene, step.cursor, step.task is None, problem
