"""What keeps a step from being followed at all. A file with such a fault is not opened, nor is one saved."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from engine.core import limits
from engine.core.errors import InputError
from engine.course.lesson import Block, Exercise, Goal, Question, Step, Task
from engine.course.pictures import without_data
from engine.course.practice.kinds import KINDS
from engine.course.quoting import QUOTED
from engine.text.decimals import parse_decimal
from engine.text.expressions import parse_expression
from engine.text.words import quoted


class Finding(NamedTuple):
    """Something that is wrong with a step."""

    message: str
    block: Block = "text"
    near: str = ""  # words on its line


def faults_of(step: Step) -> Iterator[Finding]:
    for block, text in step.texts():
        if problem := length_problem(text):
            yield Finding(problem, block)
    if step.question and step.task:
        yield Finding("A step has a question or a task, not both.", "task")
    if step.problem:
        yield from (Finding(message, "problem", near) for message, near in _of_problem(step.problem, step))
    if step.points:
        yield from (Finding(message, _block_that_asks(step), "points") for message in _of_points(step.points))
    if step.question:
        faults = _of_typed_question(step.question) if step.question.is_typed else _of_choices(step.question)
        yield from (Finding(message, "question", near) for message, near in faults)
    if step.task:
        yield from (Finding(message, "task", near) for message, near in _of_task(step.task, step))


def _block_that_asks(step: Step) -> Block:
    if step.problem:
        return "problem"
    return "task" if step.task else "question"


def length_problem(text: str) -> str:
    length = len(without_data(text))
    if length > limits.LESSON_TEXT:
        return f"A text has {length:,} characters, and the limit is {limits.LESSON_TEXT:,}."
    return ""


def _of_choices(question: Question) -> Iterator[tuple[str, str]]:
    count = len(question.choices)
    if not 2 <= count <= limits.CHOICES:
        yield f"A question needs 2 to {limits.CHOICES} choices, or else a “fact” or a “value” to be typed.", "choices"
    elif not question.right_choices:
        yield "No choice is marked as the right answer.", "answer"
    elif not question.right_choices <= set(range(1, count + 1)):
        yield f"The number of a right choice must be between 1 and {count}.", "answer"
    if len(question.replies) > count:
        yield "There are more replies than choices.", "replies"
    if question.slips or question.precision:
        yield "Only a typed answer has “slips” or a “precision”.", ""


def _of_typed_question(question: Question) -> Iterator[tuple[str, str]]:
    if question.choices or question.replies or question.answer is not None:
        yield "A question with a “fact” or a “value” is typed, so it has no “choices”, “answer” or “replies”.", ""
    if question.fact is not None and question.value is not None:
        yield "A question has a “fact” or a “value”, not both.", "value"
    if not (question.fact or question.value or "").strip():
        yield "The right number is missing.", ""
    if len(question.slips) > limits.GOALS:
        yield f"A question has at most {limits.GOALS} slips.", "slips"
    numbers = [slip.value for slip in question.slips]
    if question.value and question.value.strip():
        numbers.append(question.value)
    for number in numbers:
        if not QUOTED.search(number):  # the others need a run
            yield from _of_number(number, "A known wrong number")
    if question.precision:
        yield from _of_number(question.precision, "The precision")
        if question.precision.strip().startswith(("-", "−")):
            yield "A precision cannot be negative.", "precision"


def _of_task(task: Task, step: Step) -> Iterator[tuple[str, str]]:
    if step.scene is None:
        yield "A task needs a scene.", ""
    elif task.solution and type(task.solution) is not type(step.scene):
        yield "A task’s solution must be in the same lab as its step.", "solution"
    if not 1 <= len(task.goals) <= limits.GOALS or len(task.hints) > limits.GOALS:
        yield f"A task needs 1 to {limits.GOALS} goals, and has at most as many hints.", "goals"
    for goal in (*task.goals, *task.hints):
        yield from _of_goal(goal)


def _of_problem(problem: Exercise, step: Step) -> Iterator[tuple[str, str]]:
    if step.scene or step.challenge:
        yield "A problem brings its own scene and question, so its step has no other block.", ""
    if problem.kind not in KINDS:
        close = get_close_matches(problem.kind, KINDS, n=1)
        advice = f"Did you mean {quoted(close[0])}?" if close else "“shatterlab practice --help” lists them."
        yield f"There is no kind of problem {quoted(problem.kind)}. {advice}", "kind"
    if not 0 <= problem.seed <= limits.SEED:
        yield f"A seed is between 0 and {limits.SEED:,}.", "seed"


def _of_points(text: str) -> Iterator[str]:
    try:
        points = parse_decimal(text)
        limits.require_between("The points", float(points), 0, limits.STEP_POINTS)
    except InputError:
        yield f"The points must be a number from 0 to {limits.STEP_POINTS:,}, and not {quoted(text)}."


def _of_goal(goal: Goal) -> Iterator[tuple[str, str]]:
    if isinstance(goal.equals, str) and not goal.equals.strip():
        yield f"The condition on {quoted(goal.fact)} has no value yet.", goal.fact
    if goal.equals is None and not goal.limits:
        relations = "“equals”, “at_least”, “at_most”, “above” or “below”"
        yield f"The condition on {quoted(goal.fact)} needs {relations}.", goal.fact
    for limit in goal.limits.values():
        yield from _of_number(limit, f"The number in the condition on {quoted(goal.fact)}")


def _of_number(text: str, what: str) -> Iterator[tuple[str, str]]:
    if not text.strip():
        yield f"{what} is missing.", ""
        return
    try:
        parse_expression(text)
    except InputError as error:
        yield str(error), text
