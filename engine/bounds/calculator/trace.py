"""All that the calculator shows."""

from typing import NamedTuple

from engine.bounds.calculator.chart import Chart, chart
from engine.bounds.calculator.solving import Solution, solve
from engine.bounds.scene import Calculator
from engine.core.errors import InputError


class CalculatorTrace(NamedTuple):
    solution: Solution | None
    chart: Chart | None  # none where δ is 1 or more
    problem: str = ""  # why there is no solution
    length: int = 0
    awaits_move: bool = False


def calculate(calculator: Calculator) -> CalculatorTrace:
    """Numbers that the bound has no answer for are not refused, since a slider must be able to pass over them."""
    try:
        solution = solve(calculator)
    except InputError as error:
        return CalculatorTrace(None, None, str(error))
    if solution.may_always_fail:
        return CalculatorTrace(solution, None)
    return CalculatorTrace(solution, chart(calculator, solution))
