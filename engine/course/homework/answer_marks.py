"""Marking one answer, from the lecturer's own step."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from time import process_time
from typing import NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.core.jobs import Job, Result
from engine.course.answers import meets
from engine.course.facts import facts
from engine.course.homework.doing import built_if_readable, built_in, fitting
from engine.course.homework.fixed_settings import changed_without_leave, may_change_more
from engine.course.homework.setting import points_of
from engine.course.in_words import response_in_words, shortfall, typed_in_words
from engine.course.judging import Response, judge, rows_of, share_of_rounds
from engine.course.lesson import HandRun, Ordering, Question, Step, Task
from engine.course.markup import escaped
from engine.declarations.facts import Facts
from engine.declarations.own_code import blaming_own_code
from engine.formats.scenes import Snapshot
from engine.text.expressions import HOW_TO_WRITE
from engine.text.words import listed


class AnswerMark(NamedTuple):
    step: Step  # as this student had it, but with its answer
    response: Response
    share: Fraction = Fraction(0)
    mistake: str = ""  # a few words of Markdown, the same for all who made it
    note: str = ""  # for the lecturer

    @property
    def points(self) -> Decimal:
        worth = points_of(self.step)
        return worth if self.share == 1 else to_hundredths(worth * self.share.numerator / self.share.denominator)

    @property
    def built(self) -> Snapshot | None:
        """For a task, if it can be read."""
        return built_if_readable(self.response, self.step)


def to_hundredths(points: Decimal) -> Decimal:
    return points.quantize(Decimal("0.01"), ROUND_HALF_UP)


def mark_answer(step: Step, response: Response, known: Facts) -> Job[AnswerMark]:
    """`known` are the facts of the step's own scene."""
    if response.is_blank:
        return AnswerMark(step, response)
    try:
        with blaming_own_code():
            if step.task:
                return (yield from _in_time(_mark_task(step, step.task, response)))
            assert step.question is not None
            return _mark_question(step, step.question, response, known)
    except InputError as error:
        cause = str(error).removesuffix(HOW_TO_WRITE).rstrip()  # that advice is for the student
        return AnswerMark(step, response, mistake="an answer that cannot be read", note=cause)


def _mark_question(step: Step, question: Question, response: Response, known: Facts) -> AnswerMark:
    if response != fitting(response, step) or bool(response.chosen) != bool(question.choices):
        return AnswerMark(step, Response(), note="Its answer is not of the form that was asked for.")
    if isinstance(question, HandRun):
        return _mark_hand_run(step, question, response)

    miss = judge(question, response, known)
    if miss is None:
        return AnswerMark(step, response, Fraction(1))
    if isinstance(question, Ordering):
        false = [question.choices[line - 1] for line in response.chosen if line not in question.order]
        is_short = len(response.chosen) < len(question.order)
        mistake = "a line is missing" if is_short else "a line comes too early"
        return AnswerMark(step, response, mistake=f"the false line “{false[0]}”" if false else mistake)
    if _differs_by_student(step):
        return AnswerMark(step, response, mistake=_slip_named(miss.reply, question))
    given = response_in_words(question, response)
    return AnswerMark(step, response, mistake=f"ticks on “{given}”" if question.takes_several else given)


def _mark_hand_run(step: Step, run: HandRun, response: Response) -> AnswerMark:
    share = share_of_rounds(run, response)
    right = int(share * len(run.rounds))
    if share == 1:
        return AnswerMark(step, response, share)
    mistake = f"in row {right + 1}"
    if not _differs_by_student(step):
        cells = [typed_in_words(text) or "nothing" for text in rows_of(run, response)[right]]
        mistake = f"{'; '.join(cells)} {mistake}"
    return AnswerMark(step, response, share, mistake)


def _mark_task(step: Step, task: Task, response: Response) -> Job[AnswerMark]:
    built = built_in(response, step)
    if built is None:
        raise InputError("It has no scene.")
    changed = changed_without_leave(step, built.scene)
    note = f"Its scene has another {listed(changed)}, which the task does not offer." if changed else ""
    if changed and not may_change_more(step):
        return AnswerMark(step, response, mistake="a setting that is not offered", note=note)
    known = yield from facts(built.scene, [goal.fact for goal in task.goals])
    for goal in task.goals:
        if not meets([goal], known):
            return AnswerMark(step, response, mistake=escaped(shortfall(goal, known)), note=note)
    return AnswerMark(step, response, Fraction(1), note=note)


def _differs_by_student(step: Step) -> bool:
    return step.problem is not None and step.problem.per_student


def _slip_named(reply: str, question: Question) -> str:
    return "a number with no known cause" if reply == question.hint else f"“{reply}”"


def _in_time(job: Job[Result]) -> Job[Result]:
    """So that one huge scene does not hold up the rest. Only its own work counts, and not a pause in the marking."""
    spent = 0.0
    try:
        while spent < limits.MARKING_SECONDS:
            start = process_time()
            done = next(job)
            spent += process_time() - start
            yield done
    except StopIteration as stop:
        return stop.value
    raise InputError(f"Its scene was not judged within {limits.MARKING_SECONDS} seconds.")
