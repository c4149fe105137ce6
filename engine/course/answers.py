"""Whether an answer is right, and what to say to a wrong one."""

import math
import operator
from collections.abc import Iterable, Set
from contextlib import suppress
from decimal import Decimal
from typing import NamedTuple

from engine.core.errors import InputError
from engine.course.lesson import Goal, HandRun, Question, Task
from engine.course.quoting import QUOTED, fact_name, written
from engine.declarations.facts import Facts, FactValue
from engine.text.decimals import shown
from engine.text.expressions import parse_expression
from engine.text.words import quoted, rounded

_RELATIONS = {"at_least": operator.ge, "at_most": operator.le, "above": operator.gt, "below": operator.lt}
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}
_USUAL_PRECISION = "1%"
_ROUNDING = Decimal("1e-12")  # of a float's last digits, as a share
_LARGE_COUNT = 10
_EXACT_DIGITS = 30  # of an expression's 40


class Miss(NamedTuple):
    """What is said to a wrong answer, in Markdown."""

    heading: str
    reply: str
    row: int = 0  # of a hand-run, from 1


class WantedNumber(NamedTuple):
    value: Decimal
    precision: str  # as an author states it; 0 asks for the exact number

    @property
    def is_count(self) -> bool:
        """One that is large enough to have been worked out by a formula."""
        return (
            self.value >= _LARGE_COUNT
            and self.value == self.value.to_integral_value()
            and not parse_expression(self.precision)
        )

    def is_near(self, given: Decimal, value: Decimal) -> bool:
        allowed = parse_expression(self.precision)
        if not allowed:
            return f"{given:.{_EXACT_DIGITS}e}" == f"{value:.{_EXACT_DIGITS}e}" or _is_same_float(given, value)
        if self.precision.rstrip().endswith("%"):
            allowed *= abs(value)
        slack = allowed + abs(value) * _ROUNDING
        return value - slack <= given <= value + slack

    @property
    def words(self) -> str:
        """With enough digits to be accepted."""
        if self.value == self.value.to_integral_value() and self.value.adjusted() < 18:
            return written(int(self.value))
        roundings = (Decimal(f"{self.value:.{digits}g}") for digits in range(3, _EXACT_DIGITS + 2))
        enough = next(rounding for rounding in roundings if self.is_near(rounding, self.value))
        return shown(enough) if abs(enough.adjusted()) < 9 else f"{enough:e}"


def demand(question: Question, known: Facts) -> str:
    """What a student is told before typing numbers."""
    if isinstance(question, HandRun):
        return _demand_for_each(question.precision)
    precision = question.precision or wanted_number(question, known).precision
    if not parse_expression(precision):
        return "Give the exact number, or an expression for it."
    return f"Give a number or an expression, to within {precision}."


def _demand_for_each(precision: str) -> str:
    if not parse_expression(precision):
        return "Give each number exactly."
    return f"Give each as a number or an expression, to within {precision}."


def judge_choices(question: Question, chosen: Set[int]) -> Miss | None:
    """None if they are right."""
    right = question.right_choices
    if chosen == right:
        return None
    if not question.takes_several:
        return Miss("Not that one", question.reply_to(min(chosen)) or question.hint)
    wrongly_ticked = sorted(chosen - right)
    replies = [question.reply_to(choice) for choice in (*wrongly_ticked, *sorted(right - chosen))]
    heading = "Not all of those are right" if wrongly_ticked else "There is more to tick"
    return Miss(heading, next(filter(None, replies), question.hint))


def right_answer(question: Question, known: Facts) -> str:
    """In Markdown, for a question with one."""
    if question.is_typed:
        return wanted_number(question, known).words
    return next(iter(question.right_texts), "")


def wanted_number(question: Question, known: Facts) -> WantedNumber:
    value = evaluate(question.right_number, known)
    quotes_a_real = any(isinstance(known[fact_name(quote)], float) for quote in QUOTED.findall(question.right_number))
    is_a_count = value == value.to_integral_value() and not quotes_a_real
    return WantedNumber(value, question.precision or ("0" if is_a_count else _USUAL_PRECISION))


