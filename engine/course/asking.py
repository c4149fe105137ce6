"""Changing what a step asks, as an editor does."""

from collections.abc import Sequence
from random import randrange
from typing import NamedTuple

from msgspec.structs import replace

from engine.core import limits
from engine.course.answers import Miss
from engine.course.attempt import Attempt
from engine.course.facts import described_facts
from engine.course.lesson import Exercise, Goal, Question, Step, Task
from engine.course.practice.kinds import KINDS as PROBLEM_KINDS

KINDS = {
    "nothing": "It asks nothing",
    "one": "A question with one right choice",
    "several": "A question with several right choices",
    "number": "A question with a typed number",
    "task": "A task to solve in the lab",
    "problem": "A generated problem",
}
ON_SLIDES = ("nothing", "one", "several", "number", "problem")

_SEEDS = (100_000, 1_000_000)  # so that homework is not what a lesson or practice has just shown


class TypedChoice(NamedTuple):
    text: str = ""
    is_right: bool = False
    reply: str = ""


def kind_of(step: Step) -> str:
    if step.problem:
        return "problem"
    if step.question is None:
        return "task" if step.task else "nothing"
    if step.question.is_typed:
        return "number"
    return "several" if step.question.takes_several else "one"


def asking(step: Step, kind: str) -> Step:
    """The points, the hint and the explanation stay, and so do the choices where there are any."""
    if kind == kind_of(step):
        return step
    return with_points(_asking_anew(step, kind), step.points)


def with_points(step: Step, points: str) -> Step:
    if step.problem:
        return replace(step, problem=replace(step.problem, points=points))
    if step.task:
        return replace(step, task=replace(step.task, points=points))
    return replace(step, question=replace(step.question, points=points)) if step.question else step


def _asking_anew(step: Step, kind: str) -> Step:
    if kind == "problem":
        return Step(step.title, step.text, problem=Exercise(next(iter(PROBLEM_KINDS)), seed=randrange(*_SEEDS)))
    earlier = step.question or Question()
    hint = step.challenge.hint if step.challenge else ""
    explanation = step.challenge.explanation if step.challenge else ""
    bare = replace(step, question=None, task=None, problem=None)
    if kind == "nothing":
        return bare
    if kind == "task":
        return replace(bare, task=Task((fresh_goal(step),), hint=hint, explanation=explanation))
    if kind == "number":
        return replace(bare, question=Question(value="", hint=hint, explanation=explanation))
    right = tuple(sorted(earlier.right_choices))
    answer = right if kind == "several" else next(iter(right), None)
    question = Question(earlier.choices or ("", ""), answer, earlier.replies, hint=hint, explanation=explanation)
    return replace(bare, question=question)


def fresh_goal(step: Step) -> Goal:
    """On the fact of the last goal, or else on the scene's first."""
    if step.task and step.task.goals:
        return Goal(step.task.goals[-1].fact, equals="")
    return Goal(next(iter(described_facts(step.scene))) if step.scene else "", equals="")


def choices_of(question: Question) -> list[TypedChoice]:
    numbered = enumerate(question.choices, start=1)
    return [TypedChoice(text, number in question.right_choices, question.reply_to(number)) for number, text in numbered]


def with_choices(question: Question, choices: Sequence[TypedChoice]) -> Question:
    """Where only one is right, a new tick takes the place of the old."""
    right = tuple(number for number, choice in enumerate(choices, start=1) if choice.is_right)
    answer: int | tuple[int, ...] | None = right
    if not question.takes_several:
        answer = min(set(right) - question.right_choices or right, default=None)
    replies = tuple(choice.reply for choice in choices)
    texts = tuple(choice.text for choice in choices)
    return replace(question, choices=texts, answer=answer, replies=replies if any(replies) else ())


def previewing(attempt: Attempt, field: str, index: int) -> Attempt:
    """As a student sees it who has earned the reply in this field."""
    challenge = attempt.step.challenge
    if challenge is None:
        return attempt
    if field == "explanation":
        return attempt.judged(None)
    replies = {"hint": [challenge.hint]}
    if isinstance(challenge, Task):
        replies["hints"] = [hint.text for hint in challenge.hints]
    else:
        replies["replies"] = [choice.reply for choice in choices_of(challenge)]
        replies["slips"] = [slip.reply for slip in challenge.slips]
    if index >= len(replies.get(field, ())) or not replies[field][index]:
        return attempt
    return attempt.judged(Miss("After a wrong answer", replies[field][index]))


def kinds_by_lesson() -> dict[str, str]:
    return {name: f"{kind.lesson}. {kind.title}" for name, kind in PROBLEM_KINDS.items()}


def next_seed(seed: int) -> int:
    return (seed + 1) % (limits.SEED + 1)
