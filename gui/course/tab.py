"""The live lab of a lesson's step, beside the reader or the editor. Its labs are its own, so no work is disturbed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.facts import facts
from engine.course.lesson import Lesson, Step, course, step_of
from engine.course.progress import Attempt
from engine.course.quoting import QUOTED, meets
from engine.declarations.facts import Facts
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import Scene, lab_of
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from gui.course.editor import Editor
from gui.course.reader import Reader
from gui.labs.lab import AnyLab
from gui.session.history import History
from gui.session.storage import Settings, Slot
from gui.session.tasks import TaskRunner
from gui.widgets.controls.boxes import Stack, VBox
from gui.widgets.controls.inputs import named

_UNRESTORED: dict[Slot, str] = {
    "draft": "The lesson that you were writing could not be restored. It is kept until you replace it.",
    "opened": "The lesson that you last opened could not be restored. It is kept until you open another.",
}


class LessonsTab(QWidget):
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)
    save_wanted = Signal()

    def __init__(self, settings: Settings, build: Callable[[Snapshot], AnyLab]) -> None:
        """It has no step to show until `resume`."""
        super().__init__()
        self._settings = settings
        self._build = build
        self.labs: dict[str, AnyLab] = {}
        self.reader = Reader()
        self.editor = Editor()
        self._stage = Stack()
        self._controls = VBox(gap=0)
        self._quoting = TaskRunner(self)
        self._checking = TaskRunner(self)
        self._facts: Facts | None = None
        self.is_editing = False
        self.unrestored: dict[Slot, str] = {}  # what to tell the user of each
        self.opened = self._restore("opened")
        draft = self._restore("draft")
        self.draft = History(draft, None) if draft else None
        self._lay_out()
        self._connect()

    def _restore(self, slot: Slot) -> Lesson | None:
        try:
            return self._settings.stored_lesson(slot)
        except InputError as error:
            self.unrestored[slot] = f"{_UNRESTORED[slot]} {error}"
            return None

    def _lay_out(self) -> None:
        panel = named(QFrame(), "Lesson", "lesson")
        column = QVBoxLayout(panel)
        row = QHBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addWidget(self.reader, stretch=1)
        column.addWidget(self.editor, stretch=1)
        column.addWidget(self._controls)
        column.addWidget(self.reader.turning)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self._stage, stretch=1)
        row.addWidget(panel)

    def _connect(self) -> None:
        self.reader.answered.connect(self.answer)
        self.reader.checked.connect(self.check)
        self.reader.gave_up.connect(self.give_up)
        self.reader.turned.connect(self.turn)
        self.reader.edit_wanted.connect(lambda: self.write(self.attempt.lesson, self.attempt.at))
        self.editor.changed.connect(self._rewrite)
        self.editor.view_wanted.connect(self._keep_view)
        self.editor.save_wanted.connect(self.save_wanted)
        self.editor.finished.connect(lambda: self.follow(self.attempt.lesson, self.attempt.at))
        for tasks in (self._quoting, self._checking):
            tasks.refused.connect(self.refused)
        self._checking.progressed.connect(lambda done: self.lab.show_progress(done))

    @property
    def lab(self) -> AnyLab:
        return self.labs[lab_of(self.attempt.step.scene)]

    @property
    def busy(self) -> bool:
        return self.lab.busy or self._quoting.busy or self._checking.busy

    def take_focus(self) -> None:
        """Wherever the keyboard is needed first."""
        if self.is_editing:
            self.editor.title.setFocus()
        elif self.attempt.hides_verdict:
            self.reader.setFocus()  # not on a choice, which would look chosen
        else:
            control = self.lab.sidebar.first_control() or self.lab
            control.setFocus(Qt.FocusReason.TabFocusReason)

    def focus_panel(self) -> None:
        wanted = (self.editor.note, self.reader.choices[0], self.reader.check, self.reader.next)
        first = next(each for each in wanted if each.isVisible())
        first.setFocus(Qt.FocusReason.TabFocusReason)

    # Following

    def resume(self) -> None:
        """The lesson that was left, or else the first."""
        title = self._settings.lesson
        draft = self.draft.current.value if self.draft else None
        for lesson in (*course(), self.opened, draft):
            if lesson and lesson.title == title:
                self.follow(lesson)
                return
        self.follow(course()[0])
        if self.unrestored:
            self._settings.lesson = title  # for a start at which it can be restored

    def open(self, lesson: Lesson) -> None:
        self.opened = lesson
        self.unrestored.pop("opened", None)
        self._settings.store_lesson("opened", lesson)
        self.follow(lesson)

    def follow(self, lesson: Lesson, at: int | None = None) -> None:
        """From where it was left, unless a step is given."""
        self.is_editing = False
        self._settings.lesson = lesson.title
        if at is None:
            at = self._settings.steps.get(lesson.title, 0)
        self._enter(lesson, max(0, min(at, len(lesson.steps) - 1)))

    def turn(self, by: int) -> None:
        lesson = self.attempt.lesson
        at = self.attempt.at + by
        if at == len(lesson.steps) and not self.is_editing:
            self._finish(lesson)
        elif 0 <= at < len(lesson.steps):
            self._enter(lesson, at)

    def advance(self) -> None:
        """A clicker's one button: the answer, or the step's next round, or else the next step."""
        step = self.attempt.step
        playback = self.lab.playback
        if self.attempt.hides_verdict and not self.is_editing:
            self.give_up()
        elif not step.challenge and playback.target < min(step.until, playback.length):
            playback.step()
        else:
            self.turn(1)

    def retreat(self) -> None:
        step = self.attempt.step
        playback = self.lab.playback
        if not step.challenge and max(step.cursor, playback.first) < playback.target <= step.until:
            playback.back()
        else:
            self.turn(-1)

    def answer(self, choice: int) -> None:
        question = self.attempt.step.question
        if question and self.attempt.hides_verdict and choice <= len(question.choices) and not self.is_editing:
            self._update(self.attempt.judged(choice == question.answer, choice))

    def check(self) -> None:
        task = self.attempt.step.task
        if task is None or self.attempt.is_settled or self.is_editing:
            return

        def judge(known: Facts) -> None:
            self._update(self.attempt.judged(meets(task.goals, known)))

        self._checking.start(facts(self.lab.scene), judge)

    def toggle_answer(self) -> None:
        """Show a question's answer, or ask it afresh."""
        if self.attempt.is_settled:
            self.turn(0)
        else:
            self.give_up()

    def give_up(self) -> None:
        step = self.attempt.step
        self._checking.cancel()
        if step.task and step.task.solution:
            with self._reporting_faults():
                self.lab.load(step.task.solution)
        self._update(self.attempt._replace(is_shown=True))

    def _finish(self, lesson: Lesson) -> None:
        settings = self._settings
        if lesson.title not in settings.finished:
            settings.finished.append(lesson.title)
        settings.steps[lesson.title] = 0
        following = _lesson_after(lesson)
        if following:
            self.follow(following)
            message = f"You have finished “{lesson.title}”. This is the next lesson."
        else:
            message = f"You have finished “{lesson.title}”."
        self.changed.emit()
        self.informed.emit(message)

    def _enter(self, lesson: Lesson, at: int) -> None:
        step = lesson.steps[at]
        if lab_of(step.scene) not in self.labs:
            self._add_lab(step.scene)
        self.attempt = Attempt(lesson, at)
        self._facts = None
        offers_controls = bool(step.controls) and not self.is_editing
        for lab in self.labs.values():
            lab.sidebar.setVisible(lab is self.lab and offers_controls)
        self.lab.sidebar.offer_only(step.control_ids)
        self.lab.conceal(self.attempt.hides_verdict and not self.is_editing)
        with self._reporting_faults():
            self.lab.start_afresh(step.scene, step.cursor)
        self._stage.show_only(self.lab)
        self._checking.cancel()
        self._quoting.start(_quoted_facts(step), self._take_facts)
        if not self.is_editing:
            self._settings.steps[lesson.title] = at
        self._show()
        if self.isVisible() and not self.is_editing:
            self.take_focus()

    def _add_lab(self, scene: Scene) -> None:
        name = lab_of(scene)
        try:
            lab = self._build(Snapshot(scene))
        except InputError:  # which is reported when the step's scene is loaded
            lab = self._build(Snapshot(examples(name)[0].scene))
        self.labs[name] = lab
        lab.edited.connect(self.changed)
        self._controls.add(lab.lend_sidebar())

    @contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        """A fault in a user's own code must not leave a step half entered."""
        try:
            with blaming_own_code():
                yield
        except InputError as error:
            self.refused.emit(str(error))

    def _take_facts(self, known: Facts) -> None:
        self._facts = known
        self.reader.show_attempt(self.attempt, known)

    def _update(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.lab.conceal(attempt.hides_verdict)
        if attempt.is_settled and attempt.step.until:
            self.lab.go_to(attempt.step.until)
        if attempt.is_settled:
            self.reader.next.setFocus(Qt.FocusReason.TabFocusReason)
        self._show()

    def _show(self) -> None:
        self.reader.setVisible(not self.is_editing)
        self.reader.turning.setVisible(not self.is_editing)
        self.editor.setVisible(self.is_editing)
        self.reader.edit.setVisible(self.draft is not None and self.draft.current.value is self.attempt.lesson)
        if self.is_editing:
            self.editor.show_lesson(self.attempt.lesson, self.attempt.at)
        else:
            self.reader.show_attempt(self.attempt, self._facts)
        self.changed.emit()

    # Writing

    def write(self, lesson: Lesson, at: int = 0) -> None:
        """It replaces the draft, which Undo brings back."""
        self.is_editing = True
        self.unrestored.pop("draft", None)
        self.draft = self.draft or History(lesson, None)
        self.draft.push(lesson, None)
        self._enter(lesson, at)
        self.take_focus()

    def add_view(self, snapshot: Snapshot, afresh: bool = False) -> None:
        if self.draft is None or afresh:
            self.write(Lesson("My lesson", (step_of(snapshot),)))
        else:
            lesson = self.draft.current.value
            self.write(lesson.inserting(len(lesson.steps), step_of(snapshot)), len(lesson.steps))

    def travel(self, move: Callable[[History[Lesson]], None]) -> None:
        """Undo or redo in the draft."""
        if self.draft:
            move(self.draft)
            lesson = self.draft.current.value
            self._enter(lesson, min(self.attempt.at, len(lesson.steps) - 1))

    def _rewrite(self, lesson: Lesson, at: int, gesture: object) -> None:
        assert self.draft is not None
        self.draft.push(lesson, None, gesture)
        if gesture is None:
            self._enter(lesson, at)
        else:
            self.attempt = Attempt(lesson, at)
            self._show()

    def _keep_view(self) -> None:
        lesson = self.attempt.lesson
        at = self.attempt.at
        snapshot = self.lab.snapshot()
        step = replace(self.attempt.step, scene=snapshot.scene, cursor=snapshot.cursor)
        self._rewrite(lesson.replacing(at, step), at, None)
        self.informed.emit("The step now opens on this view.")


def _lesson_after(lesson: Lesson) -> Lesson | None:
    """In the course."""
    return next((later for earlier, later in pairwise(course()) if earlier == lesson), None)


def _quoted_facts(step: Step) -> Job[Facts]:
    """A step that quotes none needs no run."""
    texts = [step.title, step.text]
    if step.challenge:
        texts += [step.challenge.hint, step.challenge.explanation]
    if step.question:
        texts += step.question.choices
    if not any(QUOTED.search(text) for text in texts):
        return {}
    return (yield from facts(step.scene))
