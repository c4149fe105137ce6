"""Bounds for a finite class: the chance that one hypothesis misleads, times the number of hypotheses."""

from engine.bounds.formulas.bound import FIXED_CLASS, TailBound
from engine.bounds.quantities import HYPOTHESES


class FiniteClassBound(TailBound):
    needs = (HYPOTHESES,)

    def __init__(self, log_hypotheses: float) -> None:
        self.log_hypotheses = log_hypotheses

    def capacity(self, m: int) -> float:
        return self.log_hypotheses


class ConsistentBound(FiniteClassBound):
    name = "consistent"
    title = "Finite, consistent"
    source = "the union bound on e⁻ᵐᵋ"
    conditions = f"For a hypothesis with no training error. {FIXED_CLASS}"
    latex = r"\frac{\ln|H| + \ln(1/\delta)}{m}"
    filled = "(ln({hypotheses}) + ln(1/{delta})) / {m}"
    needs_perfect_fit = True
    rate = 1
    power = 1


class AgnosticBound(FiniteClassBound):
    name = "agnostic"
    title = "Finite, agnostic"
    source = "Hoeffding and the union bound"
    conditions = f"For every hypothesis of a finite class at once. {FIXED_CLASS}"
    latex = r"\sqrt{\frac{\ln|H| + \ln(1/\delta)}{2m}}"
    filled = "√((ln({hypotheses}) + ln(1/{delta})) / (2·{m}))"


class TwoSidedBound(FiniteClassBound):
    name = "two-sided"
    title = "Finite, two-sided"
    source = "Hoeffding and the union bound"
    conditions = f"For every hypothesis of a finite class at once, above and below. {FIXED_CLASS}"
    latex = r"\sqrt{\frac{\ln|H| + \ln(2/\delta)}{2m}}"
    filled = "√((ln({hypotheses}) + ln(2/{delta})) / (2·{m}))"
    tails = 2

    @classmethod
    def statement(cls) -> str:
        return rf"\text{{true error}} \in \text{{train}} \pm {cls.latex}"
