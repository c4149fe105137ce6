"""The form for a generated problem."""

from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal

from engine.course.asking import kinds_by_lesson, next_seed
from engine.course.lesson import Exercise
from gui.course.editor.fields import titled
from gui.course.editor.pickers import WideChoice
from gui.widgets.controls.boxes import VBox
from gui.widgets.controls.inputs import Switch, button, caption, named

_OWN_NUMBERS = "Each student gets other numbers"
_ABOUT = "They come from the name that the student types. A printed sheet has the numbers that you see here."


class ProblemForm(VBox):
    edited = Signal(object)  # the exercise

    def __init__(self) -> None:
        self._exercise = Exercise("")
        self._kind = WideChoice("Kind of problem", kinds_by_lesson())
        self._per_student = named(Switch(_OWN_NUMBERS), _OWN_NUMBERS)
        super().__init__(
            titled("Kind of problem, numbered by its lesson", self._kind),
            button("Other numbers", lambda: self._change(seed=next_seed(self._exercise.seed))),
            VBox(self._per_student, caption(_ABOUT, wrapped=True), gap=2),
            gap=10,
        )
        self._kind.picked.connect(lambda kind: self._change(kind=kind))
        self._per_student.clicked.connect(lambda wanted: self._change(per_student=wanted))

    def show_exercise(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._kind.show_value(exercise.kind)
        self._per_student.setChecked(exercise.per_student)

    def _change(self, **fields: Any) -> None:
        self.edited.emit(replace(self._exercise, **fields))
