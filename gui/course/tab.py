"""The live lab of a lesson's step, beside the reader or the editor. Its labs are its own, so no work is disturbed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from engine.core.errors import InputError
from engine.core.jobs import Job
from engine.course.attempt import Attempt
from engine.course.drafts import Draft, draft_of
from engine.course.facts import facts
from engine.course.identity import KnownLesson, known_course
from engine.course.lesson import Lesson, Step, step_of
from engine.course.quoting import QUOTED, meets
from engine.declarations.facts import Facts
from engine.declarations.own_code import blaming_own_code
from engine.declarations.scene import Scene, lab_of
from engine.formats.examples import examples
from engine.formats.scenes import Snapshot
from gui.course.editor import Editor
from gui.course.reader import Reader
from gui.course.shelf import Shelf
from gui.labs.lab import AnyLab
from gui.session.history import History
from gui.session.memory import Memory
from gui.session.tasks import TaskRunner
from gui.widgets.controls.boxes import Stack, VBox
from gui.widgets.controls.inputs import named


class LessonsTab(QWidget):
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)
    save_wanted = Signal()

    def __init__(self, memory: Memory, build: Callable[[Snapshot], AnyLab]) -> None:
        """It has no step to show until `resume`."""
        super().__init__()
        self._settings = memory.settings
        self._progress = memory.progress
        self.shelf = Shelf(memory)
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
        self.lesson_id = ""
        self._is_in_step = False  # not while one is being set up
        self._lay_out()
        self._connect()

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
        self.reader.edit_wanted.connect(lambda: self.write(self.lesson_id, self.attempt.at))
        self.editor.changed.connect(self._rewrite)
        self.editor.view_wanted.connect(self._keep_view)
        self.editor.save_wanted.connect(self.save_wanted)
        self.editor.finished.connect(lambda: self.follow(self.known, self.attempt.at))
        for tasks in (self._quoting, self._checking):
            tasks.refused.connect(self.refused)
        self._checking.progressed.connect(lambda done: self.lab.show_progress(done))

    @property
    def lab(self) -> AnyLab:
        return self.labs[lab_of(self.attempt.step.scene)]

    @property
    def known(self) -> KnownLesson:
        return KnownLesson(self.lesson_id, self.attempt.lesson)

    @property
    def draft(self) -> History[Draft] | None:
        """If the lesson on show is the user's own."""
        return self.shelf.drafts.get(self.lesson_id)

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

    def store(self) -> None:
        self._record()
        self.shelf.store()

    # Following

    def resume(self) -> None:
        """The lesson that was left, or else the first."""
        left = self._progress.current
        self.follow(self.shelf.find(left) or known_course()[0])
        if self.shelf.problems:
            self._progress.current = left  # for a start at which it can be restored

    def open(self, known: KnownLesson) -> None:
        self.shelf.open(known)
        self.follow(known)

    def follow(self, known: KnownLesson, at: int | None = None) -> None:
        """From where it was left, unless a step is given."""
        self._leave()
        self.is_editing = False
        self._progress.current = known.id
        if at is None:
            at = self._progress.of(known.id).at
        self._enter(known, max(0, min(at, len(known.lesson.steps) - 1)))

    def turn(self, by: int) -> None:
        at = self.attempt.at + by
        steps = len(self.attempt.lesson.steps)
        if at == steps and not self.is_editing:
            self._finish()
        elif 0 <= at < steps:
            self._leave()
            self._enter(self.known, at)

    def restart_step(self) -> None:
        self._leave()
        self._progress.of(self.lesson_id).steps.pop(self.attempt.at, None)
        self._enter(self.known, self.attempt.at)

    def restart_lesson(self) -> None:
        self._leave()
        self._progress.of(self.lesson_id).steps.clear()
        self.follow(self.known, 0)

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
            self.restart_step()
        else:
            self.give_up()

    def give_up(self) -> None:
        step = self.attempt.step
        self._checking.cancel()
        self._record()
        if step.task and step.task.solution:
            with self._reporting_faults():
                self.lab.load(step.task.solution)
        self._update(self.attempt._replace(is_shown=True))

    def _finish(self) -> None:
        title = self.attempt.lesson.title
        progress = self._progress.of(self.lesson_id)
        progress.is_finished = True
        progress.at = 0
        following = _lesson_after(self.lesson_id)
        if following:
            self.follow(following)
            message = f"You have finished “{title}”. This is the next lesson."
        else:
            message = f"You have finished “{title}”."
        self.changed.emit()
        self.informed.emit(message)

    def _record(self) -> None:
        if self._is_in_step and not self.is_editing:
            self._progress.of(self.lesson_id).record(self.attempt, self.lab.snapshot())

    def _leave(self) -> None:
        self._record()
        self._is_in_step = False

    def _enter(self, known: KnownLesson, at: int) -> None:
        step = known.lesson.steps[at]
        if lab_of(step.scene) not in self.labs:
            self._add_lab(step.scene)
        self.lesson_id = known.id
        self.attempt = Attempt(known.lesson, at)
        self._facts = None
        start = Snapshot(step.scene, step.cursor) if self.is_editing else self._take_up_work()
        offers_controls = bool(step.controls) and not self.is_editing
        for lab in self.labs.values():
            lab.sidebar.setVisible(lab is self.lab and offers_controls)
        self.lab.sidebar.offer_only(step.control_ids)
        self.lab.conceal(self.attempt.hides_verdict and not self.is_editing)
        with self._reporting_faults():
            self.lab.start_afresh(start.scene, start.cursor)
        self._is_in_step = True
        self._stage.show_only(self.lab)
        self._checking.cancel()
        self._quoting.start(_quoted_facts(step), self._take_facts)
        self._show()
        if self.isVisible() and not self.is_editing:
            self.take_focus()

    def _take_up_work(self) -> Snapshot:
        """What the student has done in this step comes back. Returns what its lab is to show."""
        step = self.attempt.step
        progress = self._progress.of(self.lesson_id)
        progress.at = self.attempt.at
        work = progress.work_on(self.attempt)
        if work.is_right and step.challenge:
            self.attempt = self.attempt.judged(is_right=True)
        with self._reporting_faults():
            built = work.snapshot()
            if built and lab_of(built.scene) == lab_of(step.scene):
                return built
        if self.attempt.is_right and step.until:
            return Snapshot(step.scene, step.until)
        return Snapshot(step.scene, step.cursor)

    def _add_lab(self, scene: Scene) -> None:
        name = lab_of(scene)
        try:
            lab = self._build(Snapshot(scene))
        except InputError:  # which is reported when the step's scene is loaded
            lab = self._build(Snapshot(examples(name)[0].scene))
        self.labs[name] = lab
        lab.edited.connect(self._take_edit)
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
        self.reader.edit.setVisible(self.draft is not None)
        if self.is_editing and self.draft:
            self.editor.show_draft(self.draft.current.value, self.attempt.at)
        else:
            self.reader.show_attempt(self.attempt, self._facts)
        self.changed.emit()

    # Writing

    def write(self, draft_id: str, at: int = 0) -> None:
        self._leave()
        self.is_editing = True
        self._settings.draft = draft_id
        self._progress.current = draft_id
        self._progress.of(draft_id).steps.clear()  # they were answers to steps that may now change
        self._enter(self.shelf.own(draft_id), at)
        self.take_focus()

    def write_copy(self) -> None:
        draft = self.draft.current.value if self.draft else draft_of(self.attempt.lesson)
        self.write(self.shelf.add(draft), self.attempt.at)

    def write_new(self, snapshot: Snapshot) -> None:
        self.write(self.shelf.add(draft_of(Lesson("My lesson", (step_of(snapshot),)))))

    def add_view(self, snapshot: Snapshot) -> None:
        own = self.shelf.draft
        if own is None:
            self.write_new(snapshot)
            return
        history = self.shelf.drafts[own.id]
        history.push(history.current.value.adding(step_of(snapshot)))
        self.write(own.id, len(own.lesson.steps))

    def delete(self) -> None:
        """The draft on show."""
        self._leave()
        try:
            self.shelf.delete(self.lesson_id)
        finally:
            self.follow(self.shelf.draft or known_course()[0])

    def travel(self, move: Callable[[History[Draft]], None]) -> None:
        """Undo or redo in the draft."""
        if self.draft:
            move(self.draft)
            self._reenter(min(self.attempt.at, len(self.draft.current.value.steps) - 1))

    def _reenter(self, at: int) -> None:
        self._leave()
        self._enter(self.shelf.own(self.lesson_id), at)

    def _rewrite(self, draft: Draft, at: int, gesture: object) -> None:
        assert self.draft is not None
        self.draft.push(draft, gesture)
        if gesture is None:
            self._reenter(at)
        else:
            self.attempt = Attempt(draft.lesson, at)
            self._show()

    def _take_edit(self) -> None:
        """While a step is being written, its lab is the step's."""
        if self._is_in_step and self.is_editing and self.lab.scene != self.attempt.step.scene:
            self._put_view_in_step(gesture=("canvas", self.attempt.at))
        else:
            self.changed.emit()

    def _keep_view(self) -> None:
        self._put_view_in_step(gesture=None)
        self.informed.emit("The step now opens on this round.")

    def _put_view_in_step(self, gesture: object) -> None:
        assert self.draft is not None
        draft = self.draft.current.value
        at = self.attempt.at
        self._rewrite(draft.replacing(at, draft.steps[at].showing(self.lab.snapshot())), at, gesture)


def _lesson_after(lesson_id: str) -> KnownLesson | None:
    """In the course."""
    return next((later for earlier, later in pairwise(known_course()) if earlier.id == lesson_id), None)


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
