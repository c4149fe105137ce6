"""The form for what a step asks: a choice, a number, a task, or a generated problem."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal

from engine.core import limits
from engine.course import asking
from engine.course.asking import TypedChoice
from engine.course.lesson import Goal, Hint, Question, Slip, Step, Task
from gui.course.editor.entries import ChoiceEntry, GoalEntry, HintEntry, SlipEntry
from gui.course.editor.entry_list import Entries
from gui.course.editor.fields import Line, MarkdownBox, titled
from gui.course.editor.pickers import FactChoice
from gui.course.editor.problem_form import ProblemForm
from gui.widgets.controls.boxes import HBox, VBox
from gui.widgets.controls.inputs import Choice, button, caption

_STATED = "(stated)"
_SCRATCH = (
    "On this tab, changes in the lab are kept only by these buttons. Solve the task there, and keep the solution."
)


class AskForm(VBox):
    edited = Signal(object)  # the step
    previewed = Signal(object)  # which reply to show: the name of its list or field, and its place in a list
    solution_wanted = Signal()
    start_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(gap=10)
        self._step = Step()
        self._kind = Choice("What the step asks", asking.KINDS)
        self._choices = Entries[TypedChoice](ChoiceEntry, "+ Add a choice", TypedChoice, limits.CHOICES)
        self._hint = MarkdownBox("Hint", "For any other wrong answer (optional)")
        self._explanation = MarkdownBox("Explanation", "Shown with the right answer (optional)")
        self._replies = VBox(titled("Hint", self._hint), titled("Explanation", self._explanation))
        self._typed = self._build_typed()
        self._task = self._build_task()
        self._concealing = caption("For the student, the lab hides its verdict until there is an answer.", wrapped=True)
        self._problem = ProblemForm()
        self._points = Line("Points", "1")
        self._points_part = HBox(caption("Points, as homework"), self._points)
        self.add(self._kind, self._points_part, self._concealing)
        self.add(self._choices, self._typed, self._task, self._problem, self._replies)
        self._connect()

    def show_step(self, step: Step) -> None:
        self._step = step
        kind = asking.kind_of(step)
        self._kind.offer(
            {key: title for key, title in asking.KINDS.items() if step.scene or key in (kind, *asking.ON_SLIDES)}
        )
        self._kind.show_value(kind)
        self._concealing.setVisible(bool(step.scene and step.question))
        self._choices.setVisible(kind in ("one", "several"))
        self._typed.setVisible(kind == "number")
        self._task.setVisible(kind == "task")
        self._replies.setVisible(step.challenge is not None)
        self._problem.setVisible(step.problem is not None)
        self._points_part.setVisible(kind != "nothing")
        self._points.show_text(step.points)
        if step.problem:
            self._problem.show_exercise(step.problem)
        if step.challenge:
            self._hint.show_text(step.challenge.hint)
            self._explanation.show_text(step.challenge.explanation)
        if step.question:
            self._show_question(step.question)
        elif step.task:
            self._show_task(step.task)

    def _build_typed(self) -> VBox:
        self._fact = FactChoice("The right number", {_STATED: "A number that I state"})
        self._value = Line("Stated number", "Such as 14, 1 - 0.99^200 or [[labelings]] - 2")
        self._precision = Line("Precision", "Such as 0.01 or 5%")
        self._slips = Entries[Slip](SlipEntry, "+ Add a known wrong number", lambda: Slip("", ""), limits.GOALS)
        return VBox(
            titled("The right number", self._fact, self._value),
            titled("To within (if empty: a count exactly, and else 1%)", self._precision),
            self._slips,
        )

    def _build_task(self) -> VBox:
        self._goals = Entries[Goal](GoalEntry, "+ Add a goal", lambda: asking.fresh_goal(self._step), limits.GOALS)
        self._hints = Entries[Goal](HintEntry, "+ Add a hint that depends on a fact", self._fresh_hint, limits.GOALS)
        self._solution = caption(wrapped=True)
        self._drop_solution = button("Remove it", lambda: self._change(solution=None))
        return VBox(
            titled("It is solved when all of these hold", self._goals),
            titled(
                _SCRATCH,
                button("The solution is the view as it is now", self.solution_wanted.emit),
                button("The start is the view as it is now", self.start_wanted.emit),
            ),
            HBox(self._solution, self._drop_solution),
            titled("After a failed check, the first of these hints that holds is shown", self._hints),
        )

    def _connect(self) -> None:
        self._kind.picked.connect(lambda kind: self.edited.emit(asking.asking(self._step, kind)))
        self._problem.edited.connect(lambda problem: self.edited.emit(replace(self._step, problem=problem)))
        self._points.textEdited.connect(lambda text: self.edited.emit(asking.with_points(self._step, text.strip())))
        self._choices.edited.connect(self._change_choices)
        self._fact.picked.connect(self._pick_fact)
        self._value.textEdited.connect(lambda text: self._change(value=text))
        self._precision.textEdited.connect(lambda text: self._change(precision=text))
        self._slips.edited.connect(lambda slips: self._change(slips=slips))
        self._goals.edited.connect(lambda goals: self._change(goals=goals))
        self._hints.edited.connect(lambda hints: self._change(hints=hints))
        self._hint.textChanged.connect(lambda: self._change(hint=self._hint.toPlainText()))
        self._explanation.textChanged.connect(lambda: self._change(explanation=self._explanation.toPlainText()))

        self._choices.reply_entered.connect(lambda index: self.previewed.emit(("replies", index)))
        self._slips.reply_entered.connect(lambda index: self.previewed.emit(("slips", index)))
        self._hints.reply_entered.connect(lambda index: self.previewed.emit(("hints", index)))
        self._hint.entered.connect(lambda: self.previewed.emit(("hint", 0)))
        self._explanation.entered.connect(lambda: self.previewed.emit(("explanation", 0)))

    def _show_question(self, question: Question) -> None:
        scene = self._step.scene
        self._choices.show_values(asking.choices_of(question), scene)
        self._fact.show_facts(scene, _STATED if question.fact is None else question.fact)
        self._value.setVisible(question.fact is None)
        self._value.show_text(question.value or "")
        self._precision.show_text(question.precision)
        self._slips.show_values(question.slips, scene)

    def _show_task(self, task: Task) -> None:
        self._goals.show_values(task.goals, self._step.scene)
        self._hints.show_values(task.hints, self._step.scene)
        self._drop_solution.setVisible(task.solution is not None)
        self._solution.setText("✓ It has a solution." if task.solution else "It has no solution, and so no “Show me”.")

    def _fresh_hint(self) -> Hint:
        return Hint(asking.fresh_goal(self._step).fact, above="")

    def _pick_fact(self, fact: str) -> None:
        if fact == _STATED:
            self._change(fact=None, value=self._value.text())
        else:
            self._change(fact=fact, value=None)

    def _change_choices(self, choices: Sequence[TypedChoice]) -> None:
        if self._step.question:
            self.edited.emit(replace(self._step, question=asking.with_choices(self._step.question, choices)))

    def _change(self, **fields: Any) -> None:
        step = self._step
        if step.question:
            self.edited.emit(replace(step, question=replace(step.question, **fields)))
        elif step.task:
            self.edited.emit(replace(step, task=replace(step.task, **fields)))
