"""What a step says about the answer so far."""

from typing import NamedTuple

from engine.core.errors import InputError
from engine.course import answers
from engine.course.attempt import Attempt
from engine.course.in_words import lines_in_order, worth
from engine.course.lesson import HandRun, Ordering, Question
from engine.course.markup import as_list_item
from engine.course.quoting import QUOTED, NotYetKnown, Quotes
from engine.declarations.scene import Scene
from engine.text.decimals import parse_decimal


class Reply(NamedTuple):
    heading: str
    text: str
    role: str  # of its colour


def reply_to(attempt: Attempt, quotes: Quotes, in_lab: Scene) -> Reply | None:
    step = attempt.step
    if attempt.occasion == "marking" and attempt.miss:
        return Reply(attempt.miss.heading, attempt.miss.reply, "target" if attempt.is_right else "wrong")
    if attempt.is_settled and step.question:
        reply = _with_answer(step.question, quotes, attempt)
        return reply._replace(text=f"{reply.text}\n\n{step.seen.text}") if step.seen and attempt.is_in_lab else reply
    if attempt.is_settled and step.task:
        if attempt.is_right:
            return Reply("✓ Done", step.task.explanation, "target")
        return Reply("Here is one way", step.task.explanation or "Look at the lab.", "accent")
    if attempt.miss is None:
        return None
    heading, text, _ = attempt.miss
    if step.problem and step.challenge and attempt.misses > 1 and text != step.challenge.hint:
        text += f"\n\nA hint: {step.challenge.hint}"
    if attempt.is_on_last_try:
        heading += ". One more try, and then the solution"
    if attempt.checked and attempt.checked.setup() != in_lab.setup():
        return Reply("At the last check", text or "It was not yet solved.", "muted")
    return Reply(heading, text, "wrong")


def small_print(attempt: Attempt, quotes: Quotes) -> str:
    """Above the place for an answer."""
    step = attempt.step
    demand = _demand_of(step.question, quotes) if step.question and attempt.is_open else ""
    if attempt.is_homework and attempt.is_open:
        number = sum(bool(each.challenge) for each in attempt.lesson.steps[: attempt.at + 1])
        demand = "The lab, as you leave it, is your answer." if step.task else demand
        return f"Question {number}, worth {worth(parse_decimal(step.points))}. {demand}".strip()
    return demand


def _demand_of(question: Question, quotes: Quotes) -> str:
    if isinstance(question, Ordering):
        return "Click the lines in order, and leave out the false ones. A second click takes a line back."
    if question.choices:
        return "Tick every one that is right." if question.takes_several else ""
    try:
        return answers.demand(question, quotes.start)
    except InputError:  # its facts are not known yet
        return "Give a number or an expression."


def earlier_answers(attempt: Attempt) -> str:
    return f"Earlier you answered: {', then '.join(attempt.earlier_answers)}."


def _with_answer(question: Question, quotes: Quotes, attempt: Attempt) -> Reply:
    is_right = attempt.is_right
    role = "target" if is_right else "accent"
    if isinstance(question, HandRun):
        return Reply("✓ Every row is right" if is_right else "The solution", question.explanation, role)
    if isinstance(question, Ordering):
        order = attempt.ticked if is_right and attempt.ticked else question.order
        text = f"{lines_in_order(question, order)}\n\n{question.explanation}"
        return Reply("✓ That proves it" if is_right else "One order that proves it", text, role)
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
