"""The Lessons tab: it leads through a lesson, with the step's lab beside the reader, or hands over to the writer."""

from collections.abc import Callable
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from engine.core.jobs import Job
from engine.course.attempt import Attempt
from engine.course.drafts import Draft, draft_of
from engine.course.facts import facts
from engine.course.identity import KnownLesson, known_course
from engine.course.lesson import Lesson, Step, step_of
from engine.course.quoting import QUOTED, meets
from engine.declarations.facts import Facts
from engine.declarations.scene import lab_of
from engine.formats.scenes import Snapshot
from gui.course.reader import Reader
from gui.course.shelf import Shelf
from gui.course.stage import StepStage
from gui.course.writer import Writer
from gui.labs.lab import AnyLab
from gui.session.history import History
from gui.session.memory import Memory
from gui.session.tasks import TaskRunner
from gui.style.dressing import keep_dressed
from gui.style.theme import theme
from gui.widgets.controls.inputs import named

_PANEL_WIDTH = 330
_PANEL_SHARE = 0.42  # of the tab, at most


class SidePanel(QWidget):
    """It paints itself, since a style sheet here would restyle the controls of every lab that it holds."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.colours.card))
            painter.fillRect(0, 0, 1, self.height(), QColor(theme.colours.border))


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
        self.reader = Reader()
        self._stage = StepStage(build)
        self.writer = Writer(self, self._stage)
        self.editor = self.writer.editor
        self._quoting = TaskRunner(self)
        self._checking = TaskRunner(self)
        self._facts: Facts | None = None
        self.lesson_id = ""
        self._has_attempt = False  # whose work is to be recorded
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        panel = named(SidePanel(), "Lesson")
        for part in (self.reader, self.editor, self.reader.turning):
            keep_dressed(part)
        self._panel = panel
        column = QVBoxLayout(panel)
        row = QHBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addWidget(self.reader, stretch=1)
        column.addWidget(self.editor, stretch=1)
        column.addWidget(self._stage.controls)
        column.addWidget(self.reader.turning)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self._stage, stretch=1)
        row.addWidget(panel)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()

    def _fit_panel(self) -> None:
        """However far the user zooms in, most of the width is the lab's."""
        self._panel.setFixedWidth(round(min(theme.px(_PANEL_WIDTH), self.width() * _PANEL_SHARE)))

    def _connect(self) -> None:
        theme.changed.connect(self._fit_panel)
        self.reader.answered.connect(self.answer)
        self.reader.checked.connect(self.check)
        self.reader.gave_up.connect(self.give_up)
        self.reader.retried.connect(self.restart_step)
        self.reader.turned.connect(self.turn)
        self.reader.edit_wanted.connect(lambda: self.write(self.lesson_id, self.attempt.at))
        self.writer.changed.connect(self._show_draft)
        self.writer.informed.connect(self.informed)
        self._stage.edited.connect(self.changed)
        self._stage.refused.connect(self.refused)
        self.editor.save_wanted.connect(self.save_wanted)
        self.editor.finished.connect(lambda: self.follow(self.known, self.attempt.at))
        for tasks in (self._quoting, self._checking):
            tasks.refused.connect(self.refused)
        self._checking.progressed.connect(lambda done: self.lab.show_progress(done))

    @property
    def lab(self) -> AnyLab:
        return self._stage.lab

    @property
    def is_editing(self) -> bool:
        return self.writer.is_on

    @property
    def known(self) -> KnownLesson:
        return KnownLesson(self.lesson_id, self.attempt.lesson)

    @property
    def draft(self) -> History[Draft] | None:
        """If the lesson on show is the user's own."""
        return self.shelf.drafts.get(self.lesson_id)

    @property
    def busy(self) -> bool:
        return self.lab.busy or self._quoting.busy or self._checking.busy or self.reader.prose.tasks.busy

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

    def prepare(self) -> None:
        """Builds the lab that `resume` is likeliest to need."""
        course = known_course()
        known = next((each for each in course if each.id == self._progress.current), course[0])
        step = known.lesson.steps[0]
        self._stage.show_step(Snapshot(step.scene, step.cursor), step.control_ids, is_concealed=False)
        self.lab.rest()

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
        if at is None:
            at = self._progress.of(known.id).at
        at = max(0, min(at, len(known.lesson.steps) - 1))
        if self.shelf.is_unfinished(known.id):  # the reader would leave out what is not yet valid
            self.write(known.id, at)
            return
        self._leave()
        self.writer.end()
        self._progress.current = known.id
        self._enter(known, at)

    def turn(self, by: int) -> None:
        at = self.attempt.at + by
        steps = len(self.attempt.lesson.steps)
        if at == steps and not self.is_editing:
            self._finish()
        elif 0 <= at < steps and self.is_editing:
            self.writer.go_to(at)
        elif 0 <= at < steps:
            self._leave()
            self._enter(self.known, at)

    def restart_step(self) -> None:
        """Undo brings back what was built for a task."""
        step = self.attempt.step
        built = self.lab.scene
        self._leave()
        self._progress.of(self.lesson_id).steps.pop(self.attempt.at, None)
        self.follow(self.known, self.attempt.at)
        if step.task and not self.is_editing:
            with self._stage.reporting_faults():
                fresh = self.lab.scene
                self.lab.start_afresh(built, 0)
                self.lab.load(fresh, None, step.cursor)

    def restart_lesson(self) -> None:
        self._leave()
        self._progress.of(self.lesson_id).clear()
        self.follow(self.known, 0)

    def advance(self) -> None:
        """A clicker's one button: the answer, or the step's next round, or else the next step."""
        step = self.attempt.step
        playback = self.lab.playback
        if self.attempt.hides_verdict and not self.is_editing:
            self.give_up()
        elif not step.challenge and playback.is_short_of(step.until):
            playback.click_on(self._settings.stops_at_phases)
        else:
            self.turn(1)

    def retreat(self) -> None:
        step = self.attempt.step
        playback = self.lab.playback
        if not step.challenge and max(step.cursor, playback.first) < playback.target <= step.until:
            playback.click_back(self._settings.stops_at_phases)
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
            with self._stage.reporting_faults():
                self.lab.load(step.task.solution.staged(ink=self.lab.scene.ink))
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
        if self._has_attempt:
            self._progress.of(self.lesson_id).record(self.attempt, self.lab.snapshot())

    def _leave(self) -> None:
        if self._has_attempt:
            self._record()
            self._has_attempt = False
            self._checking.cancel()
            self._quoting.cancel()

    def _enter(self, known: KnownLesson, at: int) -> None:
        step = known.lesson.steps[at]
        self.lesson_id = known.id
        self.attempt = Attempt(known.lesson, at)
        self._facts = None
        scene, cursor = self._take_up_work()
        start = Snapshot(scene.staged(ink=self._progress.of(known.id).ink_on(self.attempt)), cursor)
        self._stage.show_step(start, step.control_ids, self.attempt.hides_verdict)
        self._has_attempt = True
        if self.isVisible():
            self._quoting.start(_quoted_facts(step), self._take_facts)
        else:
            self._quoting.start_later(_quoted_facts(step), self._take_facts)
        self._show()
        if self.isVisible():
            self.take_focus()

    def _take_up_work(self) -> Snapshot:
        """What the student has done in this step comes back. Returns what its lab is to show."""
        step = self.attempt.step
        progress = self._progress.of(self.lesson_id)
        progress.at = self.attempt.at
        work = progress.work_on(self.attempt)
        if work.is_right and step.challenge:
            self.attempt = self.attempt.judged(is_right=True)
        with self._stage.reporting_faults():
            built = work.snapshot()
            if built and lab_of(built.scene) == lab_of(step.scene):
                return built
        if self.attempt.is_right and step.until:
            return Snapshot(step.scene, step.until)
        return Snapshot(step.scene, step.cursor)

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
        if not self.is_editing:
            self.reader.show_attempt(self.attempt, self._facts)
        self.changed.emit()

    # Writing

    def write(self, draft_id: str, at: int = 0) -> None:
        self._leave()
        self.lesson_id = draft_id
        self._settings.draft = draft_id
        self._progress.current = draft_id
        self._progress.of(draft_id).clear()  # they were answers to steps that may now change
        self.writer.begin(self.shelf.drafts[draft_id], at)
        self.take_focus()

    def write_copy(self) -> None:
        draft = self.draft.current.value if self.draft else draft_of(self.attempt.lesson)
        self.write(self.shelf.add(draft), self.attempt.at)

    def write_new(self, snapshot: Snapshot) -> None:
        self.write(self.shelf.add(draft_of(Lesson(self.shelf.free_title(), (step_of(snapshot),)))))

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

    def _show_draft(self, lesson: Lesson, at: int) -> None:
        self.attempt = Attempt(lesson, at)
        self._show()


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
