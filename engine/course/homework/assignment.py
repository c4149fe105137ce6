"""The students' copy of a lesson. Its types have no field for an answer, a hint or a solution."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine import subjects
from engine.core import limits
from engine.core.errors import InputError
from engine.course.homework.work import same_student
from engine.course.identity import id_of_content
from engine.course.lesson import HandRound, HandRun, Lesson, Ordering, Question, Step, Task
from engine.course.practice.kinds import KINDS
from engine.course.practice.posing import pose
from engine.declarations.panels import HEADLINE_LAYER, PLAYBACK_LAYER
from engine.declarations.registry import look_up
from engine.formats.documents import decode_document, encode_document
from engine.formats.scenes import Cursor
from engine.text.decimals import checked, shown
from engine.text.expressions import parse_expression

ENDING = ".homework"
VERSION = 1

AnswerForm: TypeAlias = Literal["nothing", "one", "several", "number", "rounds", "order", "task"]
_Text: TypeAlias = Annotated[str, Meta(max_length=2 * limits.LESSON_TEXT)]  # an author's, and a problem's


class AssignedStep(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    title: _Text = ""
    text: _Text = ""
    scene: "subjects.AnyScene | None" = None  # in quotes, so that no subject is imported yet
    cursor: Cursor = 0
    until: Cursor = 0
    controls: tuple[str, ...] = ()
    proof_lines: Cursor = 0

    id: str = ""  # of what it asks; a hand-in files its answer under this
    points: Decimal = Decimal(0)
    form: AnswerForm = "nothing"
    choices: Annotated[tuple[_Text, ...], Meta(max_length=limits.PROOF_LINES)] = ()
    precision: str = "0"
    columns: Annotated[tuple[_Text, ...], Meta(max_length=limits.HAND_COLUMNS)] = ()
    rows: Annotated[tuple[_Text, ...], Meta(max_length=limits.HAND_ROUNDS)] = ()
    kind: str = ""  # of a problem that is posed for each student

    def __post_init__(self) -> None:
        parse_expression(self.precision)
        if self.kind:
            look_up("kind of problem", self.kind, KINDS)
        if not 0 <= checked(self.points) <= limits.STEP_POINTS:
            raise InputError(f"The points must be between 0 and {limits.STEP_POINTS:,}.")
        if not self._has_parts_of_its_form:
            raise InputError("A step lacks a part of its question.")

    @property
    def _has_parts_of_its_form(self) -> bool:
        if self.form == "rounds":
            return bool(self.rows and self.columns)
        if self.form == "task":
            return self.scene is not None
        return self.form in ("nothing", "number") or bool(self.choices)

    def key_for(self, student: str) -> str:
        """An answer to another student's numbers is no answer to one's own."""
        return id_of_content(self.id + same_student(student)) if self.kind else self.id

    def seed_for(self, student: str) -> int:
        return int(self.key_for(student), 16) % (limits.SEED + 1)

    def posed_for(self, student: str) -> Self:
        if not self.kind:
            return self
        problem = type(self).asking(pose(self.kind, self.seed_for(student)))
        text = f"{self.text}\n\n{problem.text}".strip()
        return replace(problem, title=self.title, text=text, id=self.id, points=self.points)

    @classmethod
    def asking(cls, step: Step) -> Self:
        """All that a student may see of a step that asks something."""
        seen = cls(step.title, step.text, step.scene, step.cursor, 0, step.controls, step.proof_lines)
        question = step.question
        if question is None:
            cursor = 0 if step.problem else step.cursor  # the end of its run would show how the task is going
            return replace(seen, form="task", cursor=cursor)
        if isinstance(question, HandRun):
            rows = tuple(each.label for each in question.rounds)
            return replace(seen, form="rounds", columns=question.columns, rows=rows, precision=question.precision)
        if question.is_typed:
            return replace(seen, form="number", precision=question.precision or "0")
        if isinstance(question, Ordering):
            return replace(seen, form="order", choices=question.choices)
        return replace(seen, form="several" if question.takes_several else "one", choices=question.choices)

    def as_step(self) -> Step:
        step = Step(self.title, self.text, self.scene, self.cursor, self.until, self.controls)
        step = replace(step, proof_lines=self.proof_lines)
        points = shown(self.points)
        if self.form == "nothing":
            return step
        if step.scene:  # playing the run would show the answer, or change what was built
            hidden = (*(step.scene.hidden_layers or ()), HEADLINE_LAYER.id, PLAYBACK_LAYER.id)
            step = replace(step, scene=step.scene.staged(hidden_layers=hidden), until=0)
        if self.form == "task":
            return replace(step, task=Task(points=points))
        questions = {
            "one": Question(self.choices),
            "several": Question(self.choices, answer=()),
            "order": Ordering(self.choices),
            "number": Question(value="", precision=self.precision),
            "rounds": HandRun(columns=self.columns, rounds=tuple(map(HandRound, self.rows)), precision=self.precision),
        }
        return replace(step, question=replace(questions[self.form], points=points))


class Assignment(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal["shatterlab-assignment"]
    version: int
    title: _Text
    steps: Annotated[tuple[AssignedStep, ...], Meta(min_length=1, max_length=limits.STEPS)]
    introduction: _Text = ""
    pictures: dict[str, str] = {}

    @property
    def questions(self) -> dict[int, AssignedStep]:
        """By their places among the steps."""
        return {at: step for at, step in enumerate(self.steps) if step.id}

    @property
    def points(self) -> Decimal:
        return sum((step.points for step in self.steps), Decimal(0))

    @property
    def differs_by_student(self) -> bool:
        return any(step.kind for step in self.steps)

    def lesson_for(self, student: str) -> Lesson:
        steps = tuple(step.posed_for(student).as_step() for step in self.steps)
        return Lesson(self.title, steps, self.introduction, self.pictures)


class AssignmentFile(NamedTuple):
    text: str
    assignment: Assignment


def encode_assignment(assignment: Assignment) -> bytes:
    return encode_document(assignment)


def decode_assignment(text: str) -> Assignment:
    return decode_document(text, Assignment, "assignment", VERSION)


def require_name_of_copy(path: Path) -> None:
    """So that it never takes the place of the lesson."""
    if path.suffix.casefold() != ENDING:
        raise InputError(f"The name of a students’ copy must end in {ENDING}.")
