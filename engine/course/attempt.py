"""How a student's try at one step is going."""

import sys
from collections.abc import Set
from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec.structs import replace

from engine.course import markup
from engine.course.answers import Miss, parse_typed, typed_words
from engine.course.judging import Response
from engine.course.lesson import Lesson, Step
from engine.course.quoting import QUOTED, fact_name
from engine.declarations.scene import Scene
from engine.subjects import subject_of
from engine.text.words import listed

Occasion: TypeAlias = Literal["lesson", "review", "practice", "homework", "marking"]

_MOST_ANSWERS = 6
_PUT_BACK = "Put it back"
_TRIES = 3  # at a generated problem, before its solution is shown


class Caveat(NamedTuple):
    words: str = ""
    remedy: str = ""  # the title of a button that puts the lab back


class Attempt(NamedTuple):
    lesson: Lesson
    at: int = 0  # which step, from 0
    clicks: int = 0  # how many of its text's pauses have been passed
    ticked: tuple[int, ...] = ()  # in the order of the clicks, unless one click is the whole answer
    ruled_out: frozenset[int] = frozenset()  # where one is
    miss: Miss | None = None  # the last, until the answer is changed
    missed_rows: tuple[int, ...] = ()  # of every miss so far; 0 unless it is a hand-run
    typed: str = ""  # the last number that was given
    checked: Scene | None = None  # what the lab held when a task was last checked, or its solution was shown
    is_right: bool = False
    is_shown: bool = False
    was_put_back: bool = False  # its lab, when the answer came
    was_helped: bool = False  # by a reply to a wrong answer, or by an earlier sight of the right one
    is_passed: bool = False  # the student has gone on to the next step
    is_in_lab: bool = False  # “See it in the lab” was pressed
    occasion: Occasion = "lesson"
    answers: tuple[str, ...] = ()  # all that were given, such as “Never” or “0.25”
    earlier_answers: tuple[str, ...] = ()  # those of them from another visit

    @property
    def step(self) -> Step:
        step = self.lesson.steps[self.at]
        if self.is_in_lab and step.seen:
            return replace(step, scene=step.seen.scene, cursor=step.seen.cursor)
        return step

    @property
    def is_review(self) -> bool:
        return self.occasion == "review"

    @property
    def is_homework(self) -> bool:
        """Then its step holds no answer, and nothing is judged."""
        return self.occasion == "homework"

    @property
    def stands_alone(self) -> bool:
        """It has no steps before and after it to go to."""
        return self.occasion in ("review", "practice")

    @property
    def is_last(self) -> bool:
        return self.at == len(self.lesson.steps) - 1

    @property
    def stages(self) -> list[str]:
        """Its text, as it stands after each click. The last clicks may unfold a proof instead."""
        of_text = markup.stages_of(self.step.text)
        return of_text + of_text[-1:] * self._lines_to_unfold

    @property
    def _lines_at_start(self) -> int:
        scene = self.step.scene
        return max(1, scene.lit_line or 1, scene.unfolded or 1) if scene else 0

    @property
    def _lines_to_unfold(self) -> int:
        proof = self.step.proof if self.step.proof_lines else None
        return max(0, min(self.step.proof_lines, len(proof.lines)) - self._lines_at_start) if proof else 0

    @property
    def _lines_unfolded(self) -> int:
        """By clicks."""
        clicks_left = len(self.stages) - 1 - self.clicks
        return max(0, self._lines_to_unfold - clicks_left)

    @property
    def lines_on_show(self) -> int:
        return self._lines_at_start + self._lines_unfolded if self.step.proof_lines else 0

    @property
    def unfolds_next(self) -> bool:
        return self.has_more_text and self._replace(clicks=self.clicks + 1).lines_on_show > self.lines_on_show

    def unfolding(self, scene: Scene) -> Scene:
        """With the newest line of its proof lit."""
        if not self._lines_to_unfold:
            return scene
        return scene.staged(lit_line=self.lines_on_show, unfolded=self.lines_on_show)

    @property
    def revealed_round(self) -> int:
        """The one that the answer plays on to, or 0. A fact is about the end of the run."""
        step = self.step
        if step.until or not (step.scene and step.question and subject_of(step.scene).plays_rounds):
            return step.until
        asked = QUOTED.findall(step.question.right_number)
        return sys.maxsize if any(not fact_name(each).startswith("scene.") for each in asked) else 0

    @property
    def has_more_text(self) -> bool:
        return self.clicks < len(self.stages) - 1

    @property
    def is_settled(self) -> bool:
        return self.is_right or self.is_shown

    @property
    def is_open(self) -> bool:
        """Its question or task is on show, and waits for an answer."""
        return self.step.challenge is not None and not self.has_more_text and not self.is_settled

    @property
    def can_be_shown(self) -> bool:
        task = self.step.task
        return self.is_open and not self.is_homework and (task is None or task.solution is not None)

    @property
    def can_be_seen_in_lab(self) -> bool:
        return self.is_settled and self.step.seen is not None and not self.is_in_lab

    @property
    def hides_verdict(self) -> bool:
        if self.is_homework:
            return self.step.challenge is not None
        return self.step.question is not None and not self.is_settled

    @property
    def scene_meant(self) -> Scene | None:
        """The one that the words on show are about."""
        if self.is_settled and self.checked:
            return self.checked
        return self.step.scene

    def is_about(self, in_lab: Scene) -> bool:
        meant = self.scene_meant
        is_played = self.step.until > 0 and self.step.challenge is None
        return meant is None or meant.setup(is_played) == in_lab.setup(is_played)

    def caveat(self, in_lab: Scene) -> Caveat:
        """What must be said, if the lab no longer holds the scene that is meant."""
        if self.is_about(in_lab):
            return Caveat("The lab was put back for this answer. Ctrl+Z undoes that." if self.was_put_back else "")
        if self.step.task and self.is_settled and self.occasion != "marking":
            return Caveat("The lab has changed since this was solved.", _PUT_BACK)
        if self.step.task and self.is_open and (self.is_homework or self.step.problem):
            moves = in_lab.moves_in_words()
            return Caveat(f"Your answer so far: {moves}." if moves else "This is your answer so far.", "Start again")
        if self.step.question:
            return Caveat("The lab has changed. This question is about how it started.", _PUT_BACK)
        return Caveat("You have changed the scene.", _PUT_BACK)

    def with_all_text(self) -> Self:
        return self._replace(clicks=len(self.stages) - 1)

    def judged(self, miss: Miss | None, ruled_out: Set[int] = frozenset()) -> Self:
        return self.with_all_text()._replace(
            miss=miss,
            missed_rows=(*self.missed_rows, miss.row) if miss else self.missed_rows,
            is_right=miss is None,
            ruled_out=self.ruled_out | ruled_out,
            was_helped=self.was_helped or miss is not None,
        )

    @property
    def misses(self) -> int:
        """In a hand-run, each row has tries of its own."""
        return self.missed_rows.count(self.miss.row) if self.miss else 0

    @property
    def is_out_of_tries(self) -> bool:
        return self._counts_tries and self.misses >= _TRIES

    @property
    def is_on_last_try(self) -> bool:
        return self._counts_tries and self.misses == _TRIES - 1

    @property
    def _counts_tries(self) -> bool:
        """A task is never taken out of the student's hands."""
        return self.step.problem is not None and self.step.question is not None

    def ticking(self, choice: int) -> Self:
        """A second click takes it back."""
        question = self.step.question
        others = tuple(each for each in self.ticked if each != choice)
        if question and question.takes_one:
            others = ()
        return self._replace(ticked=others if choice in self.ticked else (*others, choice))

    def giving(self, response: Response) -> Self:
        """A number, or a set of ticks, is remembered for a later visit."""
        question = self.step.question
        if question and question.is_typed:
            words = typed_words(parse_typed("".join(response.typed)))
            return self._replace(typed=words).answering(words)
        if question and question.takes_several:
            return self.answering(f"ticks on {listed(sorted(response.chosen)) or 'none'}")
        return self

    def answering(self, answer: str) -> Self:
        others = [each for each in self.answers if each != answer]
        return self._replace(answers=(*others, answer)[-_MOST_ANSWERS:])

    def shown(self) -> Self:
        return self.with_all_text()._replace(miss=None, is_shown=True, was_helped=True)
