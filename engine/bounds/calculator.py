"""One bound with the user's numbers, solved for ε, m or δ, and its curves."""

import math
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from engine.bounds.formulas import BOUNDS, Bound, Complexity
from engine.bounds.scene import Calculator, Unknown
from engine.core.arrays import Floats
from engine.core.errors import InputError
from engine.text.expressions import log_of
from engine.text.words import rounded

_CURVE_POINTS = 40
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
    answer: str


class Chart(NamedTuple):
    across: str
    start: float
    end: float
    here: float
    curves: list[Curve]  # the chosen bound's first
    left_out: list[str]  # with the reason


def solve(calculator: Calculator) -> Solution:
    bound = BOUNDS[calculator.bound]
    complexity = calculator.complexity
    m = int(calculator.value("m"))
    epsilon = float(calculator.value("epsilon"))
    log_delta = log_of(calculator.value("delta"))
    if calculator.unknown == "delta":
        log_delta = bound.log_delta(complexity, m, epsilon)
    else:
        m = bound.sample_size(complexity, epsilon, log_delta) if calculator.unknown == "m" else m
        epsilon = bound.epsilon(complexity, m, log_delta)
    return Solution(m, epsilon, log_delta, 0 if bound.needs_perfect_fit else float(calculator.value("train")))


def chart(calculator: Calculator, solution: Solution) -> Chart:
    """The bound on the true error, with everything but the axis held as solved. δ must be below 1."""
    chosen = BOUNDS[calculator.bound]
    complexity = calculator.complexity
    varied = "m" if calculator.against == "m" else chosen.needs[0]
    now = {"m": solution.m, "hypotheses": complexity.log_hypotheses / math.log(2), **complexity._asdict()}[varied]
    here = math.log10(max(1, now))
    start, end = (min(1, here), max(7, math.ceil(here))) if varied == "m" else (0, max(4, math.ceil(here)))
    values = sorted({round(value) for value in np.logspace(start, end, _CURVE_POINTS).tolist()})
    cases = [(complexity, m) if varied == "m" else (_with(complexity, varied, m), solution.m) for m in values]

    curves = []
    left_out = []
    for bound in dict.fromkeys([chosen, *(BOUNDS[name] for name in calculator.overlay)]):
        if varied not in ("m", *bound.needs):
            left_out.append(f"“{bound.title}” does not depend on this axis.")
        elif bound.needs_perfect_fit and solution.train:
            left_out.append(f"“{bound.title}” needs a training error of 0.")
        elif points := [
            (math.log10(value), solution.train + bound.epsilon(size, m, solution.log_delta))
            for value, (size, m) in zip(values, cases, strict=True)
            if m >= bound.fewest(size)
        ]:
            xs, totals = np.array(points).T
            curves.append(Curve(bound, xs, totals, _answer(calculator, solution, bound)))
    return Chart(_AXES.get(varied, "examples m"), start, end, here, curves, left_out)


def _answer(calculator: Calculator, solution: Solution, bound: Bound) -> str:
    """What this bound says in the chosen one's place."""
    try:
        if calculator.unknown == "m":
            epsilon = float(calculator.value("epsilon"))
            return f"m = {bound.sample_size(calculator.complexity, epsilon, solution.log_delta):,}"
        return rounded(solution.train + bound.epsilon(calculator.complexity, solution.m, solution.log_delta))
    except InputError:
        return "none"


def with_unknown(calculator: Calculator, unknown: Unknown) -> Calculator:
    """δ is so sensitive that nearly any m and ε make it absurd, so it starts from the answer on show."""
    if unknown == "delta" != calculator.unknown:
        with suppress(InputError):
            solution = solve(calculator)
            calculator = replace(calculator, m=f"{solution.m:,}", epsilon=f"{solution.epsilon:.3g}")
    return replace(calculator, unknown=unknown)


def _with(complexity: Complexity, name: str, value: int) -> Complexity:
    if name == "hypotheses":
        return complexity._replace(log_hypotheses=value * math.log(2))
    return complexity._replace(**{name: value})
