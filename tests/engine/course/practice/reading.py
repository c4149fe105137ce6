"""Reading a problem as a student would, so that a check shares nothing with the code that posed it."""

import re
from fractions import Fraction

from engine.course.lesson import HandRun, Ordering


def numbers_in(text):
    """As they are written: 12, -0.5 or 3/4."""
    plain = re.sub(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2", text.replace("{,}", "")).replace("−", "-")
    return re.findall(r"-?\d+(?:\.\d+)?(?:/[1-9]\d*)?", plain)


def values_in(text):
    return [Fraction(number) for number in numbers_in(text)]


def answer_of(step):
    """A number, the rows of a hand-run, the order of a proof, or the numbers in the goals of a task."""
    question = step.question
    if step.task:
        return [(goal.fact, goal.equals, goal.limits) for goal in step.task.goals]
    if isinstance(question, Ordering):
        return question.order
    if isinstance(question, HandRun):
        return [[_value(each) for each in row.values] for row in question.rounds]
    return _value(question.value)


def true_lines(step):
    return [step.question.choices[line - 1] for line in step.question.order]


def _value(typed):
    return Fraction(typed)
