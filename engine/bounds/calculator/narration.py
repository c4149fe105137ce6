"""The calculator in words."""

import re

from engine.bounds.calculator.solving import Solution
from engine.bounds.formulas.bound import Bound
from engine.bounds.scene import Calculator
from engine.text.words import Story, counted, from_log, rounded

_OPERATION = re.compile(r"[*/×·x÷]|(?<![eE(^])[-+−]")  # and not the sign of an exponent


def answer(calculator: Calculator, solution: Solution) -> Story:
    headline = _result(calculator, solution)
    total = rounded(solution.total)
    if solution.may_always_fail:
        return Story(f"{headline}: vacuous", "A failure probability of 1 or more promises nothing. Raise m or ε.")
    if solution.is_vacuous:
        return Story(f"{headline}: vacuous", f"It bounds the true error by {total}, but no error exceeds 1 anyway.")
    if not calculator.chosen.needs_perfect_fit:
        total = f"{rounded(solution.train)} + {rounded(solution.epsilon)} = {total}"
    if not calculator.chosen.is_proven:
        return Story(headline, f"This is an estimate, and no proven bound: {total}.")
    delta = from_log(solution.log_delta)
    return Story(headline, f"Except with probability δ = {delta} over the sample, the true error is at most {total}.")


def outcome(calculator: Calculator, solution: Solution) -> str:
    """The unknown, as it was solved for."""
    match calculator.unknown:
        case "epsilon":
            return f"ε = {rounded(solution.epsilon)}"
        case "m":
            return f"m = {solution.m:,}"
        case "delta":
            return f"δ = {from_log(solution.log_delta)}"


def claim(bound: type[Bound]) -> str:
    return "Bound on the true error" if bound.is_proven else "Estimate of the true error"


def filled_in(calculator: Calculator, solution: Solution) -> str:
    """The formula with the numbers in it, and its value on a second line."""
    bound = calculator.chosen
    numbers = {quantity.name: _as_factor(calculator.typed(quantity)) for quantity in bound.needs}
    delta = from_log(solution.log_delta) if calculator.unknown == "delta" else _as_factor(calculator.delta)
    formula = bound.filled.format(m=f"{solution.m:,}", delta=delta, **numbers)
    value = solution.epsilon
    if solution.is_out_of_reach:
        value = bound.given(calculator.class_numbers()).checked_epsilon(solution.m, solution.log_delta)
    return f"{formula}\n= {rounded(value, 4)}"


def _result(calculator: Calculator, solution: Solution) -> str:
    examples = counted(solution.m, "example")
    match calculator.unknown:
        case "epsilon":
            return f"ε = {rounded(solution.epsilon)} with {examples}"
        case "m":
            return f"This bound needs {examples} to reach ε = {calculator.epsilon}"
        case "delta" if solution.is_out_of_reach:
            return f"No δ below 1 reaches ε = {calculator.epsilon} with {examples}"
        case "delta":
            return f"δ = {from_log(solution.log_delta)} for ε = {calculator.epsilon} with {examples}"


def _as_factor(text: str) -> str:
    return f"({text})" if _OPERATION.search(text) else text
