"""Judging an answer of any form, for the window and for marking alike."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from msgspec import UNSET, Raw, Struct, UnsetType

from engine.core.errors import InputError
from engine.course.answers import Miss, WantedNumber, evaluate, judge_choices, judge_number, parse_typed
from engine.course.lesson import HandRound, HandRun, Ordering, Question
from engine.declarations.facts import Facts


class Unfinished(InputError):
    """There is nothing wrong with an answer, except that a part of it is still to come."""


class Response(Struct, frozen=True, omit_defaults=True):
    """What a student has given for a question or a task."""

    chosen: tuple[int, ...] = ()  # from 1, in the order in which they were picked
    typed: tuple[str, ...] = ()  # one number, or a hand-run's cells row by row
    scene: Raw | UnsetType = UNSET  # a scene file, which is read only when it is needed

    @property
    def is_blank(self) -> bool:
        return not self.chosen and not any(text.strip() for text in self.typed) and self.scene is UNSET


def judge(question: Question, response: Response, known: Facts) -> Miss | None:
    """None if it is right. Raises an InputError if a number is missing or cannot be read."""
    if isinstance(question, HandRun):
        return next(filter(None, _judged_rounds(question, response)), None)
    if isinstance(question, Ordering):
        return _judge_order(question, response.chosen)
    if question.is_typed:
        return judge_number(question, parse_typed("".join(response.typed[:1])), known)
    return judge_choices(question, set(response.chosen))


def unreadable(response: Response) -> str:
    """Why something that was typed is no number, if it is none."""
    try:
        for text in filter(str.strip, response.typed):
            parse_typed(text)
    except InputError as error:
        return str(error)
    return ""


def share_of_rounds(run: HandRun, response: Response) -> Fraction:
    """Those before the first that is wrong, missing or unreadable."""
    right = 0
    with suppress(InputError):
        for miss in _judged_rounds(run, response):
            if miss:
                break
            right += 1
    return Fraction(right, len(run.rounds))


def rows_of(run: HandRun, response: Response) -> list[Sequence[str]]:
    """With an empty text for each cell that is missing."""
    width = len(run.columns)
    cells = [*response.typed, *[""] * width * len(run.rounds)]
    return [cells[row * width : (row + 1) * width] for row in range(len(run.rounds))]


def _judged_rounds(run: HandRun, response: Response) -> Iterator[Miss | None]:
    """One at a time, so that a later round may still be empty."""
    for number, (wanted, row) in enumerate(zip(run.rounds, rows_of(run, response), strict=True), start=1):
        if not all(text.strip() for text in row):
            raise Unfinished(f"Right so far. Now fill in row {number}." if number > 1 else "Fill in the first row.")
        given = list(map(parse_typed, row))
        yield None if _agree(given, wanted.values, run) else _missed_round(run, wanted, given, number)


def _missed_round(run: HandRun, wanted: HandRound, given: list[Decimal], number: int) -> Miss:
    replies = (slip.reply for slip in wanted.slips if _agree(given, slip.values, run))
    heading = f"Row {number} is the first that is wrong" if number > 1 else "The first row is wrong"
    return Miss(heading, next(replies, run.hint), row=number)


def _agree(given: list[Decimal], values: Sequence[str], run: HandRun) -> bool:
    wanted = [WantedNumber(evaluate(value, {}), run.precision) for value in values]
    return all(each.is_near(number, each.value) for number, each in zip(given, wanted, strict=True))


def _judge_order(proof: Ordering, chosen: Sequence[int]) -> Miss | None:
    if not chosen:
        raise Unfinished("Click the proof’s first line.")
    for place, line in enumerate(chosen, start=1):
        if line not in proof.order:
            return Miss(f"Your line {place} is false", proof.reply_to(line))
    if sorted(chosen) != sorted(proof.order):
        return Miss("Your lines are true, but the proof needs more", proof.hint)
    for place, line in enumerate(chosen, start=1):
        later = [chosen.index(each) + 1 for each in proof.rests_on[line - 1] if each not in chosen[:place]]
        if later:
            return Miss(f"Your line {place} comes too early", f"It rests on your line {min(later)}.")
    return None
