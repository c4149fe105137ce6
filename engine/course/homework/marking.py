"""Marking a folder of hand-ins. Everything is worked out again from the lecturer's own lesson."""

from collections import defaultdict
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.errors import InputError
from engine.core.jobs import Job, share
from engine.course.facts import facts
from engine.course.files.written import WrittenLesson
from engine.course.homework.answer_marks import AnswerMark, mark_answer
from engine.course.homework.assignment import AssignedStep
from engine.course.homework.hand_ins import HandIn, files_to_mark, read_hand_in
from engine.course.homework.setting import is_rewording, students_copy
from engine.course.homework.work import same_student, tidied
from engine.course.lesson import Lesson, Step
from engine.course.practice.posing import posed
from engine.course.quoting import names_used
from engine.declarations.facts import Facts
from engine.text.decimals import shown
from engine.text.words import quoted


class SetQuestion(NamedTuple):
    assigned: AssignedStep
    written: Step  # as its author has it
    known: Facts  # of its own scene

    def step_of(self, student: str) -> Step:
        problem = self.written.problem
        if problem and problem.per_student:
            problem = replace(problem, seed=self.assigned.seed_for(student))
        return posed(replace(self.written, problem=problem))


class MarkedHandIn(NamedTuple):
    file: str  # within the folder
    student: str = ""
    answers: tuple[AnswerMark | None, ...] = ()  # None where it lacks the question
    notes: tuple[str, ...] = ()
    refusal: str = ""  # why it has no marks

    @property
    def total(self) -> Decimal:
        return sum((answer.points for answer in self.answers if answer), Decimal(0))


class ClassMarks(NamedTuple):
    lesson: Lesson
    questions: list[SetQuestion]
    hand_ins: list[MarkedHandIn]  # by name, and then those with no marks

    @property
    def marked(self) -> list[MarkedHandIn]:
        return [each for each in self.hand_ins if not each.refusal]

    @property
    def out_of(self) -> Decimal:
        return sum((question.assigned.points for question in self.questions), Decimal(0))


def mark_folder(written: WrittenLesson, folder: Path) -> Job[ClassMarks]:
    paths = files_to_mark(folder)
    assignment = yield from share(students_copy(written), 0, 0)
    questions = []
    for at, assigned in assignment.questions.items():
        step = written.steps[at].step
        known = (yield from share(facts(step.scene, names_used(step)), 0, 0)) if step.scene else {}
        questions.append(SetQuestion(assigned, step, known))

    hand_ins = []
    for index, path in enumerate(paths):
        name = path.relative_to(folder).as_posix().encode(errors="replace").decode()
        hand_ins.append((yield from share(_mark_file(path, name, written.title, questions), index / len(paths), 0)))
        yield index / len(paths)
    hand_ins = _without_duplicates(hand_ins, paths)
    hand_ins.sort(key=lambda each: (bool(each.refusal), not each.student, each.student.casefold()))
    return ClassMarks(written.lesson, questions, hand_ins)


def _mark_file(path: Path, name: str, title: str, questions: list[SetQuestion]) -> Job[MarkedHandIn]:
    try:
        hand_in, has_other_fields = read_hand_in(path)
    except InputError as error:
        return MarkedHandIn(name, refusal=str(error))
    student = tidied(hand_in.student)
    if refusal := _why_it_is_another(hand_in, title, questions):
        return MarkedHandIn(name, student, refusal=refusal)

    notes = ["It has fields that the app does not write, which were ignored."] if has_other_fields else []
    answers: list[AnswerMark | None] = []
    for number, (question, key) in enumerate(zip(questions, _keys_in(hand_in, questions), strict=True), start=1):
        if key is None:
            answers.append(None)
            notes.append(f"Question {number} is not marked: this student’s copy did not have it as it is now.")
            continue
        answer = yield from mark_answer(question.step_of(student), hand_in.answers[key], question.known)
        answers.append(answer)
        if key != question.assigned.id:
            notes.append(f"Question {number} had other words in this student’s copy.")
        if answer.note:
            notes.append(f"Question {number}: {answer.note}")
    return MarkedHandIn(name, student, tuple(answers), tuple(notes))


def _keys_in(hand_in: HandIn, questions: list[SetQuestion]) -> list[str | None]:
    """Under which it has each question. One that was reworded is still found, unless it could be another."""
    ids = [question.assigned.id for question in questions]
    spare = [key for key in hand_in.answers if key not in ids]
    lacking = [each for each in ids if each not in hand_in.answers]
    found = {each: each for each in ids if each in hand_in.answers}
    for each in lacking:
        earlier = [key for key in spare if is_rewording(each, key)]
        if len(earlier) == 1 and sum(is_rewording(each, other) for other in lacking) == 1:
            found[each] = earlier[0]
    return [found.get(each) for each in ids]


def _why_it_is_another(hand_in: HandIn, title: str, questions: list[SetQuestion]) -> str:
    if hand_in.assignment != title:
        return f"It is for another assignment, {quoted(tidied(hand_in.assignment))}."
    if not any(question.assigned.id in hand_in.answers for question in questions):
        return "It is for another assignment with the same title: none of its questions is in this lesson."
    return ""


def _without_duplicates(hand_ins: list[MarkedHandIn], paths: list[Path]) -> list[MarkedHandIn]:
    """Of one student's files, the newest counts."""
    by_student = defaultdict(list)
    for index, each in enumerate(hand_ins):
        if not each.refusal:
            by_student[same_student(each.student)].append(index)

    result = list(hand_ins)
    for indices in by_student.values():
        newest = max(indices, key=lambda index: (_saved_at(paths[index]), paths[index].stem))
        for index in set(indices) - {newest}:
            other = hand_ins[index]
            worth = (
                "It has the same answers."
                if other.answers == hand_ins[newest].answers
                else f"It would get {shown(other.total)}."
            )
            refusal = f"It is a duplicate: this student’s newest file is {hand_ins[newest].file}. {worth}"
            result[index] = MarkedHandIn(other.file, other.student, refusal=refusal)
    return result


def _saved_at(path: Path) -> float:
    return path.stat().st_mtime if path.exists() else 0
