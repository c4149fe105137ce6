"""Bounds for a class of finite VC dimension. Books differ in their constants."""

import math

from engine.bounds.counting import log_sauer
from engine.bounds.formulas.bound import FIXED_CLASS, Bound, TailBound
from engine.bounds.quantities import VC_DIMENSION

_POLYNOMIAL = "G(n) = nᵈ + 1 bounds the labelings of n points."


def _log_polynomial(n: int, d: int) -> float:
    """ln(n^d + 1), though the power may be too large for a float."""
    log_power = d * math.log(n)
    return log_power + math.log1p(math.exp(-log_power))


class VcDimensionBound(Bound):
    needs = (VC_DIMENSION,)

    def __init__(self, vc: int) -> None:
        self.d = vc


class VapnikBound(VcDimensionBound, TailBound):
    name = "vc"
    title = "VC, Vapnik"
    source = "with (2em/d)ᵈ labelings"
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


class AbuMostafaBound(VcDimensionBound, TailBound):
    name = "vc-lfd"
    title = "VC, Abu-Mostafa"
    source = "Learning From Data"
    conditions = f"For a class of VC dimension d. {FIXED_CLASS}"
    latex = r"\sqrt{\frac{8\,\ln(4\,((2m)^d + 1)/\delta)}{m}}"
    filled = "√(8 ln(4 ((2·{m})^{vc} + 1) / {delta}) / {m})"
    tails = 4
    rate = 1 / 8

    def capacity(self, m: int) -> float:
        return _log_polynomial(2 * m, self.d)


class SauerBound(VcDimensionBound, TailBound):
    name = "vc-1971"
    title = "VC, Sauer’s sum"
    source = "as Devroye, Györfi and Lugosi state it"
    conditions = f"For a class of VC dimension d. Π(m) is Sauer’s sum, Σ C(m, i) over i ≤ d. {FIXED_CLASS}"
    latex = r"\sqrt{\frac{32\,\ln(8\,\Pi(m)/\delta)}{m}}"
    filled = "√(32 ln(8 Σ C({m}, i ≤ {vc}) / {delta}) / {m})"
    tails = 8
    rate = 1 / 32

    def capacity(self, m: int) -> float:
        return log_sauer(m, self.d)


class RademacherBound(VcDimensionBound):
    name = "vc-rademacher"
    title = "VC, Rademacher"
    source = "the Rademacher penalty"
    conditions = f"For a class of VC dimension d. {_POLYNOMIAL} {FIXED_CLASS}"
    latex = r"\sqrt{\frac{2\,\ln(2m\,G(m))}{m}} + \sqrt{\frac{2\,\ln(1/\delta)}{m}} + \frac{1}{m}"
    filled = "√(2 ln(2·{m} ({m}^{vc} + 1)) / {m})\n+ √(2 ln(1/{delta}) / {m}) + 1/{m}"

    def epsilon(self, m: int, log_delta: float) -> float:
        penalty = math.sqrt(2 * (math.log(2 * m) + _log_polynomial(m, self.d)) / m)
        confidence = math.sqrt(-2 * log_delta / m)
        return penalty + confidence + 1 / m


class ParrondoBound(VcDimensionBound):
    name = "vc-parrondo"
    title = "VC, Parrondo"
    source = "with Van den Broeck"
    conditions = f"It solves ε² = (2ε + ln(6 G(2m)/δ)) / m, for VC dimension d. {_POLYNOMIAL} {FIXED_CLASS}"
    latex = r"\frac{1 + \sqrt{1 + m\,\ln(6\,G(2m)/\delta)}}{m}"
    filled = "(1 + √(1 + {m} ln(6 ((2·{m})^{vc} + 1) / {delta}))) / {m}"

    def epsilon(self, m: int, log_delta: float) -> float:
        nats = math.log(6) + _log_polynomial(2 * m, self.d) - log_delta
        return (1 + math.sqrt(1 + m * nats)) / m


class DevroyeBound(VcDimensionBound):
    name = "vc-devroye"
    title = "VC, Devroye"
    source = "with the labelings of m² points"
    conditions = (
        f"It solves ε² = (4ε(1 + ε) + ln(4 G(m²)/δ)) / 2m, for VC dimension d and m > 2. {_POLYNOMIAL} {FIXED_CLASS}"
    )
    latex = r"\frac{1 + \sqrt{1 + (m/2 - 1)\,\ln(4\,G(m^2)/\delta)}}{m - 2}"
    filled = "(1 + √(1 + ({m}/2 − 1) ln(4 (({m}²)^{vc} + 1) / {delta}))) / ({m} − 2)"

    def epsilon(self, m: int, log_delta: float) -> float:
        nats = math.log(4) + _log_polynomial(m**2, self.d) - log_delta
        return (1 + math.sqrt(1 + (m / 2 - 1) * nats)) / (m - 2)

    def fewest_examples(self) -> int:
        return 3


class BlumerBound(VcDimensionBound):
    name = "blumer"
    title = "VC, Blumer"
    source = "as Mitchell states it"
    conditions = f"For a hypothesis with no training error, from a class of VC dimension d. {FIXED_CLASS}"
    latex = r"m = \frac{4\,\log_2(2/\delta) + 8d\,\log_2(13/\varepsilon)}{\varepsilon}"
    filled = "(4 log₂(2/{delta}) + 8·{vc} log₂(13/ε)) / {m}"
    needs_perfect_fit = True

    @classmethod
    def statement(cls) -> str:
        return rf"\text{{true error}} \le \varepsilon \text{{, where }} {cls.latex}"

    def epsilon(self, m: int, log_delta: float) -> float:
        """In u = ln ε, this solves m·eᵘ + slope·u = level. That is convex, so Newton's steps fall to the root."""
        slope = 8 * self.d / math.log(2)
        level = 4 * (1 - log_delta / math.log(2)) + slope * math.log(13)
        u = math.log(max(1, level / m))
        while True:
            excess = m * math.exp(u) + slope * u - level
            lower = u - excess / (m * math.exp(u) + slope)
            if lower >= u:
                return math.exp(u)
            u = lower
