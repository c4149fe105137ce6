"""Bounds for a class of finite VC dimension. Books differ in their constants."""

import math

from engine.bounds.counting import log_sauer
from engine.bounds.formulas.bound import FIXED_CLASS, TailBound
from engine.bounds.quantities import VC_DIMENSION


class VcDimensionBound(TailBound):
    needs = (VC_DIMENSION,)

    def __init__(self, vc: int) -> None:
        self.d = vc


class VapnikBound(VcDimensionBound):
    name = "vc"
    title = "VC, lectures"
    source = "Vapnik’s form"
    conditions = f"For a class of VC dimension d, and m ≥ d. {FIXED_CLASS}"
    latex = r"\sqrt{\frac{d\,(\ln(2m/d) + 1) + \ln(4/\delta)}{m}}"
    filled = "√(({vc} (ln(2·{m}/{vc}) + 1) + ln(4/{delta})) / {m})"
    tails = 4
    rate = 1

    def capacity(self, m: int) -> float:
        return self.d * (math.log(2 * m / self.d) + 1)

    def fewest_examples(self) -> int:
        return self.d

    def too_few_examples(self, m: int) -> str:
        return f"This bound needs m ≥ d, and m = {m:,} is below d = {self.d:,}."


class AbuMostafaBound(VcDimensionBound):
    name = "vc-lfd"
    title = "VC, Abu-Mostafa"
    source = "Learning From Data"
    conditions = f"For a class of VC dimension d. {FIXED_CLASS}"
    latex = r"\sqrt{\frac{8\,\ln(4\,((2m)^d + 1)/\delta)}{m}}"
    filled = "√(8 ln(4 ((2·{m})^{vc} + 1) / {delta}) / {m})"
    tails = 4
    rate = 1 / 8

    def capacity(self, m: int) -> float:
        """ln((2m)^d + 1), though the power may be too large for a float."""
        log_power = self.d * math.log(2 * m)
        return log_power + math.log1p(math.exp(-log_power))


class SauerBound(VcDimensionBound):
    name = "vc-1971"
    title = "VC, 1971"
    source = "as Devroye, Györfi and Lugosi state it"
    conditions = f"For a class of VC dimension d. Π(m) is Sauer’s sum, Σ C(m, i) over i ≤ d. {FIXED_CLASS}"
    latex = r"\sqrt{\frac{32\,\ln(8\,\Pi(m)/\delta)}{m}}"
    filled = "√(32 ln(8 Σ C({m}, i ≤ {vc}) / {delta}) / {m})"
    tails = 8
    rate = 1 / 32

    def capacity(self, m: int) -> float:
        return log_sauer(m, self.d)
