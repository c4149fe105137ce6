"""From a lecturer's lesson to its students' copy."""

import re
from collections import Counter
from decimal import Decimal
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from engine.core.errors import InputError
from engine.core.jobs import Job, share
from engine.course import markup
from engine.course.answers import wanted_number
from engine.course.checking import findings_in
from engine.course.facts import facts
from engine.course.files.block_writing import differences
from engine.course.files.written import WrittenLesson
from engine.course.homework.assignment import VERSION, AssignedStep, Assignment
from engine.course.identity import id_of_content
from engine.course.lesson import Step
from engine.course.practice.posing import posed
from engine.course.quoting import names_used
from engine.formats.documents import ASSIGNMENT
from engine.text.decimals import parse_decimal

_DIGITS = 12
_NOTE_TO_SELF = re.compile(r"^ {0,3}\[[^\]\n]+\]: *(#|<>).*$", re.MULTILINE)  # as in [//]: # (it is 14)


def students_copy(written: WrittenLesson) -> Job[Assignment]:
    """A lesson with a problem is refused, since it could not be marked."""
    if unfinished := written.unfinished():
        raise InputError(unfinished)
    steps = []
    seen: Counter[str] = Counter()
    for at, each in enumerate(written.steps):
        without_notes = replace(each.step, text=_NOTE_TO_SELF.sub("", each.step.text))
        step = yield from share(_assigned(without_notes, at, written), at / len(written.steps), 0)
        if step.id:
            seen[step.id] += 1
            step = replace(step, id=f"{step.id}-{seen[step.id]}")
        steps.append(step)
    if not seen:
        raise InputError("This lesson has no question, task or problem, so there is nothing to hand in.")

    introduction = _NOTE_TO_SELF.sub("", written.introduction)
    texts = [introduction, *(text for step in steps for text in (step.title, step.text, *step.choices))]
    on_show = {name for text in texts for name in markup.pictures_in(text)}
    pictures = {name: address for name, address in written.pictures.items() if name in on_show}
    return Assignment(ASSIGNMENT, VERSION, written.title, tuple(steps), introduction, pictures)


def is_rewording(question_id: str, other_id: str) -> bool:
    """The two have the same form, choices and scene."""
    return question_id[:_DIGITS] == other_id[:_DIGITS]


def points_of(step: Step) -> Decimal:
    return _as_number(step.points or "1")


_as_number = lru_cache(maxsize=64)(parse_decimal)  # a table of marks asks in every cell


def _assigned(step: Step, at: int, written: WrittenLesson) -> Job[AssignedStep]:
    if not (step.challenge or step.problem):
        return AssignedStep(step.title, step.text, step.scene, step.cursor, step.until, step.controls, step.proof_lines)
    for finding in (yield from findings_in(step, written.pictures)):
        raise InputError(f"Step {at + 1}: {finding.message}")

    asked = AssignedStep.asking(posed(step))
    if step.problem and step.problem.per_student:
        asked = AssignedStep(asked.title, step.text, kind=step.problem.kind)
    if step.question and step.question.is_typed:
        known = (yield from facts(step.scene, names_used(step))) if step.scene else {}
        asked = replace(asked, precision=wanted_number(step.question, known).precision)
    return replace(asked, id=_what_is_asked(step, asked), points=points_of(step))


def _what_is_asked(step: Step, asked: AssignedStep) -> str:
    """Its substance, and then its wording. The answer, the precision and the points are no part of either."""
    if step.problem:
        return _digest([step.problem.kind, step.problem.seed, step.problem.per_student])
    scene = differences(step.scene.unstaged() if step.scene else None)
    return f"{_digest([asked.form, asked.choices, scene])}-{_digest(step.text)}"


def _digest(value: object) -> str:
    return id_of_content(msgspec.json.encode(value, order="sorted"))[:_DIGITS]
