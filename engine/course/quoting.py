"""How lessons use facts: a text quotes one as [[name]], and a task sets goals for them."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from engine.course.lesson import Goal
from engine.declarations.facts import FactValue
from engine.text.decimals import shown
from engine.text.words import rounded

QUOTED = re.compile(r"\[\[([\w.-]+)\]\]")


def filled(text: str, known: Mapping[str, FactValue] | None) -> str:
    """Until the facts are known, each is an ellipsis. A name that is no fact stays as it was typed."""
    if known is None:
        return QUOTED.sub("…", text)
    return QUOTED.sub(lambda quote: written(known.get(quote[1], quote[0])), text)


def meets(goals: Iterable[Goal], known: Mapping[str, FactValue]) -> bool:
    return all(_meets(goal, known.get(goal.fact)) for goal in goals)


def written(value: FactValue, digits: int = 3) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Decimal):
        return shown(value)
    if isinstance(value, int):
        return f"{value:,}".replace("-", "−")
    if isinstance(value, float):
        return rounded(value, digits)
    return value or "none"


def _meets(goal: Goal, value: FactValue) -> bool:
    if goal.equals is not None:
        return goal.equals in (value, written(value))
    if value is None or isinstance(value, str):
        return False
    number = Decimal(int(value)) if isinstance(value, bool) else Decimal(str(value))
    is_enough = goal.at_least is None or number >= goal.at_least
    is_not_too_much = goal.at_most is None or number <= goal.at_most
    return is_enough and is_not_too_much
