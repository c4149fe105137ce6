"""What the checks of lessons 9 to 13 share."""

from engine.core.jobs import finish
from engine.course.facts import facts
from engine.course.judging import Response, judge


def fact(scene, name):
    return finish(facts(scene, [name]))[name]


def table_in(text):
    """Without its head, and without the first column."""
    lines = [line for line in text.splitlines() if line.startswith("|")][2:]
    return [[cell.strip() for cell in line.split("|")[2:-1]] for line in lines]


def accepts(step, rows):
    typed = tuple(f"{value:.6f}" for row in rows for value in row)
    return judge(step.question, Response(typed=typed), {}) is None
