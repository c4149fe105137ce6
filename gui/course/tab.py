"""The live lab of a lesson's step, beside the reader or the editor. Its labs are its own, so no work is disturbed."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from engine.core.jobs import Job
from engine.course.facts import facts
from engine.course.lesson import Lesson, Step, course, step_of
from engine.course.progress import Attempt
from engine.course.quoting import QUOTED, meets
from engine.declarations.facts import Facts
from engine.declarations.scene import lab_of
from engine.formats.scenes import Snapshot
from gui.course.editor import Editor
from gui.course.reader import Reader
from gui.labs.lab import AnyLab
from gui.session.history import History
from gui.session.storage import Settings
from gui.session.tasks import TaskRunner
from gui.widgets.controls.inputs import Stack, VBox, named


class LessonsTab(QWidget):
    changed = Signal()
    informed = Signal(str)
    refused = Signal(str)
    save_wanted = Signal()

    def __init__(self, settings: Settings, build: Callable[[Snapshot], AnyLab]) -> None:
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
        self.opened = settings.stored_lesson("opened")
        draft = settings.stored_lesson("draft")
        self.draft = History(draft, None) if draft else None

        panel = named(QFrame(), "Lesson", "lesson")
        column = QVBoxLayout(panel)
        row = QHBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        for widget in (self.reader, self.editor, self._controls, self.reader.turning):
            column.addWidget(widget, stretch=widget in (self.reader, self.editor))
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self._stage, stretch=1)
        row.addWidget(panel)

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
        known = (*course(), self.opened, draft)
        self.follow(next((each for each in known if each and each.title == settings.lesson), course()[0]))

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
            (self.lab.sidebar.first_control() or self.lab).setFocus(Qt.FocusReason.TabFocusReason)

    def focus_panel(self) -> None:
        wanted = (self.editor.note, self.reader.choices[0], self.reader.check, self.reader.next)
        next(each for each in wanted if each.isVisible()).setFocus(Qt.FocusReason.TabFocusReason)

    # Following

    def open(self, lesson: Lesson) -> None:
        self.opened = lesson
        self._settings.store_lesson("opened", lesson)
        self.follow(lesson)

    def follow(self, lesson: Lesson, at: int | None = None) -> None:
        """From where it was left, unless a step is given."""
        self.is_editing = False
        self._settings.lesson = lesson.title
        left = self._settings.steps.get(lesson.title, 0)
        self._enter(lesson, max(0, min(left if at is None else at, len(lesson.steps) - 1)))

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
        if (task := self.attempt.step.task) and not self.attempt.is_settled and not self.is_editing:
            self._checking.start(
                facts(self.lab.scene), lambda known: self._update(self.attempt.judged(meets(task.goals, known)))
            )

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
            self.lab.load(step.task.solution)
        self._update(self.attempt._replace(is_shown=True))

    def _finish(self, lesson: Lesson) -> None:
        settings = self._settings
        later = course()[course().index(lesson) + 1 :] if lesson in course() else ()
        settings.finished = list(dict.fromkeys([*settings.finished, lesson.title]))
        settings.steps[lesson.title] = 0
        if later:
            self.follow(later[0])
        self.changed.emit()
        self.informed.emit(f"You have finished “{lesson.title}”." + " This is the next lesson." * bool(later))

    def _enter(self, lesson: Lesson, at: int) -> None:
        self.attempt = Attempt(lesson, at)
        self._facts = None
        step = lesson.steps[at]
        name = lab_of(step.scene)
        if name not in self.labs:
            self.labs[name] = self._build(Snapshot(step.scene))
            self.labs[name].edited.connect(self.changed)
            self._controls.add(self.labs[name].lend_sidebar())
        for lab in self.labs.values():
            lab.sidebar.setVisible(lab is self.lab and bool(step.controls) and not self.is_editing)
        self.lab.sidebar.offer_only(step.controls)
        self.lab.conceal(self.attempt.hides_verdict and not self.is_editing)
        self.lab.start_afresh(step.scene, step.cursor)
        self._stage.show_only(self.lab)
        self._checking.cancel()
        self._quoting.start(_quoted_facts(step), self._take_facts)
        if not self.is_editing:
            self._settings.steps[lesson.title] = at
        self._show()
        if self.isVisible() and not self.is_editing:
            self.take_focus()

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
        for widget in (self.reader, self.reader.turning, self.editor):
            widget.setVisible(self.is_editing == (widget is self.editor))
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
        lesson, at, *_ = self.attempt
        snapshot = self.lab.snapshot()
        step = replace(self.attempt.step, scene=snapshot.scene, cursor=snapshot.cursor)
        self._rewrite(lesson.replacing(at, step), at, None)
        self.informed.emit("The step now opens on this view.")


def _quoted_facts(step: Step) -> Job[Facts]:
    challenge = step.challenge
    texts = [step.title, step.text, *((challenge.hint, challenge.explanation) if challenge else ())]
    texts += step.question.choices if step.question else ()
    return (yield from facts(step.scene)) if any(map(QUOTED.search, texts)) else {}
