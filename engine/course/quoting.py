"""How a text quotes a fact, as [[name]]."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from engine.course import markup
from engine.course.lesson import Block, Step
from engine.declarations.facts import Facts, FactValue
from engine.text.decimals import shown
from engine.text.words import rounded

QUOTED = re.compile(r"\[\[([\w.-]+)\]\]")
TYPED = "typed"  # in a reply, the number that the student gave

_START = "start."
_NOW = "now."


class NotYetKnown(Exception):
    """A fact is still being worked out."""


class Quotes(NamedTuple):
    """The facts of a step's scene as it starts, and as the lab holds it now."""

    start: Facts
    now: Facts
    awaited: frozenset[str] = frozenset()  # those of these names that are missing are still being worked out
    is_about_now: bool = False  # as a task's replies are

    def words(self, quote: str) -> str:
        """A name that is no fact stays as it was typed."""
        known = self.now if self._means_now(quote) else self.start
        name = fact_name(quote)
        if name in known:
            return written(known[name])
        if name in self.awaited:
            raise NotYetKnown
        return f"[[{quote}]]"

    def change(self, quote: str) -> str:
        """What a fact of the start has become, if the user has changed it."""
        if self.is_about_now or quote not in self.start or quote not in self.now:
            return ""
        present = written(self.now[quote])
        return "" if present == written(self.start[quote]) else present

    def in_formula(self, latex: str) -> str:
        return QUOTED.sub(lambda quote: _as_latex(self.words(quote[1])), latex)

    def _means_now(self, quote: str) -> bool:
        return quote.startswith(_NOW) or (self.is_about_now and not quote.startswith(_START))


def fact_name(quote: str) -> str:
    return quote.removeprefix(_START).removeprefix(_NOW)


def quotes_in(text: str) -> list[str]:
    """Code is left as it is, since it may hold a[[i]]."""
    if "[[" not in text:
        return []
    words = [token.content for token in markup.leaves(text) if token.type == "text" or markup.latex_of(token)]
    return QUOTED.findall("\n".join(words))


def facts_named(step: Step) -> Iterator[tuple[Block, str, str]]:
    """Every fact that it quotes, asks for or tests: its block, its name, and the words that name it."""
    for block, text in step.texts():
        yield from ((block, fact_name(quote), f"[[{quote}]]") for quote in quotes_in(text))
    if step.question:
        numbers = [step.question.right_number, *(slip.value for slip in step.question.slips)]
        yield from (("question", fact_name(quote), quote) for quote in QUOTED.findall(" ".join(numbers)))
    if step.task:
        yield from (("task", goal.fact, goal.fact) for goal in (*step.task.goals, *step.task.hints))


def names_used(step: Step) -> frozenset[str]:
    return frozenset(name for _, name, _ in facts_named(step))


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


def _as_latex(words: str) -> str:
    number = re.fullmatch(r"([−\d,.]+)(?:e([+−]?)0*(\d+))?", words)
    if number is None:
        return r"\text{" + re.sub(r"[\\{}]", "", words) + "}"
    digits, sign, exponent = number.groups()
    latex = digits.replace(",", "{,}")
    if exponent:
        latex += rf"\times 10^{{{sign.strip('+')}{exponent}}}"
    return "{" + latex.replace("−", "-") + "}"
