"""Every batch bound. An entry in `BOUNDS` appears in the calculator, the command line and the shared tests.

They all have one shape. With probability 1 − δ, the true error exceeds the training error by at most

    ε = ((capacity + ln(tails / δ)) / (rate · m)) ^ power

where the capacity, in nats, says how rich the class is.
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from engine.bounds.counting import lecture_tree_bits, log_sauer, tree_code_bits
from engine.core import limits
from engine.core.errors import InputError


class Complexity(NamedTuple):
    """A bound reads only those that it `needs`."""

    log_hypotheses: float = 0.0
    vc: int = 1
    bits: float = 0.0
    leaves: int = 1
    attributes: int = 1


@dataclass(frozen=True)
class Bound:
    name: str
    title: str
    source: str
    conditions: str
    needs: tuple[str, ...]  # the first is what makes the class larger
    latex: str  # of ε
    filled: str  # the same as plain text, with a place for each number
    capacity: Callable[[Complexity, int], float]
    tails: int = 1
    rate: float = 2
    power: float = 0.5
    fewest: Callable[[Complexity], int] = lambda _: 1  # examples
    is_proven: bool = True

    @property
    def needs_perfect_fit(self) -> bool:
        return self.power == 1

    @property
    def statement(self) -> str:
        if self.needs_perfect_fit:
            return rf"\text{{true error}} \le {self.latex}"
        if self.name == "two-sided":
            return rf"\text{{true error}} \in \text{{train}} \pm {self.latex}"
        return rf"\text{{true error}} \le \text{{train}} + {self.latex}"

    def epsilon(self, complexity: Complexity, m: int, log_delta: float) -> float:
        self._require_enough(complexity, m)
        return ((self.capacity(complexity, m) + math.log(self.tails) - log_delta) / (self.rate * m)) ** self.power

    def log_delta(self, complexity: Complexity, m: int, epsilon: float) -> float:
        self._require_enough(complexity, m)
        return self.capacity(complexity, m) + math.log(self.tails) - self.rate * m * epsilon ** (1 / self.power)

    def sample_size(self, complexity: Complexity, epsilon: float, log_delta: float) -> int:
        """The smallest m that reaches ε. Every bound falls as m grows."""
        sizes = range(self.fewest(complexity), limits.EXAMPLES + 1)
        found = bisect_left(sizes, True, key=lambda m: self.epsilon(complexity, m, log_delta) <= epsilon)
        if found == len(sizes):
            raise InputError(f"This would take more than {limits.EXAMPLES:,} examples.")
        return sizes[found]

    def _require_enough(self, complexity: Complexity, m: int) -> None:
        if m < self.fewest(complexity):
            raise InputError(f"This bound needs m ≥ d, and m = {m:,} is below d = {complexity.vc:,}.")


_FIXED = "The class is fixed before the m examples are drawn, independently, from one distribution."
_OCCAM = r"\sqrt{\frac{%s\,\ln 2 + \ln(1/\delta)}{2m}}"


def _lfd_capacity(c: Complexity, m: int) -> float:
    exponent = c.vc * math.log(2 * m)
    return exponent + math.log1p(math.exp(-exponent))


_ALL = (
    Bound(
        "consistent",
        "Finite, consistent",
        "the union bound on e⁻ᵐᵋ",
        f"For a hypothesis with no training error. {_FIXED}",
        ("hypotheses",),
        r"\frac{\ln|H| + \ln(1/\delta)}{m}",
        "(ln({hypotheses}) + ln(1/{delta})) / {m}",
        lambda c, m: c.log_hypotheses,
        rate=1,
        power=1,
    ),
    Bound(
        "agnostic",
        "Finite, agnostic",
        "Hoeffding and the union bound",
        f"For every hypothesis of a finite class at once. {_FIXED}",
        ("hypotheses",),
        r"\sqrt{\frac{\ln|H| + \ln(1/\delta)}{2m}}",
        "√((ln({hypotheses}) + ln(1/{delta})) / (2·{m}))",
        lambda c, m: c.log_hypotheses,
    ),
    Bound(
        "two-sided",
        "Finite, two-sided",
        "Hoeffding and the union bound",
        f"For every hypothesis of a finite class at once, above and below. {_FIXED}",
        ("hypotheses",),
        r"\sqrt{\frac{\ln|H| + \ln(2/\delta)}{2m}}",
        "√((ln({hypotheses}) + ln(2/{delta})) / (2·{m}))",
        lambda c, m: c.log_hypotheses,
        tails=2,
    ),
    Bound(
        "occam",
        "Occam’s razor",
        "Hoeffding and Kraft’s inequality",
        "For a hypothesis written in a prefix-free code, which is fixed before the m independent examples are drawn.",
        ("bits",),
        _OCCAM % r"\text{bits}(h)",
        "√(({bits}·ln 2 + ln(1/{delta})) / (2·{m}))",
        lambda c, m: c.bits * math.log(2),
    ),
    Bound(
        "tree",
        "Tree, lecture’s count",
        "the lecture’s estimate, not proven",
        "For k leaves and n binary attributes. It is no proven bound: from k = 4 on, these lengths break Kraft’s "
        "inequality, so no prefix-free code has them.",
        ("leaves", "attributes"),
        _OCCAM % r"(2k + (k-1)\log_2 n)",
        "√(((2·{leaves} + ({leaves} − 1) log₂ {attributes}) ln 2 + ln(1/{delta})) / (2·{m}))",
        lambda c, m: lecture_tree_bits(c.leaves, c.attributes) * math.log(2),
        is_proven=False,
    ),
    Bound(
        "tree-code",
        "Tree, real code",
        "Occam’s razor with a real code",
        "For a tree of k leaves on n binary attributes, and m independent examples. The code spends 2k − 1 bits on "
        "the shape, k on the labels, and the rest on attributes.",
        ("leaves", "attributes"),
        _OCCAM % r"(3k - 1 + (k-1)\,\text{⌈}\log_2 n\text{⌉})",
        "√(((3·{leaves} − 1 + ({leaves} − 1)⌈log₂ {attributes}⌉) ln 2 + ln(1/{delta})) / (2·{m}))",
        lambda c, m: tree_code_bits(c.leaves, c.attributes) * math.log(2),
    ),
    Bound(
        "vc",
        "VC, lectures",
        "Vapnik’s form",
        f"For a class of VC dimension d, and m ≥ d. {_FIXED}",
        ("vc",),
        r"\sqrt{\frac{d\,(\ln(2m/d) + 1) + \ln(4/\delta)}{m}}",
        "√(({vc} (ln(2·{m}/{vc}) + 1) + ln(4/{delta})) / {m})",
        lambda c, m: c.vc * (math.log(2 * m / c.vc) + 1),
        tails=4,
        rate=1,
        fewest=lambda c: c.vc,
    ),
    Bound(
        "vc-lfd",
        "VC, Abu-Mostafa",
        "Learning From Data",
        f"For a class of VC dimension d. {_FIXED}",
        ("vc",),
        r"\sqrt{\frac{8\,\ln(4\,((2m)^d + 1)/\delta)}{m}}",
        "√(8 ln(4 ((2·{m})^{vc} + 1) / {delta}) / {m})",
        _lfd_capacity,
        tails=4,
        rate=1 / 8,
    ),
    Bound(
        "vc-1971",
        "VC, 1971",
        "after Vapnik and Chervonenkis",
        f"For a class of VC dimension d. Π(m) is Sauer’s sum, Σ C(m, i) over i ≤ d. {_FIXED}",
        ("vc",),
        r"\sqrt{\frac{32\,\ln(8\,\Pi(m)/\delta)}{m}}",
        "√(32 ln(8 Σ C({m}, i ≤ {vc}) / {delta}) / {m})",
        lambda c, m: log_sauer(m, c.vc),
        tails=8,
        rate=1 / 32,
    ),
)
BOUNDS = {bound.name: bound for bound in _ALL}