def judge_number(question: Question, given: Decimal, known: Facts) -> Miss | None:
    wanted = wanted_number(question, known)
    if wanted.is_near(given, wanted.value):
        return None
    replies = (slip.reply for slip in question.slips if wanted.is_near(given, evaluate(slip.value, known)))
    is_unrounded = wanted.is_count and given != given.to_integral_value() and abs(given - wanted.value) < 1
    otherwise = "That is close, but the answer is a whole number." if is_unrounded else question.hint
    return Miss(f"Not {typed_words(given)}", next(replies, otherwise))


def parse_typed(text: str) -> Decimal:
    """A student may copy the equals sign, too."""
    if not text.strip():
        raise InputError("Type a number first.")
    value = parse_expression(text.strip().lstrip("=≈"))
    if value and abs(value.adjusted()) > 999:
        raise InputError(f"{quoted(text)} has an exponent beyond ±999.")
    return value


def typed_words(given: Decimal) -> str:
    if abs(given.adjusted()) >= 18:
        return f"{given:.5e}"
    if given == given.to_integral_value():
        return written(int(given))
    if len(given.normalize().as_tuple().digits) <= 12:
        return shown(given)
    return rounded(float(given), 6)


def judge_task(task: Task, known: Facts, declared: Set[str]) -> Miss | None:
    """`declared` names the facts that any scene of its lab can have."""
    if meets(task.goals, known):
        return None
    for goal in task.goals:
        if goal.fact not in known and goal.fact not in declared:
            raise InputError(f"This task cannot be solved: it has a goal on {quoted(goal.fact)}, which is no fact.")
    replies = (hint.text for hint in task.hints if meets([hint], known))
    return Miss("Not yet", next(replies, task.hint))


def evaluate(expression: str, known: Facts) -> Decimal:
    """An author's number, which may quote facts."""
    alone = QUOTED.fullmatch(expression.strip())
    if alone:
        return _number_called(alone[1], known)
    return parse_typed(QUOTED.sub(lambda quote: f"({_number_called(quote[1], known):.16g})", expression))


def meets(goals: Iterable[Goal], known: Facts) -> bool:
    return all(goal.fact in known and _meets(goal, known[goal.fact]) for goal in goals)


def as_number(value: FactValue) -> Decimal | None:
    """A setting may hold its number as text, such as 2^10."""
    if isinstance(value, str):
        with suppress(InputError):
            return parse_expression(value)
        return None
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    return Decimal(str(value)) if isinstance(value, float) else Decimal(value)


def _meets(goal: Goal, value: FactValue) -> bool:
    if goal.equals is not None and not _equals(value, goal.equals):
        return False
    number = as_number(value)
    comparisons = ((_RELATIONS[relation], as_number(limit)) for relation, limit in goal.limits.items())
    return all(number is not None and limit is not None and holds(number, limit) for holds, limit in comparisons)


def _equals(value: FactValue, wanted: bool | str) -> bool:
    if isinstance(wanted, bool):
        return value == wanted
    if isinstance(value, bool) and wanted.casefold() in _TRUTHS:
        return value == _TRUTHS[wanted.casefold()]
    number = as_number(value)
    return wanted == written(value) or (number is not None and number == as_number(wanted))


def _number_called(quote: str, known: Facts) -> Decimal:
    value = known.get(fact_name(quote))
    number = as_number(value)
    if number is None or isinstance(value, bool) or not number.is_finite():
        raise InputError(f"The fact {quoted(quote)} is no number in this scene.")
    return number


def _is_same_float(given: Decimal, value: Decimal) -> bool:
    """A count must be exact, however large."""
    return value != value.to_integral_value() and abs(given - value) <= abs(value) * _ROUNDING
