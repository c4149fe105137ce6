"""What a step says about the answer so far."""

from typing import NamedTuple

from engine.core.errors import InputError
from engine.course import answers
from engine.course.attempt import Attempt
from engine.course.lesson import Question
from engine.course.markup import as_list_item
from engine.course.quoting import QUOTED, NotYetKnown, Quotes
from engine.declarations.scene import Scene


class Reply(NamedTuple):
    heading: str
    text: str
    role: str  # of its colour


def reply_to(attempt: Attempt, quotes: Quotes, in_lab: Scene) -> Reply | None:
    step = attempt.step
    if attempt.is_settled and step.question:
        return _with_answer(step.question, quotes, attempt.is_right)
    if attempt.is_settled and step.task:
        if attempt.is_right:
            return Reply("✓ Done", step.task.explanation, "target")
        return Reply("Here is one way", step.task.explanation or "Look at the lab.", "accent")
    if attempt.miss is None:
        return None
    heading, text, _ = attempt.miss
    if attempt.checked and attempt.checked.setup() != in_lab.setup():
        return Reply("At the last check", text or "It was not yet solved.", "muted")
    return Reply(heading, text, "wrong")


def demand_of(question: Question, quotes: Quotes) -> str:
    """What kind of answer is wanted."""
    if not question.is_typed:
        return "Tick every one that is right." if question.takes_several else ""
    try:
        return answers.wanted_number(question, quotes.start).demand
    except InputError:  # its facts are not known yet
        return "Give a number or an expression."


def earlier_answers(attempt: Attempt) -> str:
    return f"Earlier you answered: {', then '.join(attempt.earlier_answers)}."


def _with_answer(question: Question, quotes: Quotes, is_right: bool) -> Reply:
    role = "target" if is_right else "accent"
    if question.takes_several:
        items = [f"- {as_list_item(choice)}" for choice in question.right_texts]
        text = "\n".join([*items, "", question.explanation])
        return Reply("✓ These are right" if is_right else "These are right", text, role)
    answer = _answer(question, quotes)
    return Reply(f"✓ {answer}" if is_right else f"The answer: {answer}", question.explanation, role)


def _answer(question: Question, quotes: Quotes) -> str:
    try:
        for quote in QUOTED.findall(question.right_number):
            quotes.words(quote)
        return answers.right_answer(question, quotes.start)
    except (NotYetKnown, InputError):
        return question.right_number  # which is then shown like any other text that quotes facts
