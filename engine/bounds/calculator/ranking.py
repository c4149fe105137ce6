"""Every bound that takes the same numbers, tightest first."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from engine.bounds.calculator.narration import outcome
from engine.bounds.calculator.solving import Solution, solve
from engine.bounds.formulas import BOUNDS
from engine.bounds.formulas.bound import Bound
from engine.bounds.gauges import noting_vacuous
from engine.bounds.quantities import TRAINING_ERROR
from engine.bounds.scene import Calculator, Unknown
from engine.core.errors import InputError
from engine.text.words import Story, counted, rounded, symbol_of

_WORTH_SAYING = 1.1  # times the tightest
_MORE_OF = {"epsilon": "the ε", "m": "the examples"}


class RankedBound(NamedTuple):
    bound: type[Bound]
    solution: Solution
    answer: str
    size: float  # of the unknown, so the least is the tightest


class Ranking(NamedTuple):
    ranked: list[RankedBound]
    left_out: dict[type[Bound], str]  # with the reason
    length: int = 0
    awaits_move: bool = False

    @property
    def tightest(self) -> Solution | None:
        return self.ranked[0].solution if self.ranked else None


def rank(calculator: Calculator) -> Ranking:
    ranked = []
    left_out = {}
    for bound in BOUNDS.values():
        if set(bound.needs) <= set(calculator.chosen.needs):
            try:
                ranked.append(_solved(bound, calculator))
            except InputError as error:
                left_out[bound] = str(error)
    ranked.sort(key=lambda row: (row.size, row.solution.log_delta))  # a tiny δ is 0 as a float
    return Ranking(ranked, left_out)


def _solved(bound: type[Bound], calculator: Calculator) -> RankedBound:
    if not bound.is_proven:
        raise InputError("This is an estimate, and no proven bound.")
    if bound.needs_perfect_fit and calculator.number(TRAINING_ERROR) > 0:
        raise InputError("This bound needs a training error of 0.")
    solution = solve(replace(calculator, bound=bound.name, overlay=(), train=calculator.typed(TRAINING_ERROR)))
    if solution.is_out_of_reach:
        raise InputError("With this bound, no δ below 1 reaches ε.")
    answer = noting_vacuous(outcome(calculator, solution), solution.is_vacuous)
    return RankedBound(bound, solution, answer, _size(solution, calculator.unknown))


def _size(solution: Solution, unknown: Unknown) -> float:
    match unknown:
        case "epsilon":
            return solution.epsilon
        case "m":
            return solution.m
        case "delta":
            return math.exp(min(0, solution.log_delta))


def plain_formula(bound: type[Bound]) -> str:
    symbols = {quantity.name: symbol_of(quantity.title) for quantity in bound.needs}
    return "ε = " + bound.filled.format(m="m", delta="δ", **symbols).replace("\n", " ")


def story(calculator: Calculator, ranking: Ranking) -> Story:
    if not ranking.ranked:
        return Story("No bound gives an answer here", "The table says why.")
    first = ranking.ranked[0]
    last = ranking.ranked[-1]
    if first is last:
        return Story(
            f"One bound applies, with {first.answer}", "The others need other numbers, or their conditions are not met."
        )
    bounds = counted(len(ranking.ranked), "bound")
    if all(row.solution.is_vacuous for row in ranking.ranked):
        return Story(f"All {bounds} are vacuous here", "None promises a true error below 1 with δ below 1.")
    headline = f"The tightest of {bounds} is “{first.bound.title}”: {first.answer}"
    detail = "Each is true under its conditions, so you may quote the tightest."
    if calculator.unknown in _MORE_OF and 0 < _WORTH_SAYING * first.size < last.size:
        times = rounded(last.size / first.size, 2)
        detail += f" The loosest, “{last.bound.title}”, comes to {times} times {_MORE_OF[calculator.unknown]}."
    return Story(headline, detail)
