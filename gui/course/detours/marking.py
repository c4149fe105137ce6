"""Marking a folder of hand-ins, and looking at any student's answers."""

from pathlib import Path

from PySide6.QtCore import Signal

from engine.course.attempt import Attempt
from engine.course.files.written import WrittenLesson
from engine.course.homework.marking import ClassMarks, mark_folder
from engine.course.homework.results import FIRST_QUESTION, marks_table, verdict_on
from engine.course.lesson import Lesson
from engine.course.progress import StepState
from engine.formats.scenes import Snapshot
from gui.course.detours.detour import Detour
from gui.course.detours.marks_page import MarksPage
from gui.course.guide import Guide
from gui.course.stage import scene_of
from gui.course.step_screen import StepScreen
from gui.session.tasks import TaskRunner

_STATE_WORDS: dict[StepState, str] = {"done": "right", "": "not right"}


class Marking(Detour):
    save_wanted = Signal(object, str)  # the job that makes the text of a CSV file, and the lesson's title

    def __init__(self, screen: StepScreen, guide: Guide) -> None:
        super().__init__(screen, guide)
        self.marks: ClassMarks | None = None
        self._row = 0  # the hand-in that was last looked at
        self._tasks = TaskRunner(self)
        self.page = MarksPage()
        self.page.closed.connect(self.ended)
        self.page.save_wanted.connect(self._save)
        self.page.students.picked.connect(self._look_at)
        self._tasks.progressed.connect(self._show_progress)
        self._tasks.refused.connect(self._give_up)

    @property
    def busy(self) -> bool:
        return self._tasks.busy or self.page.results.tasks.busy

    def begin(self, written: WrittenLesson, folder: Path) -> None:
        self.marks = None
        self.page.wait_for(written.title)
        self._tasks.start_later(mark_folder(written, folder), self._take)

    def resume(self) -> None:
        self._tasks.rest(False)
        self.page_wanted.emit(self.page)

    def leave(self) -> None:
        self._tasks.rest(True)

    def go_up(self) -> None:
        self.resume()

    def turn(self, by: int) -> None:
        at = self._screen.attempt.at + by
        if 0 <= at < len(self._screen.attempt.lesson.steps):
            self.go_to(at)
        else:
            self.go_up()

    def go_to(self, at: int) -> None:
        """Among the questions that the hand-in has."""
        assert self.marks is not None
        hand_in = self.marks.hand_ins[self._row]
        pairs = [(answer, asked) for answer, asked in zip(hand_in.answers, self.marks.questions, strict=True) if answer]
        answer, question = pairs[at]
        lesson = Lesson("Marks", tuple(each.step for each, _ in pairs), pictures=self.marks.lesson.pictures)
        scene, cursor = answer.built or Snapshot(scene_of(answer.step), answer.step.cursor)
        if answer.step.task:
            scene = scene.staged_like(scene_of(answer.step)).staged(hidden_layers=())  # a layer may show why it fails
            if answer.step.problem:
                cursor = answer.step.cursor  # the student saw only the start of its run
        attempt = Attempt(lesson, at, occasion="marking", is_shown=True, is_right=answer.share == 1, checked=scene)
        attempt = attempt.with_all_text()._replace(miss=verdict_on(hand_in, answer, question))
        states: list[StepState] = ["done" if each.share == 1 else "" for each, _ in pairs]

        self.page_wanted.emit(None)
        self._screen.reader.dots.show_states(states, _STATE_WORDS)
        self._screen.enter(attempt, Snapshot(scene, cursor), is_concealed=False)
        self._screen.page.scroll_to_newest()
        self._screen.reader.next.setFocus()
        self.changed.emit()

    def _look_at(self, row: int, column: int) -> None:
        """A double-click on a question's points opens that answer, and one on a name the first."""
        assert self.marks is not None
        answers = self.marks.hand_ins[row].answers
        index = max(0, column - FIRST_QUESTION)
        if index < len(answers) and answers[index]:
            self._row = row
            self.go_to(sum(answer is not None for answer in answers[:index]))

    def _show_progress(self, done: float) -> None:
        if self._tasks.busy:
            self.page.subtitle.setText(f"Marking: {done:.0%}")

    def _take(self, marks: ClassMarks) -> None:
        self.marks = marks
        self.page.show_marks(marks)

    def _give_up(self, problem: str) -> None:
        self.ended.emit()
        self.refused.emit(f"Nothing was marked. {problem}")

    def _save(self) -> None:
        if self.marks:
            text = marks_table(self.marks).as_text(len(self.marks.hand_ins))
            self.save_wanted.emit(text, self.marks.lesson.title)
