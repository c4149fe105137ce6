"""Bounds on the true error against one quantity, with all the others held as solved."""

from typing import NamedTuple

import numpy as np

from engine.bounds.calculator.axis import ChartAxis, axis_around
from engine.bounds.calculator.solving import Solution
from engine.bounds.formulas.bound import Bound
from engine.bounds.quantities import EPSILON, EXAMPLES, Quantity
from engine.bounds.scene import Calculator
from engine.core.arrays import Floats
from engine.core.errors import InputError
from engine.text.words import rounded


class ChartCurve(NamedTuple):
    bound: type[Bound]
    xs: Floats  # log₁₀
    totals: Floats
    answer: str  # what this bound says in the chosen one's place


class Chart(NamedTuple):
    axis: ChartAxis
    curves: list[ChartCurve]  # the chosen bound's first
    left_out: list[str]  # with the reason


def chart(calculator: Calculator, solution: Solution) -> Chart:
    """δ must be below 1."""
    numbers = calculator.class_numbers() | {EXAMPLES.name: solution.m}
    varied = _varied(calculator)
    axis = axis_around(varied, numbers[varied.name])
    curves = []
    left_out = []
    for bound in calculator.drawn:
        if varied not in (EXAMPLES, *bound.needs):
            left_out.append(f"“{bound.title}” does not depend on this axis.")
        elif bound.needs_perfect_fit and solution.train > 0:
            left_out.append(f"“{bound.title}” needs a training error of 0.")
        elif totals := _totals(bound, numbers, axis, solution):
            xs = np.log10(list(totals))
            answer = _answer(bound.given(numbers), calculator, solution)
            curves.append(ChartCurve(bound, xs, np.array(list(totals.values())), answer))
    return Chart(axis, curves, left_out)


def _varied(calculator: Calculator) -> Quantity:
    needs = calculator.chosen.needs
    if calculator.against == "complexity" and needs:
        return needs[0]
    return EXAMPLES


def _totals(bound: type[Bound], numbers: dict[str, float], axis: ChartAxis, solution: Solution) -> dict[float, float]:
    """By place on the axis, wherever there are enough examples."""
    totals = {}
    for place in axis.places:
        numbers_there = numbers | {axis.quantity.name: axis.quantity.from_axis(place)}
        bound_there = bound.given(numbers_there)
        m = int(numbers_there[EXAMPLES.name])
        if m >= bound_there.fewest_examples():
            totals[place] = solution.train + bound_there.checked_epsilon(m, solution.log_delta)
    return totals


def _answer(bound: Bound, calculator: Calculator, solution: Solution) -> str:
    try:
        if calculator.unknown == "m":
            return f"m = {bound.sample_size(calculator.number(EPSILON), solution.log_delta):,}"
        return rounded(solution.train + bound.checked_epsilon(solution.m, solution.log_delta))
    except InputError:
        return "none"
