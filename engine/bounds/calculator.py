"""One bound with the user's numbers, solved for ε, m or δ, and its curves."""

import math
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from engine.arrays import Floats
from engine.bounds.formulas import BOUNDS, Bound, Complexity
from engine.bounds.scene import Calculator
from engine.errors import InputError
from engine.expressions import log_of

_CURVE_POINTS = 48
_AXES = {
    "hypotheses": "bits to name a hypothesis, log₂|H|",
    "vc": "VC dimension d",
    "bits": "bits",
    "leaves": "leaves k",
}


class Solution(NamedTuple):
    m: int
    epsilon: float
    log_delta: float
    train: float

    @property
    def total(self) -> float:
        return self.train + self.epsilon

    @property
    def is_vacuous(self) -> bool:
        return self.total >= 1 or self.log_delta >= 0


class Curve(NamedTuple):
    bound: Bound
    xs: Floats  # log₁₀
    totals: Floats


class Chart(NamedTuple):
    across: str
    start: float
    end: float
    here: float
    curves: list[Curve]  # the chosen bound's first
    left_out: list[Bound]


def solve(calculator: Calculator) -> Solution:
    bound, complexity = BOUNDS[calculator.bound], calculator.complexity
    m, epsilon = int(calculator.value("m")), float(calculator.value("epsilon"))
    log_delta = log_of(calculator.value("delta"))
    if calculator.unknown == "delta":
        log_delta = bound.log_delta(complexity, m, epsilon)
    else:
        m = bound.sample_size(complexity, epsilon, log_delta) if calculator.unknown == "m" else m
        epsilon = bound.epsilon(complexity, m, log_delta)
    return Solution(m, epsilon, log_delta, 0 if bound.needs_perfect_fit else float(calculator.value("train")))


def chart(calculator: Calculator, solution: Solution) -> Chart:
    """The bound on the true error, with everything but the axis held as solved. δ must be below 1."""
    chosen, complexity = BOUNDS[calculator.bound], calculator.complexity
    varied = "m" if calculator.against == "m" else chosen.needs[0]
    now = {"m": solution.m, "hypotheses": complexity.log_hypotheses / math.log(2), **complexity._asdict()}[varied]
    here = math.log10(max(1, now))
    start, end = (min(1, here), max(7, math.ceil(here))) if varied == "m" else (0, max(4, math.ceil(here)))

    def epsilon(bound: Bound, value: int) -> float:
        m, changed = (value, complexity) if varied == "m" else (solution.m, _with(complexity, varied, value))
        return bound.epsilon(changed, m, solution.log_delta)

    values, curves, left_out = np.unique(np.logspace(start, end, _CURVE_POINTS).round()).astype(int).tolist(), [], []
    for bound in dict.fromkeys([chosen, *(BOUNDS[name] for name in calculator.overlay)]):
        points = []
        if varied in ("m", *bound.needs) and not (bound.needs_perfect_fit and solution.train):
            for value in values:
                with suppress(InputError):  # the curve stops where the bound's conditions do
                    points.append((math.log10(value), solution.train + epsilon(bound, value)))
        if points:
            curves.append(Curve(bound, *np.transpose(points)))
        else:
            left_out.append(bound)
    return Chart(_AXES.get(varied, "examples m"), start, end, here, curves, left_out)


def _with(complexity: Complexity, name: str, value: int) -> Complexity:
    if name == "hypotheses":
        return complexity._replace(log_hypotheses=value * math.log(2))
    return complexity._replace(**{name: value})
