"""From a kind and a seed to a step that asks the problem."""

from functools import lru_cache

from msgspec.structs import replace

from engine.course.lesson import Exercise, Step
from engine.course.practice.dice import Dice
from engine.course.practice.kinds import KINDS


def pose(kind: str, seed: int) -> Step:
    return posed(Step(problem=Exercise(kind, seed)))


def posed(step: Step) -> Step:
    """A step as its author wrote it, with its problem filled in. The author's own text comes first."""
    if step.problem is None or step.problem.kind not in KINDS:
        return step
    problem = _generated(step.problem.kind, step.problem.seed)
    title = step.title or KINDS[step.problem.kind].title
    return replace(problem, title=title, text=f"{step.text}\n\n{problem.text}".strip(), problem=step.problem)


@lru_cache(maxsize=256)
def _generated(kind: str, seed: int) -> Step:
    return KINDS[kind].pose(Dice(seed))
