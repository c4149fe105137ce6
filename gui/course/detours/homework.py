"""Doing an assignment. Nothing is judged here: answers are only kept, and then handed in."""

from PySide6.QtCore import Signal

from engine.course.attempt import Attempt
from engine.course.homework.assignment import Assignment
from engine.course.homework.doing import built_if_readable, fitting, is_answered, response_to_task
from engine.course.homework.work import HomeworkWork, same_student
from engine.course.judging import Response, unreadable
from engine.formats.scenes import Snapshot
from gui.course.detours.detour import Detour
from gui.course.detours.homework_page import HomeworkPage
from gui.course.guide import Guide
from gui.course.stage import scene_of
from gui.course.step_screen import StepScreen


class Homework(Detour):
    hand_in_wanted = Signal()

    is_homework = True
    assignment: Assignment
    work: HomeworkWork

    def __init__(self, screen: StepScreen, guide: Guide) -> None:
        super().__init__(screen, guide)
        self._at: int | None = None  # None on its own page
        self._is_on_step = False
        self.page = HomeworkPage()
        self.page.named.connect(self._rename)
        self.page.claimed.connect(self._claim)
        self.page.disowned.connect(self._make_way)
        self.page.begun.connect(self._carry_on)
        self.page.picked.connect(self.go_to)
        self.page.handed_in.connect(self._hand_in)
        self.page.closed.connect(self.ended)
        screen.page.chosen.connect(self._choose)
        screen.page.typed.connect(self._note_change)
        screen.edited.connect(self._note_change)
        screen.page.checked.connect(self._go_on_if_readable)

    def begin(self, assignment: Assignment, work: HomeworkWork) -> None:
        self.assignment = assignment
        self.work = work
        self._at = None

    def resume(self) -> None:
        if self._at is None:
            self.go_up()
        else:
            self.go_to(self._at)

    def go_up(self) -> None:
        self.leave()
        self._at = None
        self.page.show_work(self.assignment, self.work)
        self.page_wanted.emit(self.page)

    def turn(self, by: int) -> None:
        at = self._screen.attempt.at + by
        if 0 <= at < len(self.assignment.steps):
            self.go_to(at)
        else:
            self.go_up()

    def click_on_page(self, by: int) -> None:
        if by > 0:
            self._carry_on()

    def go_to(self, at: int) -> None:
        if not self._has_name():
            return
        self.leave()
        self._at = at
        lesson = self.assignment.lesson_for(self.work.student)
        response = fitting(self.work.responses.get(self._key(at), Response()), lesson.steps[at])
        attempt = Attempt(lesson, at, ticked=response.chosen, occasion="homework").with_all_text()
        self.page_wanted.emit(None)
        self._screen.enter(attempt, self._start_of(attempt, response), attempt.hides_verdict)
        self._screen.page.fill_in(response.typed)
        self._is_on_step = True
        self._note_change()
        self._guide.take_focus()

    def store(self) -> None:
        if not self._is_on_step:
            return
        attempt = self._screen.attempt
        snapshot = self._screen.lab.snapshot()
        response = response_to_task(attempt.step, snapshot) if attempt.step.task else self._screen.response
        self.work.keep(self._key(attempt.at), response)
        self.work.keep_ink(attempt.at, snapshot.scene.ink or ())

    def leave(self) -> None:
        self.store()
        self._is_on_step = False

    def _key(self, at: int) -> str:
        return self.assignment.steps[at].key_for(self.work.student)

    def _start_of(self, attempt: Attempt, response: Response) -> Snapshot:
        step = attempt.step
        scene = scene_of(step)
        cursor = step.cursor
        if built := built_if_readable(response, step):
            scene = built.scene.staged_like(scene)
            cursor = built.cursor
        ink = self.work.ink.get(attempt.at, scene.ink or ())
        return Snapshot(attempt.unfolding(scene).staged(ink=ink), cursor)

    # What the student does

    def _rename(self, name: str) -> None:
        self.work.rename(name)
        self._show_owner()

    def _claim(self) -> None:
        self.work.claim()
        self._show_owner()

    def _make_way(self) -> None:
        self.work.make_way()
        self._show_owner()

    def _show_owner(self) -> None:
        self.page.show_work(self.assignment, self.work)
        self.changed.emit()

    def _has_name(self) -> bool:
        if not same_student(self.work.student):
            self.refused.emit("Type your name or student number first.")
            self.page.name.setFocus()
        elif self.work.earlier_name:
            self.refused.emit("First choose “They are mine” or “Start afresh”.")
        return self.work.has_owner

    def _carry_on(self) -> None:
        """From the start, or else from the first question that has no answer."""
        waiting = [at for at, step in self.assignment.questions.items() if not is_answered(step, self.work)]
        has_begun = len(waiting) < len(self.assignment.questions)
        self.go_to(waiting[0] if waiting and has_begun else 0)

    def _choose(self, choice: int) -> None:
        question = self._screen.attempt.step.question
        if self._is_on_step and question and choice <= len(question.choices):
            self._screen.show_attempt(self._screen.attempt.ticking(choice))
            self._note_change()

    def _go_on_if_readable(self) -> None:
        if not self._is_on_step:
            return
        if problem := unreadable(self._screen.response):
            self._screen.page.complain(problem)
        elif not self._screen.page.focus_next_cell():
            self.turn(1)

    def _note_change(self) -> None:
        if self._is_on_step:
            self.store()
            answered = [is_answered(step, self.work) for step in self.assignment.steps]
            self._screen.reader.dots.show_states(["done" if each else "" for each in answered])
            self.changed.emit()

    def _hand_in(self) -> None:
        if self._has_name():
            self.hand_in_wanted.emit()
