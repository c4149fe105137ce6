"""A lesson is data: steps of Markdown, each beside a scene or alone as a slide.

These types hold whatever an author has typed so far. `faults` says whether it makes a whole lesson.
"""

from collections.abc import Iterator
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from engine import subjects
from engine.declarations.proofs.proof import Proof, proof_on_show
from engine.formats.scenes import Cursor
from engine.subjects import subject_of

Block: TypeAlias = Literal["text", "scene", "question", "task", "problem"]  # the parts of a step in its file


class Goal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A condition on a fact. Its numbers are kept as they were typed."""

    fact: str
    equals: bool | str | None = None
    at_least: str | None = None
    at_most: str | None = None
    above: str | None = None
    below: str | None = None

    @property
    def limits(self) -> dict[str, str]:
        """By relation, those that are given."""
        given = {"at_least": self.at_least, "at_most": self.at_most, "above": self.above, "below": self.below}
        return {relation: limit for relation, limit in given.items() if limit is not None}


class Hint(Goal, frozen=True):
    """For a failed check at which its condition holds."""

    text: str = ""


class Slip(Struct, frozen=True, forbid_unknown_fields=True):
    """A wrong number that students often give."""

    value: str
    reply: str


class Question(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The lab hides its verdict until this is answered."""

    choices: tuple[str, ...] = ()
    answer: int | tuple[int, ...] | None = None  # from 1; a tuple asks for every right choice
    replies: tuple[str, ...] = ()  # in the order of the choices

    fact: str | None = None  # a number is typed if there is this or a value
    value: str | None = None
    precision: str = ""  # such as 0.01 or 5%
    slips: tuple[Slip, ...] = ()

    hint: str = ""
    explanation: str = ""
    points: str = ""  # as homework; otherwise 1

    @property
    def is_typed(self) -> bool:
        return self.fact is not None or self.value is not None

    @property
    def takes_several(self) -> bool:
        return isinstance(self.answer, tuple)

    @property
    def takes_one(self) -> bool:
        """Of its choices, so that one click answers it."""
        return bool(self.choices) and not self.takes_several

    @property
    def right_choices(self) -> set[int]:
        if isinstance(self.answer, int):
            return {self.answer}
        return set(self.answer or ())

    @property
    def right_texts(self) -> list[str]:
        return [choice for number, choice in enumerate(self.choices, start=1) if number in self.right_choices]

    @property
    def right_number(self) -> str:
        """As an expression, which may quote facts."""
        return f"[[{self.fact}]]" if self.fact is not None else self.value or ""

    def reply_to(self, choice: int) -> str:
        return self.replies[choice - 1] if choice <= len(self.replies) else ""

    def texts(self) -> list[str]:
        return [*self.choices, *self.replies, *(slip.reply for slip in self.slips), self.hint, self.explanation]


class RoundSlip(Struct, frozen=True):
    values: tuple[str, ...]
    reply: str


class HandRound(Struct, frozen=True):
    label: str
    values: tuple[str, ...] = ()  # one for each column
    slips: tuple[RoundSlip, ...] = ()


class HandRun(Question, frozen=True):
    """An algorithm to carry out by hand: a row of numbers for each round. Only a generated problem asks this."""

    columns: tuple[str, ...] = ()
    rounds: tuple[HandRound, ...] = ()

    def texts(self) -> list[str]:
        replies = [slip.reply for each in self.rounds for slip in each.slips]
        return [*self.columns, *(each.label for each in self.rounds), *replies, *super().texts()]


class Ordering(Question, frozen=True):
    """Its choices are a proof's lines, to be put in order. One with a reply is false, and must be left out."""

    rests_on: tuple[tuple[int, ...], ...] = ()  # for each line, those that must come before it
    order: tuple[int, ...] = ()  # one that is right

    @property
    def takes_one(self) -> bool:
        return False


class Task(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    goals: tuple[Goal, ...] = ()
    hints: tuple[Hint, ...] = ()
    hint: str = ""  # when none of the others applies
    explanation: str = ""
    solution: "subjects.AnyScene | None" = None
    points: str = ""

    def texts(self) -> list[str]:
        return [*(hint.text for hint in self.hints), self.hint, self.explanation]


class Exercise(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Which generated problem a step asks."""

    kind: str
    seed: int = 1
    per_student: bool = False  # as homework, each gets other numbers
    points: str = ""


class Step(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    title: str = ""
    text: str = ""
    scene: "subjects.AnyScene | None" = None  # a slide has none; in quotes, so that no subject is imported yet
    cursor: Cursor = 0
    until: Cursor = 0  # the round that a clicker steps on to, or that an answer reveals
    controls: tuple[str, ...] = ()  # the ids of those of the lab's sidebar that it offers
    question: Question | None = None
    task: Task | None = None
    proof_lines: Cursor = 0  # the page shows the scene's proof, and a clicker unfolds it up to this line
    problem: Exercise | None = None  # once it is posed, it fills in the text, the scene and the question or task
    seen: "Step | None" = None  # a posed problem's scene for “See it in the lab”, and a few words on it

    @property
    def challenge(self) -> Question | Task | None:
        return self.question or self.task

    @property
    def points(self) -> str:
        """As they were typed."""
        asked = self.problem or self.challenge
        return asked.points if asked else ""

    @property
    def proof(self) -> Proof[Any] | None:
        return proof_on_show(subject_of(self.scene).proofs, self.scene) if self.scene else None

    def texts(self) -> Iterator[tuple[Block, str]]:
        """All its Markdown."""
        yield "text", self.title
        yield "text", self.text
        if self.question:
            yield from (("question", text) for text in self.question.texts())
        if self.seen:
            yield "question", self.seen.text
        if self.task:
            yield from (("task", text) for text in self.task.texts())


class Lesson(Struct, frozen=True):
    title: str  # plain text, since menus show it
    steps: tuple[Step, ...]
    introduction: str = ""  # shown above the first step
    pictures: dict[str, str] = {}  # by name, each as a data: address
