"""The panel in which a lecturer writes a lesson. It reports changes; the tab keeps the lesson."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QListWidget, QPlainTextEdit, QSizePolicy

from engine.core.errors import InputError
from engine.course.lesson import Lesson, Step, parse_question, written_choices
from gui.widgets.controls.boxes import HBox, VBox
from gui.widgets.controls.inputs import button, caption, named


def _line(name: str) -> QLineEdit:
    return named(QLineEdit(placeholderText=name), name)


def _box(name: str, placeholder: str) -> QPlainTextEdit:
    box = named(QPlainTextEdit(placeholderText=placeholder, tabChangesFocus=True), name)
    box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return box


class _Unfinished(NamedTuple):
    """Choices that are no question yet."""

    step: Step
    typed: str
    problem: str


class Editor(VBox):
    changed = Signal(object, int, object)  # the lesson, the step to show, and the gesture
    view_wanted = Signal()
    save_wanted = Signal()
    finished = Signal()

    def __init__(self) -> None:
        super().__init__(gap=5)
        self.lesson_title = _line("The lesson’s title")
        self.title = _line("The step’s title")
        self.steps = named(QListWidget(), "Steps")
        self.steps.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.note = _box("Note", "Your note. Write formulas in LaTeX, like $x^2$.")
        self.choices = _box("Choices", "To ask for a prediction: a choice on each line, with * before the right one.")
        self.hint = _line("Hint after a wrong answer")
        self.explanation = _line("Explanation after the right one")
        self.problem = named(caption(wrapped=True), "Problem with this step", "complaint")
        self._remove = button("Remove", self._remove_step)
        try_it = button("Try it", self.finished.emit)
        save = button("Save lesson…", self.save_wanted.emit, primary=True)
        self._leaving = HBox(try_it, save)
        self._lay_out()

        self._lesson: Lesson | None = None
        self._at = 0
        self._unfinished: list[_Unfinished] = []  # a step cannot be hashed
        self._is_typing = False
        self.steps.currentRowChanged.connect(lambda row: self.changed.emit(self._lesson, max(row, 0), None))
        for line in (self.lesson_title, self.title, self.hint, self.explanation):
            line.textEdited.connect(self._type)
        for box in (self.note, self.choices):
            box.textChanged.connect(self._type)

    def show_lesson(self, lesson: Lesson, at: int) -> None:
        self._lesson = lesson
        self._at = at
        step = lesson.steps[at]
        with QSignalBlocker(self.steps), QSignalBlocker(self.note), QSignalBlocker(self.choices):
            self.steps.clear()
            self.steps.addItems([f"{number}. {self._name(each)}" for number, each in enumerate(lesson.steps, start=1)])
            self.steps.setCurrentRow(at)
            if not self._is_typing:
                self.lesson_title.setText(lesson.title)
                self._fill_fields(step)
        self.choices.setVisible(step.task is None)
        for line in (self.hint, self.explanation):
            line.setVisible(step.challenge is not None)
        self._remove.setEnabled(len(lesson.steps) > 1)

    def _lay_out(self) -> None:
        up = button("Move up", lambda: self._move(-1))
        down = button("Move down", lambda: self._move(1))
        keep_view = button("Use the view as it is now", self.view_wanted.emit, "Keep your changes to this step’s lab")
        self.add(self.lesson_title, self.steps, HBox(up, down, self._remove), keep_view)
        self.add(self.title, self.note, self.choices, self.hint, self.explanation, self.problem, self._leaving)

    def _fill_fields(self, step: Step) -> None:
        unfinished = self._unfinished_in(step)
        self.title.setText(step.title)
        self.note.setPlainText(step.text)
        self.choices.setPlainText(unfinished.typed if unfinished else written_choices(step.question))
        self.hint.setText(step.challenge.hint if step.challenge else "")
        self.explanation.setText(step.challenge.explanation if step.challenge else "")
        self._show_problem(unfinished.problem if unfinished else "")

    def _unfinished_in(self, step: Step) -> _Unfinished | None:
        return next((each for each in reversed(self._unfinished) if each.step == step), None)

    def _name(self, step: Step) -> str:
        title = step.title or "Untitled"
        return f"{title} (choices unfinished)" if self._unfinished_in(step) else title

    def _type(self) -> None:
        """Whatever is valid is kept, even while the choices are half written."""
        lesson = self._lesson
        if lesson is None:
            return
        step = lesson.steps[self._at]
        words = {"hint": self.hint.text(), "explanation": self.explanation.text()}
        self._unfinished = [each for each in self._unfinished if each.step != step]
        self._show_problem("")
        try:
            lesson = replace(lesson, title=self.lesson_title.text())
            step = replace(step, title=self.title.text(), text=self.note.toPlainText())
            if step.task:
                step = replace(step, task=replace(step.task, **words))
            else:
                step = replace(step, question=parse_question(self.choices.toPlainText(), **words))
        except InputError as error:
            self._unfinished.append(_Unfinished(step, self.choices.toPlainText(), str(error)))
            self._show_problem(str(error))
        self._is_typing = True
        self.changed.emit(lesson.replacing(self._at, step), self._at, ("typing", self._at))
        self._is_typing = False

    def _show_problem(self, problem: str) -> None:
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        self._leaving.setEnabled(not problem)

    def _move(self, by: int) -> None:
        to = self._at + by
        if self._lesson and 0 <= to < len(self._lesson.steps):
            self.changed.emit(self._lesson.moving(self._at, to), to, None)

    def _remove_step(self) -> None:
        if self._lesson:
            self.changed.emit(self._lesson.replacing(self._at), max(0, self._at - 1), None)
