"""One bound with the user's numbers, solved for ε, m or δ."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.bounds.quantities import DELTA, EPSILON, EXAMPLES, TRAINING_ERROR
from engine.bounds.scene import Calculator, Unknown
from engine.core.errors import InputError
from engine.text.expressions import log_of


class Solution(NamedTuple):
    m: int
    epsilon: float
    log_delta: float
    train: float

    @property
    def total(self) -> float:
        return self.train + self.epsilon

    @property
    def may_always_fail(self) -> bool:
        """δ is 1 or more."""
        return self.log_delta >= 0

    @property
    def is_out_of_reach(self) -> bool:
        """A search for δ ended at 1, so the bound stays above this ε."""
        return self.log_delta == 0

    @property
    def is_vacuous(self) -> bool:
        return self.total >= 1 or self.may_always_fail


def solve(calculator: Calculator) -> Solution:
    bound = calculator.chosen.given(calculator.class_numbers())
    m = int(calculator.number(EXAMPLES))
    epsilon = calculator.number(EPSILON)
    log_delta = log_of(DELTA.parse(calculator.delta))
    train = calculator.number(TRAINING_ERROR)
    match calculator.unknown:
        case "epsilon":
            epsilon = bound.checked_epsilon(m, log_delta)
        case "m":
            m = bound.sample_size(epsilon, log_delta)
            epsilon = bound.checked_epsilon(m, log_delta)  # a whole m does a little better than was asked
        case "delta":
            bound.require_enough(m)
            log_delta = bound.log_delta(m, epsilon)
    return Solution(m, epsilon, log_delta, train)


def with_unknown(calculator: Calculator, unknown: Unknown) -> Calculator:
    """δ is so sensitive that nearly any m and ε make it absurd, so it starts from the answer on show."""
    if unknown == "delta" and calculator.unknown != "delta":
        with suppress(InputError):
            solution = solve(calculator)
            calculator = replace(calculator, m=f"{solution.m:,}", epsilon=f"{solution.epsilon:.3g}")
    return replace(calculator, unknown=unknown)
