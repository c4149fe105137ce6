"""Simulated students, for tests and benchmarks."""

from random import Random

from msgspec.structs import replace

from engine.core.jobs import finish
from engine.course.facts import facts
from engine.course.homework.doing import response_to_task
from engine.course.homework.hand_ins import encode_hand_in
from engine.course.homework.marking import SetQuestion
from engine.course.homework.setting import students_copy
from engine.course.homework.work import HomeworkWork
from engine.course.in_words import right_response
from engine.course.judging import Response
from engine.formats.scenes import Snapshot


class SetHomework:
    def __init__(self, written):
        self.assignment = finish(students_copy(written))
        self.questions = []
        for at, assigned in self.assignment.questions.items():
            step = written.steps[at].step
            self.questions.append(SetQuestion(assigned, step, finish(facts(step.scene)) if step.scene else {}))

    def right_responses(self, student):
        return [_right(question.step_of(student), question.known) for question in self.questions]

    def hand_in(self, student, responses):
        keys = [question.assigned.key_for(student) for question in self.questions]
        work = HomeworkWork(student=student, responses=dict(zip(keys, responses, strict=False)))
        return encode_hand_in(self.assignment, work)


def write_class(written, folder, size):
    """Each student has a number, and gets about a third of the questions wrong."""
    homework = SetHomework(written)
    folder.mkdir(exist_ok=True)
    chance = Random(0)
    for student in map(str, range(1001, 1001 + size)):
        responses = [_spoiled(each) if chance.random() < 1 / 3 else each for each in homework.right_responses(student)]
        (folder / f"{student}.handin").write_bytes(homework.hand_in(student, responses))


def _right(step, known):
    if step.task:
        return response_to_task(step, Snapshot(step.task.solution))
    return right_response(step.question, known)


def _spoiled(response):
    if response.typed:
        return replace(response, typed=(*response.typed[:-1], "16"))
    return Response(chosen=(1,)) if response.chosen else Response()
