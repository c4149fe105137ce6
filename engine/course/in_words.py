"""Questions and answers as Markdown alone: for paper, the command line, and a list of marks."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from engine.core.errors import InputError
from engine.course import answers
from engine.course.judging import Response, rows_of
from engine.course.lesson import Goal, HandRun, Ordering, Question, Step
from engine.course.markup import escaped, stages_of
from engine.course.practice.writing import table
from engine.course.quoting import written
from engine.declarations.facts import Facts
from engine.text.decimals import shown
from engine.text.words import letter, listed, quoted

_ROOM_TO_WRITE = "\u00a0" * 14


def worth(points: Decimal) -> str:
    return "1 point" if points == 1 else f"{shown(points)} points"


def asked_on_paper(step: Step, known: Facts, has_blanks: bool = True) -> str:
    """Its text, and whatever there is to pick from or to fill in."""
    text = stages_of(step.text)[-1]
    if step.proof:
        lines = enumerate(step.proof.lines[: step.proof_lines], start=1)
        text += "\n\n" + "\n".join(f"{number}. ${line.latex}$ {escaped(line.reason)}" for number, line in lines)
    question = step.question
    if question is None or not (has_blanks or question.choices):
        return text
    if isinstance(question, HandRun):
        empty = _table_of(question, [[_ROOM_TO_WRITE] * len(question.columns)] * len(question.rounds))
        return f"{text}\n\n{answers.demand(question, known)}\n\n{empty}"
    if question.is_typed:
        return f"{text}\n\n{answers.demand(question, known)}"

    how = "Pick every one that is right." if question.takes_several else "Pick one."
    if isinstance(question, Ordering):
        how = "Put the lines in order, and leave out the false ones."
    return "\n\n".join([text, how, *(_lettered(question, number) for number in range(1, len(question.choices) + 1))])


def solved_on_paper(step: Step, known: Facts) -> str:
    question = step.question
    if question is None:
        return f"**A solution**\n\n{step.task.explanation}" if step.task else ""
    if isinstance(question, HandRun):
        return f"**The solution**\n\n{question.explanation}"  # which has every row
    if isinstance(question, Ordering):
        order = ", ".join(letter(line - 1) for line in question.order)
        false = [f"{letter(at)} is false. {reply}" for at, reply in enumerate(question.replies) if reply]
        return "\n\n".join([f"**One order that proves it: {order}.** {question.explanation}", *false])
    if question.is_typed:
        return f"**The answer: {answers.right_answer(question, known)}**\n\n{question.explanation}"
    right = listed(letter(choice - 1) for choice in sorted(question.right_choices))
    return f"**The answer: {right}**\n\n{question.explanation}"


def right_response(question: Question, known: Facts) -> Response:
    if isinstance(question, HandRun):
        return Response(typed=tuple(_enough_of(value, question) for each in question.rounds for value in each.values))
    if isinstance(question, Ordering):
        return Response(question.order)
    if question.is_typed:
        return Response(typed=(answers.right_answer(question, known),))
    return Response(tuple(sorted(question.right_choices)))


def response_in_words(question: Question, response: Response) -> str:
    if isinstance(question, HandRun):
        return _table_of(question, [map(typed_in_words, row) for row in rows_of(question, response)])
    if isinstance(question, Ordering):
        return lines_in_order(question, response.chosen)
    if question.is_typed:
        return typed_in_words("".join(response.typed[:1]))
    return " · ".join(" ".join(question.choices[choice - 1].split()) for choice in sorted(response.chosen))


def typed_in_words(text: str) -> str:
    """A number is written in one way, however it was typed."""
    try:
        return answers.typed_words(answers.parse_typed(text))
    except InputError:
        return escaped(quoted(" ".join(text.split()))) if text.strip() else ""


def shortfall(goal: Goal, known: Facts) -> str:
    """Of a scene that does not meet it.

    >>> shortfall(Goal("mistakes", at_least="5", below="9"), {"mistakes": 3})
    'mistakes = 3, where the task asks for at least 5 and below 9'
    """
    wanted = [] if goal.equals is None else [written(goal.equals)]
    wanted += [f"{relation.replace('_', ' ')} {limit}" for relation, limit in goal.limits.items()]
    name = goal.fact.removeprefix("scene.").replace("_", " ")
    value = written(known.get(goal.fact), digits=6)  # with fewer, a near miss would seem to meet it
    return f"{name} = {value}, where the task asks for {' and '.join(wanted) or 'a value'}"


def lines_in_order(proof: Ordering, order: Sequence[int]) -> str:
    return "\n".join(f"{place}. {proof.choices[line - 1]}" for place, line in enumerate(order, start=1))


def _lettered(question: Question, choice: int) -> str:
    return f"**({letter(choice - 1)})** {question.choices[choice - 1]}"


def _table_of(run: HandRun, rows: Sequence[Iterable[str]]) -> str:
    return table(["", *run.columns], [[each.label, *row] for each, row in zip(run.rounds, rows, strict=True)])


def _enough_of(value: str, run: HandRun) -> str:
    return answers.WantedNumber(answers.evaluate(value, {}), run.precision).words
