"""A kind of problem."""

from collections.abc import Callable
from typing import NamedTuple

from engine.course.lesson import Step
from engine.course.practice.dice import Dice


class ProblemKind(NamedTuple):
    """Lessons and hand-ins hold only its name and a seed. So `pose` may be reworded, but must keep its numbers."""

    name: str
    title: str
    lesson: int  # of the course: the first after which it can be solved
    pose: Callable[[Dice], Step]
